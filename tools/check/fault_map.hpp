// An SVG of one trial: its faults on a map of the level, their rates, and the arm over time.
#pragma once

#include "check/report.hpp"

namespace bearing::check {

std::string fault_map(const Report& report, const Limits& limits, const sim::Scenario& scenario,
                      const sim::Level& level);

}  // namespace bearing::check
