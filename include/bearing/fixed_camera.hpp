// Cameras that the level places, with their trigger volumes and tracks.
#pragma once

#include <array>
#include <span>

#include "bearing/list.hpp"
#include "bearing/settings.hpp"
#include "bearing/world.hpp"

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

inline constexpr std::size_t most_subjects = 8;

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
  float blend = -1;      ///< Seconds for the change to this camera; below 0, cuts.blend.
  float blend_out = -1;  ///< The same for the change from it to the follow camera.
  Ease ease = Ease::preset;
  /// Two points or more. The camera rides them beside the character, and `position` is not used.
  std::span<const Vec3> rail{};
  Degrees dead_zone = 0;  ///< How far off centre the character gets before a pan starts.
  float lag = 0;          ///< Half-life of a pan.
  /// With any that are not 0, it finds its own place to show these targets and the character.
  std::array<TargetId, most_subjects> subjects{};
};

namespace detail {
enum class RigKind : std::uint8_t { follow, fixed, panning, own, carried };

// A camera as the game last described it, so that it can be placed with no scene at hand.
struct Mount {
  Vec3 position{};  // In the world; a carried one's is from the feet, in the body frame.
  Vec3 look{};      // A fixed one's point, a panning one's offset from the pivot, or a direction.
  Vec3 up{0, 1, 0};
  Degrees fov = 0;
  Degrees dead_zone = 0;
  float lag = 0;  // A pan's half-life. A carried one is this many seconds short of its camera.
  float rail_place = -1;
  Degrees yaw = 181;  // Of a pan's picture, which may lag. Above 180 until it is first placed.
  RigKind rig = RigKind::follow;
  std::array<std::uint8_t, 3> spare{};
};
}  // namespace detail

/// Plain bytes, private to the library.
struct FixedCameraState {
  CameraId camera = follow_camera;
  float track_place = 0;
  detail::Mount mount{};
};

struct FixedCameraInput {
  Vec3 position{};  ///< The character's feet.
  Vec3 travel{};    ///< How far they moved since the last call.
  std::span<const FixedCamera> cameras{};
  CameraId cut_to = by_volumes;
  List<FixedCamera> camera_list{};  ///< Read instead of `cameras`, unless it is empty.
  float dt = 0;                     ///< Without it a pan has no lag.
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
