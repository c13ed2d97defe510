// All that the judge is told about one step.
#pragma once

#include <optional>

#include "bearing/controller.hpp"
#include "sim/geometry.hpp"

namespace bearing::sim {
class Simulation;
}

namespace bearing::check {

struct Moment {
  double time = 0;
  glm::dvec3 feet{0};
  CameraPose pose{};
  double near_plane = 0.1;
  CameraId camera = follow_camera;
  bool teleported = false;
  TargetId target = 0;
  glm::dvec3 target_point{0};
  int sweeps = 0;
  int rays = 0;

  // What was asked for, and so is no fault.
  Vec2 stick{};                  ///< Zero unless it alone steers the character.
  bool looking = false;          ///< The player turns the view.
  bool recentering = false;      ///< A press starts a turn of the view to behind the character.
  bool view_on_purpose = false;  ///< The game turns or shakes the view.
  bool arm_on_purpose = false;   ///< The game or the player changes the arm.
  bool thrown = false;  ///< A roll, a lunge or a blow throws the character, and the trail with it.
};

/// The last step of a simulation. This is the one place that decides what was deliberate.
Moment moment_of(const sim::Simulation& simulation);

}  // namespace bearing::check
