// The closed forms of running and strafing, over one slice.
#pragma once

#include "bearing/move.hpp"
#include "body/intent.hpp"
#include "math/ramps.hpp"

namespace bearing::detail {

/// The control yaw through a slice, and the velocity that the stick asks for at its start.
struct Steering : Heading {
  Flat wanted;
};

inline Steering steering(const Intent& intent, Heading control) {
  return {intent.in_world ? Heading{} : control, wanted_velocity(intent, control.yaw)};
}

inline Flat velocity_of(const MoveState& state) { return {state.velocity_x, -state.velocity_z}; }

inline void set_velocity(MoveState& state, Flat velocity) {
  state.velocity_x = narrow(velocity.x) + 0.0F;
  state.velocity_z = narrow(-velocity.y) + 0.0F;
}

inline void turn_body(const Intent& intent, MoveState& state, Heading aim, double time) {
  state.facing = to_yaw(state.facing + chase(state.facing, aim, intent.turn_rate, time).total);
}

/// Goes where the stick points and leaves the facing alone. Returns the travel.
Flat slide(const Intent& intent, MoveState& state, const Steering& control, double time);

/// Goes and turns as move.travel says. Returns the travel.
Flat run(const MoveSettings& settings, MoveState& state, const Intent& intent,
         const Steering& control, double time);

/// Whether the velocity is within `slack` m/s of what the stick asks for and can stay there.
bool up_to_speed(const Intent& intent, const MoveState& state, const Steering& control,
                 double slack);

}  // namespace bearing::detail
