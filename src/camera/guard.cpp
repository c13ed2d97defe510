// The last word, for when the plan was wrong. With something in the arm's way, the camera
//   steps in ahead of it, if that is a short step;
//   or goes on behind it, if it only passes;
//   or hurries in along the last arm that was clear, as through a door;
//   or, when it cannot or its time is up, jumps in.
#include "camera/boom.hpp"

namespace bearing::detail {
namespace {

// A short step is one at this share of camera.avoid_speed.
constexpr double short_step = 0.4;
// It goes on behind something only if it is this many pivot heights behind it, and is not coming
// in at so many of them a second.
constexpr double passing_gap = 0.85;
constexpr double inward_speed = 0.5;
// It hurries at full speed once it has been left behind by this share of its arm.
constexpr double left_behind = 0.3;

// From a position that is out of sight to what hides it. It is 0 inside something, even if the
// game's sweeps ignore what they start in.
double gap_ahead(Boom& boom, Point position) {
  const double free = boom.sweep(position, boom.root, boom.hull);
  return free < 1 ? free * length(position - boom.root) : 0;
}

std::optional<Point> way_round(Boom& boom, const Clearance& state, Point wanted) {
  const CameraSettings& settings = boom.settings;
  const Subject& subject = boom.subject;
  const bool gets_there = boom.clear(boom.last, wanted, boom.hull);
  const bool coming_in = state.speed.z < -inward_speed * boom.height;
  if (gets_there && !coming_in && state.hidden_for < settings.hide_time / 2 &&
      gap_ahead(boom, wanted) > passing_gap * boom.height)
    return wanted;

  // It hurries as it is left behind, and as its time runs out.
  const Point door = subject.feet - subject.travel + widen(state.seen_from);
  const double away = length(boom.last - door);
  const double stride = settings.avoid_speed * subject.time;
  const double time_left =
      std::max(settings.hide_time - state.hidden_for - subject.time, time_slack);
  const double step =
      std::max({length(boom.last - boom.root) - length(wanted - boom.root),
                stride * share_between(length(boom.last - wanted), 0, left_behind * away),
                state.hidden_for > 0 ? away * subject.time / time_left : 0});
  const Point back = toward(boom.last, door, std::min(step, stride));
  if (!boom.clear(boom.last, back, boom.hull))
    return gets_there ? std::optional(wanted) : std::nullopt;

  const Point onward = boom.root + unit_or(wanted - boom.root, {}) * length(back - boom.root);
  const Point slid = mix(back, onward, boom.sweep(back, onward, boom.tight() * sphere_step));
  return boom.clear(boom.root, slid, boom.tight()) ? slid : back;
}

// Off its arm it may lose sight of the character for camera.hide_time, and never of a locked
// target.
bool stands_at(Boom& boom, Clearance& state, Point position) {
  if (boom.loses_target(position)) return false;
  const bool open = boom.clear(boom.root, position, boom.hull);
  if (!open && gap_ahead(boom, position) == 0) return false;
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
      narrow(open ? boom.root - boom.subject.feet : widen(state.seen_from) - boom.subject.travel);
  return true;
}

}  // namespace

Point guard_position(Boom& boom, Clearance& state, Point wanted) {
  const double free = boom.sweep(boom.root, wanted, boom.tight());
  const Point ahead = free < 1 ? mix(boom.root, wanted, free) : wanted;
  if (state.placed &&
      length(wanted - ahead) > short_step * boom.settings.avoid_speed * boom.subject.time) {
    const auto round = way_round(boom, state, wanted);
    if (round && stands_at(boom, state, *round)) return *round;
  }
  note_in_sight(boom, state);
  return ahead;
}

}  // namespace bearing::detail
