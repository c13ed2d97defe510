#include "body/travel.hpp"

#include "body/rebound.hpp"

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
struct Driver {
  double facing;
  Flat velocity;
  Flat travel;

  void go(double speed, double acceleration, double turn_rate, double time) {
    if (time <= 0) return;
    const Ramp change = ramp(velocity, {0, speed}, acceleration, time);
    leg(change.velocity, turn_rate, change.time);
    leg(change.velocity, turn_rate, time - change.time);
  }

  void leg(Flat end_velocity, double turn_rate, double time) {
    if (time > 0) {
      travel = travel + curved_travel(velocity, end_velocity, facing, turn_rate * time, time);
      facing += turn_rate * time;
    }
    velocity = end_velocity;
  }
};

Flat drive(const Intent& intent, MoveState& state, double speed, const Chase& turn, double time) {
  Driver body{state.facing + turn.jump, into_frame(velocity_of(state), heading(state.facing)), {}};
  const double acceleration = intent.acceleration_to({0, speed});
  body.go(speed, acceleration, turn.first_rate, turn.first_time);
  body.go(speed, acceleration, turn.second_rate, time - turn.first_time);
  state.facing = to_yaw(body.facing);
  set_velocity(state, from_frame(body.velocity, heading(body.facing)));
  return body.travel;
}

// Accelerates after a goal that turns. Exact once caught up; until then, good for a short slice.
Ramp pursue(Flat velocity, Flat goal, double turn_rate, double acceleration, double time) {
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

Flat slide(const Intent& intent, MoveState& state, const Steering& control, double time) {
  const Flat goal = control.wanted;
  const Ramp change =
      control.rate == 0 || is_zero(goal)
          ? ramp(velocity_of(state), goal, intent.acceleration_to(goal), time)
          : pursue(velocity_of(state), goal, control.rate, intent.acceleration, time);
  set_velocity(state, change.velocity);
  return change.travel;
}

Flat run(const MoveSettings& settings, MoveState& state, const Intent& intent,
         const Steering& control, double time) {
  if (intent.travel == Travel::tank) {
    const double rate = settings.turn_rate > 0 ? settings.turn_rate : tank_rate_when_instant;
    const double steer = rebounding(state) ? 0 : intent.stick.x * intent.turn_share;
    state.keeps_to_stick = false;
    return drive(intent, state, intent.stick.y * intent.top_speed, {.second_rate = steer * rate},
                 time);
  }
  if (!intent.pushed || rebounding(state)) {
    const Flat travel = slide(intent, state, control, time);
    if (is_zero(velocity_of(state))) state.keeps_to_stick = false;
    return travel;
  }
  const Chase turn =
      chase(state.facing, {control.yaw + intent.yaw, control.rate}, intent.turn_rate, time);
  if (intent.travel == Travel::facing && !state.keeps_to_stick) {
    return drive(intent, state, length(intent.stick) * intent.top_speed, turn, time);
  }
  state.facing = to_yaw(state.facing + turn.total);
  if (turn.first_time < time) state.keeps_to_stick = false;
  return slide(intent, state, control, time);
}

bool up_to_speed(const Intent& intent, const MoveState& state, const Steering& control,
                 double slack) {
  const Flat goal = control.wanted;
  const Flat gap = goal - velocity_of(state);
  const Flat flight = goal * (control.rate * radians_per_degree);
  const double acceleration = intent.acceleration_to(goal);
  return dot(gap, gap) <= slack * slack &&
         (acceleration == 0 || dot(flight, flight) < acceleration * acceleration);
}

}  // namespace bearing::detail
