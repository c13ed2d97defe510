// Where the follow camera stands, given the way it looks: trailing, framing and collision.
#pragma once

#include "bearing/controller.hpp"
#include "vectors.hpp"

namespace bearing::detail {

struct ArmStep {
  Point feet;
  Point travel;
  double time = 0;
  double view_turn = 0;  ///< During the step, leaving out jumps.
  bool strafing = false;
  const Vec3* target = nullptr;
  bool view_arrived = false;  ///< The view is known to be where the lock wants it.
};

/// The camera as it was last placed, for a character now at `feet`.
Eye follow_eye(const CameraSettings& settings, const FollowCameraState& state, Point feet);

CameraPose place_arm(const Settings& settings, FollowCameraState& state, Memo& memo,
                     const ArmStep& step, const World& world);

}  // namespace bearing::detail
