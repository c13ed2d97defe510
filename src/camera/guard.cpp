// The last word, for when the plan was wrong. With something in the arm's way, the camera
//   steps in ahead of it, if camera.avoid_speed allows;
//   or goes on behind it, if it only passes;
//   or hurries in along the last arm that was clear, as through a door;
//   or, caught behind something, steps round it;
//   or, when it cannot or its time is up, jumps in.
#include "camera/boom.hpp"

namespace bearing::detail {
namespace {

// It goes on behind something only if the plan leaves it this many pivot heights behind it.
constexpr double passing_gap = 0.85;
// It hurries at full speed once it has been left behind by this share of its arm.
constexpr double left_behind = 0.3;
// Caught behind something, it looks this many pivot heights to each side, to see past a near
// pillar.
constexpr double side_look = 2;

// Toward a side that has the character in sight, and the goal's side first.
std::optional<Point> side_step(Boom& boom, Point goal) {
  const double first = std::copysign(side_look * boom.height, dot(goal - boom.last, boom.right));
  for (const double aside : {first, -first}) {
    const Point side = boom.last + boom.right * aside;
    if (boom.clear(boom.root, side, boom.hull) && boom.clear(boom.last, side, boom.hull))
      return toward(boom.last, side, boom.settings.avoid_speed * boom.subject.time);
  }
  return {};
}

// Whether what is in the way is thin, and far enough from where the camera is heading.
bool only_passes(Boom& boom, const Clearance& state, Point wanted, Point goal) {
  if (state.hidden_for >= boom.settings.hide_time / 2) return false;
  const double free = boom.sweep(wanted, boom.root, boom.hull);
  const double gap = length(goal - boom.root) - (1 - free) * length(wanted - boom.root);
  return free < 1 && gap > passing_gap * boom.height;
}

// A step toward the door: where the pivot was when the arm was last clear. It is as long as the
// spring asks, and longer as the camera is left behind or its time runs out.
Point toward_door(const Boom& boom, const Clearance& state, Point wanted, Point goal) {
  const Subject& subject = boom.subject;
  const Point door = subject.feet - subject.travel + widen(state.seen_from);
  const double away = length(boom.last - door);
  const double longest = std::max(0.0, boom.settings.avoid_speed * subject.time +
                                           dot(subject.travel, unit_or(door - boom.last, {})));
  const double for_spring = length(boom.last - boom.root) - length(wanted - boom.root);
  const double behind =
      length(unit_or(boom.last - boom.root, {}) - unit_or(goal - boom.root, {})) * away;
  const double to_catch_up = longest * share_between(behind, 0, left_behind * away);
  const double time_left =
      std::max(boom.settings.hide_time - state.hidden_for - subject.time, time_slack);
  const double in_time = state.hidden_for > 0 ? away * subject.time / time_left : 0;
  return toward(boom.last, door, std::min(std::max({for_spring, to_catch_up, in_time}), longest));
}

// From there it slides round toward its own arm, if it then sees the pivot.
Point slid_toward_arm(Boom& boom, Point from, Point wanted) {
  const Point onward = boom.root + unit_or(wanted - boom.root, {}) * length(from - boom.root);
  const Point slid = mix(from, onward, boom.sweep(from, onward, boom.tight() * sphere_step));
  return boom.clear(boom.root, slid, boom.tight()) ? slid : from;
}

std::optional<Point> way_round(Boom& boom, const Clearance& state, Point wanted, Point goal) {
  const bool gets_there = boom.clear(boom.last, wanted, boom.hull);
  if (gets_there && only_passes(boom, state, wanted, goal)) return wanted;
  const Point back = toward_door(boom, state, wanted, goal);
  if (boom.clear(boom.last, back, boom.hull)) return slid_toward_arm(boom, back, wanted);
  return gets_there ? wanted : side_step(boom, goal);
}

// For a position that is out of sight. From inside something a sweep stops at once, or in some
// engines meets nothing. So may one that only grazes, which a larger sphere tells apart.
bool buried(Boom& boom, Point position) {
  double free = boom.sweep(position, boom.root, boom.hull);
  if (free == 1) free = boom.sweep(position, boom.root, boom.tight());
  return free == 0 || free == 1;
}

// Off its arm it may lose sight of the character for camera.hide_time, and never of a locked
// target.
bool stands_at(Boom& boom, Clearance& state, Point position) {
  if (boom.loses_target(position)) return false;
  // Only a line with room to spare is kept as a way in.
  const bool way_in = boom.clear(boom.root, position, boom.tight());
  const bool open = way_in || boom.clear(boom.root, position, boom.hull);
  if (!open && buried(boom, position)) return false;
  const bool hidden = !open && !boom.clear(boom.root, position - boom.lens, boom.thin());
  const bool lost = !boom.pictures(position, boom.root) &&
                    length(position - boom.root) > boom.settings.fade_distance;
  if (hidden || lost) {
    state.hidden_for = narrow(state.hidden_for + boom.subject.time);
    if (due(state.hidden_for, boom.settings.hide_time)) return false;
  } else if (open) {
    state.hidden_for = 0;
  }
  state.hidden = hidden;
  state.seen_from =
      narrow(way_in ? boom.root - boom.subject.feet : widen(state.seen_from) - boom.subject.travel);
  return true;
}

}  // namespace

Point guard_position(Boom& boom, Clearance& state, Point wanted, Point goal) {
  const double free = boom.sweep(boom.root, wanted, boom.tight());
  const Point ahead = free < 1 ? mix(boom.root, wanted, free) : wanted;
  const double drop =
      length(boom.last + boom.subject.travel - boom.root) - length(ahead - boom.root);
  const bool far = free < 1 && drop > boom.settings.avoid_speed * boom.subject.time;
  // A blend may not even cut a corner.
  if (state.placed && (far || (boom.shot.travels && !boom.clear(boom.last, ahead, boom.hull)))) {
    const auto round = way_round(boom, state, wanted, goal);
    if (round && stands_at(boom, state, *round)) return *round;
  }
  note_in_sight(boom, state);
  return ahead;
}

}  // namespace bearing::detail
