#include "sim/simulation.hpp"

#include <fmt/core.h>

#include <limits>
#include <utility>

#include "files.hpp"

namespace bearing::sim {
namespace {

constexpr double longest_step = 0.25;
constexpr double comes_back_after = 3;
constexpr double shot_range = 30;
constexpr double swipe_range = 2.5;
// A move that falls short by less than this has only been rounded.
constexpr double least_hindrance = 1e-6;
constexpr double target_radius = 0.6;

struct WatchedWorld {
  [[nodiscard]] float cast_ray(const Ray& ray) const {
    ++frame.rays;
    return world.cast_ray(ray);
  }
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    ++frame.sweeps;
    return frame.probes.emplace_back(Probe{sweep, world.sweep_sphere(sweep)}).answer;
  }
  [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& capsule) const {
    ++frame.casts;
    return world.sweep_capsule(capsule);
  }
  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& capsule) const {
    ++frame.casts;
    return world.overlap_capsule(capsule);
  }

  World world;
  Frame& frame;
};

// Under the crosshair while aiming, and otherwise along the facing at any height.
bool by_crosshair(const Frame& frame) { return frame.aim && frame.motion.camera == follow_camera; }

bool in_line_of_fire(const Frame& frame, const Target& target) {
  const bool sighted = by_crosshair(frame);
  const glm::dvec3 from = sighted ? wide(frame.camera.position) : frame.position;
  const glm::dvec3 ahead = sighted ? wide(frame.camera.forward) : along_yaw(frame.motion.facing);
  const glm::dvec3 off = glm::cross(wide(target.position) - from, ahead);
  return glm::dot(wide(target.position) - frame.position, ahead) > 0 &&
         (sighted ? glm::length(off) : std::abs(off.y)) <
             std::max<double>(target_radius, target.radius);
}

}  // namespace

Simulation::Simulation(const Scenario& scenario, const Stage& stage)
    : stage_(&stage),
      controller_(scenario.settings),
      up_(glm::normalize(wide(scenario.character.up))),
      crates_(stage.physics),
      targets_(stage.targets_of(scenario), stage.target_index) {
  const Character& start = scenario.character;
  controller_.set_facing(start.facing);
  controller_.set_view(start.view_yaw, start.view_pitch);
  const glm::quat tilt(glm::dquat({0, 1, 0}, up_));
  controller_.set_frame({tilt.x, tilt.y, tilt.z, tilt.w});
  for (std::size_t i = 0; i < scenario.cameras.size(); ++i) {
    const Camera& camera = scenario.cameras[i];
    if (camera.move_time > 0) dollies_.push_back({i, camera.move_to, camera.move_time});
  }
  if (!dollies_.empty()) cameras_ = stage.cameras;
  put_body(wide(stage.start_of(scenario)));

  // Something to show before the first step, worked out on a copy so as not to use that step up.
  Controller still = controller_;
  frame_.motion = still.step(0, {}, scene());
  frame_.motion.events = {};
  describe(still.place_camera(narrow(feet_), stage.physics));
}

Scene Simulation::scene() const {
  stage_->physics.set_time(frame_.world_time);
  crates_.place(stage_->physics);
  return {.position = narrow(feet_),
          .targets = targets_.present(),
          .world = stage_->physics,
          .cameras = dollies_.empty() ? stage_->cameras : cameras_,
          .cut_to = cut_to_,
          .up = narrow(up_),
          .zones = stage_->zones};
}

// Just outside whatever is there, or else above it.
void Simulation::put_body(glm::dvec3 feet) {
  constexpr int most_lifts = 64;
  const World world = scene().world;
  feet.y = std::max(feet.y, stage_->physics.ground());
  BodyResult clear;
  for (int lifts = 0; lifts == 0 || (clear.crushed && lifts < most_lifts); ++lifts) {
    feet_ = feet + up_ * static_cast<double>(lifts);
    clear = controller_.move_capsule({.feet = narrow(feet_), .up = narrow(up_)}, world);
  }
  feet_ += wide(clear.moved);
  controller_.teleport(narrow(feet_));
  take_move(controller_.move_body(narrow(feet_), world));
}

// The feet are kept in doubles, so that a long play gathers no rounding.
void Simulation::take_move(const BodyResult& move) {
  body_ = move;
  feet_ += wide(move.moved);
  const double ground = stage_->physics.ground();
  if (move.grounded && std::abs(feet_.y - ground) < least_hindrance) feet_.y = ground;
  crates_.push(stage_->physics, move.wall_object, wide(move.push));
}

