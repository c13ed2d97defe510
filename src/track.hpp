// A place on a track is a leg's index plus the fraction of the way along that leg.
#pragma once

#include <span>

#include "vectors.hpp"

namespace bearing::detail {

using Track = std::span<const Vec3>;

/// The place nearest to a point, of the whole track.
double nearest_place(Track track, Point point);

/// Slides from `place` toward the nearest place in its own stretch of track. It goes no more than
/// twice as far as the character did, so it can neither jump a corner nor hop across a hairpin.
double follow_track(Track track, double place, Point point, double travelled);

/// The way the track runs, rounded off at corners; `fallback` if it has no length there.
double track_yaw(Track track, double place, double fallback);

}  // namespace bearing::detail
