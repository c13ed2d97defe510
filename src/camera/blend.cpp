#include "camera/blend.hpp"

namespace bearing::detail {
namespace {

// A blend is tethered in full for all but about one part in this many at each end, where it has to
// reach a place that the game chose.
constexpr double tether_ramp = 24;

// A tuck is done by this share of the way. Of half a turn, that is what a doorway leaves room for.
constexpr double tucked_by = 0.15;

// An arm that is under this share of the other is as good as in the head.
constexpr double in_head_share = 0.02;

// A blend that tucks comes in first, goes round close to the character, and goes out last.
double blended_arm(const Blend& blend, double start, double end, double share) {
  if (blend.tuck == 0) return mix(start, end, share);
  const double drawn_in = blend.tuck / 100.0 * smoothed(share_between(share, 0, tucked_by));
  return mix(start * (1 - drawn_in), end, share * share * share);
}

// Swings a camera up round the pivot until it is no lower than both of the arms that it is between.
// Its view turns with it, but not if one of them is in the head, where it would have to snap back.
Eye swung_up(const Eye& eye, Point pivot, Point start, Point end) {
  const Point arm = eye.position - pivot;
  const double lowest = std::min(start.y, end.y);
  if (arm.y >= lowest || is_zero(flat(arm))) return eye;
  const double size = length(arm);
  const Point out = unit_or(raised(flat(arm)), {});
  const Point axis = cross(out, {0, 1, 0});
  const double turn = asin_degrees(std::min(1.0, lowest / size)) - asin_degrees(arm.y / size);
  const double shorter = std::min(length(start), length(end));
  const double longer = std::max(length(start), length(end));
  const double view_turn = turn * share_between(shorter, 0, in_head_share * longer);
  return eye_toward(pivot + turned_about(arm, axis, turn),
                    turned_about(eye.forward, axis, view_turn),
                    turned_about(eye.up, axis, view_turn));
}

}  // namespace

void choose_way(Blend& blend, const Shot& from, const Shot& to, Point pivot, double aspect) {
  const double turn = turn_between(yaw_of(from.eye), yaw_of(to.eye));
  blend.turn = narrow(turn);
  // Cameras that look at the character go round it as their views turn. Others go the short way.
  const auto on_screen = [&](const Shot& shot) { return shows(shot.eye, shot.fov, aspect, pivot); };
  // One that is at the pivot or right over it leaves it backward.
  const auto bearing_of = [&](const Shot& shot) {
    constexpr double over_pivot = 1e-4;
    const Flat out = flat(shot.eye.position - pivot);
    return length(out) < over_pivot ? yaw_of(shot.eye) + 180 : yaw_of(out);
  };
  const double round = turn_between(bearing_of(from), bearing_of(to));
  blend.round = on_screen(from) && on_screen(to) ? 0 : narrow(round - turn);
}

double turn_of(const Blend& blend, const Shot& from, const Shot& to) {
  return blend.turn + wrap(yaw_of(to.eye) - yaw_of(from.eye) - blend.turn);
}

void elapse_blend(Blend& blend, double time) {
  if (blend.duration == 0) return;
  add(blend.clock, time);
  if (due(seconds(blend.clock), blend.duration)) blend = {};
}

double progress(const Blend& blend) {
  const double t = share_between(seconds(blend.clock), 0, blend.duration);
  switch (blend.ease) {
    case BlendEase::in_out: return smoothed(t);
    case BlendEase::in: return t * t;
    case BlendEase::out: return t * (2 - t);
    case BlendEase::linear: break;
  }
  return t;
}

double seconds_to_tuck(Blend blend) {
  constexpr double tries = 64;
  blend.clock = {};
  while (progress(blend) < tucked_by) add(blend.clock, blend.duration / tries);
  return seconds(blend.clock);
}

Shot mixed(const Blend& blend, const Shot& from, const Shot& to, Point pivot, double share) {
  // With the turn about the vertical taken out, the two ends are near enough to mix directly.
  const auto between = [share](Point first, Point last, double turn) {
    return mix(turned(first, turn * share), turned(last, -turn * (1 - share)), share);
  };
  const double turn = turn_of(blend, from, to);
  const Point start = from.eye.position - pivot;
  const Point end = to.eye.position - pivot;
  const Point way = between(unit_or(start, from.eye.forward * -1),
                            unit_or(end, to.eye.forward * -1), turn + blend.round);
  const Point position =
      pivot + unit_or(way, {0, 1, 0}) * blended_arm(blend, length(start), length(end), share);
  const Point forward = between(from.eye.forward, to.eye.forward, turn);
  const Point right = between(from.eye.right, to.eye.right, turn);
  const double tether = std::max(mix(from.tether, to.tether, share),
                                 std::min(1.0, tether_ramp * share * (1 - share)));
  // An arm that points down and grows long would otherwise go through the floor.
  const Eye eye = swung_up(eye_toward(position, forward, cross(right, forward)), pivot, start, end);
  return {eye,
          mix(from.fov, to.fov, share),
          blend.tethered ? tether : 0,
          mix(from.carried, to.carried, share),
          mix(from.aimed, to.aimed, share),
          true};
}

}  // namespace bearing::detail
