// Going up and down, and finding the floor.
#include "mover/mover.hpp"
#include "mover/planes.hpp"

namespace bearing::detail {
namespace {

// Of the skin. A floor this near is being stood on, so the answers' rounding moves nothing.
constexpr double resting_gap = 0.01;

}  // namespace

// It slides along what is steep, and stops at what is not, or in a groove that is not.
void CapsuleMover::go_vertically(double rise) {
  const Point back = capsule_.up * (rise > 0 ? -1 : 1);
  Point way = capsule_.up * rise;
  Planes met;
  for (std::size_t leg = 0; leg + 1 < most_legs; ++leg) {
    auto touch = go(met.allow(way));
    if (!touch) return;
    way = way * (1 - touch->share);
    met.add(touch->normal);
    const Point onward = unit_or(met.allow(back * -1), {});
    if (-dot(onward, back) > steepest_.sin + slope_slack) continue;
    if (met.count() > 1 && !walkable(*touch))
      touch->normal = unit_or(back - onward * dot(back, onward), back);
    ceiling_ = ceiling_ || rise > 0;
    if (rise < 0) at_.floor = touch;
    return;
  }
}

bool CapsuleMover::floor_under(Point feet) {
  const double radius = capsule_.radius;
  const double ball = radius * feeler_radius;
  const auto touch =
      capsule_.probe(feet + capsule_.up * radius, capsule_.up * (ball - radius - reach_), ball);
  return touch && walkable(*touch);
}

void CapsuleMover::hold_to_floor(double reach) {
  const Point up = capsule_.up;
  const auto stand = [&](Touch floor, double drop) {
    if (!walkable(floor)) floor.normal = up;
    if (std::abs(drop) > capsule_.skin * resting_gap) at_.feet = at_.feet - up * drop;
    at_.floor = floor;
  };
  at_.floor = {};
  const auto touch = capsule_.sweep(at_.feet, up * -reach);
  const double drop = touch ? touch->share * reach : never;

  // The thinner capsule can miss an edge that the body has only just come over.
  if (at_.step) {
    const Point to_edge = at_.step->point - at_.feet;
    const double off = dot(to_edge, unit_or(capsule_.level(at_.step->normal), {}));
    const double squared = capsule_.radius * capsule_.radius - off * off;
    const double to_rest =
        capsule_.radius - capsule_.rise(to_edge) - std::sqrt(std::max(squared, 0.0));
    if (squared > 0 && to_rest < drop) return stand(*at_.step, std::max(to_rest, 0.0));
  }
  if (!touch) return;
  if (walkable(*touch)) return stand(*touch, std::max(drop, -2 * capsule_.skin));

  // The edge of a stair is steep, and holds the body if there is a floor below. So does a groove.
  const Point before = at_.feet;
  const Point landed = before - up * std::max(drop, 0.0);
  if (at_.step || floor_under(landed)) return stand(*touch, std::max(drop, 0.0));
  at_.feet = landed;
  go_vertically(-capsule_.radius * feeler_radius);
  if (!at_.floor) at_.feet = before;
}

}  // namespace bearing::detail
