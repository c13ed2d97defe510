// The camera's questions to the world.
#pragma once

#include "body/frame.hpp"

namespace bearing::detail {

/// How far ahead of the camera its near plane is. When the settings do not say, it is what suits
/// their radius.
inline double near_plane_of(const CameraSettings& settings) {
  constexpr double share_of_radius = 0.4;
  // In metres for a person. A plane for a larger radius would not fit where the character does.
  constexpr double largest_radius = 0.6;
  if (settings.near_plane > 0) return settings.near_plane;
  return share_of_radius * std::min<double>(settings.radius, largest_radius * stature(settings));
}

/// From the middle of the near plane to a corner, for each metre that the plane is ahead.
inline double half_diagonal(const CameraSettings& settings, double fov) {
  return tan_degrees(fov / 2) * length(Flat{1, settings.aspect});
}

/// Sweeps spheres about the camera's own position.
class Probe {
 public:
  Probe(const CameraSettings& settings, double fov, const Surroundings& around)
      : around_(around),
        layers_(settings.collision_mask),
        near_(near_plane_of(settings) * length(Flat{1, half_diagonal(settings, fov)})) {
    // A guess at the near plane is not worth more room than was asked for.
    if (settings.near_plane == 0) near_ = std::min<double>(near_, settings.radius);
    roomy_ = std::max<double>(settings.radius, near_);
  }

  /// The sphere that the camera would like to keep empty.
  [[nodiscard]] double roomy() const { return roomy_; }
  /// The one that holds the near plane.
  [[nodiscard]] double near_plane() const { return near_; }
  /// For a line of sight.
  [[nodiscard]] double thin() const { return near_ / 10; }

  [[nodiscard]] double share(Point from, Point to, double radius) const {
    return around_.sweep(from, to, radius, layers_);
  }

  [[nodiscard]] bool clear(Point from, Point to, double radius) const {
    return share(from, to, radius) == 1;
  }

 private:
  const Surroundings& around_;
  LayerMask layers_;
  double near_;
  double roomy_ = 0;
};

}  // namespace bearing::detail
