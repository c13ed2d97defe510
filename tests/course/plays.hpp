// The body's course, in each of the ways that it is played.
#pragma once

#include "sim/playback.hpp"

namespace bearing::test {

struct Play {
  std::string name;
  sim::Scenario scenario;  ///< With its expectations still those of the level as it was written.
  glm::dquat tilt{1, 0, 0, 0};
  glm::dvec3 shift{0};
  bool rolls_back = false;

  /// A frame as it would be with no tilt.
  [[nodiscard]] sim::Frame upright(sim::Frame frame) const;
};

std::vector<Play> course_plays();

/// The ground of an upright level, for an engine that has no such plane.
sim::Box ground_box();

}  // namespace bearing::test
