// What the player's input comes to, given the mode, the stance and what the game forbids.
#pragma once

#include "body/frame.hpp"
#include "body/intent.hpp"

namespace bearing::detail {

inline bool floats(Mode mode) { return mode == Mode::swim || mode == Mode::fly; }

/// Settles the mode and the stance, and gives the input that the later stages obey. Its `go` is in
/// the body frame.
Input permit(const Settings& settings, State& state, const Input& input,
             const Surroundings& around);

/// How far a swimmer's feet are below where they float. With no surface named it is `never`.
double depth_under_surface(const BodySettings& settings, const Input& input, Point feet);

/// Turns a swimmer's or a flyer's stick by the view's pitch, and sets the climb.
void follow_pitch(const Settings& settings, const Input& input, double pitch, Point feet,
                  Intent& intent);

}  // namespace bearing::detail
