// A step is cut into slices, each ending where a timer runs out or a rule changes hands. Within a
// slice every rate is constant and is solved in closed form. Where features feed each other and no
// closed form exists, slices are kept short for as long as that lasts.
#pragma once

#include "vectors.hpp"

namespace bearing::detail {

inline constexpr double longest_step = 0.25;
inline constexpr double short_slice = 1.0 / 240;
inline constexpr double shortest_slice = 1.0 / 960;

/// Covers the rounding in a float dt and a float setting, so that a timer which should end with a
/// step does not slip into the next.
inline constexpr double time_slack = 1e-5;

/// The same for an angle that should land on its limit, in degrees.
inline constexpr double angle_slack = 1e-4;

inline bool due(double elapsed, double limit) {
  return elapsed >= limit - time_slack * (1 + std::min(limit, 10.0)) - 2e-7 * limit;
}

inline double seconds(Timer timer) { return static_cast<double>(timer.seconds) + timer.rest; }

inline Timer timer_at(double time) {
  const float coarse = narrow(time);
  return {coarse, narrow(time - coarse)};
}

inline void add(Timer& timer, double time) { timer = timer_at(seconds(timer) + time); }

inline double counted(float dt) { return std::min<double>(dt, longest_step); }

/// The next slice of the `left` seconds of a step: `wanted`, unless that would leave a sliver.
inline double slice(double left, double wanted) {
  wanted = std::max(wanted, time_slack / 8);
  return wanted > left - time_slack / 8 ? left : wanted;
}

/// A yaw that turns at a constant rate.
struct Aim {
  double yaw = 0;
  double rate = 0;
};

/// A turn after a moving aim: flat out until it catches up, then along with it.
struct Chase {
  double jump = 0;
  double first_rate = 0;
  double first_time = 0;
  double second_rate = 0;
  double total = 0;
};

/// A `most_rate` of 0 is instant.
inline Chase chase(double yaw, Aim aim, double most_rate, double time) {
  const double gap = turn_between(yaw, aim.yaw);
  if (most_rate == 0) return {gap, 0, 0, aim.rate, gap + aim.rate * time};
  // On an aim that is getting away, it has caught up, whichever way the gap was rounded.
  const bool caught = std::abs(gap) < angle_slack && std::abs(aim.rate) > most_rate;
  const double side = (caught ? -aim.rate : gap) < 0 ? -1 : 1;
  const double closing = most_rate - side * aim.rate;
  const double ahead = caught ? 0 : side * gap;
  const double first = ahead < closing * time ? ahead / closing : time;
  const double second_rate = std::clamp(aim.rate, -most_rate, most_rate);
  return {0, side * most_rate, first, second_rate,
          side * most_rate * first + second_rate * (time - first)};
}

struct Ramp {
  Flat velocity;  ///< At the end.
  Flat travel;
  double time;  ///< Spent accelerating.
};

/// Accelerates straight toward a fixed goal and then holds it. An `acceleration` of 0 is instant.
inline Ramp ramp(Flat velocity, Flat goal, double acceleration, double time) {
  const Flat gap = goal - velocity;
  if (acceleration == 0 || is_zero(gap)) return {goal, goal * time, 0};
  const double needed = length(gap) / acceleration;
  if (needed <= time) return {goal, goal * time - gap * (needed / 2), needed};
  const Flat gained = gap * (time / needed);
  return {velocity + gained, (velocity + gained * 0.5) * time, time};
}

}  // namespace bearing::detail
