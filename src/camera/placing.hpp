// From the director's shot to one that is clear of the world.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

Subject subject_of(const State& state, const Surroundings& around);

/// A blend that the world leaves no way becomes a cut.
Shot cleared_shot(const Settings& settings, State& state, const Shot& shot, const Subject& subject,
                  const Surroundings& around);

}  // namespace bearing::detail
