#include "checks.hpp"
#include "gait_step.hpp"
#include "timing.hpp"

namespace bearing::detail {
namespace {

constexpr double hip_half_life = 0.05;
constexpr double standing_speed = 0.01;

// The turn by `right` degrees about the model's up, in the axes of a joint.
BEARING_SMALL Quat turn_in_joint(Quat joint, Point up, double right) {
  const Point inverse{-joint.x, -joint.y, -joint.z};
  const double w = joint.w;
  const Point scaled = up * (w * w - dot(inverse, inverse)) + inverse * (2 * dot(inverse, up)) +
                       cross(inverse, up) * (2 * w);
  const SinCos half = sin_cos(-right / 2);
  const Vec3 part = narrow(unit_or(scaled, up) * half.sin);
  return {part.x, part.y, part.z, narrow(half.cos)};
}

}  // namespace

BEARING_HOT Gait advance_gait(const Settings& settings, GaitState& state, const GaitInput& input,
                              double time) {
  const Flat velocity = flat(input.velocity);
  const double speed = length(velocity);
  double goal = 0;
  if (input.strafing && speed > standing_speed) {
    const double off = wrap(yaw_of(velocity) - input.facing);
    state.backpedal = state.backpedal ? std::abs(off) >= settings.strafe.backpedal_off - angle_slack
                                      : std::abs(off) > settings.strafe.backpedal_on + angle_slack;
    const double most = settings.strafe.max_hip_yaw;
    goal = std::clamp(state.backpedal ? wrap(off + 180) : off, -most, most);
  } else {
    state.backpedal = false;
  }
  if (state.hip_yaw != goal && time > 0) {
    state.hip_yaw = eased(state.hip_yaw, goal, halved(time * (1 / hip_half_life))) + 0.0F;
  }
  const double rate = speed / std::max<double>(settings.move.speed, standing_speed);
  return {state.backpedal, narrow(state.backpedal ? -rate : rate), state.hip_yaw,
          0 - state.hip_yaw};
}

}  // namespace bearing::detail

namespace bearing {

using namespace detail;

BEARING_SMALL GaitResult step_gait(const Settings& settings, GaitState& state, float dt,
                                   const GaitInput& input) {
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.velocity, "input.velocity")
                          .finite(input.facing, "input.facing")
                          .error();
  if (error) return {{}, error};
  return {advance_gait(settings, state, input, counted(dt)), {}};
}

BEARING_SMALL JointTurns turn_joints(const Gait& gait, const Rig& rig) {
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
