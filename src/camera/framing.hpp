// Where the follow camera stands so as to show both the character and a locked target.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// How far the camera may drop below a pivot this high before it would meet level ground.
inline double drop_room(const Arm& arm, double height) {
  return std::max(0.0, height - 1.2 * arm.radius);
}

struct Stand {
  double distance = 0;
  double peek = 0;  ///< To the right.
};

/// It is worked out for the view that the lock is turning to, so the camera does not back off
/// during the turn. `anchor` is the arm's root, from the pivot and before the shoulder.
Stand frame_target(const Settings& settings, const FollowCameraState& state, const Arm& arm,
                   Point anchor, Point to_target, double radius);

}  // namespace bearing::detail
