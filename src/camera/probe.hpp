// The camera's questions to the world.
#pragma once

#include "body/frame.hpp"

namespace bearing::detail {

class Probe {
 public:
  /// `scale` shrinks every sphere, for a shot that is nearly one the game placed.
  Probe(const CameraSettings& settings, double fov, const Surroundings& around, double scale = 1)
      : around_(around), layers_(settings.collision_mask) {
    const double tall = tan_degrees(fov / 2);
    const double wide = tall * settings.aspect;
    const double to_corner = std::sqrt(1 + tall * tall + wide * wide);
    near_ = settings.near_plane > 0 ? settings.near_plane * to_corner
                                    : settings.radius * std::min(0.4 * to_corner, 1.15);
    roomy_ = std::max<double>(settings.radius, 1.13 * near_) * scale;
    near_ *= scale;
  }

  /// The sphere that the camera would like to keep empty.
  [[nodiscard]] double roomy() const { return roomy_; }
  /// The one that it is placed with. It is a little over the next, so that a camera which has come
  /// up against something can still be swept away from it.
  [[nodiscard]] double tight() const { return 1.1 * near_; }
  /// The one that holds the near plane, and is never entered.
  [[nodiscard]] double near_plane() const { return near_; }
  /// For a line of sight.
  [[nodiscard]] double thin() const { return 0.1 * near_; }

  [[nodiscard]] double share(Point from, Point to, double radius) const {
    return around_.sweep(from, to, radius, layers_);
  }

  [[nodiscard]] bool clear(Point from, Point to, double radius) const {
    return share(from, to, radius) == 1;
  }

  /// How many metres a sphere gets. One that starts in contact says nothing of what lies ahead, so
  /// a smaller one goes instead, and stops as far short of what it meets.
  [[nodiscard]] double reach(Point from, Point to, double radius) const {
    const double whole = length(to - from);
    for (const double part : {1.0, 0.6, 0.2}) {
      const double free = share(from, to, radius * part);
      if (free == 1) return whole;
      if (free * whole >= 0.02 * radius) return std::max(0.0, free * whole - radius * (1 - part));
    }
    return 0;
  }

 private:
  const Surroundings& around_;
  LayerMask layers_;
  double near_ = 0;
  double roomy_ = 0;
};

}  // namespace bearing::detail
