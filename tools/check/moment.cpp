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
  return {.time = frame.time,
          .feet = frame.position,
          .pose = frame.camera,
          .camera = motion.camera,
          .teleported = frame.teleported,
          .target = motion.target,
          .target_point = sim::wide(frame.target.value_or(Vec3{})),
          .sweeps = frame.sweeps,
          .rays = frame.rays,
          .stick = stick_steers ? input.move : Vec2{},
          .looking = look_turns_view && look_moved,
          .recentering = motion.events.has(EventKind::lock_failed),
          .view_on_purpose =
              motion.strafe == Strafe::swing || motion.events.has(EventKind::swing_ended)};
}

}  // namespace bearing::check
