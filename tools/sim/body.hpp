// The character's capsule: it slides along walls, climbs steps and ramps, falls and jumps.
#pragma once

#include "sim/physics.hpp"

namespace bearing::sim {

class Body {
 public:
  /// Puts the feet here, or just outside whatever is here.
  void place(const Physics& physics, const glm::dvec3& feet);

  /// Says whether it went the whole way along the ground.
  bool move(const Physics& physics, const glm::dvec3& displacement, bool jump, double dt);

  [[nodiscard]] const glm::dvec3& feet() const { return feet_; }
  [[nodiscard]] double climb() const { return climb_; }
  [[nodiscard]] bool grounded() const { return grounded_; }

 private:
  bool walk(const Physics& physics, glm::dvec3 way);
  bool stand(const Physics& physics, double reach);
  void fly(const Physics& physics, double dt);

  glm::dvec3 feet_{0};
  double climb_ = 0;
  bool grounded_ = true;
};

}  // namespace bearing::sim
