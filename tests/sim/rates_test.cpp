#include <gtest/gtest.h>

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
  for (double time = 0; time < 10; time += dice.between(0.05, 1)) {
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
  }
  return scenario;
}

TEST(Rates, RandomPlaysEndTogetherUnderEveryPreset) {
  const char* asked = std::getenv("BEARING_PLAYS");
  const auto plays = static_cast<std::uint32_t>(asked != nullptr ? std::stoul(asked) : 50);
  std::vector<double> metres;
  std::vector<double> degrees;
  for (const Preset& preset : preset_table()) {
    for (std::uint32_t seed = 1; seed <= plays; ++seed) {
      const sim::Scenario scenario = random_script(preset.settings, seed);
      const sim::Spread spread = sim::spread_of(sim::endings(scenario, sim::Stage(scenario), seed));
      metres.push_back(std::max(spread.position, spread.camera));
      degrees.push_back(std::max(spread.facing, spread.view));
      EXPECT_TRUE(spread.small()) << preset.name << ", seed " << seed << ": " << spread.position << " " << spread.camera
                                  << " m, " << spread.facing << " " << spread.view << " degrees";
      if (!spread.small() && std::getenv("DUMP")) { FILE* f=fopen(("/tmp/r-"+std::string(preset.name)+std::to_string(seed)+".toml").c_str(),"w"); auto s=scenario; for(auto&c:s.cameras)c.name+=std::to_string(c.fixed.id); fputs(sim::scenario_toml(s,"/tmp/x").c_str(),f); fclose(f);}
    }
  }
  for (std::vector<double>* all : {&metres, &degrees}) {
    std::sort(all->begin(), all->end());
    std::cout << (all == &metres ? "metres" : "degrees") << ": median " << (*all)[all->size() / 2]
              << ", 99th percentile " << (*all)[all->size() * 99 / 100] << ", worst " << all->back() << '\n';
  }
}

}  // namespace
}  // namespace bearing::test
