// The parts of a scenario that never change, made ready for queries.
#pragma once

#include "sim/physics.hpp"
#include "sim/targets.hpp"

namespace bearing::sim {

class Stage {
 public:
  /// These throw files::BadInput.
  explicit Stage(const Scenario& scenario, const Progress& progress = {});
  Stage(const Scenario& scenario, Level meshes, const Progress& progress = {});

  /// The scenario's own, or else the level's.
  [[nodiscard]] Vec3 start_of(const Scenario& scenario) const;
  [[nodiscard]] const std::vector<TargetPath>& targets_of(const Scenario& scenario) const;
  /// Writes those two into the scenario.
  void furnish(Scenario& scenario) const;

  Level level;
  Physics physics;
  std::vector<Volume> waters;
  std::vector<FixedCamera> cameras;
  std::vector<Zone> zones;
  TargetIndex target_index;  ///< Of the targets that play starts with.

 private:
  std::vector<TargetPath> level_targets_;
  std::vector<Camera> owners_;                       // Of the points that the cameras refer to.
  std::vector<std::vector<SettingChange>> changes_;  // Of each zone.
};

}  // namespace bearing::sim
