#include "camera/mover.hpp"

namespace bearing::detail {
namespace {

// How fast a wall may push a cornered arm round, in degrees a second.
constexpr double squeeze_rate = 420;

}  // namespace

Mover::Mover(const CameraSettings& settings, Clearance& state, const Subject& subject,
             const Outlook& outlook)
    : settings_(settings),
      state_(state),
      outlook_(outlook),
      probe_(outlook.probe),
      root_(outlook.root),
      asked_(outlook.arm),
      feet_(subject.feet),
      time_(subject.time),
      from_(subject.feet - subject.travel + widen(state.offset)),
      seen_from_(subject.feet - subject.travel + widen(state.seen_from)) {
  // A camera that the view has left far behind hurries, or the character would leave the picture.
  const double left_behind = std::abs(state.swerve.x) - std::abs(state.swerve_goal.x);
  const double hurry = 1 + 2 * share_between(left_behind, 60, 100);
  stride_ = settings.avoid_speed * time_ * hurry;
  shortest_ = std::min<double>(state.length, asked_.length) - stride_;
}

Point Mover::go(const Room& room) {
  const double size = state_.held_in ? state_.length : asked_.length;
  const double whole = size * (1 - 1e-6);
  const Point wanted = on_arm(widen(state_.swerve), size);
  const bool swept = state_.swerve == state_.swerve_goal && room.now >= whole;
  const double free = swept ? size : probe_.reach(root_, wanted, probe_.tight());
  const Point pushed_in = toward(root_, wanted, free);
  const bool open = !outlook_.shot.travels || !state_.placed || can_reach(pushed_in);
  if (free >= whole && open) return in_sight(wanted);
  if (!state_.placed) return taken_up(in_sight(pushed_in));

  if (const auto round = squeezed(size, free)) return taken_up(in_sight(*round));
  if (free >= shortest_ && open) return taken_up(in_sight(pushed_in));
  const bool passes = room.ahead >= whole && state_.hidden_for < 0.5 * settings_.hide_time;
  const Point bound_for = on_arm(widen(state_.swerve_goal), size);
  if (passes && can_reach(wanted) && can_reach(bound_for) && stand_behind(wanted)) return wanted;

  auto next = retreat();
  if (!next && state_.behind) next = step_out(wanted);
  if (next && sees(*next)) return taken_up(in_sight(slid(*next, wanted)));
  if (next && stand_behind(*next)) return taken_up(*next);
  return taken_up(in_sight(pushed_in));
}

// Rather than come in so far that the character fades, the arm is pushed on toward its swerve, or
// up over the character.
std::optional<Point> Mover::squeezed(double size, double free) const {
  const double kept = std::min<double>(size, settings_.fade_distance);
  const Flat left = widen(state_.swerve_goal) - widen(state_.swerve);
  if (free >= kept || kept < shortest_ || !outlook_.may_corner) return {};
  const double most = squeeze_rate * time_;
  const Flat on = is_zero(left) ? left : left * std::min(1.0, most / length(left));
  std::optional<Point> best;
  for (const Flat by : {on * 0.4, on, Flat{0, most}}) {
    // Going up would only undo a swerve that has nothing left to do but come down.
    if (by.y == most && (free > 0.9 * kept || -left.y > std::abs(left.x))) break;
    const Point end = on_arm(widen(state_.swerve) + by, kept);
    const double reach = probe_.reach(root_, end, probe_.tight());
    if (reach > free * 1.001 && reach >= shortest_) {
      best = toward(root_, end, reach);
      free = reach;
    }
    if (reach >= kept * (1 - 1e-6)) break;
  }
  return best;
}

// The last arm that was clear is a way in that is known to be open, as through a door.
std::optional<Point> Mover::retreat() const {
  double stride = std::clamp(length(from_ - root_) - shortest_, 0.0, stride_);
  if (state_.hidden) {
    const double left = std::max(0.95 * settings_.hide_time - state_.hidden_for, time_slack);
    const double most = (left < 0.2 * settings_.hide_time ? 3.5 : 1.2) * stride_;
    stride = std::max(stride, std::min(length(from_ - seen_from_) * time_ / left, most));
  }
  const Point back = toward(from_, seen_from_, stride);
  if (!probe_.clear(seen_from_, back, probe_.near_plane())) return {};
  return back;
}

// Behind something that has closed that way too, it heads for the nearest place that is in sight.
std::optional<Point> Mover::step_out(Point wanted) const {
  const Polar here = polar_of(from_ - root_, asked_.bearing);
  const double size = std::max({here.length - 0.6 * stride_, shortest_, 0.0});
  const double onward =
      wrap(polar_of(wanted - root_, here.bearing).bearing - here.bearing) < 0 ? -1 : 1;
  for (const double angle : {3.0, 6.0, 10.0, 16.0, 25.0, 40.0}) {
    for (const Flat by : {Flat{onward * angle, 0}, {-onward * angle, 0}, {0, angle}, {0, -angle}}) {
      const Point place = root_ + point_of(swerved(here, by, size));
      if (sees(place) && can_reach(place)) return toward(from_, place, 1.2 * stride_);
    }
  }
  const Point nearer = toward(from_, root_, std::max(0.0, here.length - shortest_));
  if (can_reach(nearer)) return nearer;
  return {};
}

// Along what it has met, as far toward its arm as the character stays in sight.
Point Mover::slid(Point position, Point wanted) const {
  const double size = length(position - root_);
  for (int halving = 0; halving < 3; ++halving) {
    const Point way = unit_or(position - root_, {});
    const Point middle = root_ + unit_or(way + unit_or(wanted - root_, {}), way) * size;
    (sees(middle) && (!outlook_.shot.travels || can_reach(middle)) ? position : wanted) = middle;
  }
  return position;
}

Point Mover::in_sight(Point position) {
  state_.seen_from = narrow(root_ - feet_);
  state_.behind = state_.hidden = false;
  state_.hidden_for = 0;
  return position;
}

// Takes a place whose arm is not clear, unless the character has been hidden too long.
bool Mover::stand_behind(Point position) {
  const bool hidden = !probe_.clear(root_, position, probe_.thin());
  const double hidden_for = hidden ? state_.hidden_for + time_ : 0;
  if (hidden && hidden_for >= settings_.hide_time - time_slack) return false;
  state_.seen_from = narrow(seen_from_ - feet_);
  state_.behind = true;
  state_.hidden = hidden;
  state_.hidden_for = narrow(hidden_for);
  return true;
}

// The arm takes up where the camera has had to go, so that it eases on from there.
Point Mover::taken_up(Point position) {
  const Polar arm = polar_of(position - root_, asked_.bearing + state_.swerve.x);
  const Flat swerve{wrap(arm.bearing - asked_.bearing), arm.elevation - asked_.elevation};
  if (arm.length > 1e-6 && length(swerve - widen(state_.swerve)) > angle_slack)
    state_.swerve = narrow(swerve);
  state_.length = narrow(arm.length);
  state_.length_speed = std::min(state_.length_speed, 0.0F);
  state_.held_in = true;
  state_.roomy_for = 0;
  return position;
}

}  // namespace bearing::detail
