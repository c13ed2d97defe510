// A place on a track is a leg's index plus the fraction of the way along that leg.
#pragma once

#include <span>

#include "body/frame.hpp"

namespace bearing::detail {

/// The game's points, read in the body frame.
struct Track {
  std::span<const Vec3> points;
  const Frame& frame;
  double height_weight = 0;  ///< 0 measures along the ground, as controls do, and 1 in space.

  [[nodiscard]] std::size_t size() const { return points.size(); }
  [[nodiscard]] Point measured(Point p) const { return {p.x, p.y * height_weight, p.z}; }
};

/// The place nearest to a point, of the whole track.
double nearest_place(Track track, Point point);

/// Slides from `place` toward the nearest place in its own stretch of track. It goes no more than
/// twice as far as the character did, so it can neither jump a corner nor hop across a hairpin.
double follow_track(Track track, double place, Point point, double travelled);

/// The way the track runs, rounded off at corners; `fallback` if it has no length there.
double track_yaw(Track track, double place, double fallback);

/// The point at a place, rounded off at corners.
Point track_point(Track track, double place);

}  // namespace bearing::detail
