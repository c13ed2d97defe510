// Targets: a drone for each, or one giant for the points of an enemy that fights.
#pragma once

#include <vector>

#include "playground/session.hpp"
#include "playground/shape.hpp"

namespace bearing::playground {

/// The one that the camera is inside goes into `faded`.
void add_enemies(const Session& session, const Moment& moment, std::vector<Shape>& solid,
                 std::vector<Shape>& faded);

}  // namespace bearing::playground
