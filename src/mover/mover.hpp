// Moves the capsule. Going across and going up or down are separate sweeps, so that a steep slope
// is a wall to the first and a slide to the second, and never lifts the body.
#pragma once

#include "mover/capsule.hpp"

namespace bearing::detail {

class CapsuleMover {
 public:
  CapsuleMover(const BodySettings& settings, const CapsuleMove& move, World world);

  BodyResult run();

 private:
  struct Wall {
    Touch touch;
    Point normal;  ///< Level.
  };

  // What a stride changes, and can take back.
  struct Place {
    Point feet;
    std::optional<Touch> floor;
    std::optional<Wall> wall;
    std::optional<Touch> step;  ///< The edge that it has just been lifted over.
  };

  [[nodiscard]] bool walkable(const Touch& touch) const;
  [[nodiscard]] bool upright(const Touch& touch) const;
  /// Level, and uphill. Its length is the rise for each metre.
  [[nodiscard]] Point grade_of(Point normal) const;

  // mover.cpp
  /// Moves the feet as far as they can go, and never backward.
  std::optional<Touch> go(Point way);
  void walk(Point way);
  void stride(Point way);
  void guard_ledge(const Place& before, Point way);
  void fly(Point way, double rise);
  void describe_wall(BodyResult& result) const;

  // across.cpp
  void go_across(Point way);
  bool step_up(const Touch& touch);
  void round_corner(Point start, Point way);
  void slip(Point way);

  // vertical.cpp
  void go_vertically(double rise);
  void hold_to_floor(double reach);
  bool floor_under(Point feet);

  const BodySettings& settings_;
  const CapsuleMove& move_;
  Capsule capsule_;
  SinCos steepest_;
  double reach_;  ///< How far down the floor holds a body that walks.
  Place at_;
  bool steps_ = false;
  bool ceiling_ = false;
};

/// A slope is walkable within this much of its limit's sine or cosine, since normals are rounded.
inline constexpr double slope_slack = 1e-4;
/// Of the radius, as is the next. The floor is found again after each stride.
inline constexpr double longest_stride = 0.75;
/// The ball that feels for a floor: too wide for the gaps in a grating, and too narrow to touch the
/// edge that the capsule hangs on.
inline constexpr double feeler_radius = 0.25;

}  // namespace bearing::detail
