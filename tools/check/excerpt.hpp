// Cuts a fault out of a long play, as a short scenario.
#pragma once

#include "check/fault.hpp"
#include "sim/simulation.hpp"

namespace bearing::check {

struct Excerpt {
  sim::Scenario scenario;
  Fault fault;  ///< As the judge finds it in the excerpt.
};

/// A scenario cannot hold all of a controller's state, so starts ever further back are played
/// until one shows the same fault. The last resort is the play from its beginning.
Excerpt excerpt_of(const sim::Scenario& scenario, const sim::Stage& stage, const Fault& fault,
                   double hidden_time = usual_hidden_time);

}  // namespace bearing::check
