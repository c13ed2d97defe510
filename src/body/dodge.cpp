#include "body/dodge.hpp"

namespace bearing::detail {

void start_dodge(const DodgeSettings& settings, MoveState& state, const Intent& intent,
                 double ahead, double back) {
  if (dodging(state)) return;
  state.dodge = intent.pushed ? Dodge::roll : Dodge::backstep;
  state.dodge_yaw = to_yaw(intent.pushed ? ahead + intent.yaw : back);
  state.dodge_left = settings.duration;
}

double spend_dodge(MoveState& state, double time) {
  const double used = std::min<double>(time, state.dodge_left);
  state.dodge_left = narrow(state.dodge_left - used);
  return used;
}

Flat roll(const Settings& settings, MoveState& state, double time) {
  if (state.dodge == Dodge::roll) turn_body(settings.move, state, {state.dodge_yaw}, time);
  const Flat velocity = heading(state.dodge_yaw) * dodge_speed(settings.dodge);
  set_velocity(state, velocity);
  return velocity * spend_dodge(state, time);
}

Flat after_dodge(Flat velocity, Flat wanted) {
  const double squared = dot(velocity, velocity);
  return squared > 0 ? velocity * std::clamp(dot(wanted, velocity) / squared, 0.0, 1.0) : Flat{};
}

}  // namespace bearing::detail
