// The two ends of a step: what the game's values mean on the way in, and the motion on the way out.
#pragma once

#include "slices.hpp"

namespace bearing::detail {

/// Compares where the body went with where the last step sent it.
void learn_from_body(const Settings& settings, State& state, const Surroundings& around,
                     const Clock& clock);

Intent read_sticks(const Settings& settings, State& state, const Input& input,
                   const Surroundings& around, const Clock& clock);

/// The body's own through the last step. The first step has none.
std::optional<Flat> last_velocity(const State& state, const Surroundings& around);

Motion leave_body_frame(const Step& step, State& state, const Stride& stride, const Events& events);

/// The camera follows the body as it is drawn, which does not bump on stairs.
Vec3 drawn_feet(const State& state, Vec3 feet);
Surroundings drawn_surroundings(const State& state, Vec3 feet, World world);

/// How things stand, with no travel.
Motion motion_of(const Settings& settings, const State& state, Error error = {});

}  // namespace bearing::detail
