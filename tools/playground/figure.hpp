// The character: a jointed figure whose only gaits are a forward walk and a forward run.
#pragma once

#include <vector>

#include "playground/session.hpp"
#include "playground/shape.hpp"

namespace bearing::playground {

/// The ground that one cycle, of two steps, covers at this speed.
double cycle_length(double speed);

void add_figure(const Session& session, const Moment& moment, std::vector<Shape>& shapes);

}  // namespace bearing::playground
