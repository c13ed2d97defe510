// Geometry of a lock that the body, the view and the camera all need.
#pragma once

#include "bearing/settings.hpp"
#include "math/vectors.hpp"

namespace bearing::detail {

/// Nearer than this on the ground, a target's bearing swings wildly and the last one is held. The
/// character cannot step this near, so only the target's own movement brings it about.
inline double overhead_radius(const LockOnSettings& settings) {
  return std::min(0.6, 0.75 * settings.min_distance);
}

/// The view's pitch for a target that lies `to_target` from the feet.
inline double lock_pitch(const Settings& settings, Point to_target) {
  const LockOnSettings& lock = settings.lock_on;
  const double run = std::max<double>(length(flat(to_target)), lock.pitch_distance);
  const double pitch = atan2_degrees(to_target.y - settings.camera.height, run) - lock.pitch_offset;
  return std::clamp<double>(std::clamp<double>(pitch, -lock.max_pitch, lock.max_pitch),
                            settings.camera.min_pitch, settings.camera.max_pitch);
}

}  // namespace bearing::detail
