#include "body/footing.hpp"

#include "math/springs.hpp"

namespace bearing::detail {
namespace {

// A body that misses by less than this share of its travel went where it was asked.
constexpr double least_loss = 0.01;
// One that loses more than this share of its travel one way was shoved, not stopped.
constexpr double most_loss = 1.5;

constexpr double lean_half_life = 0.07;
constexpr double earth_gravity = 9.81;

Flat wall_met(Flat asked, Flat went, Point feet) {
  const double rounding = 4.8e-7 * (std::abs(feet.x) + std::abs(feet.y) + std::abs(feet.z));
  const double lost = length(asked - went);
  if (lost <= rounding + least_loss * length(asked)) return {};
  const Flat into = (asked - went) * (1 / lost);
  const double pressed = dot(asked, into);
  return lost < most_loss * pressed ? into * std::min(1.0, lost / pressed) : Flat{};
}

}  // namespace

Hindsight learn_footing(Footing& footing, const Surroundings& around, double floor_turn) {
  const Flat asked = widen(footing.asked);
  if (is_zero(asked)) return {};
  const Flat counted = Wall(footing).past(asked);
  footing.wall = narrow(wall_met(asked, flat(turned(around.moved, floor_turn)), around.feet));
  return {counted, Wall(footing).past(asked)};
}

// The gap between a velocity and one that lags it is its acceleration, smoothed.
Flat advance_lean(const MoveSettings& settings, Footing& footing, Flat travel, Flat velocity,
                  double time) {
  if (time > 0) {
    const Flat mean = travel * (1 / time);
    const double kept = kept_after(time, lean_half_life);
    footing.lagged = {eased(footing.lagged.x, mean.x, kept), eased(footing.lagged.y, mean.y, kept)};
  }
  const Flat acceleration =
      (velocity - widen(footing.lagged)) * (std::numbers::ln2 / lean_half_life);
  return acceleration * (settings.lean / std::sqrt(dot(acceleration, acceleration) +
                                                   earth_gravity * earth_gravity));
}

}  // namespace bearing::detail
