// The dodge, which takes the body from the stick for a while.
#pragma once

#include "body/travel.hpp"

namespace bearing::detail {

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
