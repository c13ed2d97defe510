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
  double stance = 1;  ///< The share of its height that a crouch leaves the character.
  CameraPose pose{};
  CameraPose ghost{};
  double near_plane = 0.1;
  CameraId camera = follow_camera;
  bool teleported = false;
  TargetId target = 0;
  glm::dvec3 target_point{0};
  bool aiming = false;
  int sweeps = 0;
  int rays = 0;
  // To tell whether it was a cut that turned the travel.
  Vec2 stick{};          ///< Zero unless it alone steers the character.
  bool looking = false;  ///< The player turns the view.
};

/// The last step of a simulation.
Moment moment_of(const sim::Simulation& simulation, const CameraPose& ghost);

}  // namespace bearing::check
