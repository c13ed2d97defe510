// How far apart one scenario ends at different frame rates.
#pragma once

#include "sim/playback.hpp"

namespace bearing::sim {

struct Spread {
  static constexpr double metres_allowed = 0.02;
  static constexpr double degrees_allowed = 0.25;

  double position = 0;
  double camera = 0;
  double facing = 0;
  double view = 0;

  [[nodiscard]] bool small() const {
    return std::max(position, camera) <= metres_allowed &&
           std::max(facing, view) <= degrees_allowed;
  }
};

struct Ending {
  std::string pace;
  Frame frame;
};

/// At 30, 60, 144 and 240 steps a second and with jitter, with every input on its own instant.
std::vector<Ending> endings(const Scenario& scenario, const Stage& stage, std::uint64_t seed);

/// The largest difference between any two.
Spread spread_of(const std::vector<Ending>& all);

}  // namespace bearing::sim
