#include <gtest/gtest.h>

#include <algorithm>

#include "sim/compare.hpp"
#include "support/bot.hpp"

namespace bearing::test {
namespace {

// Ten seconds on open ground, with inputs at instants that no step rate lands on by itself.
sim::Scenario random_script(const Settings& settings, std::uint32_t seed) {
  Dice dice(seed);
  sim::Scenario scenario;
  scenario.duration = 10;
  scenario.settings = settings;
  for (TargetId id = 1; id <= 4; ++id)
    scenario.targets.push_back({id, dice.point(12, 3), id % 2 == 0 ? dice.point(1.5, 0) : Vec3{}});
  for (CameraId id = 1; id <= 3; ++id) {
    scenario.cameras.push_back({"fixed",
                                {.id = id,
                                 .position = dice.point(40, 12),
                                 .pans = id == 2,
                                 .controls = id == 3 ? CutRule::preset : CutRule::ease},
                                {}});
  }
  double time = 0;
  while (time < 10) {
    sim::Action action{.time = time};
    if (dice.chance(0.6)) action.move = dice.chance(0.85) ? dice.stick() : Vec2{};
    if (dice.chance(0.5)) action.look = dice.chance(0.5) ? dice.stick() : Vec2{};
    if (dice.chance(0.1)) action.mouse = {dice.between(-30, 30), dice.between(-9, 9)};
    if (dice.chance(0.2)) action.press |= sim::lock_on;
    if (dice.chance(0.1)) action.press |= sim::dodge;
    if (dice.chance(0.3)) action.hold = dice.below(4);
    if (dice.chance(0.3)) action.release = 3 & ~action.hold;
    if (dice.chance(0.1)) action.forward_item = dice.chance(0.5);
    if (dice.chance(0.15)) action.cut_to = dice.chance(0.5) ? follow_camera : dice.below(4);
    scenario.actions.push_back(action);
    time += dice.between(0.05, 1);
  }
  return scenario;
}

// A target that walks into the character is met like a wall, and what follows is as touchy.
bool target_walks_into_character(const sim::Scenario& scenario, const sim::Stage& stage) {
  for (sim::Playback playback(scenario, stage, {.rate = 240}); !playback.finished();) {
    const sim::Frame& frame = playback.advance();
    if (frame.target && scenario.targets[frame.motion.target - 1].velocity != Vec3{} &&
        sim::ground_length(sim::wide(*frame.target) - frame.position) < 0.81)
      return true;
  }
  return false;
}

void report(const char* kind, std::vector<sim::Spread> all) {
  std::cout << kind << ": " << all.size() << " plays, "
            << std::count_if(all.begin(), all.end(), [](const auto& one) { return !one.small(); })
            << " over the limit";
  for (const auto& [name, part] : {std::pair{"position", &sim::Spread::position},
                                   {"camera", &sim::Spread::camera},
                                   {"facing", &sim::Spread::facing},
                                   {"view", &sim::Spread::view}}) {
    std::ranges::sort(all, {}, part);
    std::cout << "; " << name << " median " << all[all.size() / 2].*part << ", 99% "
              << all[all.size() * 99 / 100].*part;
  }
  std::cout << '\n';
}

// BEARING_PLAYS sets the number for each preset.
TEST(Rates, RandomPlaysEndTogetherUnderEveryPreset) {
  const char* asked = std::getenv("BEARING_PLAYS");
  const auto plays = static_cast<std::uint32_t>(asked != nullptr ? std::stoul(asked) : 100);
  std::vector<sim::Spread> open;
  std::vector<sim::Spread> touched;
  for (const Preset& preset : preset_table()) {
    for (std::uint32_t seed = 1; seed <= plays; ++seed) {
      const sim::Scenario scenario = random_script(preset.settings, seed);
      const sim::Stage stage(scenario);
      const sim::Spread spread = sim::spread_of(sim::endings(scenario, stage, seed));
      const bool touches = target_walks_into_character(scenario, stage);
      (touches ? touched : open).push_back(spread);
      EXPECT_TRUE(touches || spread.small()) << preset.name << ", seed " << seed;
    }
  }
  ASSERT_GT(open.size(), 2 * touched.size());
  report("open ground", open);
  if (!touched.empty()) report("a moving target touches the character", touched);
}

}  // namespace
}  // namespace bearing::test
