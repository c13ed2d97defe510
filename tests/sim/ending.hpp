#pragma once

#include "sim/playback.hpp"

namespace bearing::test {

/// How a scenario ends, for a character that is at full speed at once.
inline sim::Frame ending(const std::string& text) {
  const sim::Scenario scenario =
      sim::parse_scenario("settings.move.acceleration = 0\n" + text, "test.toml");
  const sim::Stage stage(scenario);
  sim::Playback playback(scenario, stage);
  while (!playback.finished()) playback.advance();
  return playback.simulation().frame();
}

}  // namespace bearing::test
