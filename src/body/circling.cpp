#include "body/circling.hpp"

namespace bearing::detail {

void CirclingBody::start(Whom whom, Point feet, Point point, Point velocity) {
  height_ = point.y - feet.y;
  climb_ = velocity.y;
  if (whom == Whom::first) state_ = {.bearing = move_.facing};
  const double bearing_before = state_.bearing;
  orbit_.start(feet, flat(point), flat(velocity));
  if (whom != Whom::same) {
    set_speeds(state_, into_frame(velocity_of(move_), orbit_.inward()));
  } else if (dodging(move_)) {
    move_.dodge_yaw = to_yaw(move_.dodge_yaw + (orbit_.bearing() - orbit_.jump() - bearing_before));
  }
}

Flat CirclingBody::stick(double control_yaw) const {
  if (settings_.lock_on.stick == LockStick::target) return intent_.stick;
  return from_frame(intent_.stick, heading(control_yaw - state_.bearing));
}

Flat CirclingBody::goal(double control_yaw) const {
  if (dodging(move_))
    return heading(move_.dodge_yaw - orbit_.bearing()) * dodge_speed(settings_.dodge);
  return orbit_goal(settings_.lock_on, intent_, stick(control_yaw));
}

void CirclingBody::start_dodge(double control_yaw) {
  detail::start_dodge(settings_.dodge, move_, intent_, control_yaw, orbit_.bearing() + 180);
}

void CirclingBody::settle(double control_yaw) {
  if (!finish_dodge(move_)) return;
  set_speeds(state_, after_dodge(speeds_of(state_), goal(control_yaw)));
  set_velocity(move_, orbit_.velocity());
}

double CirclingBody::longest_slice(double control_yaw, double view_rate, double farthest) const {
  const Flat wanted = goal(control_yaw);
  double longest = orbit_.longest_slice(wanted, acceleration());
  if (dodging(move_)) longest = std::min<double>(longest, move_.dodge_left);

  // A stick that is read on the screen turns in the target's frame, unless the view turns with it.
  const bool view_on_target =
      view_rate > 0 && std::abs(wrap(control_yaw - state_.bearing)) < angle_slack;
  if (settings_.lock_on.stick == LockStick::screen && intent_.pushed && !view_on_target)
    longest = std::min(longest, shortest_slice);

  // A bearing that laps the body or the view changes which way round is short.
  const double around = std::max<double>(std::abs(wanted.x), std::abs(state_.around));
  const auto outruns = [&](double rate) {
    return rate > 0 && around * degrees_per_radian > 0.8 * rate * orbit_.radius();
  };
  if (outruns(settings_.move.turn_rate) || outruns(view_rate))
    longest = std::min(longest, shortest_slice);

  const Flat drift = orbit_.drift();
  const double parting = std::max({0.0, -wanted.y, -static_cast<double>(state_.inward)}) +
                         std::abs(drift.x) + std::abs(drift.y) + std::abs(climb_);
  if (parting == 0) return longest;
  return std::min(longest,
                  std::max((farthest - length(to_target())) / parting, shortest_slice / 32));
}

Orbit::Leg CirclingBody::move(double control_yaw, double time) {
  const bool dodges = dodging(move_);
  const bool faces_run = intent_.sprint && intent_.pushed && !dodges;
  const double run = faces_run ? yaw_of(stick(control_yaw)) : 0;
  const Orbit::Leg leg = orbit_.advance(goal(control_yaw), acceleration(), time);
  height_ += climb_ * time;
  set_velocity(move_, orbit_.velocity());
  if (dodges) {
    spend_dodge(move_, time);
    move_.dodge_yaw = to_yaw(move_.dodge_yaw + leg.bearing.rate * time);
  }
  turn_body(settings_.move, move_, {leg.bearing.yaw + run, leg.bearing.rate}, time);
  return leg;
}

}  // namespace bearing::detail
