// When to strafe, and the swing that brings the camera behind the body.
#pragma once

#include <array>

#include "bearing/events.hpp"
#include "bearing/settings.hpp"

namespace bearing {

enum class Strafe : std::uint8_t { off, swing, on };

/// The name as traces write it, or null for a value that is not in the list.
BEARING_API const char* name(Strafe strafe);

/// Plain bytes, private to the library.
struct StrafeState {
  detail::Timer swing_time{};
  Degrees latched = 0;
  Degrees mouse_turn = 0;
  Strafe phase = Strafe::off;
  bool wanted = false;
  std::array<std::uint8_t, 2> spare{};
};

struct StrafeInput {
  bool held = false;
  bool forward_item = false;
  bool allowed = true;
  /// The game's camera swings at its own pace, so the swing is judged by `view_yaw` alone.
  bool game_turns_view = false;
  Degrees facing = 0;
  Degrees view_yaw = 0;
  float look_x = 0;     ///< The raw look stick, sideways.
  Degrees mouse_x = 0;  ///< Since the last step.
  bool aim = false;     ///< Strafe with no swing, whatever the mode.
};

struct StrafeResult {
  Error error{};
  Strafe strafe = Strafe::off;
  bool button_used = false;  ///< When false, the game may use the button for something else.
  Degrees facing = 0;        ///< Where to turn the body. During the swing, the latched facing.
  Degrees view_yaw = 0;      ///< The view after this step's part of the swing.
  Events events{};
};

BEARING_API StrafeResult step_strafe(const Settings& settings, StrafeState& state, float dt,
                                     const StrafeInput& input);

}  // namespace bearing
