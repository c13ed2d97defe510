#include "check/ghost.hpp"

namespace bearing::check {
namespace {

// It takes and drops a lock only when it is told to.
Settings ghostly(Settings settings) {
  settings.camera.collision_mask = 0;
  settings.lock_on.button = LockButton::toggle;
  return settings;
}

}  // namespace

CameraPose Ghost::follow(const sim::Simulation& simulation) {
  const sim::Frame& frame = simulation.frame();
  const bool continues = time_ && frame.time >= *time_;
  if (continues && frame.time > *time_) step(simulation);
  // The world can turn a blend into a cut, and it decides where a conversation's camera stands.
  const CameraId camera = frame.motion.camera;
  const bool placed_anew = frame.motion.events.has(EventKind::cut) && camera != follow_camera &&
                           simulation.scene().cameras[camera - 1].subjects[0] != 0;
  if (!continues || placed_anew || (frame.camera.cut && !pose_.cut)) start(simulation);
  time_ = frame.time;
  feet_ = sim::narrow(frame.position);
  return pose_;
}

void Ghost::start(const sim::Simulation& simulation) {
  controller_ = simulation.controller();
  controller_.set_settings(ghostly(controller_.settings()));
  target_ = simulation.frame().motion.target;
  Controller still = controller_;
  still.step(0, {}, simulation.scene());
  pose_ = still.place_camera(sim::narrow(simulation.frame().position));
}

void Ghost::step(const sim::Simulation& simulation) {
  const sim::Frame& frame = simulation.frame();
  const Controller& real = simulation.controller();
  controller_.set_settings(ghostly(real.settings()));
  if (frame.teleported) {
    feet_ = sim::narrow(frame.position - sim::wide(frame.motion.displacement));
    controller_.teleport(feet_);
  }
  for (const Shake& shake : frame.shakes) controller_.add_shake(shake);

  const TargetId target = frame.motion.target;
  Input input = frame.input;
  input.lock_on = input.lock_held = input.switch_left = input.switch_right = false;
  input.lock_to = target != target_ ? target : 0;
  input.unlock = target == 0 && target_ != 0;
  Scene scene = simulation.scene();
  scene.position = feet_;
  const auto dt = static_cast<float>(frame.time - *time_);
  scene.floor = sim::floor_of(frame.floor, double{dt} * input.time_scale);
  const auto talks = [](const FixedCamera& camera) { return camera.subjects[0] != 0; };
  if (std::ranges::any_of(scene.cameras, talks)) scene.cut_to = frame.motion.camera;
  if (const auto locked = std::ranges::find(scene.targets, target, &Target::id);
      locked != scene.targets.end() && input.frame[0] == 0 && frame.motion.camera == follow_camera)
    scene.targets = {locked, 1};
  target_ = controller_.step(dt, input, scene).target;
  controller_.report(simulation.body());

  const Directions view = real.get_directions();
  const Directions own = controller_.get_directions();
  controller_.turn_view(view.view_yaw - own.view_yaw, view.view_pitch - own.view_pitch);
  controller_.set_facing(view.facing);
  pose_ = controller_.place_camera(sim::narrow(frame.position));
}

}  // namespace bearing::check
