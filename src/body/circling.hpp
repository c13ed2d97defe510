// The body while it is locked on: it circles the target, and faces it. Times and rates are the
// body's.
#pragma once

#include "body/dodge.hpp"
#include "body/orbit.hpp"
#include "targeting/seeker.hpp"

namespace bearing::detail {

class CirclingBody {
 public:
  CirclingBody(const Settings& settings, MoveState& move, OrbitState& orbit, const Intent& intent,
               const Wall& wall)
      : settings_(settings),
        move_(move),
        state_(orbit),
        intent_(intent),
        orbit_(settings, orbit, wall) {}

  enum class Whom : std::uint8_t { same, other, first };

  /// Begins the rest of the step round a target that is now at `point`. The body's velocity is
  /// carried over to a new one.
  void start(Whom whom, Point feet, Point point, Point velocity);

  /// Says how large the target is, and whether the controls turn with its bearing. If they do, a
  /// character who walked on under a flyer would be sent back and forth, so it halts beneath.
  void size_up(const Traits& target, bool has_body, bool turns_controls);

  void start_dodge(double control_yaw);
  void take_velocity(Flat velocity);

  /// Drops the speed that a wall has kept the body from having, if it is pulling away or `struck`.
  void feel(const Wall& wall, double control_yaw, bool struck);

  /// Ends a dash that has run out, and keeps a dodge from running into the target.
  void settle(double control_yaw);

  /// The longest slice that stays accurate, and that ends before the target is `farthest` away. A
  /// `view_rate` above 0 is the most at which a view is following the bearing.
  [[nodiscard]] double longest_slice(double control_yaw, double view_rate, double farthest) const;

  Orbit::Leg move(double control_yaw, double time);

  [[nodiscard]] Point to_target() const { return raised(orbit_.to_center(), height_); }
  [[nodiscard]] double bearing() const { return orbit_.bearing(); }
  /// With the root motion.
  [[nodiscard]] Flat velocity() const {
    return is_zero(root()) ? velocity_of(move_) : orbit_.velocity(root());
  }

 private:
  /// Whether the stick is read in other axes than the target's.
  [[nodiscard]] bool stick_turns() const {
    return intent_.in_world || settings_.lock_on.stick == LockStick::screen;
  }
  /// In the target's frame.
  [[nodiscard]] Flat stick(double control_yaw) const;
  [[nodiscard]] Flat goal(double control_yaw) const;
  [[nodiscard]] Flat root() const;
  [[nodiscard]] Flat dodge_way() const { return heading(move_.dodge_yaw - orbit_.bearing()); }
  [[nodiscard]] bool dodges_round() const {
    return dodging(move_) && move_.course == Course::round;
  }
  [[nodiscard]] double until_stop(double closing) const;
  [[nodiscard]] double longest_dash() const;
  void steer_dodge();
  Orbit::Leg dash_on(double time);

  const Settings& settings_;
  MoveState& move_;
  OrbitState& state_;
  const Intent& intent_;
  Orbit orbit_;
  double height_ = 0;
  double climb_ = 0;
};

}  // namespace bearing::detail
