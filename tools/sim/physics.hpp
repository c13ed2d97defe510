// The solid world: the ground, the boxes and the level, in Bullet.
#pragma once

#include <memory>

#include "sim/boxes.hpp"
#include "sim/level.hpp"

namespace bearing::sim {

/// A box with a mass, as one simulation has moved it.
struct Crate {
  ObjectId object = 0;
  glm::dvec3 center{0};
  glm::dvec3 velocity{0};
};

class Physics {
 public:
  /// `level` must outlive it.
  Physics(const std::vector<Box>& boxes, const Level& level);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics();

  /// Puts the moving boxes where they are at this time, for the queries that follow. Simulations
  /// share one Physics, so each sets its own time and places its own crates before it asks.
  void set_time(double time) const;
  void place(const Crate& crate) const;

  [[nodiscard]] float cast_ray(const Ray& ray) const;
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const;
  /// A hit gives the velocity of a box's centre. How it carries a body is known from carry_of().
  [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& capsule) const;
  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& capsule) const;
  /// The share of a way that a crate can go.
  [[nodiscard]] double sweep(const Crate& crate, const glm::dvec3& way) const;

  /// Null for what is not a box.
  [[nodiscard]] const Box* box(ObjectId object) const;
  /// As they start.
  [[nodiscard]] std::vector<Crate> crates() const;
  /// 0, or the lowest point of a level that goes deeper.
  [[nodiscard]] double ground() const { return ground_; }

 private:
  struct Bullet;
  [[nodiscard]] float above_ground(Vec3 from, Vec3 to, double radius, LayerMask layers) const;

  std::unique_ptr<Bullet> bullet_;
  double ground_ = 0;
};

}  // namespace bearing::sim
