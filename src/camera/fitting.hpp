// Where a camera that looks one way must stand to show some things.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// Things are fitted within this share of the screen, which leaves room for them to move.
inline constexpr double fitted_share = 0.8;

struct Ball {
  Point center;
  double radius = 0;
};

/// How large a target is in the picture. A bare point is taken for the top half of a person.
inline double framed_radius(const Target& target, double pivot_height) {
  constexpr double half_a_person = 0.4;
  if (target.frame_radius > 0) return target.frame_radius;
  return std::max<double>(target.radius, half_a_person * pivot_height);
}

/// The shifts along one axis of the screen that show some balls. Each metre that the camera backs
/// off allows `slope` more each way.
struct Leeway {
  double slope = 0;
  double least = -never;
  double most = never;

  void show(double across, double ahead, double radius) {
    const double spare = slope * ahead - radius * length(Flat{1, slope});
    least = std::max(least, across - spare);
    most = std::min(most, across + spare);
  }

  /// How far the camera must back off for one shift to suit both.
  [[nodiscard]] double back_for(const Leeway& other) const {
    return std::max(least - other.most, other.least - most) / (slope + other.slope);
  }

  [[nodiscard]] double nearest(double shift, double back) const {
    return std::max(least - slope * back, std::min(shift, most + slope * back));
  }
};

/// The same for both axes.
struct Fit {
  Fit(double fov, double aspect, double share)
      : across{tan_degrees(fov / 2) * share * aspect}, up{tan_degrees(fov / 2) * share} {}

  void show(const Eye& eye, const Ball& ball) {
    const Point seen = seen_by(eye, ball.center);
    across.show(seen.x, seen.z, ball.radius);
    up.show(seen.y, seen.z, ball.radius);
  }

  [[nodiscard]] double back_for(const Fit& other) const {
    return std::max(across.back_for(other.across), up.back_for(other.up));
  }

  [[nodiscard]] Flat nearest(Flat shift, double back) const {
    return {across.nearest(shift.x, back), up.nearest(shift.y, back)};
  }

  Leeway across;
  Leeway up;
};

}  // namespace bearing::detail
