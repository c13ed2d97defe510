#include "body/gait.hpp"
#include "math/springs.hpp"
#include "math/timing.hpp"
#include "targeting/geometry.hpp"

namespace bearing::detail {
namespace {

constexpr double hip_half_life = 0.05;
constexpr double person_standing_speed = 0.01;

}  // namespace

Gait advance_gait(const Settings& settings, GaitState& state, const GaitInput& input, double time) {
  const Flat velocity = flat(input.velocity);
  const double speed = length(velocity);
  const double standing_speed = person_standing_speed * body_scale(settings.camera);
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
  if (time > 0) state.hip_yaw = eased(state.hip_yaw, goal, kept_after(time, hip_half_life));
  const double rate = speed / std::max<double>(settings.move.speed, standing_speed);
  return {state.backpedal, narrow(state.backpedal ? -rate : rate), state.hip_yaw,
          0 - state.hip_yaw};
}

}  // namespace bearing::detail
