// Which fixed camera is active, and where it looks.
#pragma once

#include "bearing/fixed_camera.hpp"
#include "vectors.hpp"

namespace bearing::detail {

struct CameraChoice {
  Error error;
  const FixedCamera* camera = nullptr;  ///< Null for the follow camera.
};

CameraChoice choose_camera(const CutSettings& settings, std::span<const FixedCamera> cameras,
                           CameraId cut_to, CameraId active, Vec3 feet);

/// A panning camera looks at the pivot.
inline Eye fixed_eye(Vec3 position, Vec3 look_at, Vec3 up, bool pans, Point pivot) {
  return eye_toward(widen(position), (pans ? pivot : widen(look_at)) - widen(position), widen(up));
}

inline bool on_track(const FixedCamera& camera) {
  return camera.forward_follows_track && camera.track.size() >= 2;
}

/// The forward that the controls go by.
double fixed_forward(const Settings& settings, const FixedCamera& camera, double track_place,
                     Point feet);

}  // namespace bearing::detail
