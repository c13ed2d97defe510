// The body's stages, for a game that takes them alone.
#include "body/circling.hpp"
#include "body/free.hpp"
#include "body/gait.hpp"
#include "body/orders.hpp"
#include "body/rebound.hpp"
#include "state/checks.hpp"

namespace bearing {

using namespace detail;

MoveResult step_move(const Settings& settings, MoveState& state, float dt, const MoveInput& input) {
  const Input asked{.move = input.stick,
                    .dodge = input.dodge,
                    .sprint = input.sprint,
                    .airborne = input.airborne,
                    .speed_scale = input.speed_scale,
                    .turn_scale = input.turn_scale,
                    .root_motion = input.root_motion,
                    .cancel = input.cancel,
                    .set_velocity = input.set_velocity,
                    .velocity = input.velocity,
                    .impulse = input.impulse,
                    .lunge = input.lunge};
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.stick, "input.stick")
                          .input(asked)
                          .finite(input.control_yaw, "input.control_yaw")
                          .finite(state.facing, "state.facing")
                          .error();
  if (error) return {.error = error, .facing = to_yaw(state.facing)};

  const Intent intent = intent_of(settings, asked, dt);
  watch_stick(settings.move, state, input.stick, intent, counted(dt));
  const StrafeState not_strafing;
  FreeBody body(settings, state, not_strafing, intent);
  const Heading control{input.control_yaw};
  obey(body, state, asked, {}, control.yaw);
  Flat travel;
  for (double left = counted(dt); left > 0;) {
    const double time =
        slice(left, std::min(body.longest_slice(control, false), until_rebound_ends(state)));
    travel = travel + body.move(control, time);
    elapse_rebound(state, time);
    body.settle(control.yaw);
    left -= time;
  }
  return {{},           on_ground(travel), on_ground(body.velocity()),
          state.facing, dodging(state),    lunging(state)};
}

OrbitResult step_orbit(const Settings& settings, OrbitState& state, float dt,
                       const OrbitInput& input) {
  const Input asked{.move = input.stick,
                    .sprint = input.sprint,
                    .speed_scale = input.speed_scale,
                    .root_motion = input.root_motion};
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.stick, "input.stick")
                          .input(asked)
                          .size(input.radius, "input.radius")
                          .finite(input.position, "input.position")
                          .finite(input.center, "input.center")
                          .finite(input.center_travel, "input.center_travel")
                          .error();
  if (error) return {.error = error, .bearing = state.bearing};

  const double step = counted(dt);
  const Flat center_travel = step > time_slack ? flat(input.center_travel) : Flat{};
  const Intent intent = intent_of(settings, asked, dt);
  const Flat goal = orbit_goal(settings.lock_on, intent, intent.stick);
  const double acceleration = intent.acceleration_to(goal);
  Orbit orbit(settings, state);
  orbit.stop_at(static_cast<double>(settings.lock_on.min_distance) + input.radius, true);
  orbit.start(widen(input.position), flat(input.center) - center_travel,
              center_travel * (1 / std::max(step, time_slack)));
  Flat travel;
  for (double left = step; left > 0;) {
    const double time = slice(left, orbit.longest_slice(goal, acceleration));
    travel = travel + orbit.advance(goal, acceleration, intent.root, time).travel;
    left -= time;
  }
  return {{}, on_ground(travel), on_ground(orbit.velocity(intent.root)), state.bearing};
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
