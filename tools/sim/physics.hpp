// The solid world: the ground, the boxes and the level, in Bullet.
#pragma once

#include <memory>
#include <optional>

#include "sim/geometry.hpp"
#include "sim/level.hpp"
#include "sim/scenario.hpp"

namespace bearing::sim {

/// An upright capsule, placed by its centre.
struct Capsule {
  double radius;
  double height;  ///< From end to end.
};

struct Hit {
  double fraction;
  glm::dvec3 normal;
};

struct Surface {
  double height;
  const Box* moving_box;  ///< If it belongs to one.
};

/// Where a box is at a time.
glm::dvec3 center_at(const Box& box, double time);
double yaw_at(const Box& box, double time);

class Physics {
 public:
  /// `level` must outlive it.
  Physics(const std::vector<Box>& boxes, const Level& level);
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;
  ~Physics();

  /// Puts the moving boxes where they are at this time, for the queries that follow. Simulations
  /// share one Physics, so each sets its own time before it asks.
  void set_time(double time) const;
  [[nodiscard]] bool has_moving_boxes() const;

  [[nodiscard]] float cast_ray(const Ray& ray) const;
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const;

  /// 0, or the lowest point of a level that goes deeper.
  [[nodiscard]] double ground() const { return ground_; }

  // These leave out the ground, which the body meets by its height alone.
  [[nodiscard]] std::optional<Hit> sweep(Capsule capsule, const glm::dvec3& from,
                                         const glm::dvec3& to) const;
  [[nodiscard]] std::optional<Surface> surface_below(const glm::dvec3& from, double reach) const;
  /// The move that undoes the deepest overlap, if there is one.
  [[nodiscard]] std::optional<glm::dvec3> way_out(Capsule capsule, const glm::dvec3& center) const;

 private:
  struct Bullet;
  [[nodiscard]] float above_ground(Vec3 from, Vec3 to, double radius, LayerMask layers) const;

  std::unique_ptr<Bullet> bullet_;
  double ground_ = 0;
};

}  // namespace bearing::sim
