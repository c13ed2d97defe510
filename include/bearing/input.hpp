#pragma once

#include <array>
#include <cstddef>

#include "bearing/types.hpp"
#include "bearing/world.hpp"

namespace bearing {

/// A dash at the locked or soft target, or else straight on. It stops short of the target's edge.
struct Lunge {
  float distance = 0;  ///< The most that it covers. 0 is no lunge.
  float duration = 0;  ///< 0.01 or more.
};

enum class Mode : std::uint8_t {
  walk,
  swim,  ///< The stick follows the view's pitch, and there is no gravity.
  fly,   ///< The same, at another speed and with no surface.
  game,  ///< The game moves and turns the body, on a ladder or in a vehicle.
};

/// What the player may not do. A press of it is dropped, and not saved for later.
struct Forbid {
  bool jump = false;
  bool dodge = false;
  bool sprint = false;
  bool aim = false;
  bool lock = false;   ///< It also ends the lock.
  bool input = false;  ///< Every stick and button. A lock or a crouch stays as it is.
};

/// As Input::water_level.
inline constexpr float no_water = -1e15F;

inline constexpr std::size_t most_framed = 16;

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
  Vec3 velocity{};            ///< World space. The part along up needs reports of the body.
  Vec3 impulse{};             ///< Added to the velocity, in the same way.
  Lunge lunge{};              ///< Ignored during a dodge.

  // The body. Going up and down needs Controller::move_body() or report() in every step.
  bool jump = false;           ///< A press.
  bool jump_released = false;  ///< The button has come up since the last step.
  bool crouch = false;         ///< Held.
  Mode mode = Mode::walk;
  float rise = 0;  ///< -1 to 1: down and up, for a swimmer or a flyer.
  /// The height, along up, of the surface of the water that the body is in. Deep enough, it swims.
  float water_level = no_water;
  float gravity = -1;  ///< In place of jump.gravity, unless it is below 0.
  /// Unless it is zero, a direction in the world in place of `move`. A length of 1 is full speed.
  Vec3 go{};
  Forbid forbid{};

  /// Targets that the follow camera keeps in the picture. 0 is none, as is an id that is not
  /// listed.
  std::array<TargetId, most_framed> frame{};
};

}  // namespace bearing
