#include "sim/body.hpp"

namespace bearing::sim {
namespace {

// The capsule is 1.8 high, but its lowest 0.3 is a leg: a ray that finds the floor. So anything
// lower than that is a step, and slopes up to about 55 degrees can be walked.
constexpr double leg = 0.3;
constexpr Capsule trunk{0.35, 1.8 - leg};
constexpr glm::dvec3 to_center{0, leg + trunk.height / 2, 0};
constexpr double skin = 0.002;
constexpr double gravity = 20;
constexpr double jump_speed = 7;

// Sweeps the trunk, and then slides it along up to three surfaces. On foot they all count as
// upright walls, so that the edge of a box is not a ramp.
bool slide(const Physics& physics, glm::dvec3& feet, glm::dvec3 way, bool on_foot) {
  const glm::dvec3 asked = way;
  for (int surface = 0; surface < 4; ++surface) {
    const auto hit = physics.sweep(trunk, feet + to_center, feet + to_center + way);
    if (!hit) {
      feet += way;
      return surface == 0;
    }
    glm::dvec3 normal = hit->normal;
    if (on_foot)
      normal = ground_length(normal) > 1e-3 ? glm::normalize(glm::dvec3(normal.x, 0, normal.z))
                                            : -glm::normalize(way);
    // It stops a skin short, and drifts back out to a skin if it has got nearer.
    const double closing = std::max(-glm::dot(way, normal), 1e-12);
    const double share = std::max(0.0, hit->fraction - skin / closing);
    const double gap = (hit->fraction - share) * closing;
    feet += way * share;
    way *= 1 - share;
    way -= normal * glm::dot(way, normal);
    if (glm::dot(way, asked) <= 1e-12) break;
    way += normal * std::max(1e-6, skin / 2 - gap);
  }
  return false;
}

}  // namespace

void Body::place(const Physics& physics, const glm::dvec3& feet) {
  feet_ = feet;
  feet_.y = std::max(feet_.y, physics.ground());
  for (int attempt = 0; attempt < 64; ++attempt) {
    const auto way = physics.way_out(trunk, feet_ + to_center);
    if (!way) break;
    const bool into_ground = feet_.y + way->y < physics.ground() - skin;
    // With no way out but down, or none at all, it goes up.
    feet_ += into_ground || attempt >= 8 ? glm::dvec3(0, 1, 0) : *way + glm::normalize(*way) * skin;
  }
  feet_.y = std::max(feet_.y, physics.ground());
  climb_ = 0;
  grounded_ = stand(physics, skin);
}

// Sets the feet on a floor between a leg's length above them and `reach` below.
bool Body::stand(const Physics& physics, double reach) {
  const double floor = std::max(
      physics.ground(),
      physics.surface_below(feet_ + glm::dvec3(0, leg, 0), leg + reach).value_or(physics.ground()));
  if (floor < feet_.y - reach) return false;
  const double rise = floor - feet_.y;
  const auto hit =
      physics.sweep(trunk, feet_ + to_center, feet_ + to_center + glm::dvec3(0, rise, 0));
  if (hit && rise < 0) return false;
  feet_.y = hit ? feet_.y + std::max(0.0, rise * hit->fraction - skin) : floor;
  return true;
}

// In short strides, so that a long step climbs a ramp as a short one does.
bool Body::walk(const Physics& physics, glm::dvec3 way) {
  const int strides = static_cast<int>(std::min(64.0, std::ceil(glm::length(way) / 0.15)));
  bool whole = true;
  for (int stride = 0; stride < strides; ++stride) {
    whole = slide(physics, feet_, way / static_cast<double>(strides), true) && whole;
    if (grounded_) grounded_ = stand(physics, leg);
  }
  return whole;
}

void Body::fly(const Physics& physics, double dt) {
  const double before = feet_.y;
  const double rise = std::max(climb_ * dt - gravity * dt * dt / 2, physics.ground() - feet_.y);
  climb_ -= gravity * dt;
  const bool lands = rise <= 0 && stand(physics, 1e-9 - rise);
  const bool clear = lands || slide(physics, feet_, {0, rise, 0}, false);
  feet_.y = std::max(feet_.y, physics.ground());
  const bool held = !clear && std::abs(feet_.y - before) < std::abs(rise) / 50;
  grounded_ = lands || (held && rise < 0);
  if (grounded_ || (!clear && climb_ > 0)) climb_ = 0;
}

bool Body::move(const Physics& physics, const glm::dvec3& displacement, bool jump, double dt) {
  if (jump && grounded_) {
    climb_ = jump_speed;
    grounded_ = false;
  }
  const bool whole = walk(physics, displacement);
  if (!grounded_) fly(physics, dt);
  return whole;
}

}  // namespace bearing::sim
