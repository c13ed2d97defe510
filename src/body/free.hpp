// The body with no target to circle. For the facing, a dodge comes before a strafe, and a strafe
// before free movement. Times and rates are the body's.
#pragma once

#include "bearing/strafe.hpp"
#include "body/dodge.hpp"
#include "body/footing.hpp"

namespace bearing::detail {

class FreeBody {
 public:
  FreeBody(const Settings& settings, MoveState& state, const StrafeState& strafe,
           const Intent& intent)
      : settings_(settings), state_(state), strafe_(strafe), intent_(intent) {
    adopt_dodge(settings.dodge, state);
  }

  void start_dodge(double control_yaw);

  void take_velocity(Flat velocity) { set_velocity(state_, velocity); }

  /// Drops the speed that a wall has kept the body from having, if it is pulling away or `struck`.
  void feel(const Wall& wall, double control_yaw, bool struck);

  /// Ends a dash that has run out.
  void settle(double control_yaw);

  /// What a lunge goes at in the next slice.
  void aim_at(const std::optional<Quarry>& quarry) { quarry_ = quarry; }

  /// The longest slice that stays accurate. A `towed` control yaw is turned by this very travel.
  [[nodiscard]] double longest_slice(Heading control, bool towed) const;

  /// Returns the travel.
  Flat move(Heading control, double time);

  [[nodiscard]] bool stirs() const {
    return intent_.pushed || dashing(state_) || !is_zero(velocity());
  }

  /// With the root motion.
  [[nodiscard]] Flat velocity() const { return velocity_of(state_) + root(state_.facing); }

  [[nodiscard]] bool steers_like_tank() const {
    return intent_.travel == Travel::tank && !strafing();
  }

 private:
  [[nodiscard]] bool strafing() const { return strafe_.phase != Strafe::off; }
  [[nodiscard]] bool runs_as_faced() const {
    return intent_.travel == Travel::facing && !strafing() && !state_.keeps_to_stick;
  }
  [[nodiscard]] Flat root(double facing) const {
    return dashing(state_) || is_zero(intent_.root) ? Flat{}
                                                    : from_frame(intent_.root, heading(facing));
  }
  Flat steer(Heading control, double time);
  /// Where up on the stick points.
  [[nodiscard]] double ahead(double control_yaw) const {
    return steers_like_tank() ? state_.facing : intent_.ahead(control_yaw);
  }
  [[nodiscard]] bool has_closed_form(const Steering& control, bool towed) const;

  const Settings& settings_;
  MoveState& state_;
  const StrafeState& strafe_;
  const Intent& intent_;
  std::optional<Quarry> quarry_;
};

}  // namespace bearing::detail
