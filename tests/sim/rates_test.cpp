#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "files.hpp"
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
    scenario.cameras.push_back({fmt::format("fixed {}", id),
                                {.id = id,
                                 .position = dice.point(40, 12),
                                 .pans = id == 2,
                                 .controls = id == 3 ? CutRule::preset : CutRule::ease},
                                {}});
  }
  double time = 0;
  while (time < 10) {
    sim::Action action{.time = time};
    if (dice.chance(0.6)) action.set("move", dice.chance(0.85) ? dice.stick() : Vec2{});
    if (dice.chance(0.5)) action.set("look", dice.chance(0.5) ? dice.stick() : Vec2{});
    if (dice.chance(0.1)) action.set("mouse", Vec2{dice.between(-30, 30), dice.between(-9, 9)});
    if (dice.chance(0.2)) action.press |= sim::lock_on;
    if (dice.chance(0.1)) action.press |= sim::dodge;
    if (dice.chance(0.3)) action.hold = dice.below(4);
    if (dice.chance(0.3)) action.release = 3 & ~action.hold;
    if (dice.chance(0.1)) action.set("forward_item", dice.chance(0.5));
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

std::ptrdiff_t count_apart(const std::vector<sim::Spread>& all, double metres) {
  return std::ranges::count_if(all, [&](const auto& one) { return one.position > metres; });
}

void report(const char* kind, std::vector<sim::Spread> all) {
  std::cout << kind << ": " << all.size() << " plays, "
            << std::count_if(all.begin(), all.end(), [](const auto& one) { return !one.small(); })
            << " over the limit, " << count_apart(all, sim::Spread::metres_allowed)
            << " over 2 cm apart, " << count_apart(all, 0.2) << " over 20 cm";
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

// For each preset.
std::uint32_t plays_asked(std::uint32_t usual) {
  const char* asked = std::getenv("BEARING_PLAYS");
  return asked != nullptr ? static_cast<std::uint32_t>(std::stoul(asked)) : usual;
}

// What a game may add to each [[at]] of a random script.
struct Feature {
  const char* name;
  void (*add)(sim::Scenario& scenario, sim::Action& action, Dice& dice);
};

void add_aim(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.4)) (dice.chance(0.5) ? action.hold : action.release) |= sim::aim;
}

void add_swap(sim::Scenario& scenario, sim::Action& action, Dice& dice) {
  scenario.settings.camera.shoulder = 0.5F;
  if (dice.chance(0.3)) action.press |= sim::swap_shoulder;
}

void add_blend(sim::Scenario& scenario, sim::Action& action, Dice& dice) {
  if (action.time == 0) scenario.settings.cuts.blend = dice.between(0.2, 1.5);
}

void add_shake(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.3)) action.set("shake", dice.between(0, 1));
  if (dice.chance(0.3)) action.set("kick", dice.point(1, 1));
}

void add_view(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.2)) action.set("zoom", dice.between(-2, 2));
  if (dice.chance(0.2)) action.set("turn_view", Vec2{dice.between(-9, 9), dice.between(-9, 9)});
}

void add_time_scale(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  constexpr std::array scales{0.0F, 0.1F, 0.5F, 1.0F, 2.0F};
  if (dice.chance(0.3)) action.set("time_scale", scales[dice.below(scales.size())]);
}

void add_lunge(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.15)) action.press |= sim::cancel;
  if (!dice.chance(0.25)) return;
  action.set("lunge.distance", dice.between(1, 6)).set("lunge.duration", dice.between(0.1, 0.5));
}

void add_impulse(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.25)) action.set("impulse", dice.point(8, 0));
  if (dice.chance(0.1)) action.set("set_velocity", dice.point(8, 0));
}

void add_attack(sim::Scenario& /*scenario*/, sim::Action& action, Dice& dice) {
  if (dice.chance(0.2)) action.set("speed_scale", dice.between(0, 1.5));
  if (dice.chance(0.2)) action.set("turn_scale", dice.between(0, 1.5));
  if (dice.chance(0.2)) action.set("root_motion", dice.chance(0.5) ? dice.stick() : Vec2{});
}

