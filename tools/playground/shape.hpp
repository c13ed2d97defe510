// Everything but a level's meshes is drawn as a rounded box: spheres and capsules too.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "bearing/types.hpp"

namespace bearing::playground {

struct Shape {
  glm::vec3 center;
  float radius;    ///< Of the rounding.
  glm::vec3 half;  ///< Half the size, the rounding included.
  float glow;
  glm::vec4 turn;   ///< A quaternion, as x, y, z and w.
  glm::vec3 color;  ///< sRGB.
};

/// A place and a turn.
struct Joint {
  glm::vec3 at{0};
  glm::quat turn{1, 0, 0, 0};

  [[nodiscard]] Joint child(const glm::vec3& offset, const glm::quat& local = {1, 0, 0, 0}) const {
    return {at + turn * offset, turn * local};
  }

  [[nodiscard]] Shape box(const glm::vec3& offset, const glm::vec3& half, float radius,
                          const glm::vec3& color, float glow = 0) const {
    return {child(offset).at, radius, half, glow, {turn.x, turn.y, turn.z, turn.w}, color};
  }

  [[nodiscard]] Shape ball(float radius, const glm::vec3& color, float glow = 0) const {
    return box({}, glm::vec3(radius), radius, color, glow);
  }
};

inline glm::vec3 vec(Vec3 v) { return {v.x, v.y, v.z}; }
inline glm::quat yawed(float degrees) {
  return glm::angleAxis(glm::radians(-degrees), glm::vec3(0, 1, 0));
}
inline glm::quat pitched(float degrees) {
  return glm::angleAxis(glm::radians(degrees), glm::vec3(1, 0, 0));
}

}  // namespace bearing::playground
