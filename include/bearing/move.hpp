// Free movement and the dodge, for a game that keeps its own camera.
#pragma once

#include "bearing/input.hpp"
#include "bearing/settings.hpp"

namespace bearing {

namespace detail {
// A lunge is kept as a kind of dodge.
enum class Dodge : std::uint8_t { none, roll, backstep, lunge };
// How a dodge goes under a lock. One that is `passing` swerves round the target. `straight` also
// marks a body that has been shoved, and `passing` a lunge that has arrived.
enum class Course : std::uint8_t { round, straight, passing };
// A stick that has been pushed firmly may spring past its centre when it is let go.
enum class Spring : std::uint8_t { slack, loaded, rebounding };
}  // namespace detail

/// Plain bytes. Set `facing` to turn the body; the rest is private to the library.
struct MoveState {
  Degrees facing = 0;
  float velocity_x = 0;
  float velocity_z = 0;
  Degrees dodge_yaw = 0;
  float dodge_left = 0;
  detail::Dodge dodge = detail::Dodge::none;
  bool keeps_to_stick = false;
  detail::Course course = detail::Course::round;
  detail::Spring spring = detail::Spring::slack;
  float dodge_duration = 0;
  float dodge_distance = 0;  // What is left of it.
  Degrees spring_yaw = 0;
  float spring_left = 0;
};

struct MoveInput {
  Vec2 stick{};             ///< Raw.
  Degrees control_yaw = 0;  ///< The way that up on the stick points.
  bool sprint = false;
  bool dodge = false;     ///< Pressed since the last step.
  bool airborne = false;  ///< This and the rest are as in Input.
  float speed_scale = 1;
  float turn_scale = 1;
  Vec2 root_motion{};
  bool cancel = false;
  bool set_velocity = false;
  Vec3 velocity{};
  Vec3 impulse{};
  Lunge lunge{};  ///< It goes straight on.
};

struct MoveResult {
  Error error{};
  Vec3 displacement{};  ///< World space, on the ground.
  Vec3 velocity{};      ///< At the end of the step.
  Degrees facing = 0;
  bool dodging = false;
  bool lunging = false;
};

BEARING_API MoveResult step_move(const Settings& settings, MoveState& state, float dt,
                                 const MoveInput& input);

}  // namespace bearing
