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
// In radians. A wall whose normal has turned by less than this is flat, and the engine has rounded
// it.
constexpr double least_bend = 1e-3;

// The tangent of half the angle between a wall's normal and the way back from a push on it.
double half_tangent(Point normal, Point ahead) {
  const double facing = -dot(normal, ahead);
  return facing > 0 ? length(normal + ahead * facing) / (1 + facing) : 1;
}

// Pushed `way` against an upright edge, a body `from` it goes round it with
// d(angle) / ds = sin(angle) / radius, until it is abreast or meets the `face` beyond the edge.
// Then it goes straight on. Returns where it ends, from the edge.
Point rolled(Point from, Point way, Point face = {}) {
  const double radius = length(from);
  const Point ahead = unit_or(way, {});
  if (dot(from, ahead) >= 0) return from + way;
  const double first = half_tangent(from * (1 / radius), ahead);
  if (first < least_move) return from;
  const Point side = unit_or(from - ahead * dot(from, ahead), {});
  const double most = std::max(first, half_tangent(face, ahead));
  const double left = length(way) + radius * natural_log(first / most);
  const double last = left >= 0 ? most : most * halved(-left / radius / std::numbers::ln2);
  const Point normal = (side * (2 * last) - ahead * (1 - last * last)) * (1 / (1 + last * last));
  return normal * radius + (ahead - normal * dot(ahead, normal)) * std::max(left, 0.0);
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
    const auto touch = go(path);
    if (!touch) {
      if (walls.count() == 1 && upright(at_.wall->touch)) round_corner(start, way);
      return;
    }
    way = way * (1 - touch->share);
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
  const Point lifted = at_.feet + capsule_.up * lift;
  // The capsule's side may have met something at any height, such as a lintel with room under it.
  const auto higher = upright(touch) ? capsule_.sweep(lifted, beyond) : std::nullopt;
  if (higher && !walkable(*higher)) return false;
  at_.feet = lifted;
  at_.step = touch;
  return true;
}

// The body has slid from `start` as if the wall were flat and went on for ever. If there was a
// corner, that part is solved again, so that the way round does not depend on the frame rate.
void CapsuleMover::round_corner(Point start, Point way) {
  const Touch first = at_.wall->touch;
  const Point normal = at_.wall->normal;
  const Point slid = capsule_.level(at_.feet - start);
  const auto last = capsule_.sweep(at_.feet, normal * (-capsule_.radius * wall_reach));
  if (!last) at_.wall = {};
  if (!last || !upright(*last) || dot(last->normal - first.normal, unit_or(slid, {})) < least_bend)
    return;

  // It ends on the corner, or else it began on it and has come to the face beyond.
  const bool began_on_it = length(capsule_.level(last->point - first.point)) < capsule_.skin;
  const bool passed_it = !began_on_it && std::abs(dot(last->normal, last->point - first.point)) <
                                             std::abs(dot(first.normal, last->point - first.point));
  const Point corner = passed_it ? first.point : last->point;
  const double share = began_on_it || passed_it
                           ? 1
                           : share_between(dot(at_.feet - corner, slid), 0, dot(slid, slid));
  const Point from_corner = capsule_.level(at_.feet - corner);
  const Point end =
      rolled(from_corner - slid * share, way * share, passed_it ? last->normal : Point{});
  at_.wall->normal = unit_or(passed_it ? capsule_.level(last->normal) : end, normal);
  if (dot(at_.wall->normal, way) >= 0) at_.wall = {};
  slip(end - from_corner);
}

// A short move that slides along whatever it meets.
void CapsuleMover::slip(Point way) {
  for (int leg = 0; leg < 2 && length(way) >= least_move * capsule_.radius; ++leg) {
    const auto touch = go(way);
    if (!touch) return;
    const Point normal = unit_or(capsule_.level(touch->normal), {});
    way = (way - normal * dot(way, normal)) * (1 - touch->share);
  }
}

}  // namespace bearing::detail
