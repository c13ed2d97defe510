#pragma once

#include "bearing/types.hpp"
#include "bearing/world.hpp"

namespace bearing {

/// What the player and the game ask for in one step.
struct Input {
  Vec2 move{};   ///< The raw stick, before any dead zone.
  Vec2 look{};   ///< The raw stick. It is a rate.
  Vec2 mouse{};  ///< Degrees right and up since the last step. It is an angle, whatever dt is.

  // True once for each press since the last step, even if the button is already up again.
  bool lock_on = false;
  bool switch_left = false;
  bool switch_right = false;
  bool dodge = false;

  // True if the button is down, or was at any time since the last step.
  bool sprint = false;
  bool strafe = false;

  bool forward_item = false;   ///< A forward-firing item is ready in hand.
  bool strafe_allowed = true;  ///< False in a menu, in a vehicle, on a ledge.
  bool unlock = false;         ///< The game lets go of the lock.
  TargetId lock_to = 0;        ///< The game locks on to this target, whatever its angle.

  bool aim = false;            ///< Held.
  bool swap_shoulder = false;  ///< A press.
  bool airborne = false;       ///< The character is jumping or falling.
  float zoom = 0;              ///< Metres nearer since the last step; negative is farther.
  float time_scale = 1;        ///< 0 to 10. It slows the body; the view keeps real time.
};

}  // namespace bearing
