// Makes a forward walk or run look right going sideways and backward.
#pragma once

#include <array>

#include "bearing/settings.hpp"

namespace bearing {

/// Plain bytes, private to the library.
struct GaitState {
  Degrees hip_yaw = 0;
  bool backpedal = false;
  std::array<std::uint8_t, 3> spare{};
};

struct GaitInput {
  Vec3 velocity{};  ///< World space; only the ground part counts.
  Degrees facing = 0;
  bool strafing = true;  ///< Or locked on. When false the hips come back to the facing.
};

/// Hints for the animation.
struct Gait {
  bool backpedal = false;
  float playback_rate = 0;  ///< Ground speed over move.speed; negative in a backpedal.
  Degrees hip_yaw = 0;      ///< From the facing, right positive.
  Degrees spine_yaw = 0;    ///< Undoes the hips, so that the chest keeps the facing.
};

struct GaitResult : Gait {
  Error error{};
};

BEARING_API GaitResult step_gait(const Settings& settings, GaitState& state, float dt,
                                 const GaitInput& input);

/// A skeleton as the animation has posed it, in the rig's own model space and axes.
struct Rig {
  Vec3 up{0, 1, 0};
  Quat pelvis{};  ///< From the joint's axes to model space.
  Quat spine{};   ///< The same for a joint between the pelvis and the chest.
  bool left_handed = false;
};

/// Turns in each joint's own axes: `local_rotation = local_rotation * turn`.
struct JointTurns {
  Error error{};
  Quat pelvis{};
  Quat spine{};
};

BEARING_API JointTurns turn_joints(const Gait& gait, const Rig& rig);

}  // namespace bearing
