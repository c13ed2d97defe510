// A stick that is let go springs a little way past its centre. That is told from a real reversal by
// being weak and brief, and the body travels by it but does not turn to it. It keeps real time.
#pragma once

#include "body/intent.hpp"
#include "math/timing.hpp"

namespace bearing::detail {

inline bool rebounding(const MoveState& state) { return state.spring == Spring::rebounding; }

/// Takes in the raw stick for a step of this length.
void watch_stick(const MoveSettings& settings, MoveState& state, Vec2 raw, const Intent& intent,
                 double time);

inline double until_rebound_ends(const MoveState& state) {
  return rebounding(state) ? state.spring_left : never;
}

void elapse_rebound(MoveState& state, double time);

}  // namespace bearing::detail