constexpr std::array features{
    Feature{"plain", [](sim::Scenario&, sim::Action&, Dice&) {}},
    Feature{"aiming", add_aim},
    Feature{"shoulder_swaps", add_swap},
    Feature{"blends", add_blend},
    Feature{"shake", add_shake},
    Feature{"zoom_and_recoil", add_view},
    Feature{"time_scale", add_time_scale},
    Feature{"lunges", add_lunge},
    Feature{"impulses", add_impulse},
    Feature{"scales_and_root_motion", add_attack},
};

// With BEARING_KEEP=folder, a play that fails is left there for `bearing compare`.
void keep(const sim::Scenario& scenario, const std::string& name) {
  const char* folder = std::getenv("BEARING_KEEP");
  if (folder == nullptr) return;
  const auto path = std::filesystem::path(folder) / (name + ".toml");
  files::write_file(path, sim::scenario_toml(scenario, path));
}

// Plays that are known to miss the limit. They count in the figures, and may not get much worse.
constexpr std::array known_misses{
    1'000'020U,  // Under a flyer the bearing parts by 0.2°, which later locks grow to 27 cm.
    2'000'018U,  // It ends in the middle of a turn of the body, half a degree apart.
    3'000'001U,  // It leaves min_distance and turns back within a slice, and ends 3 cm apart.
    8'000'002U,  // A set velocity turns back a body that travels along its facing: 2.1 cm.
};

bool misses_as_known(std::uint32_t seed, const sim::Spread& spread) {
  return std::ranges::count(known_misses, seed) > 0 &&
         std::max(spread.position, spread.camera) < 0.4 && std::max(spread.facing, spread.view) < 2;
}

class OpenGround : public ::testing::TestWithParam<std::size_t> {};

TEST_P(OpenGround, RandomPlaysEndTogetherUnderEveryPreset) {
  const Feature& feature = features[GetParam()];
  const std::uint32_t plays = plays_asked(5);
  std::vector<sim::Spread> open;
  std::vector<sim::Spread> touched;
  auto seed = static_cast<std::uint32_t>(GetParam()) * 1'000'000;
  for (std::uint32_t play = 0; play < plays; ++play) {
    for (const Preset& preset : preset_table()) {
      sim::Scenario scenario = random_script(preset.settings, ++seed);
      Dice dice(~seed);
      for (sim::Action& action : scenario.actions) feature.add(scenario, action, dice);
      const sim::Stage stage(scenario);
      const sim::Spread spread = sim::spread_of(sim::endings(scenario, stage, seed));
      const bool touches = target_walks_into_character(scenario, stage);
      (touches ? touched : open).push_back(spread);
      if (touches || spread.small() || misses_as_known(seed, spread)) continue;
      const std::string name = fmt::format("{}-{}-{}", feature.name, preset.name, seed);
      ADD_FAILURE() << fmt::format("{}: position {:.3f}, camera {:.3f}, facing {:.2f}, view {:.2f}",
                                   name, spread.position, spread.camera, spread.facing,
                                   spread.view);
      keep(scenario, name);
    }
  }
  ASSERT_GT(open.size(), 2 * touched.size());
  report(feature.name, open);
  if (!touched.empty()) report("a moving target touches the character", touched);
}

INSTANTIATE_TEST_SUITE_P(Rates, OpenGround, ::testing::Range<std::size_t>(0, features.size()),
                         [](const auto& which) { return features[which.param].name; });

// A pillar a metre square stands about every four metres.
sim::Scenario among_pillars(const Settings& settings, std::uint32_t seed) {
  sim::Scenario scenario = random_script(settings, seed);
  Dice dice(~seed);
  for (int x = -18; x <= 18; x += 4) {
    for (int z = -18; z <= 18; z += 4) {
      const Vec3 center{static_cast<float>(x) + dice.between(-0.8, 0.8), 2,
                        static_cast<float>(z) + dice.between(-0.8, 0.8)};
      scenario.boxes.push_back({center, {1, 4, 1}});
    }
  }
  return scenario;
}

