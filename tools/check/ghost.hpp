// The same camera in an empty world. Whatever it does was asked for, by the player or the game.
#pragma once

#include <optional>

#include "sim/simulation.hpp"

namespace bearing::check {

/// A second controller that is given the first one's inputs, feet, lock and view, so the two plays
/// cannot drift apart. A copy is a snapshot.
class Ghost {
 public:
  /// Its pose after the simulation's last step. It must be shown every step.
  CameraPose follow(const sim::Simulation& simulation);

 private:
  void start(const sim::Simulation& simulation);
  void step(const sim::Simulation& simulation);

  Controller controller_;
  CameraPose pose_;
  std::optional<double> time_;
  Vec3 feet_;
  TargetId target_ = 0;
};

}  // namespace bearing::check
