#include "body/dodge.hpp"

#include "body/rebound.hpp"
#include "targeting/geometry.hpp"

namespace bearing::detail {
namespace {

// The speed changes evenly through a dash.
class Curve {
 public:
  Curve(const DodgeSettings& settings, const MoveState& state)
      : bend_(lunging(state) ? 0 : settings.curve),
        duration_(state.dodge_duration),
        whole_(state.dodge_left > 0 ? state.dodge_distance / share_to_go(state.dodge_left) : 0) {}

  [[nodiscard]] double to_go(double time_left) const { return whole_ * share_to_go(time_left); }
  [[nodiscard]] double speed(double time_left) const {
    return whole_ / duration_ * (1 - bend_ + 2 * bend_ * time_left / duration_);
  }

 private:
  [[nodiscard]] double share_to_go(double time_left) const {
    const double left = time_left / duration_;
    return left * (1 - bend_ + bend_ * left);
  }

  double bend_;
  double duration_;
  double whole_;
};

struct Stretch {
  Flat travel;
  Flat way;  ///< At the end.
};

// `center` is in the dodge's own axes, as is the result of skirt().
bool runs_into(Flat center, double stop, double distance) {
  const double half_chord_squared = stop * stop - center.x * center.x;
  return center.y > 0 && half_chord_squared > 0 &&
         distance > center.y - std::sqrt(half_chord_squared);
}

// The path of a taut string: to the side of the circle, round it, and on the first way. A target
// dead ahead is passed on the right at every frame rate.
Stretch skirt(Flat center, double stop, double distance) {
  const double range = length(center);
  const double radius = std::min(stop, range);
  if (center.y <= 0 || std::abs(center.x) >= radius) return {{0, distance}, {0, 1}};
  const double side = yaw_of(center) > tie_angle ? -1 : 1;
  const double off = std::max(0.0, side * yaw_of(center) + asin_degrees(radius / range));
  const double straight = std::min(distance, std::sqrt(range * range - radius * radius));
  const double arc = std::min(distance - straight, off * radians_per_degree * radius);
  const double turn = arc / radius * degrees_per_radian;
  return {heading(side * off) * straight +
              heading(side * (off - turn / 2)) * (arc * chord_ratio(turn)) +
              Flat{0, distance - straight - arc},
          heading(side * (off - turn))};
}

Flat lunge_at(const Settings& settings, MoveState& state, const Quarry& quarry, Spent spent,
              double time) {
  const Flat to = quarry.to + quarry.drift * time;
  if (length(to) >= overhead_radius(settings)) state.dodge_yaw = to_yaw(yaw_of(to));
  const Flat way = heading(state.dodge_yaw);
  const double room = dot(to, way) - quarry.stop;
  if (room <= spent.distance) state.course = Course::passing;
  const double keeping_up = room > 0 ? std::clamp(dot(quarry.drift, way), 0.0, spent.speed) : 0;
  set_velocity(state, way * (room > spent.distance ? spent.speed : keeping_up));
  return way * std::clamp(room, 0.0, spent.distance);
}

void start_dash(MoveState& state, Dodge kind, double yaw, float distance, float duration) {
  state.dodge = kind;
  state.dodge_yaw = to_yaw(yaw);
  state.dodge_distance = distance;
  state.dodge_left = state.dodge_duration = duration;
}

}  // namespace

void start_dodge(const DodgeSettings& settings, MoveState& state, const Intent& intent,
                 double ahead, double back) {
  if (dashing(state)) return;
  start_dash(state, intent.pushed && !rebounding(state) ? Dodge::roll : Dodge::backstep,
             intent.pushed ? ahead + intent.yaw : back, settings.distance, settings.duration);
  state.course = settings.locked == DodgePath::straight ? Course::straight : Course::round;
}

void start_lunge(MoveState& state, const Lunge& lunge) {
  if (dodging(state) || lunge.distance == 0) return;
  start_dash(state, Dodge::lunge, state.facing, lunge.distance, lunge.duration);
  state.course = Course::straight;
}

void lose_quarry(MoveState& state) {
  if (state.course != Course::passing) return;
  if (lunging(state)) state.dodge_distance = 0;
  if (dodging(state)) state.course = Course::straight;
}

void adopt_dodge(const DodgeSettings& settings, MoveState& state) {
  if (!dashing(state) || state.dodge_duration >= std::max(state.dodge_left, 0.01F)) return;
  state.dodge_duration = std::max(settings.duration, state.dodge_left);
  state.dodge_distance = settings.distance * (state.dodge_left / state.dodge_duration);
}

double dodge_progress(const DodgeSettings& settings, const MoveState& state) {
  if (!dodging(state)) return 0;
  const double duration = state.dodge_duration > 0 ? state.dodge_duration : settings.duration;
  return std::max(0.0, 1 - state.dodge_left / duration);
}

double dash_speed(const DodgeSettings& settings, const MoveState& state) {
  return Curve(settings, state).speed(state.dodge_left);
}

Spent spend_dash(const DodgeSettings& settings, MoveState& state, double time) {
  const Curve curve(settings, state);
  const double left = std::max(0.0, state.dodge_left - time);
  const Spent spent{std::max(0.0, state.dodge_distance - curve.to_go(left)), curve.speed(left)};
  state.dodge_left = narrow(left);
  state.dodge_distance = narrow(curve.to_go(left));
  return spent;
}

Flat dash(const Settings& settings, MoveState& state, const std::optional<Quarry>& quarry,
          double time) {
  if (!quarry) lose_quarry(state);
  const double to_go = state.dodge_distance;
  const Spent spent = spend_dash(settings.dodge, state, time);
  if (quarry && lunging(state)) return lunge_at(settings, state, *quarry, spent, time);

  const Flat way = heading(state.dodge_yaw);
  Stretch stretch{{0, spent.distance}, {0, 1}};
  if (quarry) {
    const Flat center = into_frame(quarry->to + quarry->drift * (time / 2), way);
    if (runs_into(center, quarry->stop, to_go)) state.course = Course::passing;
    if (state.course == Course::passing) stretch = skirt(center, quarry->stop, spent.distance);
  }
  set_velocity(state, from_frame(stretch.way, way) * spent.speed);
  return from_frame(stretch.travel, way);
}

bool finish_dash(MoveState& state) {
  if (!dashing(state) || state.dodge_left > time_slack) return false;
  state.dodge = Dodge::none;
  state.course = Course::round;
  state.dodge_left = state.dodge_duration = state.dodge_distance = 0;
  state.keeps_to_stick = true;
  return true;
}

Flat after_dash(Flat velocity, Flat wanted) {
  const double squared = dot(velocity, velocity);
  return squared > 0 ? velocity * std::clamp(dot(wanted, velocity) / squared, 0.0, 1.0) : Flat{};
}

}  // namespace bearing::detail
