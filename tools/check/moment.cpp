#include "check/moment.hpp"

#include "sim/simulation.hpp"

namespace bearing::check {
namespace {

// What the camera takes it to be, as docs/camera.md says.
double near_plane_of(const CameraSettings& camera) {
  constexpr CameraSettings person;
  const double size =
      std::max(camera.height / person.height, std::min(1.0F, camera.distance / person.distance));
  return camera.near_plane > 0 ? camera.near_plane
                               : 0.4 * std::min<double>(camera.radius, 0.6 * size);
}

}  // namespace

Moment moment_of(const sim::Simulation& simulation, const CameraPose& ghost) {
  const sim::Frame& frame = simulation.frame();
  const Settings& settings = simulation.controller().settings();
  const BodySettings& body = settings.body;
  const Input& input = frame.input;
  const Motion& motion = frame.motion;

  const bool locked = motion.target != 0;
  const bool look_turns_view = !locked || settings.lock_on.look == LockLook::free_look;
  const bool look_moved =
      std::hypot(input.look.x, input.look.y) > settings.look.dead_zone || input.mouse != Vec2{};
  const bool stick_steers = !locked && !motion.dodging && settings.move.travel != Travel::tank &&
                            std::hypot(input.move.x, input.move.y) > settings.move.dead_zone;
  return {.time = frame.time,
          .feet = frame.position,
          .stance = motion.crouching ? std::min(1.0F, body.crouch_height / body.height) : 1,
          .pose = frame.camera,
          .ghost = ghost,
          .near_plane = near_plane_of(settings.camera),
          .camera = motion.camera,
          .teleported = frame.teleported,
          .target = motion.target,
          .target_point = sim::wide(frame.target.value_or(Vec3{})),
          .aiming = motion.aiming > 0,
          .sweeps = frame.sweeps,
          .rays = frame.rays,
          .stick = stick_steers ? input.move : Vec2{},
          .looking = look_turns_view && look_moved};
}

}  // namespace bearing::check
