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
      targets_(stage.targets_of(scenario), stage.target_index) {
  const Character& start = scenario.character;
  controller_.set_facing(start.facing);
  controller_.set_view(start.view_yaw, start.view_pitch);
  stage.physics.set_time(0);
  body_.place(stage.physics, wide(stage.start_of(scenario)));
  for (std::size_t i = 0; i < scenario.cameras.size(); ++i) {
    const Camera& camera = scenario.cameras[i];
    if (camera.move_time > 0) dollies_.push_back({i, camera.move_to, camera.move_time});
  }
  if (!dollies_.empty()) cameras_ = stage.cameras;
  // A shake before the first step fades with its distance from here.
  controller_.teleport(narrow(body_.feet()));

  // Something to show before the first step, worked out on a copy so as not to use that step up.
  Controller still = controller_;
  frame_.motion = still.step(0, {}, scene());
  frame_.motion.events = {};
  describe(still.place_camera(narrow(body_.feet()), stage.physics));
}

Scene Simulation::scene() const {
  stage_->physics.set_time(frame_.world_time);
  return {.position = narrow(body_.feet()),
          .targets = targets_.present(),
          .world = stage_->physics,
          .cameras = dollies_.empty() ? stage_->cameras : cameras_,
          .cut_to = cut_to_};
}

void Simulation::apply(const Action& action) {
  const double now = frame_.world_time;
  for (const Given& given : action.inputs) give(input_, given);
  pressed_ |= action.press;
  tapped_ |= action.hold;
  held_ = (held_ | action.hold) & ~action.release;
  cut_to_ = action.cut_to.value_or(cut_to_);
  if (action.lock_to) {
    input_.lock_to = *action.lock_to;
    input_.unlock = *action.lock_to == 0;
  }
  if (action.teleport) {
    stage_->physics.set_time(now);
    body_.place(stage_->physics, wide(*action.teleport));
    controller_.teleport(narrow(body_.feet()));
    teleported_ = true;
  }
  if (const auto facing = std::exchange(input_.facing, {})) controller_.set_facing(*facing);
  if (const Shake shake = std::exchange(input_.shake, {}); shake.amount > 0 || shake.kick != Vec3{})
    controller_.add_shake(shake);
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
  const glm::dvec3 hand = body_.feet() + to_hand;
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
  frame_.position = body_.feet();
  frame_.grounded = body_.grounded();
  frame_.forward_item = input_.forward_item;
  frame_.camera = static_cast<const CameraPose&>(camera);
  frame_.aim.reset();
  if (input_.aim) frame_.aim = controller_.aim(narrow(body_.feet() + to_hand), stage_->physics);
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
  if (input_.new_velocity) body_.set_climb(input_.new_velocity->y);
  if (input_.impulse.y != 0) body_.set_climb(body_.climb() + input_.impulse.y);
  Inputs input = input_;
  input.airborne = input.jump || !body_.grounded();
  input.set_velocity = input.new_velocity.has_value();
  input.velocity = input.new_velocity.value_or(Vec3{});
  input.root_motion = {static_cast<float>(input.root_velocity.x * body_time),
                       static_cast<float>(input.root_velocity.y * body_time)};
  return input;
}

void Simulation::step(float dt, double end) {
  const double counted = std::min<double>(dt, longest_step) * input_.time_scale;
  const double world_end = world_time_at(end);
  frame_.floor = body_.carry(frame_.world_time, world_end);
  const bool lock_was_held = frame_.input.lock_held;
  frame_.input = take_input(counted);
  preview_press(input_.lock_held && !lock_was_held);
  targets_.place(world_end);
  move_cameras(end - frame_.time);

  frame_.time = end;
  frame_.world_time = world_end;
  frame_.sweeps = frame_.rays = 0;
  frame_.probes.clear();
  Scene watched = scene();
  const WatchedWorld world{watched.world, frame_};
  watched.world = world;
  watched.floor = frame_.floor.at_start;
  frame_.motion = controller_.step(dt, frame_.input, watched);
  body_.ride(stage_->physics, frame_.floor);
  const glm::dvec3 before = body_.feet();
  const bool unhindered =
      body_.move(stage_->physics, wide(frame_.motion.displacement), input_.jump, counted);
  const PlacedCamera camera = controller_.place_camera(narrow(body_.feet()), world);
  if (const Error error = frame_.motion.error ? frame_.motion.error : camera.error) {
    throw files::BadInput(
        fmt::format("the step to {} s was refused: {}", end, files::sentence(error)));
  }

  frame_.velocity = unhindered ? wide(frame_.motion.velocity) : (body_.feet() - before) / counted;
  frame_.velocity.y = body_.climb();
  frame_.teleported = std::exchange(teleported_, false);
  frame_.shot_at.reset();
  frame_.shot_target = 0;
  describe(camera);
  if (input_.fire) shoot();

  pressed_ = tapped_ = 0;
  end_step(input_);
  input_.lock_to = 0;
  input_.unlock = false;
}

}  // namespace bearing::sim
