#include "body/orbit.hpp"
#include "targeting/geometry.hpp"

namespace bearing::detail {
namespace {

// While the centre moves, a slice turns the line to it by no more than about this, in radians.
constexpr double largest_turn = 0.03;

// Within this of the least distance, the character is up against it.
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

bool Orbit::overhead() const { return radius_ < overhead_radius(settings_); }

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

double Orbit::longest_slice(Flat goal, double acceleration) const {
  const Flat speeds = speeds_of(state_);
  const Flat gap = Flat{goal.x, std::min(goal.y, fastest_inward())} - speeds;
  const double quick = acceleration * short_slice;
  double longest = acceleration > 0 && dot(gap, gap) > quick * quick ? 2 * short_slice : never;
  const bool even_speed = longest == never;
  if (is_zero(drift_) && !overhead() &&
      (even_speed || radius_ - settings_.min_distance > speeds.y / 30))
    return longest;

  const double speed = std::sqrt(std::max(dot(goal, goal), dot(speeds, speeds))) + length(drift_);
  if (speed == 0) return longest;
  if (radius_ >= settings_.min_distance + speed / 30)
    return std::min(longest, std::max(largest_turn * radius_ / speed, shortest_slice));
  // Close in on the moment of coming out from under the centre, or of meeting the stop.
  const double edge =
      overhead() ? overhead_radius(settings_) - radius_ : radius_ - settings_.min_distance;
  const bool nearing = overhead() || edge > touching;
  return nearing ? std::clamp(edge / speed, shortest_slice / 8, shortest_slice) : shortest_slice;
}

// Up against the least distance, the character can go in only as fast as the centre leaves.
double Orbit::fastest_inward() const {
  const double gap = radius_ - settings_.min_distance;
  if (gap > touching) return never;
  return gap < -touching ? 0 : std::max(0.0, dot(drift_, inward_));
}

// Goes `way.x` metres around and `way.y` metres in, and returns the change of bearing. The centre
// is about to leave by `leaving`.
double Orbit::circle(Flat way, double leaving) {
  const double from = kept_radius_;
  const double room = std::max(0.0, from - settings_.min_distance + leaving);
  const bool blocked = way.y > room;
  const double inward = blocked ? room : way.y;
  if (overhead()) {
    const double before = bearing_;
    to_center_ = to_center_ - from_frame({way.x, inward}, inward_);
    measure();
    return wrap(bearing_ - before);
  }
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

Orbit::Leg Orbit::advance(Flat goal, double acceleration, double time) {
  Flat speeds = speeds_of(state_);
  const double fastest = fastest_inward();
  speeds.y = std::min(speeds.y, fastest);
  Ramp change = ramp(speeds, {goal.x, std::min(goal.y, fastest)}, acceleration, time);
  // A character that is pressing in keeps right up against the stop.
  if (goal.y > fastest && change.velocity.y >= fastest) {
    const double spare =
        std::sqrt(std::max(0.0, dot(goal, goal) * time * time - change.travel.x * change.travel.x));
    const double gap = std::max(0.0, radius_ - settings_.min_distance);
    change.travel.y += std::clamp(spare - change.travel.y, 0.0, gap);
  }

  set_speeds(state_, change.velocity);
  jump_ = 0;

  // Half of the centre's movement comes before the character's and half after.
  const Flat before = to_center_;
  const double first_bearing = bearing_;
  const auto drift_half = [&] {
    if (is_zero(drift_)) return 0.0;
    const double bearing = bearing_;
    to_center_ = to_center_ + drift_ * (time / 2);
    measure();
    return wrap(bearing_ - bearing);
  };
  double turn = drift_half();
  const bool moves = !is_zero(change.travel);
  if (moves)
    turn += circle(change.travel,
                   std::clamp(dot(drift_, inward_) * time / 2, 0.0, settings_.min_distance / 8.0));
  turn += drift_half();
  state_.inward = narrow(std::min<double>(state_.inward, fastest_inward()));

  state_.radius = narrow(kept_radius_);
  state_.bearing = to_yaw(bearing_);
  return {moves ? before + drift_ * time - to_center_ : Flat{},
          {first_bearing + jump_, (turn - jump_) / time}};
}

}  // namespace bearing::detail
