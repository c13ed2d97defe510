// Which camera or zone the feet have chosen.
#pragma once

#include "state/checks.hpp"

namespace bearing::detail {

/// In the volume's own axes, which are turned about the world's Y.
inline Point in_axes_of(const Volume& volume, Point way) {
  const Flat local = volume.yaw == 0 ? flat(way) : into_frame(flat(way), heading(volume.yaw));
  return {local.x, way.y, local.y};
}

inline bool holds(const Volume& volume, Vec3 feet, double border) {
  // Feet resting on the floor of a volume are in it, though physics may sink them a little at any
  // size.
  constexpr double floor_slack = 0.01;
  if (volume.size == Vec3{} || !usable(volume.yaw)) return false;
  const Point to = in_axes_of(volume, widen(feet) - widen(volume.center));
  return std::abs(to.x) <= volume.size.x / 2.0 + border &&
         std::abs(to.z) <= volume.size.z / 2.0 + border &&
         std::abs(to.y) <= volume.size.y / 2.0 + std::max(border, floor_slack);
}

/// The highest priority wins, then the one that is active, and then the lowest id.
template <class Placed>
bool outranks(const Placed& one, const std::optional<Placed>& best, std::uint32_t active) {
  if (!best) return true;
  if (one.priority != best->priority) return one.priority > best->priority;
  return best->id != active && (one.id == active || one.id < best->id);
}

}  // namespace bearing::detail
