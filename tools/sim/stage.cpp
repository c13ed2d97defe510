#include "sim/stage.hpp"

#include <fmt/core.h>

#include "files.hpp"

namespace bearing::sim {
namespace {

Level announced(Level level, const Progress& progress) {
  if (progress && !level.indices.empty()) progress("Building collision", 0.4F);
  return level;
}

}  // namespace

Stage::Stage(const Scenario& scenario, const Progress& progress)
    : Stage(scenario, scenario.level.empty() ? Level{} : load_level(scenario.level, progress),
            progress) {}

Stage::Stage(const Scenario& scenario, Level meshes, const Progress& progress)
    : level(announced(std::move(meshes), progress)),
      physics(scenario.boxes, level),
      waters(scenario.waters),
      owners_(scenario.cameras) {
  for (const Camera& camera : owners_) cameras.push_back(camera.fixed);
  for (const ZoneEntry& entry : scenario.zones) {
    std::vector<SettingChange>& changes = changes_.emplace_back();
    for (const auto& [setting, value] : entry.settings) changes.push_back({setting->key, value});
    zones.emplace_back(entry.zone).settings = changes;
  }
  for (const Vec3 point : level.targets)
    level_targets_.push_back({static_cast<TargetId>(level_targets_.size() + 1), point});
  const std::vector<TargetPath>& targets = targets_of(scenario);
  for (std::size_t i = 0; i < targets.size(); ++i) target_index[targets[i].id] = i;
  if (const TargetId id = scenario.from_level.highest_id; id != 0 && !target_index.contains(id)) {
    throw files::BadInput(fmt::format(
        "{}:{}: there is no target {}: the file has no [[target]], and its level has {}",
        scenario.file, scenario.from_level.line, id, targets.size()));
  }
}

Vec3 Stage::start_of(const Scenario& scenario) const {
  const Vec3 own = scenario.character.position;
  return scenario.from_level.start && own == Vec3{} ? level.start.value_or(own) : own;
}

const std::vector<TargetPath>& Stage::targets_of(const Scenario& scenario) const {
  return scenario.from_level.targets && scenario.targets.empty() ? level_targets_
                                                                 : scenario.targets;
}

void Stage::furnish(Scenario& scenario) const {
  scenario.character.position = start_of(scenario);
  scenario.targets = targets_of(scenario);
  scenario.from_level = {};
}

}  // namespace bearing::sim
