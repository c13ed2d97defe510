// The value that every camera makes, and that each later stage takes and gives.
#pragma once

#include <optional>

#include "body/frame.hpp"
#include "targeting/geometry.hpp"

namespace bearing::detail {

/// In degrees. No lens can show half of all there is.
inline constexpr double widest_fov = 179;

struct Shot {
  Eye eye;
  double fov = 60;
  // Each is 0 for a camera that the game places. A blend mixes them.
  double tether = 0;     ///< It is kept clear of the world, on an arm from the pivot.
  double carried = 0;    ///< It travels with the character.
  double aimed = 0;      ///< It has a crosshair, and so gives way along its line of sight.
  bool travels = false;  ///< It is on its way between two cameras, so its path must be clear too.
};

/// The character, as the camera finds it after a step.
struct Subject {
  Point feet;
  Point travel;  ///< Its own, in the step.
  double time = 0;
  bool strafing = false;
  std::optional<Point> target{};
  double target_radius = 0;
  double stance = 1;  ///< A crouch lowers the pivot to this share of its height.
};

/// The settings with those that are given for a person made to fit the character.
inline CameraSettings fitted(CameraSettings settings) {
  const double size = stature(settings);
  settings.avoid_speed = narrow(settings.avoid_speed * size);
  settings.fade_distance = narrow(settings.fade_distance * size);
  return settings;
}

Subject subject_of(const State& state, const Surroundings& around);

CameraPose pose_of(const Shot& shot, const Frame& frame);

/// The same, with what the game should do about the character.
CameraPose finished_pose(const CameraSettings& settings, FollowCameraState& state, const Shot& shot,
                         const Subject& subject, const Frame& frame);

/// The target that a camera at `position` is deepest inside, or 0.
TargetId target_around(const CameraSettings& settings, const LockState& lock, List<Target> targets,
                       const Frame& frame, Point position);

}  // namespace bearing::detail
