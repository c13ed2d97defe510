// Backs the follow camera off and shifts it, to keep the targets that the game names in the
// picture.
#pragma once

#include "body/frame.hpp"
#include "camera/shot.hpp"

namespace bearing::detail {

/// Works out what the view that a step has left needs, and eases toward it for `time`.
void follow_group(const Settings& settings, State& state, const Input& input, List<Target> targets,
                  const Surroundings& around, Point feet, double time);

Shot grouped(Shot shot, const State& state, Point pivot);

}  // namespace bearing::detail
