// Where a scenario's boxes are at a time, and how they carry what stands on them.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "sim/geometry.hpp"
#include "sim/scenario.hpp"

namespace bearing::sim {

glm::dvec3 center_at(const Box& box, double time);
double yaw_at(const Box& box, double time);
glm::dquat rotation_at(const Box& box, double time);

/// What a moving floor does in one step to a body that stands on it.
struct Carry {
  glm::dvec3 shift{0};  ///< At the feet.
  double turn = 0;      ///< Degrees of yaw.
};

Carry carry_of(const Box& box, const glm::dvec3& feet, double from, double to);

/// The motion that carries a body just so in `time`.
Floor floor_of(const Carry& carry, double time);

/// Of the highest of the waters that hold a point, or no_water.
float water_level(std::span<const Volume> waters, const glm::dvec3& point);

}  // namespace bearing::sim
