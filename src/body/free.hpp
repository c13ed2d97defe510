// The body with no target to circle. For the facing, a dodge comes before a strafe, and a strafe
// before free movement. Times and rates are the body's.
#pragma once

#include "bearing/strafe.hpp"
#include "body/dodge.hpp"

namespace bearing::detail {

class FreeBody {
 public:
  FreeBody(const Settings& settings, MoveState& state, const StrafeState& strafe,
           const Intent& intent)
      : settings_(settings), state_(state), strafe_(strafe), intent_(intent) {}

  void start_dodge(double control_yaw);

  /// Ends a dodge that has run out.
  void settle(double control_yaw);

  /// The longest slice that stays accurate. A `towed` control yaw is turned by this very travel.
  [[nodiscard]] double longest_slice(Heading control, bool towed) const;

  /// Returns the travel.
  Flat move(Heading control, double time);

  [[nodiscard]] bool stirs() const {
    return intent_.pushed || dodging(state_) || !is_zero(velocity_of(state_));
  }

 private:
  [[nodiscard]] bool strafing() const { return strafe_.phase != Strafe::off; }
  [[nodiscard]] bool steers_like_tank() const {
    return settings_.move.travel == Travel::tank && !strafing();
  }
  /// Where up on the stick points.
  [[nodiscard]] double ahead(double control_yaw) const {
    return steers_like_tank() ? state_.facing : control_yaw;
  }
  [[nodiscard]] bool has_closed_form(const Steering& control, bool towed) const;

  const Settings& settings_;
  MoveState& state_;
  const StrafeState& strafe_;
  const Intent& intent_;
};

}  // namespace bearing::detail