void Simulation::apply(const Action& action) {
  const double now = frame_.world_time;
  for (const Given& given : action.inputs) give(input_, given);
  pressed_ |= action.press;
  if ((action.hold & ~held_ & jump_held) != 0) pressed_ |= jump;
  if ((action.release & (held_ | action.hold) & jump_held) != 0) input_.jump_released = true;
  input_.mode = action.mode.value_or(input_.mode);
  input_.forbid = action.forbid.value_or(input_.forbid);
  input_.frame = action.frame.value_or(input_.frame);
  tapped_ |= action.hold;
  held_ = (held_ | action.hold) & ~action.release;
  cut_to_ = action.cut_to.value_or(cut_to_);
  if (action.lock_to) {
    input_.lock_to = *action.lock_to;
    input_.unlock = *action.lock_to == 0;
  }
  if (action.teleport) {
    put_body(wide(*action.teleport));
    teleported_ = true;
  }
  if (const auto facing = std::exchange(input_.facing, {})) controller_.set_facing(*facing);
  if (const Shake shake = std::exchange(input_.shake, {}); shake.amount > 0 || shake.kick != Vec3{})
    controller_.add_shake(shakes_.emplace_back(shake));
  if (action.remove_target != 0)
    targets_.send_away(action.remove_target, std::numeric_limits<double>::infinity());
  if (action.add_target) targets_.add(*action.add_target, now);
  if (action.move_target) targets_.move(*action.move_target, now);
  if (!action.settings.empty()) {
    Settings settings = controller_.settings();
    files::apply(settings, action.settings);
    controller_.set_settings(settings);
  }
}

void Simulation::apply(const Sample& sample) { give(input_, sample); }

void Simulation::apply(const Steer& steer) {
  targets_.steer(steer.id, steer.velocity(), frame_.world_time);
}

double Simulation::world_time_at(double end) {
  if (std::exchange(scale_, input_.time_scale) != input_.time_scale) {
    scaled_since_ = frame_.time;
    world_time_then_ = frame_.world_time;
  }
  return world_time_then_ + (end - scaled_since_) * scale_;
}

// Each is put where it will be after so much more time, if it is being shown.
void Simulation::move_cameras(double time) {
  for (Dolly& dolly : dollies_) {
    const FixedCamera& first = stage_->cameras[dolly.index];
    if (frame_.motion.camera == first.id || cut_to_ == first.id) {
      dolly.age += time;
    } else if (!frame_.motion.blending) {
      dolly.age = 0;
    }
    cameras_[dolly.index].position = narrow(glm::mix(
        wide(first.position), wide(dolly.to), glm::smoothstep(0.0, dolly.duration, dolly.age)));
  }
}

// At the lock, or else at what is in line. An item that does not fire forward reaches an arm's
// length, unless it is aimed.
void Simulation::shoot() {
  const glm::dvec3 hand = feet_ + to_hand;
  const double range = input_.forward_item || frame_.aim ? shot_range : swipe_range;
  const auto clear = [&](const glm::dvec3& to) -> double {
    return stage_->physics.cast_ray({narrow(hand), narrow(to)});
  };
  const glm::dvec3 ahead = along_yaw(frame_.motion.facing) * range;
  frame_.shot_at = frame_.aim ? frame_.aim->hit : narrow(hand + ahead * clear(hand + ahead));
  const TargetId locked = frame_.motion.target;
  double nearest = range;
  for (const Target& target : targets()) {
    const glm::dvec3 to = wide(target.position) - hand;
    const bool aimed = locked != 0 ? target.id == locked : in_line_of_fire(frame_, target);
    if (aimed && glm::length(to) < nearest && clear(hand + to) > 0.99) {
      frame_.shot_target = target.id;
      frame_.shot_at = target.position;
      if (by_crosshair(frame_) && locked == 0) {
        const glm::dvec3 eye = wide(frame_.camera.position);
        const glm::dvec3 forward = wide(frame_.camera.forward);
        frame_.shot_at = narrow(eye + forward * glm::dot(hand + to - eye, forward));
      }
      nearest = glm::length(to);
    }
  }
  targets_.send_away(frame_.shot_target, frame_.world_time + comes_back_after);
}

void Simulation::describe(const PlacedCamera& camera) {
  frame_.position = feet_;
  frame_.drawn = feet_ + up_ * double{body_.smoothing};
  frame_.grounded = body_.grounded;
  frame_.forward_item = input_.forward_item;
  frame_.camera = static_cast<const CameraPose&>(camera);
  frame_.aim.reset();
  if (input_.aim) frame_.aim = controller_.aim(narrow(feet_ + to_hand), stage_->physics);
  frame_.framed = frame_.framed_in_picture = 0;
  for (const Target& target : targets().first(input_.frame[0] == 0 ? 0 : targets().size())) {
    if (std::ranges::find(input_.frame, target.id) == input_.frame.end()) continue;
    ++frame_.framed;
    if (in_frame(camera, controller_.settings().camera.aspect, target.position))
      ++frame_.framed_in_picture;
  }
  frame_.target.reset();
  if (frame_.motion.target == 0) return;
  const Vec3 point = targets_.position(frame_.motion.target, frame_.world_time);
  frame_.target = point;
  frame_.target_in_frame = in_frame(camera, controller_.settings().camera.aspect, point);
}

