// Springs that never overshoot, solved over a step.
#pragma once

#include "math/vectors.hpp"

namespace bearing::detail {

/// The share of a gap that is left after `time`. A half-life of 0 leaves nothing.
inline double kept_after(double time, double half_life) {
  return half_life > 0 ? halved(time / half_life) : 0;
}

/// Moves a value toward its goal, keeping the fraction `kept` of the gap. It lands once the gap is
/// too small to see, so that no value creeps on into denormals.
inline float eased(float value, double goal, double kept) {
  const double gap = (value - goal) * kept;
  return narrow(std::abs(gap) < 1e-5 * (1 + std::abs(goal)) ? goal : goal + gap) + 0.0F;
}

/// How far a point is left behind another that it follows, and that moves evenly through a step.
class Trailing {
 public:
  Trailing(double half_life, double time) : kept_(kept_after(time, half_life)) {
    if (half_life <= 0) return;
    const double x = time / half_life * std::numbers::ln2;
    gained_ = x < 1e-4 ? 1 - x / 2 : (1 - kept_) / x;
  }

  [[nodiscard]] double operator()(double before, double moved) const {
    const double after = before * kept_ - moved * gained_;
    return std::abs(after) < 1e-7 ? 0 : after;
  }
  [[nodiscard]] Point operator()(Point before, Point moved) const {
    return {(*this)(before.x, moved.x), (*this)(before.y, moved.y), (*this)(before.z, moved.z)};
  }

 private:
  double kept_;
  double gained_ = 0;
};

/// A critically damped spring, which also starts gently. It closes nine tenths of a gap from rest
/// in `settling` seconds, and lands once within `grain` of its goal.
inline void glide(float& value, float& speed, double goal, double settling, double grain,
                  double time) {
  const double rate = 3.89 / settling;
  const double gap = value - goal;
  const double drive = (speed + rate * gap) * time;
  const double kept = halved(rate * time / std::numbers::ln2);
  const double next_gap = (gap + drive) * kept;
  const double next_speed = (speed - rate * drive) * kept;
  const bool landed = std::abs(next_gap) + std::abs(next_speed) / rate < grain;
  value = narrow(landed ? goal : goal + next_gap) + 0.0F;
  speed = landed ? 0 : narrow(next_speed);
}

}  // namespace bearing::detail
