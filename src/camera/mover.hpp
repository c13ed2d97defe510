// Gets the camera from where it was to as near as it may be to where its arm now puts it. These are
// the rules that hold when the forecast was wrong.
#pragma once

#include "camera/forecast.hpp"

namespace bearing::detail {

class Mover {
 public:
  /// Made before the arm is eased, since it goes by the length that the arm had.
  Mover(const CameraSettings& settings, Clearance& state, const Subject& subject,
        const Outlook& outlook);

  Point go(const Room& room);

 private:
  [[nodiscard]] Point on_arm(Flat swerve, double size) const {
    return root_ + point_of(swerved(asked_, swerve, size));
  }
  [[nodiscard]] bool sees(Point position) const {
    return probe_.clear(root_, position, probe_.tight());
  }
  [[nodiscard]] bool can_reach(Point position) const {
    return probe_.clear(from_, position, probe_.near_plane());
  }

  [[nodiscard]] std::optional<Point> squeezed(double size, double free) const;
  [[nodiscard]] std::optional<Point> retreat() const;
  [[nodiscard]] std::optional<Point> step_out(Point wanted) const;
  [[nodiscard]] Point slid(Point position, Point wanted) const;

  Point in_sight(Point position);
  bool stand_behind(Point position);
  Point taken_up(Point position);

  const CameraSettings& settings_;
  Clearance& state_;
  const Outlook& outlook_;
  const Probe& probe_;
  Point root_;
  Polar asked_;
  Point feet_;
  double time_;
  Point from_;
  Point seen_from_;
  double stride_ = 0;    ///< The farthest that it goes in this step of its own accord.
  double shortest_ = 0;  ///< The shortest arm that would be no jolt.
};

}  // namespace bearing::detail
