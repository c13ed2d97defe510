#include "checks.hpp"
#include "move_slice.hpp"

namespace bearing::detail {
namespace {

// An instant turn means nothing to a tank, which steers at this rate instead.
constexpr double tank_rate_when_instant = 180;

// The travel of a velocity that changes evenly, in a frame that turns evenly.
Flat curved_travel(Flat from, Flat to, double yaw, double turn, double time) {
  const double x = turn * (radians_per_degree / 2);
  double bend = x * (1.0 / 6 - x * x * (1.0 / 60));
  if (std::abs(x) > 0.05) {
    const SinCos half = sin_cos(turn / 2);
    bend = (half.sin - x * half.cos) / (2 * x * x);
  }
  const Flat local = (from + to) * (chord_ratio(turn) / 2) + right_of(to - from) * bend;
  return from_frame(local * time, heading(yaw + turn / 2));
}

// Speeds that live in the body's frame, so that it runs where it faces however fast it turns.
struct Body {
  double facing;
  Flat velocity;
  Flat travel;

  void go(double speed, double acceleration, double turn_rate, double time) {
    if (time <= 0) return;
    const Ramp change = ramp(velocity, {0, speed}, acceleration, time);
    leg(change.velocity, turn_rate, change.time);
    leg(change.velocity, turn_rate, time - change.time);
  }

