// Turns the hips and the spine of any rig.
#include "bearing/gait.hpp"
#include "math/vectors.hpp"
#include "state/checks.hpp"

namespace bearing {

using namespace detail;

namespace {

// The turn by `right` degrees about the model's up, in the axes of a joint.
Quat turn_in_joint(Quat joint, Point up, double right) {
  const Point inverse{-joint.x, -joint.y, -joint.z};
  const double w = joint.w;
  const Point scaled = up * (w * w - dot(inverse, inverse)) + inverse * (2 * dot(inverse, up)) +
                       cross(inverse, up) * (2 * w);
  const SinCos half = sin_cos(-right / 2);
  const Vec3 part = narrow(unit_or(scaled, up) * half.sin);
  return {part.x, part.y, part.z, narrow(half.cos)};
}

}  // namespace

JointTurns turn_joints(const Gait& gait, const Rig& rig) {
  const Error error = Check()
                          .finite(gait.hip_yaw, "gait.hip_yaw")
                          .finite(gait.spine_yaw, "gait.spine_yaw")
                          .finite(rig.up, "rig.up")
                          .that(rig.up != Vec3{}, "rig.up", "must not be zero")
                          .finite(rig.pelvis, "rig.pelvis")
                          .finite(rig.spine, "rig.spine")
                          .error();
  if (error) return {.error = error};
  const Point up = unit_or(widen(rig.up), {0, 1, 0}) * (rig.left_handed ? -1 : 1);
  return {{},
          turn_in_joint(rig.pelvis, up, gait.hip_yaw),
          turn_in_joint(rig.spine, up, gait.spine_yaw)};
}

}  // namespace bearing
