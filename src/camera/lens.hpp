// Keeps a locked target on screen when the camera cannot stand far enough back. It widens the lens
// and then tilts the picture a little, and leaves the view and so the controls alone.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// The shot with the tilt and the lens that show_target() last chose.
inline Shot as_pictured(Shot shot, const Clearance& state) {
  shot.eye = turned(shot.eye, {0, state.tilt});
  shot.fov = std::min(shot.fov + state.widened, widest_fov);
  return shot;
}

Shot show_target(const Settings& settings, FollowCameraState& state, const Shot& shot,
                 const Subject& subject);

}  // namespace bearing::detail
