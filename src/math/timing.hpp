// A step is cut into slices, each ending where a timer runs out or a rule changes hands. Within a
// slice every rate is constant and is solved in closed form. Where features feed each other and no
// closed form exists, slices are kept short for as long as that lasts.
#pragma once

#include "bearing/events.hpp"
#include "math/vectors.hpp"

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

/// The events that a step of this length begins with.
inline Events events_for(float dt) {
  Events events;
  if (dt > longest_step) events.add(EventKind::step_clamped, Reason::long_step);
  return events;
}

/// The next slice of the `left` seconds of a step: `wanted`, unless that would leave a sliver.
inline double slice(double left, double wanted) {
  wanted = std::max(wanted, time_slack / 8);
  return wanted > left - time_slack / 8 ? left : wanted;
}

/// The length of one step. The view keeps real time, and the body's may run slower or faster.
class Clock {
 public:
  Clock(float dt, float scale) : real_(counted(dt)), scale_(scale < slowest ? 0 : scale) {}

  [[nodiscard]] double real() const { return real_; }
  [[nodiscard]] double body() const { return real_ * scale_; }
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] double to_real(double body_time) const {
    return scale_ > 0 ? body_time / scale_ : never;
  }

 private:
  static constexpr float slowest = 1e-4F;
  double real_;
  double scale_;
};

}  // namespace bearing::detail