void Simulation::preview_press(bool takes_hold) {
  candidates_.clear();
  if (!(input_.lock_on || takes_hold) || frame_.motion.target != 0) return;
  targets_.place(frame_.world_time);
  candidates_.resize(targets().size());
  static_cast<void>(controller_.preview(scene(), candidates_));
}

// Does the game's share of the inputs, and gives Bearing's.
Inputs Simulation::take_input(double body_time) {
  set_buttons(input_, pressed_, held_ | tapped_);
  if (input_.turn_view != Vec2{}) controller_.turn_view(input_.turn_view.x, input_.turn_view.y);
  if (input_.mode != Mode::game || input_.new_velocity)
    game_velocity_ = input_.mode == Mode::game ? wide(*input_.new_velocity) : glm::dvec3(0);
  Inputs input = input_;
  input.water_level = water_level(stage_->waters, feet_);
  // Half of a step's boost comes at each end of it, so that it suits any rate.
  const double half_boost =
      input.jump || body_.vertical_speed > 0 ? input.boost * body_time / 2 : 0;
  input.impulse =
      narrow(wide(input.impulse) + up_ * (half_boost + std::exchange(boost_owed_, half_boost)));
  input.set_velocity = input.new_velocity.has_value();
  input.velocity = input.new_velocity.value_or(Vec3{});
  input.root_motion = {static_cast<float>(input.root_velocity.x * body_time),
                       static_cast<float>(input.root_velocity.y * body_time)};
  return input;
}

void Simulation::move_body(World world, double time) {
  const Motion& motion = frame_.motion;
  if (motion.mode == Mode::game) feet_ += game_velocity_ * time;
  take_move(controller_.move_body(narrow(feet_), world));
  for (const Event& event : body_.events) frame_.motion.events.add(event.kind, event.reason);
  if (body_.events.has(EventKind::landed)) frame_.landing_speed = body_.landing_speed;

  glm::dvec3 lost = wide(motion.move) + wide(motion.carry) - wide(body_.moved);
  lost -= up_ * glm::dot(lost, up_);
  const bool hindered = time > 0 && glm::length(lost) > least_hindrance;
  frame_.velocity = (hindered ? (wide(motion.displacement) - lost) / time : wide(motion.velocity)) +
                    up_ * double{body_.vertical_speed};
  if (motion.mode == Mode::game) frame_.velocity = game_velocity_;
}

void Simulation::step(float dt, double end) {
  const double counted = std::min<double>(dt, longest_step) * input_.time_scale;
  const double world_end = world_time_at(end);
  const Box* floor = stage_->physics.box(body_.floor_object);
  frame_.floor = floor != nullptr ? carry_of(*floor, feet_, frame_.world_time, world_end) : Carry{};
  const bool lock_was_held = frame_.input.lock_held;
  frame_.input = take_input(counted);
  preview_press(input_.lock_held && !lock_was_held);
  targets_.place(world_end);
  move_cameras(end - frame_.time);

  frame_.time = end;
  frame_.world_time = world_end;
  frame_.sweeps = frame_.rays = frame_.casts = 0;
  frame_.probes.clear();
  Scene watched = scene();
  const WatchedWorld world{watched.world, frame_};
  watched.world = world;
  watched.floor = floor_of(frame_.floor, counted);
  crates_.advance(stage_->physics, up_ * -double{controller_.settings().jump.gravity}, counted);
  frame_.motion = controller_.step(dt, frame_.input, watched);
  move_body(world, counted);
  const PlacedCamera camera = controller_.place_camera(narrow(feet_), world);
  for (const Error error : {frame_.motion.error, body_.error, camera.error}) {
    if (!error) continue;
    throw files::BadInput(
        fmt::format("the step to {} s was refused: {}", end, files::sentence(error)));
  }

  frame_.teleported = std::exchange(teleported_, false);
  frame_.shakes = std::exchange(shakes_, {});
  frame_.shot_at.reset();
  frame_.shot_target = 0;
  const glm::dvec3 drawn_before = frame_.drawn;
  const glm::dvec3 camera_before = wide(frame_.camera.position);
  describe(camera);
  frame_.drawn_climb = glm::dot(frame_.drawn - drawn_before, up_) / dt;
  frame_.camera_climb = glm::dot(wide(camera.position) - camera_before, up_) / dt;
  if (input_.fire) shoot();

  pressed_ = tapped_ = 0;
  end_step(input_);
  input_.lock_to = 0;
  input_.unlock = input_.jump_released = false;
}

}  // namespace bearing::sim
