#pragma once

#include "sim/simulation.hpp"

namespace bearing::sim {

/// One line of JSON, with its line end.
std::string trace_line(const Frame& frame, const Scenario& scenario);

}  // namespace bearing::sim
