#include "body/modes.hpp"

#include "mover/capsule.hpp"
#include "state/checks.hpp"

namespace bearing::detail {
namespace {

// Of the body's height. A swimmer goes on swimming in water this much shallower than it takes to
// start, so that floating at the surface does not flicker.
constexpr double wading_margin = 0.08;
// Near the surface a view must look down by more than this to dive. The usual view looks down 15.
constexpr double diving_pitch = -30;
// There a swimmer who does not dive comes up at this share of the speed.
constexpr double floating_up = 0.4;
// A body that the game gives back keeps no more than this many times the speed that it had a step
// earlier. Any more is a jump to a new place, as out of a vehicle.
constexpr double steady_gain = 1.5;

Mode mode_of(const BodySettings& settings, Mode before, const Input& input, Point feet) {
  if (input.mode != Mode::walk || input.water_level == no_water) return input.mode;
  const double margin = before == Mode::swim ? wading_margin * settings.height : 0;
  return depth_under_surface(settings, input, feet) + margin >= 0 ? Mode::swim : Mode::walk;
}

void drop_sticks(Input& input) {
  input.move = {};
  input.go = {};
  input.rise = 0;
  input.forbid.jump = input.forbid.dodge = input.forbid.sprint = true;
}

void drop_forbidden(const State& state, Input& input) {
  const Forbid& forbid = input.forbid;
  if (forbid.input) {
    drop_sticks(input);
    input.look = input.mouse = {};
    input.zoom = 0;
    input.aim = input.strafe = input.swap_shoulder = false;
    input.lock_on = input.switch_left = input.switch_right = false;
    input.lock_held = state.lock.held;
    input.crouch = state.body.crouching;
  }
  input.jump = input.jump && !forbid.jump;
  input.dodge = input.dodge && !forbid.dodge;
  input.sprint = input.sprint && !forbid.sprint;
  input.aim = input.aim && !forbid.aim;
  if (forbid.lock) {
    input.lock_on = false;
    input.lock_held = input.lock_held && state.lock.held;
    input.lock_to = 0;
    input.unlock = true;
  }
}

void leave_to_game(Input& input) {
  drop_sticks(input);
  input.turn_scale = 0;
  input.root_motion = {};
  input.lunge = {};
  input.set_velocity = true;
  input.velocity = input.impulse = {};
}

}  // namespace

double depth_under_surface(const BodySettings& settings, const Input& input, Point feet) {
  if (input.water_level == no_water) return never;
  return static_cast<double>(input.water_level) - settings.swim_depth - feet.y;
}

Input permit(const Settings& settings, State& state, const Input& input,
             const Surroundings& around) {
  BodyState& body = state.body;
  Input allowed = input;
  allowed.go = narrow(around.frame.in(input.go));
  allowed.mode = mode_of(settings.body, body.mode, input, around.feet);
  if (state.last_body_dt > 0) {
    const Point velocity = at_most(around.moved * (1.0 / state.last_body_dt), largest_push);
    if (body.mode == Mode::game && allowed.mode != Mode::game && !input.set_velocity) {
      allowed.set_velocity = true;
      allowed.velocity = around.frame.out(at_most(velocity, steady_gain * body.led_speed));
    }
    body.led_speed = allowed.mode == Mode::game ? narrow(length(velocity)) : 0;
  }
  if (allowed.mode == Mode::game) leave_to_game(allowed);
  body.mode = allowed.mode;
  if (body.mode == Mode::walk && body.support == Support::air) allowed.airborne = true;
  if (allowed.airborne && !settings.dodge.in_air) allowed.dodge = false;
  drop_forbidden(state, allowed);

  body.crouching = (allowed.crouch && body.mode == Mode::walk) || (body.crouching && body.cramped);
  body.stance = body.crouching ? narrow(crouch_height(settings.body) / settings.body.height) : 1;
  allowed.crouch = body.crouching;
  return allowed;
}

void follow_pitch(const Settings& settings, const Input& input, double pitch, Point feet,
                  Intent& intent) {
  const bool near_surface =
      input.mode == Mode::swim &&
      depth_under_surface(settings.body, input, feet) < settings.body.swim_depth;
  const bool level = intent.in_world || (near_surface && pitch > diving_pitch);
  const SinCos tilt = sin_cos(level ? 0 : pitch);
  const double asked = intent.in_world ? at_most(widen(input.go), 1).y : intent.stick.y * tilt.sin;
  const Point way = at_most(raised({intent.stick.x, intent.stick.y * tilt.cos},
                                   asked + std::clamp(input.rise, -1.0F, 1.0F)),
                            1);
  intent.stick = flat(way);
  intent.pushed = !is_zero(intent.stick);
  intent.yaw = yaw_of(intent.stick);
  intent.climb = (near_surface && way.y == 0 ? floating_up : way.y) * intent.top_speed;
}

}  // namespace bearing::detail