  BEARING_ONE_COPY void leg(Flat end_velocity, double turn_rate, double time) {
    if (time > 0) {
      travel = travel + curved_travel(velocity, end_velocity, facing, turn_rate * time, time);
      facing += turn_rate * time;
    }
    velocity = end_velocity;
  }
};

BEARING_ONE_COPY Flat drive(const MoveSettings& settings, MoveState& state, double speed,
                            const Chase& turn, double time) {
  Body body{state.facing + turn.jump, into_frame(velocity_of(state), heading(state.facing)), {}};
  body.go(speed, settings.acceleration, turn.first_rate, turn.first_time);
  body.go(speed, settings.acceleration, turn.second_rate, time - turn.first_time);
  state.facing = to_yaw(body.facing);
  set_velocity(state, from_frame(body.velocity, heading(body.facing)));
  return body.travel;
}

// Accelerates after a goal that turns. Exact once caught up; until then, good for a short slice.
BEARING_HOT Ramp pursue(Flat velocity, Flat goal, double turn_rate, double acceleration,
                        double time) {
  const Flat half_turn = heading(turn_rate * time / 2);
  const Flat middle = from_frame(goal, half_turn);
  const Flat arc = middle * (time * chord_ratio(turn_rate * time));
  const Flat end = from_frame(middle, half_turn);
  if (acceleration == 0) return {end, arc, 0};

  const Flat gap = velocity - goal;
  const Flat flight = right_of(goal) * (turn_rate * radians_per_degree);
  const double margin = acceleration * acceleration - dot(flight, flight);
  const double scaled_catch_time = length(gap) * acceleration - dot(gap, flight);
  if (margin > 0 && scaled_catch_time <= margin * time) {
    const double catch_time = scaled_catch_time / margin;
    return {end, arc + gap * (catch_time / 2), catch_time};
  }
  const Flat halfway = ramp(velocity, (goal + middle) * 0.5, acceleration, time / 2).velocity;
  const Flat way = middle - halfway;
  Flat after = is_zero(way) ? velocity : velocity + way * (acceleration * time / length(way));
  const double most = std::max(dot(velocity, velocity), dot(goal, goal));
  if (dot(after, after) > most) after = after * std::sqrt(most / dot(after, after));
  return {after, (velocity + after) * (time / 2), time};
}

}  // namespace

BEARING_HOT Intent intent_of(const MoveSettings& settings, Vec2 raw, bool sprint) {
  const Flat stick = past_dead_zone(raw, settings.dead_zone);
  const bool pushed = !is_zero(stick);
  return {stick, pushed ? yaw_of(Flat{raw.x, raw.y}) : 0,
          sprint ? settings.sprint_speed : settings.speed, pushed};
}

BEARING_HOT Flat slide(const MoveSettings& settings, MoveState& state, const Steering& control,
                       double time) {
  const Flat goal = control.wanted;
  const Ramp change =
      control.rate == 0 || is_zero(goal)
          ? ramp(velocity_of(state), goal, settings.acceleration, time)
          : pursue(velocity_of(state), goal, control.rate, settings.acceleration, time);
  set_velocity(state, change.velocity);
  return change.travel;
}

BEARING_HOT Flat run(const MoveSettings& settings, MoveState& state, const Intent& intent,
                     const Steering& control, double time) {
  if (settings.travel == Travel::tank) {
    const double rate = settings.turn_rate > 0 ? settings.turn_rate : tank_rate_when_instant;
    state.keeps_to_stick = false;
    return drive(settings, state, intent.stick.y * intent.top_speed,
                 {.second_rate = intent.stick.x * rate}, time);
  }
  if (!intent.pushed) {
    const Flat travel = slide(settings, state, control, time);
    if (is_zero(velocity_of(state))) state.keeps_to_stick = false;
    return travel;
  }
  const Chase turn =
      chase(state.facing, {control.yaw + intent.yaw, control.rate}, settings.turn_rate, time);
  if (settings.travel == Travel::facing && !state.keeps_to_stick) {
    return drive(settings, state, length(intent.stick) * intent.top_speed, turn, time);
  }
  state.facing = to_yaw(state.facing + turn.total);
  if (turn.first_time < time) state.keeps_to_stick = false;
  return slide(settings, state, control, time);
}

BEARING_HOT bool up_to_speed(const MoveSettings& settings, const MoveState& state,
                             const Steering& control, double slack) {
  const Flat goal = control.wanted;
  const Flat gap = goal - velocity_of(state);
  const Flat flight = goal * (control.rate * radians_per_degree);
  const double acceleration = settings.acceleration;
  return dot(gap, gap) <= slack * slack &&
         (acceleration == 0 || dot(flight, flight) < acceleration * acceleration);
}

BEARING_SMALL void start_dodge(const DodgeSettings& settings, MoveState& state,
                               const Intent& intent, double ahead, double back) {
  if (dodging(state)) return;
  state.dodge = intent.pushed ? Dodge::roll : Dodge::backstep;
  state.dodge_yaw = to_yaw(intent.pushed ? ahead + intent.yaw : back);
  state.dodge_left = settings.duration;
}

double spend_dodge(MoveState& state, double time) {
  const double used = std::min<double>(time, state.dodge_left);
  state.dodge_left = narrow(state.dodge_left - used);
  return used;
}

BEARING_SMALL Flat roll(const Settings& settings, MoveState& state, double time) {
  if (state.dodge == Dodge::roll) turn_body(settings.move, state, {state.dodge_yaw}, time);
  const Flat velocity = heading(state.dodge_yaw) * dodge_speed(settings.dodge);
  set_velocity(state, velocity);
  return velocity * spend_dodge(state, time);
}

Flat after_dodge(Flat velocity, Flat wanted) {
  const double squared = dot(velocity, velocity);
  return squared > 0 ? velocity * std::clamp(dot(wanted, velocity) / squared, 0.0, 1.0) : Flat{};
}

}  // namespace bearing::detail

namespace bearing {

BEARING_SMALL MoveResult step_move(const Settings& settings, MoveState& state, float dt,
                                   const MoveInput& input) {
  using namespace detail;
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.stick, "input.stick")
                          .finite(input.control_yaw, "input.control_yaw")
                          .finite(state.facing, "state.facing")
                          .error();
  if (error) return {.error = error, .facing = to_yaw(state.facing)};

  const Intent intent = intent_of(settings.move, input.stick, input.sprint);
  const auto ahead = [&] {
    return settings.move.travel == Travel::tank ? state.facing : input.control_yaw;
  };
  if (input.dodge) start_dodge(settings.dodge, state, intent, ahead(), state.facing + 180.0);
  Flat travel;
  double left = counted(dt);
  if (dodging(state) && left > 0) {
    const double time = slice(left, state.dodge_left);
    travel = roll(settings, state, time);
    left -= time;
    if (finish_dodge(state))
      set_velocity(state, after_dodge(velocity_of(state), wanted_velocity(intent, ahead())));
  }
  if (left > 0)
    travel =
        travel + run(settings.move, state, intent, steering(intent, {input.control_yaw}), left);
  return {{}, on_ground(travel), on_ground(velocity_of(state)), state.facing, dodging(state)};
}

}  // namespace bearing
