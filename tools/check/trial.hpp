// One play of a scenario, or of a level by the bot, in front of the judge.
#pragma once

#include "check/judge.hpp"
#include "sim/simulation.hpp"

namespace bearing::check {

/// A short stretch of a play, for drawing.
struct Footstep {
  double time = 0;
  glm::dvec3 feet{0};
  bool locked = false;
  bool teleported = false;
  std::optional<double> shortest_arm{};
};

struct Trial {
  Findings findings;
  std::vector<Footstep> trail;  ///< Bounded, however long the play.
  std::optional<std::uint64_t> seed;
  double coverage = 0;  ///< With a seed: the share of the level that the bot reached.
};

Trial try_script(const sim::Scenario& scenario, const sim::Stage& stage,
                 double hidden_time = usual_hidden_time);

/// The bot plays for the scenario's duration, and leaves what it did there as the script.
Trial try_level(sim::Scenario& scenario, sim::Stage& stage, std::uint64_t seed,
                double hidden_time = usual_hidden_time);

}  // namespace bearing::check
