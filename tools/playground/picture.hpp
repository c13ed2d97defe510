// What the renderer is given for one frame.
#pragma once

#include <glm/mat4x4.hpp>
#include <vector>

#include "playground/session.hpp"
#include "playground/shape.hpp"

namespace bearing::playground {

struct Picture {
  /// Fills itself anew, for a screen whose width is `aspect` times its height.
  void compose(const Session& session, float aspect);

  Moment moment;
  glm::mat4 clip_from_world{1};
  std::vector<Shape> props;
  std::vector<Shape> engulfing;  ///< The enemy that the camera is inside.
  std::vector<Shape> figure;
};

/// The boxes that never move.
std::vector<Shape> scenery_of(const sim::Scenario& scenario);
std::vector<Shape> waters_of(const sim::Scenario& scenario);

}  // namespace bearing::playground
