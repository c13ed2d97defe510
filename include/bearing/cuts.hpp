// The way that up on the stick points, across a camera cut.
#pragma once

#include <array>

#include "bearing/events.hpp"
#include "bearing/settings.hpp"

namespace bearing {

/// What decides the control yaw.
enum class Controls : std::uint8_t { camera, kept, turning, untouched, target };

/// The name as traces write it, or null for a value that is not in the list.
BEARING_API const char* name(Controls controls);

/// Plain bytes, private to the library.
struct CutState {
  Degrees control_yaw = 0;
  Degrees turn_left = 0;
  Degrees heading_at_cut = 181;  // Above 180 until the player first moves.
  detail::Timer timer{};
  float still_for = 0;
  Controls phase = Controls::camera;
  bool moving = false;
  bool easing = false;
  bool started = false;
};

struct CutInput {
  Degrees camera_yaw = 0;              ///< The active camera's forward.
  bool cut = false;                    ///< The camera changed since the last step.
  CutRule controls = CutRule::preset;  ///< The active camera's own rule.
  float turns_round_over = -1;         ///< Its own time for a turn; below 0, the settings'.
  Vec2 stick{};                        ///< Raw. Read when cuts.source is stick.
  Vec3 velocity{};                     ///< Read when cuts.source is travel.
};

struct CutResult {
  Error error{};
  Degrees control_yaw = 0;
  Controls controls = Controls::camera;
  Events events{};
};

BEARING_API CutResult step_cuts(const Settings& settings, CutState& state, float dt,
                                const CutInput& input);

}  // namespace bearing
