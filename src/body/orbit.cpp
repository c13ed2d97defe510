#include "body/orbit.hpp"
#include "targeting/geometry.hpp"

namespace bearing::detail {
namespace {

// While the centre moves, a slice turns the line to it by no more than about this, in radians.
constexpr double largest_turn = 0.03;

// Within this of the least distance, a person is up against it.
constexpr double touching = 0.001;

// The mean of 1/r as r goes evenly from one radius to another: a logarithmic spiral's turn for
// each metre around.
double mean_curvature(double from, double to) {
  const double inverse_sum = 1 / (from + to);
  const double z = (to - from) * inverse_sum;
  return std::abs(z) < 0.17 ? 2 * inverse_sum * atanh_ratio(z)
                            : natural_log(to / from) / (to - from);
}

}  // namespace

Flat orbit_goal(const LockOnSettings& settings, const Intent& intent, Flat stick) {
  if (intent.sprint) return stick * intent.top_speed;
  const double in_scale = stick.y < 0 ? settings.back_scale : 1;
  return Flat{stick.x * settings.sideways_scale, stick.y * in_scale} * intent.top_speed;
}

Orbit::Orbit(const Settings& settings, OrbitState& state, const Wall& wall)
    : overhead_radius_(overhead_radius(settings)),
      touching_(touching * body_scale(settings.camera)),
      state_(state),
      wall_(wall) {}

bool Orbit::overhead() const { return radius_ < overhead_radius_; }

void Orbit::measure() {
  const bool was_held = overhead();
  const double held = bearing_;
  radius_ = length(to_center_);
  kept_radius_ = radius_;
  if (overhead()) {
    inward_ = heading(bearing_);
    return;
  }
  inward_ = to_center_ * (1 / radius_);
  bearing_ = yaw_of(to_center_);
  if (!was_held) return;
  // Out from under the centre the bearing jumps, and the character's velocity must not jump with
  // it.
  jump_ += wrap(bearing_ - held);
  set_speeds(state_, into_frame(speeds_of(state_), heading(bearing_ - held)));
}

void Orbit::start(Point position, Flat center, Flat drift) {
  to_center_ = center - flat(position);
  drift_ = drift;
  bearing_ = state_.bearing;
  radius_ = state_.radius;
  jump_ = 0;
  measure();
  state_.bearing = to_yaw(bearing_);

  // The game rounds the position to floats each step, and that would add up to a drift. A change
  // of radius no larger than such rounding is undone; any other is a wall or a shove, and stands.
  const double rounding =
      2.4e-7 * (std::abs(position.x) + std::abs(position.y) + std::abs(position.z) + radius_);
  if (is_zero(drift) && std::abs(radius_ - state_.radius) <= rounding && rounding < radius_ / 8) {
    kept_radius_ = state_.radius;
  }
}

double Orbit::open_way() const { return radius_ - (least_ > 0 ? least_ : overhead_radius_); }

double Orbit::room() const {
  if (least_ > 0) return kept_radius_ - least_;
  if (!overhead()) return kept_radius_ - overhead_radius_ / 2;
  return halts_ ? dot(to_center_, inward_) : never;
}

double Orbit::longest_slice(Flat goal, double acceleration) const {
  const Flat speeds = speeds_of(state_);
  const Flat gap = Flat{goal.x, std::min(goal.y, fastest_inward())} - speeds;
  const double quick = acceleration * short_slice;
  const bool even_speed = acceleration == 0 || dot(gap, gap) <= quick * quick;
  const double longest = even_speed && !wall_.stands() ? never : 2 * short_slice;
  // A spiral is solved up to the stop, but not past the place where the bearing is held.
  const bool may_go_under = least_ == 0 && std::max(goal.y, speeds.y) > 0;
  if (is_zero(drift_) && !overhead() && !may_go_under && (even_speed || open_way() > speeds.y / 30))
    return longest;

  const double speed = std::sqrt(std::max(dot(goal, goal), dot(speeds, speeds))) + length(drift_);
  if (speed == 0) return longest;
  if (open_way() >= speed / 30)
    return std::min({longest, may_go_under ? 1.0 / 30 : never,
                     std::max(largest_turn * radius_ / speed, shortest_slice)});
  // Close in on the moment of coming out from under the centre, or of meeting the stop.
  const double edge = overhead() ? overhead_radius_ - radius_ : open_way();
  const bool nearing = overhead() || least_ == 0 || !at_stop();
  return nearing ? std::clamp(edge / speed, shortest_slice / 8, shortest_slice) : shortest_slice;
}

// Up against the stop, the character can go in only as fast as the centre leaves.
double Orbit::fastest_inward() const {
  const double gap = room();
  if (gap > touching_) return never;
  return gap < -touching_ ? 0 : std::max(0.0, dot(drift_, inward_));
}

// Moves the centre as the character sees it, and returns the change of bearing.
double Orbit::shift(Flat by) {
  if (is_zero(by)) return 0;
  const double before = bearing_;
  to_center_ = to_center_ + by;
  measure();
  return wrap(bearing_ - before);
}

// Against a wall the path is no spiral. The way is read from the middle of what is really covered.
Flat Orbit::along_wall(Flat way) const {
  way.y = std::min(way.y, std::max(0.0, room()));
  const Flat middle = to_center_ - wall_.past(from_frame(way, inward_)) * 0.5;
  const bool held = overhead() || length(middle) < overhead_radius_;
  return from_frame(way, held ? inward_ : middle * (1 / length(middle)));
}

// Goes `way.x` metres around and `way.y` metres in, and returns the change of bearing. The centre
// is about to leave by `leaving`.
double Orbit::circle(Flat way, double leaving) {
  const double from = kept_radius_;
  const double room = std::max(0.0, this->room() + leaving);
  const bool blocked = way.y > room;
  const double inward = blocked ? room : way.y;
  if (overhead()) return shift(from_frame({way.x, inward}, inward_) * -1);
  const double to = from - inward;
  const double spiral_share = blocked ? room / way.y : 1;
  double curvature = mean_curvature(from, to);
  if (blocked) curvature = curvature * spiral_share + (1 - spiral_share) / to;
  const double turn = -way.x * curvature * degrees_per_radian;
  inward_ = from_frame(inward_, heading(turn));
  to_center_ = inward_ * to;
  radius_ = kept_radius_ = to;
  bearing_ = wrap(bearing_ + turn);
  return turn;
}

Orbit::Leg Orbit::advance(Flat goal, double acceleration, Flat root, double time) {
  Flat speeds = speeds_of(state_);
  const double fastest = fastest_inward();
  speeds.y = std::min(speeds.y, fastest);
  Ramp change = ramp(speeds, {goal.x, std::min(goal.y, fastest)}, acceleration, time);
  // A character that is pressing in keeps right up against the stop.
  if (goal.y > fastest && change.velocity.y >= fastest) {
    const double spare =
        std::sqrt(std::max(0.0, dot(goal, goal) * time * time - change.travel.x * change.travel.x));
    const double gap = std::max(0.0, room());
    change.travel.y += std::clamp(spare - change.travel.y, 0.0, gap);
  }

  set_speeds(state_, change.velocity);
  jump_ = 0;

  // Half of the centre's movement comes before the character's and half after.
  const double first_bearing = bearing_;
  const Flat half_drift = drift_ * (time / 2);
  const Flat way = change.travel + root * time;
  double turn = shift(half_drift);
  Flat travel;
  if (wall_.stops(from_frame(way, inward_))) {
    travel = along_wall(way);
    turn += shift(wall_.past(travel) * -1);
  } else if (!is_zero(way)) {
    const Flat before = to_center_;
    turn += circle(way, std::clamp(dot(half_drift, inward_), 0.0, least_ / 8));
    travel = before - to_center_;
  }
  turn += shift(half_drift);
  state_.inward = narrow(std::min<double>(state_.inward, fastest_inward()));
  return {travel, finish(first_bearing, turn, time)};
}

Orbit::Leg Orbit::fly(Flat goal, double acceleration, Flat root, double time) {
  const bool stops = least_ > 0;
  if (stops) goal.y = std::min(goal.y, fastest_inward());
  const Ramp change = ramp(speeds_of(state_), goal, acceleration, time);
  Flat way = change.travel + root * time;
  if (stops) way.y = std::min(way.y, std::max(0.0, room() + dot(drift_, inward_) * time));
  const Flat velocity = from_frame(change.velocity, inward_);
  const Leg leg = follow(from_frame(way, inward_), time);
  Flat speeds = into_frame(velocity, inward_);
  if (stops) speeds.y = std::min(speeds.y, fastest_inward());
  set_speeds(state_, speeds);
  return leg;
}

Orbit::Leg Orbit::follow(Flat travel, double time) {
  jump_ = 0;
  const double first_bearing = bearing_;
  const double turn = shift(drift_ * time - wall_.past(travel));
  return {travel, finish(first_bearing, turn, time)};
}

Heading Orbit::finish(double first_bearing, double turn, double time) {
  state_.radius = narrow(kept_radius_);
  state_.bearing = to_yaw(bearing_);
  return {first_bearing + jump_, (turn - jump_) / time};
}

}  // namespace bearing::detail
