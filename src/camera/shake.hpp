// Shake and kicks. They only turn the picture and flex its lens, so they cannot put the camera in a
// wall, and nothing reads them back.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// `shake` has been checked. It fades with its distance from `feet`.
void excite(Tremor& tremor, const Shake& shake, const Frame& frame, Vec3 feet);

void calm(const ShakeSettings& settings, Tremor& tremor, double time);

Shot shaken(const Settings& settings, const Tremor& tremor, Shot shot);

}  // namespace bearing::detail
