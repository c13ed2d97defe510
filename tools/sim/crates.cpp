#include "sim/crates.hpp"

namespace bearing::sim {
namespace {

// As Bullet's and Rapier's default.
constexpr double friction = 0.5;

}  // namespace

Crates::Crates(const Physics& physics) : crates_(physics.crates()) {}

void Crates::place(const Physics& physics) const {
  for (const Crate& crate : crates_) physics.place(crate);
}

void Crates::push(const Physics& physics, ObjectId object, const glm::dvec3& impulse) {
  for (Crate& crate : crates_) {
    if (crate.object == object) crate.velocity += impulse / double{physics.box(object)->mass};
  }
}

void Crates::advance(const Physics& physics, const glm::dvec3& gravity, double time) {
  if (time == 0 || gravity == glm::dvec3(0)) return;
  const glm::dvec3 down = glm::normalize(gravity);
  for (Crate& crate : crates_) {
    // Each gives the part of the velocity that is left.
    const auto go = [&](const glm::dvec3& velocity) {
      const double share = physics.sweep(crate, velocity * time);
      crate.center += velocity * (time * share);
      return share < 1 ? glm::dvec3(0) : velocity;
    };
    const glm::dvec3 falling = down * glm::dot(crate.velocity, down);
    glm::dvec3 sliding = crate.velocity - falling;
    const glm::dvec3 fell = go(falling + gravity * time);
    if (const double speed = glm::length(sliding); speed > 0 && fell == glm::dvec3(0))
      sliding *= std::max(0.0, 1 - friction * glm::length(gravity) * time / speed);
    crate.velocity = fell + go(sliding);
    physics.place(crate);
  }
}

}  // namespace bearing::sim