// Bearing plays on open ground, where the rates agree, and a second body takes the same steps among
// the pillars. Nothing goes back to Bearing, so any spread is the body's.
sim::Spread spread_of_body_alone(sim::Scenario scenario) {
  const sim::Stage pillars(scenario);
  scenario.boxes.clear();
  const sim::Stage open(scenario);
  std::vector<sim::Ending> all;
  for (const double rate : {30, 60, 144, 240}) {
    sim::Body body;
    body.place(pillars.physics, glm::dvec3(0));
    for (sim::Playback play(scenario, open, {.rate = rate, .land_on_times = true});
         !play.finished();)
      body.move(pillars.physics, sim::wide(play.advance().motion.displacement), false, 1 / rate);
    all.emplace_back().frame.position = body.feet();
  }
  return sim::spread_of(all);
}

// At one rate, from starts a millimetre apart. A corner met head on parts any two plays, so no
// change of rate can be expected to do better than this.
sim::Spread spread_after_nudge(sim::Scenario scenario) {
  const sim::Stage stage(scenario);
  std::vector<sim::Ending> all;
  for (const float start : {0.0F, 0.001F}) {
    scenario.character.position.x = start;
    sim::Playback play(scenario, stage);
    while (!play.finished()) play.advance();
    all.push_back({"", play.simulation().frame()});
  }
  return sim::spread_of(all);
}

template <class Measure>
std::vector<sim::Spread> measure_among_pillars(const char* kind, std::uint32_t plays,
                                               Measure measure) {
  std::vector<sim::Spread> all;
  for (const Preset& preset : preset_table()) {
    for (std::uint32_t play = 0; play < plays; ++play)
      all.push_back(
          measure(among_pillars(preset.settings, static_cast<std::uint32_t>(all.size()) + 1)));
  }
  report(kind, all);
  return all;
}

TEST(Rates, TheBodyAloneEndsMostPlaysAmongPillarsTogether) {
  const auto all = measure_among_pillars("the body alone", plays_asked(5), spread_of_body_alone);
  EXPECT_LT(4 * count_apart(all, sim::Spread::metres_allowed), std::ssize(all));
}

// A measurement, which takes one cause away at a time. To run it:
// sim_tests --gtest_also_run_disabled_tests --gtest_filter='*WhatParts*'
TEST(Rates, DISABLED_WhatPartsPlaysAmongPillars) {
  const auto measure = [](const char* kind, auto change) {
    return measure_among_pillars(kind, plays_asked(25), [&](sim::Scenario scenario) {
      change(scenario);
      return sim::spread_of(sim::endings(scenario, sim::Stage(scenario), 1));
    });
  };
  const auto never_lock = [](sim::Scenario& scenario) {
    for (sim::Action& action : scenario.actions) action.press &= ~sim::lock_on;
  };
  const auto all = measure("everything", [](sim::Scenario&) {});
  const auto no_avoiding = [](sim::Scenario& scenario) {
    scenario.settings.camera.collision_mask = 0;
  };
  measure("the camera passes through pillars", no_avoiding);
  measure("and so does sight", [&](sim::Scenario& scenario) {
    no_avoiding(scenario);
    scenario.settings.lock_on.sight_mask = 0;
  });
  measure("no lock", never_lock);
  measure("no lock and no towing", [&](sim::Scenario& scenario) {
    never_lock(scenario);
    scenario.settings.camera.swing = 0;
  });
  measure_among_pillars("the body alone", plays_asked(25), spread_of_body_alone);
  measure_among_pillars("one rate, starts 1 mm apart", plays_asked(25), spread_after_nudge);
  EXPECT_LT(2 * count_apart(all, sim::Spread::metres_allowed), std::ssize(all));
}

}  // namespace
}  // namespace bearing::test
