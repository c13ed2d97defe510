// Plays the body's course in a Bullet dynamics world: bearing_body FOLDER bearing|bullet
// The files are those of tests/course/README.md. It prints what the mover alone costs.
#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletDynamicsCommon.h>
#include <fmt/core.h>

#include <chrono>
#include <deque>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "bearing/bearing.hpp"
#include "bearing/bullet.hpp"

namespace bearing::bench {
namespace {

using Json = nlohmann::json;
using Clock = std::chrono::steady_clock;

btVector3 vector_in(const Json& list) { return {list.at(0), list.at(1), list.at(2)}; }
btVector3 vector_of(Vec3 v) { return {v.x, v.y, v.z}; }
Vec3 plain(const btVector3& v) {
  return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}
Json listed(Vec3 v) { return {v.x, v.y, v.z}; }

class Boxes {
 public:
  Boxes(const Json& boxes, const btVector3& gravity) {
    broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
    world.setGravity(gravity);
    for (const Json& box : boxes) {
      btBoxShape& shape = shapes_.emplace_back(vector_in(box["size"]) / 2);
      shape.setMargin(0);
      const btScalar mass = box["mass"];
      btVector3 inertia;
      shape.calculateLocalInertia(mass, inertia);
      btRigidBody& body = bodies_.emplace_back(mass, nullptr, &shape, inertia);
      const Json& turn = box["rotation"];
      body.setWorldTransform(
          btTransform({turn[0], turn[1], turn[2], turn[3]}, vector_in(box["center"])));
      body.setLinearVelocity(vector_in(box["velocity"]));
      body.setActivationState(DISABLE_DEACTIVATION);
      // Bullet multiplies the friction of the two that touch.
      body.setFriction(mass > 0 ? 0.5 : 1);
      world.addRigidBody(&body);
    }
  }

  void advance(float dt) {
    for (btRigidBody& body : bodies_) {
      if (body.getInvMass() == 0) body.translate(body.getLinearVelocity() * dt);
    }
    world.stepSimulation(dt, 0);
  }

  void push(ObjectId object, Vec3 impulse) {
    if (impulse != Vec3{}) bodies_.at(object - 1).applyCentralImpulse(vector_of(impulse));
  }

 private:
  std::deque<btBoxShape> shapes_;
  std::deque<btRigidBody> bodies_;
  btGhostPairCallback ghost_pairs_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;

