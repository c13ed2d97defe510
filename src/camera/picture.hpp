// Keeps the character and a locked target on screen when the camera cannot stand where it would.
// It turns the picture and widens the lens, and leaves the view and so the controls alone.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// The shot with the turn and the lens that keep_in_picture() last chose.
inline Shot as_pictured(Shot shot, const Clearance& state) {
  shot.eye = turned(shot.eye, widen(state.turn));
  shot.fov = std::min(shot.fov + state.widened, 179.0);
  return shot;
}

/// The shot where it was last kept clear of the world.
inline Shot as_given(Shot shot, const Clearance& state) {
  shot.eye.position = shot.eye.position + widen(state.given);
  return shot;
}

Shot keep_in_picture(const Settings& settings, FollowCameraState& state, const Shot& shot,
                     const Subject& subject);

/// The finished pose of a shot, with what the game should do about the character.
CameraPose finished_pose(const CameraSettings& settings, FollowCameraState& state, const Shot& shot,
                         const Subject& subject, const Frame& frame);

}  // namespace bearing::detail
