#include "body/circling.hpp"

#include "body/rebound.hpp"
#include "targeting/geometry.hpp"

namespace bearing::detail {
namespace {

// A dodge within 40 degrees of the target is meant to go past it, and a wider one round it.
constexpr double head_on = 0.766;

}  // namespace

void CirclingBody::start(Whom whom, Point feet, Point point, Point velocity) {
  height_ = point.y - feet.y;
  climb_ = velocity.y;
  if (whom == Whom::first) state_ = {.bearing = move_.facing};
  const double bearing_before = state_.bearing;
  orbit_.start(feet, flat(point), flat(velocity));
  if (whom != Whom::same) lose_quarry(move_);
  if (whom != Whom::same || thrown(move_)) {
    set_speeds(state_, into_frame(velocity_of(move_), orbit_.inward()));
  } else if (dodges_round()) {
    move_.dodge_yaw = to_yaw(move_.dodge_yaw + (orbit_.bearing() - orbit_.jump() - bearing_before));
  }
}

Flat CirclingBody::stick(double control_yaw) const {
  if (!stick_turns()) return intent_.stick;
  return from_frame(intent_.stick, heading(intent_.ahead(control_yaw) - state_.bearing));
}

Flat CirclingBody::goal(double control_yaw) const {
  if (dashing(move_)) return dodge_way() * dash_speed(settings_.dodge, move_);
  return orbit_goal(settings_.lock_on, intent_, stick(control_yaw));
}

Flat CirclingBody::root() const {
  if (dashing(move_) || is_zero(intent_.root)) return {};
  return from_frame(intent_.root, heading(move_.facing - state_.bearing));
}

void CirclingBody::size_up(const Traits& target, bool has_body, bool turns_controls) {
  orbit_.stop_at(least_distance(settings_, target, height_, has_body), turns_controls);
}

void CirclingBody::start_dodge(double control_yaw) {
  detail::start_dodge(settings_.dodge, move_, intent_, intent_.ahead(control_yaw),
                      orbit_.bearing() + 180);
  steer_dodge();
}

void CirclingBody::take_velocity(Flat velocity) {
  set_velocity(move_, velocity);
  set_speeds(state_, into_frame(velocity, orbit_.inward()));
}

void CirclingBody::feel(const Wall& wall, double control_yaw, bool struck) {
  if (dashing(move_) || !wall.stops(orbit_.velocity())) return;
  const Flat wanted = from_frame(goal(control_yaw), orbit_.inward());
  if (struck || wall.left_by(wanted)) take_velocity(wall.felt(orbit_.velocity(), wanted));
}

void CirclingBody::steer_dodge() {
  if (!dodges_round()) return;
  const Flat way = dodge_way();
  const bool meets = way.y > 1e-5 && orbit_.at_stop();
  const bool would_meet = way.y > head_on && way.y * move_.dodge_distance > orbit_.open_way();
  if (would_meet || (meets && orbit_.least() == 0)) {
    move_.course = Course::straight;
  } else if (meets) {
    move_.dodge_yaw = to_yaw(orbit_.bearing() + std::copysign(90, way.x));
  }
}

void CirclingBody::settle(double control_yaw) {
  if (thrown(move_)) return recover(move_, goal(control_yaw));
  if (!finish_dash(move_)) return steer_dodge();
  set_speeds(state_, after_dash(speeds_of(state_), goal(control_yaw)));
  set_velocity(move_, orbit_.velocity());
}

double CirclingBody::until_stop(double closing) const {
  return closing > 0 ? std::max(orbit_.open_way() / closing, shortest_slice / 8) : never;
}

// Only an even dodge round the target turns the bearing evenly and cannot meet the stop.
double CirclingBody::longest_dash() const {
  const double left = move_.dodge_left;
  if (!dodges_round()) return std::min(left, short_slice);
  const Flat way = dodge_way();
  if (way.y <= 1e-5) return settings_.dodge.curve == 0 ? left : std::min(left, short_slice);
  return std::min({left, short_slice, until_stop(way.y * dash_speed(settings_.dodge, move_))});
}

double CirclingBody::longest_slice(double control_yaw, double view_rate, double farthest) const {
  const Flat wanted = goal(control_yaw) + root();
  double longest = is_zero(root()) ? never : short_slice;
  if (dashing(move_)) longest = longest_dash();
  if (thrown(move_)) longest = std::min(short_slice, until_stop(state_.inward));
  if (dodges_round()) longest = std::min(longest, orbit_.longest_slice(wanted, 0));
  if (!dashing(move_)) {
    const Flat asked = goal(control_yaw);
    longest = std::min(longest, orbit_.longest_slice(asked, intent_.acceleration_to(asked)));
  }

  // A stick that is read on the screen turns in the target's frame, unless the view turns with it.
  const bool view_on_target =
      view_rate > 0 && std::abs(wrap(control_yaw - state_.bearing)) < angle_slack;
  if (stick_turns() && intent_.pushed && (intent_.in_world || !view_on_target))
    longest = std::min(longest, shortest_slice);

  // A bearing that laps the body or the view changes which way round is short.
  const double around = std::max<double>(std::abs(wanted.x), std::abs(state_.around));
  const auto outruns = [&](double rate) {
    return rate > 0 && around * degrees_per_radian > 0.8 * rate * orbit_.radius();
  };
  if (outruns(intent_.turn_rate) || outruns(view_rate)) longest = std::min(longest, shortest_slice);

  const Flat drift = orbit_.drift();
  const double parting = std::max({0.0, -wanted.y, -static_cast<double>(state_.inward)}) +
                         std::abs(drift.x) + std::abs(drift.y) + std::abs(climb_);
  if (parting == 0) return longest;
  return std::min(longest,
                  std::max((farthest - length(to_target())) / parting, shortest_slice / 32));
}

Orbit::Leg CirclingBody::dash_on(double time) {
  if (!dodges_round()) {
    const Quarry quarry{orbit_.to_center(), orbit_.drift(), orbit_.least()};
    const Orbit::Leg leg = orbit_.follow(dash(settings_, move_, quarry, time), time);
    take_velocity(velocity_of(move_));
    return leg;
  }
  const Flat way = dodge_way();
  const Spent spent = spend_dash(settings_.dodge, move_, time);
  const Orbit::Leg leg = orbit_.advance(way * (spent.distance / time), 0, {}, time);
  move_.dodge_yaw = to_yaw(move_.dodge_yaw + leg.bearing.rate * time);
  take_velocity(heading(move_.dodge_yaw) * spent.speed);
  return leg;
}

Orbit::Leg CirclingBody::move(double control_yaw, double time) {
  const bool faces_run = intent_.sprint && intent_.pushed && !dashing(move_) && !rebounding(move_);
  const double run = faces_run ? yaw_of(stick(control_yaw)) : 0;
  Orbit::Leg leg;
  if (dashing(move_)) {
    leg = dash_on(time);
  } else {
    const Flat asked = goal(control_yaw);
    const double acceleration = intent_.acceleration_to(asked);
    leg = thrown(move_) ? orbit_.fly(asked, acceleration, root(), time)
                        : orbit_.advance(asked, acceleration, root(), time);
    set_velocity(move_, orbit_.velocity());
  }
  height_ += climb_ * time;
  turn_body(intent_, move_, {leg.bearing.yaw + run, leg.bearing.rate}, time);
  return leg;
}

}  // namespace bearing::detail
