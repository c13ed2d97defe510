// Aiming over the shoulder: how far the camera has come, and what lies under its crosshair.
#pragma once

#include "body/frame.hpp"

namespace bearing::detail {

/// 0 to 1, from rest to rest.
inline double aiming(const Sights& sights) { return smoothed(sights.raised); }

/// The same, on the way to first person.
inline double in_head(const Sights& sights) { return smoothed(sights.in_head); }

inline bool on_the_move(const Sights& sights) {
  return sights.raised != (sights.held ? 1 : 0) || sights.swapped != (sights.other_side ? 1 : 0);
}

/// The camera's shift to the right, between that at the hip and that while aiming.
inline double shoulder_of(const Sights& sights, double hip, double aimed) {
  return mix(hip, aimed, aiming(sights)) * (1 - 2 * smoothed(sights.swapped)) *
         (1 - in_head(sights));
}

struct Crosshair {
  Point point;
  bool found = false;
};

/// One ray, from level with the pivot, so that nothing behind the character is aimed at.
Crosshair crosshair(const AimSettings& settings, const Surroundings& around, const Eye& eye,
                    Point pivot);

/// Takes the buttons and the zoom. When they send the camera to a new place, it casts a ray to mark
/// what is under the crosshair, unless one of the targets is there first.
void take_sights(const Settings& settings, FollowCameraState& state, const Input& input,
                 const Surroundings& around, const Eye& eye, List<Target> targets);

/// Moves the camera on. A `live` view that no lock holds turns to keep the mark under the
/// crosshair.
void raise_sights(const Settings& settings, FollowCameraState& state, bool live, double time);

/// Within the limits, or as far outside them as camera.distance is.
inline double zoomed_distance(const CameraSettings& settings, double nearer) {
  return std::clamp<double>(settings.distance - nearer,
                            std::min(settings.zoom_min, settings.distance),
                            std::max(settings.zoom_max, settings.distance));
}

/// A camera whose own distance is 0 has not been zoomed there.
inline bool first_person(const CameraSettings& settings, const Arm& arm) {
  return settings.first_person ||
         (settings.distance > 0 && zoomed_distance(settings, arm.zoom) == 0);
}

/// Goes into the head or out of it, and takes no less than `least_time` over that.
void enter_head(const CameraSettings& settings, FollowCameraState& state, double time,
                double least_time);

}  // namespace bearing::detail
