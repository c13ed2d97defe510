// Turns and changes of speed at a limited rate, solved over a slice.
#pragma once

#include "math/timing.hpp"

namespace bearing::detail {

/// A yaw that turns at a constant rate.
struct Heading {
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
inline Chase chase(double yaw, Heading aim, double most_rate, double time) {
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

/// The turn after an aim `gap` degrees away, as quick as a most rate and acceleration allow, that
/// ends moving with the aim. `speed` is the turn's rate, before and after. `ease` is the time from
/// rest to the most rate.
inline double ease_after(Heading gap, float& speed, double most_rate, double ease, double time) {
  if (ease < time_slack) {
    speed = 0;
    return chase(0, gap, most_rate, time).total;
  }
  const double push = most_rate / ease;
  const double aim_rate = std::clamp(gap.rate, -most_rate, most_rate);
  const double gaining = std::clamp<double>(speed, -most_rate, most_rate) - aim_rate;
  const double side = gap.yaw < gaining * std::abs(gaining) / (2 * push) ? -1 : 1;

  // Seen from the aim, it speeds up to a peak, holds that, and brakes to rest on it.
  double rate = side * gaining;
  const double distance = side * gap.yaw;
  const double peak = std::min(most_rate - side * aim_rate,
                               std::sqrt(std::max(0.0, push * distance + rate * rate / 2)));
  double gained = 0;
  double left = time;
  const auto go = [&](double acceleration, double duration) {
    const double part = std::clamp(duration, 0.0, left);
    gained += (rate + acceleration * part / 2) * part;
    rate += acceleration * part;
    left -= part;
  };
  go(push, (peak - rate) / push);
  go(0, rate > 0 ? (distance - gained) / rate - rate / (2 * push) : left);
  go(-push, rate / push);
  speed = narrow(aim_rate + side * rate) + 0.0F;
  return aim_rate * time + side * gained;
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
