// The boxes that have a mass. They slide and fall, and do not tip over or ride on anything.
#pragma once

#include "sim/physics.hpp"

namespace bearing::sim {

class Crates {
 public:
  explicit Crates(const Physics& physics);

  /// Puts them in a world that other simulations share, for the queries that follow.
  void place(const Physics& physics) const;
  /// Does nothing to an object that is not one of them.
  void push(const Physics& physics, ObjectId object, const glm::dvec3& impulse);
  void advance(const Physics& physics, const glm::dvec3& gravity, double time);

  [[nodiscard]] std::span<const Crate> all() const { return crates_; }

 private:
  std::vector<Crate> crates_;
};

}  // namespace bearing::sim
