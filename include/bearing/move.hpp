// Free movement and the dodge, for a game that keeps its own camera.
#pragma once

#include <array>

#include "bearing/settings.hpp"

namespace bearing {

namespace detail {
enum class Dodge : std::uint8_t { none, roll, backstep };
}

/// Plain bytes. Set `facing` to turn the body; the rest is private to the library.
struct MoveState {
  Degrees facing = 0;
  float velocity_x = 0;
  float velocity_z = 0;
  Degrees dodge_yaw = 0;
  float dodge_left = 0;
  detail::Dodge dodge = detail::Dodge::none;
  bool keeps_to_stick = false;
  std::array<std::uint8_t, 2> spare{};
};

struct MoveInput {
  Vec2 stick{};             ///< Raw.
  Degrees control_yaw = 0;  ///< The way that up on the stick points.
  bool sprint = false;
  bool dodge = false;  ///< Pressed since the last step.
};

struct MoveResult {
  Error error{};
  Vec3 displacement{};  ///< World space, on the ground.
  Vec3 velocity{};      ///< At the end of the step.
  Degrees facing = 0;
  bool dodging = false;
};

BEARING_API MoveResult step_move(const Settings& settings, MoveState& state, float dt,
                                 const MoveInput& input);

}  // namespace bearing
