// Targets: a drone for each, or one giant for the points of an enemy that fights.
#pragma once

#include <vector>

#include "playground/session.hpp"
#include "playground/shape.hpp"

namespace bearing::playground {

void add_enemies(const Session& session, const Moment& moment, std::vector<Shape>& shapes);

}  // namespace bearing::playground
