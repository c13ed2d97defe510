// The character's capsule: it slides along walls, climbs steps and ramps, falls and jumps.
#pragma once

#include "sim/physics.hpp"

namespace bearing::sim {

inline constexpr double body_height = 1.8;
inline constexpr double highest_step = 0.3;

/// What a moving floor does in one step to a body that stands on it.
struct Carry {
  glm::dvec3 shift{0};  ///< At the feet.
  double turn = 0;      ///< Degrees of yaw.
  Floor at_start{};
};

class Body {
 public:
  /// Puts the feet here, or just outside whatever is here.
  void place(const Physics& physics, const glm::dvec3& feet);

  /// How the floor will move between two times.
  [[nodiscard]] Carry carry(double from, double to) const;
  /// Goes with the floor, and gives way to any box that has moved into it.
  void ride(const Physics& physics, const Carry& carry);

  /// Sets its speed upward. A floor takes any speed downward.
  void set_climb(double speed);

  /// Says whether it went the whole way along the ground.
  bool move(const Physics& physics, const glm::dvec3& displacement, bool jump, double dt);

  [[nodiscard]] const glm::dvec3& feet() const { return feet_; }
  [[nodiscard]] double climb() const { return climb_; }
  [[nodiscard]] bool grounded() const { return grounded_; }

 private:
  void get_clear(const Physics& physics);
  bool walk(const Physics& physics, glm::dvec3 way);
  bool stand(const Physics& physics, double reach);
  void fly(const Physics& physics, double dt);

  glm::dvec3 feet_{0};
  const Box* moving_floor_ = nullptr;
  double climb_ = 0;
  bool grounded_ = true;
};

}  // namespace bearing::sim
