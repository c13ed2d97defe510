// Stepping in, out and around a point without drifting off the circle.
#pragma once

#include "bearing/settings.hpp"

namespace bearing {

/// Plain bytes, private to the library.
struct OrbitState {
  float inward = 0;
  float around = 0;
  float radius = 0;
  Degrees bearing = 0;
};

struct OrbitInput {
  Vec2 stick{};          ///< Raw. Up steps in and right circles to the right.
  Vec3 position{};       ///< The character's feet.
  Vec3 center{};         ///< At the end of the step.
  Vec3 center_travel{};  ///< How far the centre moves during the step.
  bool sprint = false;
  float radius = 0;  ///< Of what stands at the centre.
  float speed_scale = 1;
  Vec2 root_motion{};  ///< Metres around and in, on top of the stick's.
};

struct OrbitResult {
  Error error{};
  Vec3 displacement{};  ///< The chord of the true path, in world space.
  Vec3 velocity{};      ///< At the end of the step.
  Degrees bearing = 0;  ///< From the character to the centre at the end of the step.
};

BEARING_API OrbitResult step_orbit(const Settings& settings, OrbitState& state, float dt,
                                   const OrbitInput& input);

}  // namespace bearing
