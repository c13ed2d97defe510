// Strafing's decisions, one slice at a time.
#pragma once

#include "bearing/strafe.hpp"
#include "math/timing.hpp"

namespace bearing::detail {

/// How much of the strafe the other features leave room for.
enum class StrafeRoom : std::uint8_t { all, no_swing, none };

inline bool uses_button(const StrafeSettings& settings, bool held, bool allowed) {
  return held && allowed && settings.mode != StrafeMode::off;
}

/// Starts and ends the strafe from the buttons, and ends the swing from looking.
void decide_strafe(const StrafeSettings& settings, StrafeState& state, const StrafeInput& input,
                   StrafeRoom room, Events& events);

/// Ends a swing that has arrived or run out of time.
void settle_swing(const StrafeSettings& settings, StrafeState& state, double view_yaw,
                  Events& events);

double until_swing_ends(const StrafeSettings& settings, const StrafeState& state, double view_yaw);

/// Runs the swing's timer, and returns how far the view turns.
double swing(const StrafeSettings& settings, StrafeState& state, double view_yaw, double time);

}  // namespace bearing::detail
