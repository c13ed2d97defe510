// The rigs of cameras that the game places: fixed, panning, on a rail, and its own.
#pragma once

#include "camera/shot.hpp"
#include "view/handover.hpp"

namespace bearing::detail {

/// As a place on a track or a rail: search the whole of it.
inline constexpr float off_track = -1;

struct CameraChoice {
  Error error;
  std::optional<FixedCamera> camera{};  ///< None for the follow camera.
};

CameraChoice choose_camera(const CutSettings& settings, List<FixedCamera> cameras, CameraId cut_to,
                           CameraId active, Vec3 feet);

/// What a mount needs to know of the character and the settings.
struct Framing {
  Point feet;
  double height = 0;
  double fov = 0;
  double aspect = 1;

  [[nodiscard]] Point pivot() const { return feet + Point{0, height, 0}; }
};

/// Takes a camera's description for this step, and rides its rail as far as `travelled` allows.
void mount_camera(Mount& mount, const FixedCamera& camera, const Frame& frame,
                  const Framing& framing, double travelled);

/// Lets a pan fall behind the character's travel, catch up to its dead zone, and come upright.
void trail_pan(Mount& mount, const Frame& frame, const Framing& framing, Point travel, double time);

/// For any rig but the follow camera's.
Shot mounted_shot(const Mount& mount, const Frame& frame, const Framing& framing);

/// The active fixed camera within one step.
class FixedRig {
 public:
  /// `framing` is the character as the camera last saw it.
  FixedRig(const FixedCamera& camera, FixedCameraState& state, const Frame& frame,
           const Framing& framing);

  /// Keeps up with a character that has come this far, and returns what the controls go by.
  Viewpoint follow(const Framing& framing, double travelled);

  /// For a character that is steered by this camera's forward, and so moves it.
  [[nodiscard]] double longest_slice() const;

  /// How fast that forward turns, in degrees a second.
  [[nodiscard]] double pan_rate(const Framing& framing, Flat velocity) const;

 private:
  [[nodiscard]] bool on_track() const {
    return camera_.forward_follows_track && camera_.track.size() >= 2;
  }

  const FixedCamera& camera_;
  FixedCameraState& state_;
  const Frame& frame_;
  double yaw_lag_;  // Of a pan's picture when the step began. The controls go by the picture.
};

}  // namespace bearing::detail
