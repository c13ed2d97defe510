// Plays a scenario's script into a simulation, and decides where each step ends.
#pragma once

#include <random>

#include "sim/simulation.hpp"

namespace bearing::sim {

struct Pace {
  std::optional<double> rate{};  ///< In place of the scenario's own.
  std::optional<std::uint64_t> jitter{};
  bool land_on_times = false;  ///< End a step at every time the file names, as jitter does.
};

/// A copy is a snapshot. The scenario and the stage must outlive it.
class Playback {
 public:
  /// Throws files::BadInput if the pace makes too many steps.
  Playback(const Scenario& scenario, const Stage& stage, const Pace& pace = {});

  [[nodiscard]] bool finished() const { return time() >= scenario_->duration - time_tolerance; }

  /// One step. Once finished it plays on, with whatever has been added to the script.
  const Frame& advance();

  [[nodiscard]] double time() const { return simulation_.frame().time; }
  [[nodiscard]] double rate() const { return rate_; }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] std::size_t actions_played() const { return next_action_; }
  [[nodiscard]] std::size_t samples_played() const { return next_sample_; }
  [[nodiscard]] std::size_t steering_played() const { return next_steer_; }

 private:
  void play_script();
  double next_landing();

  const Scenario* scenario_;
  Pace pace_;
  Simulation simulation_;
  double rate_;
  double rate_since_ = 0;
  std::int64_t steps_at_rate_ = 0;
  std::size_t next_action_ = 0;
  std::size_t next_sample_ = 0;
  std::size_t next_steer_ = 0;
  std::minstd_rand random_;
  std::vector<double> landings_;
  std::size_t next_landing_ = 0;
};

}  // namespace bearing::sim
