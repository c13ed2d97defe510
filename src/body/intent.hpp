// What the player means by the sticks and the mouse in one step.
#pragma once

#include "bearing/input.hpp"
#include "bearing/settings.hpp"
#include "math/vectors.hpp"

namespace bearing::detail {

struct Intent {
  Flat stick;            ///< Past the dead zone.
  double yaw = 0;        ///< Of the stick, from up.
  double top_speed = 0;  ///< At full stick.
  bool pushed = false;
  bool sprint = false;
  Flat look;   ///< Degrees a second, right and up.
  Flat mouse;  ///< Degrees. A pause ignores the mouse, as it does the sticks.
};

Intent intent_of(const Settings& settings, const Input& input, double dt);

inline Flat wanted_velocity(const Intent& intent, double control_yaw) {
  return from_frame(intent.stick, heading(control_yaw)) * intent.top_speed;
}

}  // namespace bearing::detail
