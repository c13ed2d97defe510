// Which way things look after a teleport or a sudden change of up.
#pragma once

#include "body/frame.hpp"

namespace bearing::detail {

/// The yaw of a follow camera that a teleport has brought back.
Degrees arrival_yaw(const State& state);

/// Turns the view to a locked target at once, as far as the lock would turn it. A
/// lock that has only just been taken makes its usual turn, and one beyond `farthest` is about to
/// break.
void face_target(const Settings& settings, State& state, Point feet, double farthest);

/// Ends a step's use of what the game did before it, once the target is known.
void finish_arrival(const Settings& settings, State& state, const Surroundings& around,
                    double farthest);

}  // namespace bearing::detail
