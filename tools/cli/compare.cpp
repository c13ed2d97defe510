#include "sim/compare.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "files.hpp"

namespace bearing::cli {

Status compare(const RunOptions& options) {
  const std::vector<files::Change> changes = read_assignments(options.assignments);
  Status worst = held;
  for (const std::string& file : options.files) {
    sim::Scenario scenario = sim::load_scenario(files::path_from_utf8(file));
    sim::override_settings(scenario, changes);
    const auto all = sim::endings(scenario, sim::Stage(scenario), options.pace.jitter.value_or(1));

    fmt::print("{}, after {} s\n", files::printable(scenario.name), scenario.duration);
    fmt::print("{:<13}{:>30}{:>10}{:>20}{:>30}\n", "", "position (m)", "facing", "view yaw, pitch",
               "camera (m)");
    for (const auto& [pace, frame] : all) {
      const Vec3 eye = frame.camera.position;
      fmt::print("{:<13}{:10.4f}{:10.4f}{:10.4f}{:10.3f}{:10.3f}{:10.3f}{:10.4f}{:10.4f}{:10.4f}\n",
                 pace, frame.position.x, frame.position.y, frame.position.z, frame.motion.facing,
                 frame.camera.yaw, frame.camera.pitch, eye.x, eye.y, eye.z);
    }
    const sim::Spread spread = sim::spread_of(all);
    fmt::print("spread: position {:.3f} cm, facing {:.4f}°, view {:.4f}°, camera {:.3f} cm\n",
               spread.position * 100, spread.facing, spread.view, spread.camera * 100);
    fmt::print("{}\n", spread.small()
                           ? "That is within 2 cm and 0.25°."
                           : "That is over 2 cm or 0.25°. Walls, sight and camera volumes are met "
                             "only between steps, which can cause this.");
    if (!spread.small()) worst = not_held;
  }
  return worst;
}

}  // namespace bearing::cli
