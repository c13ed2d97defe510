#pragma once

#include "bearing/types.hpp"
#include "bearing/world.hpp"

namespace bearing {

/// A dash at the locked or soft target, or else straight on. It stops short of the target's edge.
struct Lunge {
  float distance = 0;  ///< The most that it covers. 0 is no lunge.
  float duration = 0;  ///< 0.01 or more.
};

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
  bool lock_held = false;      ///< The lock button is down. Read when lock_on.button is `hold`.

  // The game takes the body. These hold for the step in which they are passed.
  float speed_scale = 1;  ///< 0 to 10, of the stick's speed.
  float turn_scale = 1;   ///< 0 to 10, of move.turn_rate.
  Vec2 root_motion{};  ///< Metres to the body's right and ahead in this step, on top of the rest.

  // These act once, in this order. Each of the first three ends a dodge or a lunge.
  bool cancel = false;
  bool set_velocity = false;  ///< To `velocity`.
  Vec3 velocity{};            ///< World space. The part along up is the game's, and is left out.
  Vec3 impulse{};             ///< Added to the velocity, in the same way.
  Lunge lunge{};              ///< Ignored during a dodge.
};

}  // namespace bearing
