#include "sim/boxes.hpp"

#include <algorithm>

namespace bearing::sim {
namespace {

glm::dquat yawed(double degrees) {
  return glm::angleAxis(-glm::radians(degrees), glm::dvec3(0, 1, 0));
}

}  // namespace

glm::dvec3 center_at(const Box& box, double time) {
  return wide(box.center) + wide(box.velocity) * time +
         wide(box.sway) * std::sin(glm::radians(360 * time / box.period));
}

double yaw_at(const Box& box, double time) { return box.yaw + box.spin * time; }

glm::dquat rotation_at(const Box& box, double time) {
  return yawed(yaw_at(box, time)) *
         glm::angleAxis(glm::radians<double>(box.pitch), glm::dvec3(1, 0, 0)) *
         glm::angleAxis(-glm::radians<double>(box.roll), glm::dvec3(0, 0, 1));
}

Carry carry_of(const Box& box, const glm::dvec3& feet, double from, double to) {
  const double turn = box.spin * (to - from);
  const glm::dvec3 arm = feet - center_at(box, from);
  return {center_at(box, to) - center_at(box, from) + (yawed(turn) * arm - arm), turn};
}

// The shift is the chord of an arc, and the velocity is along the arc at its start.
Floor floor_of(const Carry& carry, double time) {
  if (time == 0) return {};
  const double half = glm::radians(carry.turn) / 2;
  const double arc = std::abs(half) < 1e-9 ? 1 : half / std::sin(half);
  const glm::dvec3 along = yawed(-carry.turn / 2) * carry.shift;
  return {narrow(along * glm::dvec3(arc, 1, arc) / time), static_cast<float>(carry.turn / time)};
}

float water_level(std::span<const Volume> waters, const glm::dvec3& point) {
  float level = no_water;
  for (const Volume& water : waters) {
    const glm::dvec3 from_center = glm::abs(yawed(-water.yaw) * (point - wide(water.center)));
    // Feet on the bottom are in the water, however they are rounded.
    if (glm::all(glm::lessThanEqual(from_center, wide(water.size) / 2.0 + 1e-3)))
      level = std::max(level, water.center.y + water.size.y / 2);
  }
  return level;
}

}  // namespace bearing::sim
