// Going across: up ramps and steps, along walls and round their corners.
#include "mover/mover.hpp"
#include "mover/planes.hpp"

namespace bearing::detail {
namespace {

// Each is a share of the radius. A step needs a tread this deep, or a wall could be climbed by its
// mouldings.
constexpr double least_tread = 0.25;
// How far to look for a wall that the body has slid along. After a stride it finds the corner.
constexpr double wall_reach = 0.5;
// Less of a move than this is left by rounding.
constexpr double least_move = 1e-6;
// A slide that ends nearer than this to a corner has not gone round it.
constexpr double least_overshoot = 2e-3;

// Pushed `way` against an upright edge, a body `from` it goes round it with
// d(angle) / ds = sin(angle) / radius, until it is abreast and goes straight on. Returns where it
// ends, from the edge.
Point rolled(Point from, Point way) {
  const double radius = length(from);
  const Point ahead = unit_or(way, {});
  const double behind = -dot(from, ahead);
  const Point aside = from + ahead * behind;
  if (behind <= 0) return from + way;
  const double first = length(aside) / (radius + behind);  // The tangent of half the angle.
  if (first < least_move) return from;
  const Point side = unit_or(aside, {});
  const double left = length(way) + radius * natural_log(first);
  if (left >= 0) return side * radius + ahead * left;
  const double last = halved(-left / radius / std::numbers::ln2);
  return (side * (2 * last) - ahead * (1 - last * last)) * (radius / (1 + last * last));
}

}  // namespace

// It keeps its speed as seen from above, and climbs as the steepest floor under it needs.
void CapsuleMover::go_across(Point way) {
  std::array<Point, most_legs + 1> grades;
  std::size_t floors = 1;
  if (at_.floor) grades[0] = grade_of(at_.floor->normal);
  at_.wall = {};
  at_.step = {};
  Planes walls;
  for (std::size_t leg = 0; leg < most_legs; ++leg) {
    const Point slid = walls.allow(way);
    if (at_.wall) at_.wall->normal = unit_or(slid - way, at_.wall->normal);
    if (length(slid) < least_move * capsule_.radius) return;
    const Point grade = *std::max_element(grades.begin(), grades.begin() + floors,
                                          [&](Point a, Point b) { return dot(a - b, slid) < 0; });
    const Point path = slid + capsule_.up * dot(slid, grade);
    const Point start = at_.feet;
    const auto touch = capsule_.sweep(start, path);
    const double share = touch ? std::max(touch->share, 0.0) : 1;
    at_.feet = start + path * share;
    if (!touch) {
      if (walls.count() == 1 && upright(at_.wall->touch)) round_corner(start, way);
      return;
    }
    way = way * (1 - share);
    if (walkable(*touch)) {
      grades[floors++] = grade_of(touch->normal);
    } else if (step_up(*touch)) {
      grades[floors++] = {};
    } else {
      const Point normal = capsule_.level(touch->normal) + grade * capsule_.rise(touch->normal);
      at_.wall = {*touch, unit_or(normal, unit_or(slid * -1, {}))};
      walls.add(at_.wall->normal);
    }
  }
}

// Something steep is a step if it is low, has room above it, and does not go on rising steeply.
bool CapsuleMover::step_up(const Touch& touch) {
  const double skin = capsule_.skin;
  const double edge = capsule_.rise(touch.point - at_.feet);
  const bool overhangs = capsule_.rise(touch.normal) < 0 && !upright(touch);
  if (!steps_ || overhangs || edge > settings_.step_height + skin) return false;

  const double lift = upright(touch) ? settings_.step_height : std::max(edge, skin);
  const double above = settings_.step_height + 3 * skin;
  const double run = (above - lift) * steepest_.cos / std::max(steepest_.sin, least_tread);
  const Point to_edge = capsule_.level(touch.point - at_.feet);
  const Point beyond = unit_or(to_edge, {}) * std::max(run, capsule_.radius * least_tread);
  const auto behind = capsule_.probe(at_.feet + capsule_.up * above, to_edge + beyond, skin);
  if ((behind && !walkable(*behind)) || capsule_.sweep(at_.feet, capsule_.up * lift)) return false;
  at_.feet = at_.feet + capsule_.up * lift;
  at_.step = touch;
  return true;
}

// The body has slid from `start` as if the wall went on for ever. If it ended, the part past its
// corner is solved again, so that the way round does not depend on the frame rate.
void CapsuleMover::round_corner(Point start, Point way) {
  const Touch first = at_.wall->touch;
  const Point normal = at_.wall->normal;
  const Point slid = capsule_.level(at_.feet - start);
  const auto last = capsule_.sweep(at_.feet, normal * (-capsule_.radius * wall_reach));
  if (!last) at_.wall = {};
  if (!last || !upright(*last)) return;
  const Point from_corner = capsule_.level(at_.feet - last->point);
  const double overshoot = dot(from_corner, unit_or(slid, {}));
  const bool began_on_it = length(capsule_.level(last->point - first.point)) < capsule_.skin;
  if (overshoot < capsule_.radius * least_overshoot && !began_on_it) return;

  const double share = began_on_it ? 1 : std::min(1.0, overshoot / length(slid));
  const Point end = rolled(from_corner - slid * share, way * share);
  at_.wall->normal = unit_or(end, normal);
  if (dot(end, way) >= 0) at_.wall = {};
  const Point back = end - from_corner;
  if (length(back) < least_move * capsule_.radius) return;
  const auto touch = capsule_.sweep(at_.feet, back);
  const bool in_the_way =
      touch && length(capsule_.level(touch->point - last->point)) > capsule_.skin;
  at_.feet = at_.feet + back * (in_the_way ? std::max(touch->share, 0.0) : 1);
}

}  // namespace bearing::detail
