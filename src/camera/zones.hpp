// Zones lay their values over the camera's settings, before any other stage reads them.
#pragma once

#include "camera/shot.hpp"
#include "view/turning.hpp"

namespace bearing::detail {

/// The game's settings, as far as a zone has changed them.
Settings zoned(Settings settings, const ZoneState& state);

struct ZoneResult {
  Error error;
  Drift drift{};
};

/// Finds the zone that holds the feet, and eases toward it for `time`.
ZoneResult follow_zones(const Settings& settings, State& state, const Scene& scene, double time);

/// Shortens the follow camera's arm to a zone's bounds.
Shot bounded(Shot shot, const ZoneState& state, const Frame& frame, Point pivot);

}  // namespace bearing::detail
