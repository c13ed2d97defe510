// The part of the ground that something covers.
#pragma once

#include "sim/geometry.hpp"
#include "sim/level.hpp"
#include "sim/scenario.hpp"

namespace bearing::check {

/// Seen from above: x, and z as y.
struct Bounds {
  glm::dvec2 low{1e300};
  glm::dvec2 high{-1e300};

  void include(const glm::dvec3& point, double margin = 0) {
    low = glm::min(low, glm::dvec2(point.x, point.z) - margin);
    high = glm::max(high, glm::dvec2(point.x, point.z) + margin);
  }
  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] bool holds(const glm::dvec3& point, double margin) const {
    return point.x >= low.x - margin && point.x <= high.x + margin && point.z >= low.y - margin &&
           point.z <= high.y + margin;
  }
};

/// The corners of a box from above, in order round it.
inline std::array<glm::dvec3, 4> footprint(const sim::Box& box) {
  const auto pitch = glm::radians<double>(box.pitch);
  const double depth =
      box.size.z * std::abs(std::cos(pitch)) + box.size.y * std::abs(std::sin(pitch));
  const glm::dvec3 ahead = sim::along_yaw(box.yaw) * depth / 2.0;
  const glm::dvec3 right = sim::along_yaw(box.yaw + 90.0) * (box.size.x / 2.0);
  const glm::dvec3 center = sim::wide(box.center);
  return {center + ahead + right, center + ahead - right, center - ahead - right,
          center - ahead + right};
}

inline Bounds bounds_of(const sim::Scenario& scenario, const sim::Level& level) {
  Bounds bounds;
  for (const sim::LevelVertex& vertex : level.vertices) bounds.include(sim::wide(vertex.position));
  for (const sim::Box& box : scenario.boxes) {
    for (const glm::dvec3& corner : footprint(box)) bounds.include(corner);
  }
  for (const sim::Camera& camera : scenario.cameras) {
    const Volume& volume = camera.fixed.volume;
    if (volume.size == Vec3{}) continue;
    for (const glm::dvec3& corner : footprint({volume.center, volume.size, volume.yaw}))
      bounds.include(corner);
  }
  return bounds;
}

}  // namespace bearing::check
