#include "check/moment.hpp"

#include "sim/simulation.hpp"

namespace bearing::check {

Moment moment_of(const sim::Simulation& simulation) {
  const sim::Frame& frame = simulation.frame();
  const Settings& settings = simulation.controller().settings();
  const Input& input = frame.input;
  const Motion& motion = frame.motion;

  const bool locked = motion.target != 0;
  const bool look_turns_view = !locked || settings.lock_on.look == LockLook::free_look;
  const bool look_moved =
      std::hypot(input.look.x, input.look.y) > settings.look.dead_zone || input.mouse != Vec2{};
  const bool stick_steers = !locked && !motion.dodging && settings.move.travel != Travel::tank &&
                            std::hypot(input.move.x, input.move.y) > settings.move.dead_zone;
  const State& state = simulation.controller().state();
  const auto under_way = [](float share) { return share > 0 && share < 1; };
  const bool sidesteps = under_way(motion.aiming) || under_way(state.follow.sights.swapped);
  const detail::Arm& arm = state.follow.arm;
  const bool zooms = arm.zoom != 0 && std::abs(arm.distance - arm.wanted_distance) > 0.05;
  const bool shakes = state.tremor.level > 0 || state.tremor.kick != Vec3{};
  return {.time = frame.time,
          .feet = frame.position,
          .pose = frame.camera,
          .near_plane = settings.camera.near_plane > 0 ? settings.camera.near_plane
                                                       : 0.4 * settings.camera.radius,
          .camera = motion.camera,
          .teleported = frame.teleported,
          .target = motion.target,
          .target_point = sim::wide(frame.target.value_or(Vec3{})),
          .sweeps = frame.sweeps,
          .rays = frame.rays,
          .stick = stick_steers ? input.move : Vec2{},
          .looking = look_turns_view && look_moved,
          .recentering = motion.events.has(EventKind::lock_failed),
          .view_on_purpose = motion.strafe == Strafe::swing ||
                             motion.events.has(EventKind::swing_ended) || motion.blending ||
                             sidesteps || shakes,
          .arm_on_purpose = motion.blending || sidesteps || zooms,
          .thrown = motion.dodging || motion.lunging || input.impulse != Vec3{}};
}

}  // namespace bearing::check
