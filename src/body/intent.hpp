// What the player means by the sticks and the mouse in one step.
#pragma once

#include "bearing/move.hpp"
#include "math/vectors.hpp"

namespace bearing::detail {

struct Intent {
  Flat stick;              ///< Past the dead zone.
  double yaw = 0;          ///< Of the stick, from up.
  double asked_speed = 0;  ///< At full stick.
  double top_speed = 0;    ///< The same, as far as the game allows.
  bool pushed = false;
  bool sprint = false;
  bool in_world = false;  ///< The stick is a direction in the body frame, whatever the controls do.
  Travel travel = Travel::stick;
  double climb = 0;  ///< The speed along up that a swimmer or a flyer wants.
  Flat tilt;         ///< The look stick, past its dead zones.
  Flat look;         ///< Degrees a second, right and up.
  Flat mouse;        ///< Degrees. A pause ignores the mouse, as it does the sticks.
  Flat flick;        ///< The look and the mouse as they count toward a flick.
  Flat swipe;

  // As the game and the air leave them. 0 is instant.
  double acceleration = 0;
  double stopping = 0;
  double turn_rate = 0;
  double turn_share = 1;
  Flat root;  ///< Root motion as a velocity, in the body's axes.

  /// Where up on the stick points.
  [[nodiscard]] double ahead(double control_yaw) const { return in_world ? 0 : control_yaw; }
  [[nodiscard]] double acceleration_to(Flat goal) const {
    return is_zero(goal) ? stopping : acceleration;
  }
};

Intent intent_of(const Settings& settings, const Input& input, double dt);

/// Speeds up a look that has been at full tilt for `ramped` seconds, by the mean over the step.
void ramp_look(const LookSettings& settings, float& ramped, Intent& intent, double time);

inline Flat wanted_velocity(const Intent& intent, double control_yaw) {
  return from_frame(intent.stick, heading(intent.ahead(control_yaw))) * intent.top_speed;
}

}  // namespace bearing::detail
