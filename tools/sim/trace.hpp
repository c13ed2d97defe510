#pragma once

#include "sim/simulation.hpp"

namespace bearing::sim {

/// One line of JSON, with its line end.
std::string trace_line(const Frame& frame, const Scenario& scenario);

/// An event of this frame, in words.
std::string describe(Event event, const Frame& frame, const Scenario& scenario);

}  // namespace bearing::sim
