// Free movement and the dodge, one slice at a time.
#pragma once

#include "bearing/move.hpp"
#include "timing.hpp"

namespace bearing::detail {

/// The move stick in one step.
struct Intent {
  Flat stick;            ///< Past the dead zone.
  double yaw = 0;        ///< Of the stick, from up.
  double top_speed = 0;  ///< At full stick.
  bool pushed = false;
};

Intent intent_of(const MoveSettings& settings, Vec2 raw, bool sprint);

inline Flat wanted_velocity(const Intent& intent, Flat ahead) {
  return intent.pushed ? from_frame(intent.stick, ahead) * intent.top_speed : Flat{};
}

inline Flat wanted_velocity(const Intent& intent, double control_yaw) {
  return intent.pushed ? wanted_velocity(intent, heading(control_yaw)) : Flat{};
}

/// The control yaw through a slice, and the velocity that the stick asks for at its start.
struct Steering : Aim {
  Flat wanted;
};

inline Steering steering(const Intent& intent, Aim control) {
  return {control, wanted_velocity(intent, control.yaw)};
}

inline Flat velocity_of(const MoveState& state) { return {state.velocity_x, -state.velocity_z}; }

inline void set_velocity(MoveState& state, Flat velocity) {
  state.velocity_x = narrow(velocity.x) + 0.0F;
  state.velocity_z = narrow(-velocity.y) + 0.0F;
}

inline void turn_body(const MoveSettings& settings, MoveState& state, Aim aim, double time) {
  state.facing = to_yaw(state.facing + chase(state.facing, aim, settings.turn_rate, time).total);
}

/// Goes where the stick points and leaves the facing alone. Returns the travel.
Flat slide(const MoveSettings& settings, MoveState& state, const Steering& control, double time);

/// Goes and turns as move.travel says. Returns the travel.
Flat run(const MoveSettings& settings, MoveState& state, const Intent& intent,
         const Steering& control, double time);

/// Whether the velocity is within `slack` m/s of what the stick asks for and can stay there.
bool up_to_speed(const MoveSettings& settings, const MoveState& state, const Steering& control,
                 double slack);

/// `ahead` is where up on the stick points, and `back` where a resting stick goes.
void start_dodge(const DodgeSettings& settings, MoveState& state, const Intent& intent,
                 double ahead, double back);

inline bool dodging(const MoveState& state) { return state.dodge != Dodge::none; }

inline double dodge_speed(const DodgeSettings& settings) {
  return static_cast<double>(settings.distance) / settings.duration;
}

/// Counts the dodge down, and returns how much of `time` it used.
double spend_dodge(MoveState& state, double time);

/// A straight dodge. Returns the travel.
Flat roll(const Settings& settings, MoveState& state, double time);

/// Ends a dodge that has run out, and says whether it did.
inline bool finish_dodge(MoveState& state) {
  if (!dodging(state) || state.dodge_left > time_slack) return false;
  state.dodge = Dodge::none;
  state.dodge_left = 0;
  state.keeps_to_stick = true;
  return true;
}

/// What is left of a dodge's velocity: as much as the player asks for that way. So a dodge covers
/// its distance and no more with the stick at rest, and flows into the run with it held.
Flat after_dodge(Flat velocity, Flat wanted);

}  // namespace bearing::detail
