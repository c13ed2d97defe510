// The value that every camera makes, and that each later stage takes and gives.
#pragma once

#include <optional>

#include "body/frame.hpp"
#include "targeting/geometry.hpp"

namespace bearing::detail {

struct Shot {
  Eye eye;
  double fov = 60;
  // Each is 1 for the follow camera and 0 for one that the game places. A blend mixes them.
  double tether = 0;     ///< It is kept clear of the world, on an arm from the pivot.
  double carried = 0;    ///< It travels with the character.
  double may_turn = 0;   ///< The picture may turn away from the view, to keep the character in it.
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

CameraPose pose_of(const Shot& shot, const Frame& frame);

}  // namespace bearing::detail
