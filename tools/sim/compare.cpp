#include "sim/compare.hpp"

#include <fmt/core.h>

namespace bearing::sim {

std::vector<Ending> endings(const Scenario& scenario, const Stage& stage, std::uint64_t seed) {
  std::vector<Playback> runs;
  for (const double rate : {30, 60, 144, 240})
    runs.emplace_back(scenario, stage, Pace{.rate = rate, .land_on_times = true});
  runs.emplace_back(scenario, stage, Pace{.rate = 60, .jitter = seed});
  std::vector<Ending> all;
  for (Playback& run : runs) {
    while (!run.finished()) run.advance();
    all.push_back({fmt::format("{} Hz{}", run.rate(), &run == &runs.back() ? " jitter" : ""),
                   run.simulation().frame()});
  }
  return all;
}

Spread spread_of(const std::vector<Ending>& all) {
  Spread spread;
  for (const auto& [pace, a] : all) {
    for (const auto& [other_pace, b] : all) {
      spread.position = std::max(spread.position, glm::distance(a.position, b.position));
      spread.camera =
          std::max(spread.camera, glm::distance(wide(a.camera.position), wide(b.camera.position)));
      spread.facing = std::max(spread.facing, yaw_gap(a.motion.facing, b.motion.facing));
      spread.view = std::max({spread.view, yaw_gap(a.camera.yaw, b.camera.yaw),
                              yaw_gap(a.camera.pitch, b.camera.pitch)});
    }
  }
  return spread;
}

}  // namespace bearing::sim
