// Between Bearing's types and GLM's.
#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "bearing/types.hpp"

namespace bearing::sim {

inline glm::dvec3 wide(Vec3 v) { return {v.x, v.y, v.z}; }

inline Vec3 narrow(const glm::dvec3& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline double ground_length(const glm::dvec3& v) { return std::hypot(v.x, v.z); }

inline glm::dvec3 along_yaw(double degrees) {
  return {std::sin(glm::radians(degrees)), 0, -std::cos(glm::radians(degrees))};
}

inline double yaw_of(const glm::dvec3& v) { return glm::degrees(std::atan2(v.x, -v.z)); }

/// The size of the short turn between two yaws.
inline double yaw_gap(double a, double b) { return std::abs(std::remainder(a - b, 360.0)); }

}  // namespace bearing::sim