 public:
  btDiscreteDynamicsWorld world{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

class Ours {
 public:
  Ours(Boxes& boxes, const Settings& /*settings*/, const btVector3& /*up*/) : boxes_(boxes) {}

  BodyResult put(Controller& player, Vec3 feet) { return player.move_body(feet, world()); }

  BodyResult move(Controller& player, Vec3 feet, const Input& /*input*/, const Motion& /*motion*/,
                  float /*dt*/) {
    const BodyResult moved = player.move_body(feet, world());
    boxes_.push(moved.wall_object, moved.push);
    return moved;
  }

  [[nodiscard]] BulletWorld world() const { return BulletWorld(boxes_.world); }

 private:
  Boxes& boxes_;
};

// Bullet's controller, with the same capsule, step, slope and gravity. Bearing only steers it.
class Theirs {
 public:
  Theirs(Boxes& boxes, const Settings& settings, const btVector3& up)
      : boxes_(boxes),
        up_(up),
        to_center_(up * settings.body.height / 2),
        jump_speed_(std::sqrt(2 * settings.jump.gravity * settings.jump.height)),
        shape_(settings.body.radius, settings.body.height - 2 * settings.body.radius),
        controller_(&ghost_, &shape_, settings.body.step_height, up) {
    controller_.setGravity(-up * settings.jump.gravity);
    controller_.setMaxSlope(btRadians(settings.body.max_slope));
    // By default it sinks 4 cm into every floor, which would fail nearly every case.
    boxes.world.getDispatchInfo().m_allowedCcdPenetration = 0.001;
    ghost_.setWorldTransform(btTransform(shortestArcQuat({0, 1, 0}, up)));
    ghost_.setCollisionShape(&shape_);
    ghost_.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    boxes.world.addCollisionObject(&ghost_, btBroadphaseProxy::CharacterFilter,
                                   btBroadphaseProxy::AllFilter);
  }
  Theirs(const Theirs&) = delete;
  Theirs& operator=(const Theirs&) = delete;
  ~Theirs() { boxes_.world.removeCollisionObject(&ghost_); }

  BodyResult put(Controller& /*player*/, Vec3 feet) {
    ghost_.getWorldTransform().setOrigin(vector_of(feet) + to_center_);
    controller_.setLinearVelocity({0, 0, 0});
    return {{feet}};
  }

  BodyResult move(Controller& /*player*/, Vec3 /*feet*/, const Input& input, const Motion& motion,
                  float dt) {
    BodyResult result;
    if (input.jump && controller_.canJump()) {
      controller_.jump(up_ * jump_speed_);
      result.events.add(EventKind::jumped, Reason::press);
    }
    const bool was_grounded = controller_.onGround();
    controller_.setWalkDirection(vector_of(motion.displacement));
    if (motion.mode != Mode::game) controller_.updateAction(&boxes_.world, dt);
    result.feet = plain(ghost_.getWorldTransform().getOrigin() - to_center_);
    result.grounded = controller_.onGround();
    if (result.grounded && !was_grounded) result.events.add(EventKind::landed, Reason::contact);
    return result;
  }

  [[nodiscard]] BulletWorld world() const { return BulletWorld(boxes_.world, &ghost_); }

 private:
  Boxes& boxes_;
  btVector3 up_;
  btVector3 to_center_;
  btScalar jump_speed_;
  btCapsuleShape shape_;
  btPairCachingGhostObject ghost_;
  btKinematicCharacterController controller_;
};

Input input_of(const Json& step, const btVector3& up) {
  const Json move = step.value("move", Json{0, 0});
  return {.move = {move[0], move[1]},
          .dodge = step.contains("dodge"),
          .sprint = step.contains("sprint"),
          .impulse = plain(up * step.value("lift", btScalar{0})),
          .jump = step.contains("jump"),
          .crouch = step.contains("crouch"),
          .mode = step.value("mode", Mode::walk),
          .rise = step.value("rise", 0.0F),
          .go = plain(vector_in(step.value("go", Json{0, 0, 0})))};
}

// Returns the trace, and adds the time spent in the mover to `spent`.
template <class Mover>
Json play(const Json& all, Clock::duration& spent) {
  Settings settings;
  for (const SettingInfo& row : settings_table())
    set(settings, row, all["settings"].value(row.key, get(settings, row)));
  const btVector3 up = vector_in(all["up"]);
  const float dt = 1 / all["rate"].get<float>();
  Boxes boxes(all["boxes"], -up * settings.jump.gravity);
  Mover mover(boxes, settings, up);
  const BulletWorld world = mover.world();
  Controller player(settings);
  const btQuaternion tilt = shortestArcQuat({0, 1, 0}, up);
  const Vec3 axis = plain({tilt.x(), tilt.y(), tilt.z()});
  player.set_frame({axis.x, axis.y, axis.z, static_cast<float>(tilt.w())});
  BodyResult body;
  const auto put = [&](const Json& feet) {
    player.teleport(plain(vector_in(feet)));
    body = mover.put(player, plain(vector_in(feet)));
  };
  put(all["start"]);

  Json trace;
  float landing_speed = 0;
  for (const Json& step : all["steps"]) {
    if (step.contains("teleport")) put(step["teleport"]);
    const Input input = input_of(step, up);
    Motion motion =
        player.step(dt, input, {.position = body.feet, .world = world, .up = plain(up)});
    boxes.advance(dt);
    const Clock::time_point start = Clock::now();
    body = mover.move(player, body.feet, input, motion, dt);
    spent += Clock::now() - start;

    Json events = Json::array();
    for (const Events& each : {motion.events, body.events}) {
      for (const Event& event : each) events.push_back(name(event.kind));
    }
    if (body.events.has(EventKind::landed)) landing_speed = body.landing_speed;
    trace.push_back({{"position", listed(body.feet)},
                     {"drawn", listed(plain(vector_of(body.feet) + up * body.smoothing))},
                     {"camera", listed(player.place_camera(body.feet, world).position)},
                     {"grounded", body.grounded},
                     {"crouching", motion.crouching},
                     {"mode", motion.mode},
                     {"events", events},
                     {"landing_speed", landing_speed}});
  }
  return trace;
}

void play_all(const std::filesystem::path& folder, bool ours) {
  Clock::duration spent{};
  std::size_t steps = 0;
  for (std::filesystem::path path : std::filesystem::directory_iterator(folder)) {
    if (path.stem().extension() != ".play") continue;
    const Json all = Json::parse(std::ifstream(path));
    const Json trace = ours ? play<Ours>(all, spent) : play<Theirs>(all, spent);
    std::ofstream(path.replace_extension().replace_extension(".trace.json")) << trace;
    steps += trace.size();
  }
  fmt::print("{:.1f} µs a move\n",
             std::chrono::duration<double, std::micro>(spent).count() / static_cast<double>(steps));
}

}  // namespace
}  // namespace bearing::bench

int main(int count, char** words) try {
  const std::string_view mover = count == 3 ? words[2] : "";
  if (mover != "bearing" && mover != "bullet")
    throw std::invalid_argument("usage: bearing_body FOLDER bearing|bullet");
  bearing::bench::play_all(words[1], mover == "bearing");
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
  return 2;
}
