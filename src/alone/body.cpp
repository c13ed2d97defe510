// The body's stages, for a game that takes them alone.
#include "body/circling.hpp"
#include "body/free.hpp"
#include "body/gait.hpp"
#include "state/checks.hpp"

namespace bearing {

using namespace detail;

MoveResult step_move(const Settings& settings, MoveState& state, float dt, const MoveInput& input) {
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.stick, "input.stick")
                          .finite(input.control_yaw, "input.control_yaw")
                          .finite(state.facing, "state.facing")
                          .error();
  if (error) return {.error = error, .facing = to_yaw(state.facing)};

  const Intent intent = intent_of(settings, {.move = input.stick, .sprint = input.sprint}, dt);
  const StrafeState not_strafing;
  FreeBody body(settings, state, not_strafing, intent);
  const Heading control{input.control_yaw};
  if (input.dodge) body.start_dodge(control.yaw);
  Flat travel;
  for (double left = counted(dt); left > 0;) {
    const double time = slice(left, body.longest_slice(control, false));
    travel = travel + body.move(control, time);
    body.settle(control.yaw);
    left -= time;
  }
  return {{}, on_ground(travel), on_ground(velocity_of(state)), state.facing, dodging(state)};
}

OrbitResult step_orbit(const Settings& settings, OrbitState& state, float dt,
                       const OrbitInput& input) {
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.stick, "input.stick")
                          .finite(input.position, "input.position")
                          .finite(input.center, "input.center")
                          .finite(input.center_travel, "input.center_travel")
                          .error();
  if (error) return {.error = error, .bearing = state.bearing};

  const double step = counted(dt);
  const Flat center_travel = step > time_slack ? flat(input.center_travel) : Flat{};
  const Intent intent = intent_of(settings, {.move = input.stick, .sprint = input.sprint}, dt);
  const Flat goal = orbit_goal(settings.lock_on, intent, intent.stick);
  Orbit orbit(settings.lock_on, state);
  orbit.start(widen(input.position), flat(input.center) - center_travel,
              center_travel * (1 / std::max(step, time_slack)));
  Flat travel;
  for (double left = step; left > 0;) {
    const double time = slice(left, orbit.longest_slice(goal, settings.move.acceleration));
    travel = travel + orbit.advance(goal, settings.move.acceleration, time).travel;
    left -= time;
  }
  return {{}, on_ground(travel), on_ground(orbit.velocity()), state.bearing};
}

GaitResult step_gait(const Settings& settings, GaitState& state, float dt, const GaitInput& input) {
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.velocity, "input.velocity")
                          .finite(input.facing, "input.facing")
                          .error();
  if (error) return {{}, error};
  return {advance_gait(settings, state, input, counted(dt)), {}};
}

}  // namespace bearing
