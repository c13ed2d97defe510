// Cameras that the level places, with their trigger volumes and tracks.
#pragma once

#include <span>

#include "bearing/settings.hpp"

namespace bearing {

/// Stable, and unique within one list. The three values below are reserved.
using CameraId = std::uint32_t;
inline constexpr CameraId follow_camera = 0;
inline constexpr CameraId own_camera = 0xFFFFFFFE;  ///< The pose that the game passes in.
inline constexpr CameraId by_volumes = 0xFFFFFFFF;  ///< As `cut_to`: let the volumes choose.

/// A box that holds the character when it holds the feet. One of no size holds nothing.
struct Volume {
  Vec3 center{};
  Vec3 size{};
  Degrees yaw = 0;
};

struct FixedCamera {
  CameraId id = 0;
  Vec3 position{};
  Vec3 look_at{};
  bool pans = false;  ///< Follow the character instead of looking at `look_at`.
  Vec3 up{0, 1, 0};   ///< The top of the screen. Set it for a camera that looks straight down.
  Degrees fov = 0;    ///< Vertical; 0 takes camera.fov.
  Volume volume{};
  std::int32_t priority = 0;
  CutRule controls = CutRule::preset;
  float turns_round_over = -1;  ///< Replaces cuts.ease_over and cuts.let_go_over, unless below 0.
  std::span<const Vec3> track{};
  bool forward_follows_track = false;
};

/// Plain bytes, private to the library.
struct FixedCameraState {
  CameraId camera = follow_camera;
  float track_place = 0;
};

struct FixedCameraInput {
  Vec3 position{};  ///< The character's feet.
  Vec3 travel{};    ///< How far they moved since the last call.
  std::span<const FixedCamera> cameras{};
  CameraId cut_to = by_volumes;
};

struct FixedCameraResult {
  Error error{};
  CameraId camera = follow_camera;
  CameraPose pose{};        ///< With the follow camera, only `cut` is set.
  Degrees forward_yaw = 0;  ///< For step_cuts(): the pose's yaw, or the way the track runs.
};

BEARING_API FixedCameraResult step_fixed_cameras(const Settings& settings, FixedCameraState& state,
                                                 const FixedCameraInput& input);

}  // namespace bearing
