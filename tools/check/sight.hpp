// What a camera can see, from its pose and rays alone.
#pragma once

#include "bearing/world.hpp"
#include "sim/geometry.hpp"

namespace bearing::check {

/// From the feet of the simulation's 1.8 m body.
inline constexpr glm::dvec3 to_head{0, 1.6, 0};
inline constexpr glm::dvec3 to_chest{0, 1.2, 0};

class Sight {
 public:
  Sight(const CameraPose& pose, double aspect, World world, LayerMask layers);

  [[nodiscard]] bool in_picture(const glm::dvec3& point) const;
  [[nodiscard]] bool hides(const glm::dvec3& head, const glm::dvec3& chest) const;
  [[nodiscard]] bool near_plane_cuts_world(double near_plane) const;
  /// Whether the camera is in a solid, given a character that is not.
  [[nodiscard]] bool buried(const glm::dvec3& head, const glm::dvec3& chest) const;

 private:
  [[nodiscard]] double clear_share(const glm::dvec3& from, const glm::dvec3& to) const;
  [[nodiscard]] bool enters_for_good(const glm::dvec3& from) const;

  World world_;
  LayerMask layers_;
  glm::dvec3 eye_;
  glm::dvec3 forward_;
  glm::dvec3 right_;
  glm::dvec3 up_;
  glm::dvec2 half_picture_;  // One metre ahead.
};

}  // namespace bearing::check
