#pragma once

#include "bearing/gait.hpp"

namespace bearing::detail {

/// step_gait() for input that has been checked.
Gait advance_gait(const Settings& settings, GaitState& state, const GaitInput& input, double time);

}  // namespace bearing::detail
