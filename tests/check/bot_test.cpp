// The bot's play, and cutting faults out of it.
#include <gtest/gtest.h>

#include <set>

#include "check/excerpt.hpp"
#include "check/trial.hpp"
#include "check/walkways.hpp"
#include "sim/playback.hpp"

namespace bearing::check {
namespace {

sim::Scenario course(const std::string& name, double seconds) {
  sim::Scenario scenario =
      sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/courses/" + name + ".toml");
  scenario.duration = seconds;
  return scenario;
}

sim::Scenario saved_and_opened(const sim::Scenario& scenario) {
  return sim::parse_scenario(sim::scenario_toml(scenario, "saved.toml"), "saved.toml");
}

Trial roam(sim::Scenario& scenario, std::uint64_t seed) {
  sim::Stage stage(scenario);
  return try_level(scenario, stage, seed);
}

TEST(Walkways, PassADoorThatTheBodyFitsAndNoOther) {
  const auto gets_out = [](float gap) {
    sim::Scenario cell;
    cell.boxes = {{{-2, 2, 0}, {0.3F, 4, 4}},
                  {{2, 2, 0}, {0.3F, 4, 4}},
                  {{0, 2, 2}, {4, 4, 0.3F}},
                  {{-0.8F - gap / 2, 2, -2}, {2, 4, 0.3F}},
                  {{1.2F + gap / 2, 2, -2}, {2, 4, 0.3F}}};
    const sim::Stage stage(cell);
    return Walkways(cell, stage).spot_at({0, 0, -3.5}).has_value();
  };
  EXPECT_TRUE(gets_out(0.9F));
  EXPECT_FALSE(gets_out(0.6F));
}

TEST(Roaming, TheSeedDecidesThePlay) {
  const auto script = [](std::uint64_t seed) {
    sim::Scenario scenario = course("pillars", 20);
    roam(scenario, seed);
    return sim::scenario_toml(scenario, "play.toml");
  };
  EXPECT_EQ(script(3), script(3));
  EXPECT_NE(script(3), script(4));
}

TEST(Roaming, ItsScriptPlaysTheSameFromAFile) {
  sim::Scenario scenario = course("poles", 90);
  const Trial live = roam(scenario, 2);
  const sim::Scenario opened = saved_and_opened(scenario);
  const Trial again = try_script(opened, sim::Stage(opened));
  EXPECT_EQ(again.trail.back().feet, live.trail.back().feet);
  EXPECT_EQ(again.findings.arm.sum, live.findings.arm.sum);
}

TEST(Roaming, ItGoesIntoEveryRoomUnderAnyPreset) {
  for (const Settings& settings : {Settings{}, presets::shooter(), presets::tank()}) {
    sim::Scenario scenario = course("rooms", 400);
    scenario.settings = settings;
    const Trial trial = roam(scenario, 1);
    std::set<std::pair<long, long>> rooms;
    for (const Footstep& step : trial.trail) {
      rooms.emplace(std::lround(step.feet.x / 6), std::lround(step.feet.z / 6));
      ASSERT_FALSE(step.teleported);
    }
    EXPECT_EQ(rooms.size(), 9);
    EXPECT_GT(trial.coverage, 0.8);
  }
}

TEST(Roaming, ItClimbsBothTerracesAndDoesAllThatAPlayerDoes) {
  sim::Scenario scenario = course("stairs", 600);
  scenario.settings.strafe.mode = StrafeMode::hold;
  roam(scenario, 1);
  const sim::Stage stage(scenario);
  std::map<std::string, int> steps;
  for (sim::Playback playback(scenario, stage); !playback.finished();) {
    const sim::Frame& frame = playback.advance();
    const double speed = sim::ground_length(frame.velocity);
    const bool locked = frame.motion.target != 0;
    steps["on the high terrace"] += frame.position.x < 0 && frame.position.y > 3.59;
    steps["on the low terrace"] += frame.position.x > 0 && frame.position.y > 2.79;
    steps["standing"] += speed == 0;
    steps["sprinting"] += frame.input.sprint && speed > 7;
    steps["rising"] += frame.velocity.y > 0;
    steps["aiming"] += frame.motion.aiming == 1;
    steps["crouching"] += frame.motion.crouching;
    steps["dodging"] += frame.motion.dodging;
    steps["strafing"] += !locked && frame.motion.strafe == Strafe::on;
    steps["circling"] += locked && std::abs(frame.input.move.x) > 0.8;
    steps["backing"] += frame.input.move.y < -0.8;
    steps["looking by stick"] += frame.input.look != Vec2{};
    steps["looking by mouse"] += frame.input.mouse != Vec2{};
    ASSERT_LT(std::abs(frame.input.mouse.x) * 60, 1000) << "degrees a second";
  }
  for (const auto& [what, count] : steps) {
    EXPECT_GT(count, 60) << what;
    EXPECT_LT(count, 36'000 / 3) << what;
  }
}

TEST(Roaming, ItIsPutBackWhenItFallsIntoAPit) {
  sim::Scenario scenario = sim::parse_scenario(R"(duration = 120
    character = {position = [0, 8, 0]}
    box = [{center = [0, 4, 0], size = [3, 8, 3]}])",
                                               "tower.toml");
  const Trial trial = roam(scenario, 1);
  EXPECT_TRUE(std::ranges::any_of(trial.trail, &Footstep::teleported));
}

// In the open a camera is its own ghost, whatever the player and the game do with it.
TEST(Ghost, KeepsUpWithLocksAimingShakeAndTeleports) {
  for (const Preset& preset : preset_table()) {
    sim::Scenario scenario = sim::parse_scenario(R"(duration = 60
      box = [{center = [20, -1, 20]}, {center = [-20, -1, -20]}])",
                                                 "open.toml");
    scenario.settings = preset.settings;
    scenario.settings.camera.max_pitch = 0;  // Clear of the ground.
    roam(scenario, 3);
    for (const double time : {10.0, 20.0, 30.0}) {
      sim::Action action{.time = time};
      action.set("shake", 1.0F);
      if (time == 20) action.teleport = Vec3{3, 0, 3};
      scenario.actions.insert(
          std::ranges::lower_bound(scenario.actions, time, {}, &sim::Action::time), action);
    }
    const Findings found = try_script(scenario, sim::Stage(scenario)).findings;
    EXPECT_LT(found.largest_turn, 0.01) << preset.name;
    EXPECT_LT(found.largest_jolt, 0.02) << preset.name;
  }
}

// The lens is so narrow that the character keeps leaving the picture, whatever the camera does.
TEST(Excerpts, AreMostlyShortAndAlwaysShowTheFault) {
  sim::Scenario scenario = course("pillars", 90);
  scenario.settings.camera.fov = 20;
  scenario.settings.camera.shoulder = 1.3F;
  sim::Stage stage(scenario);
  const std::vector<Fault> faults = try_level(scenario, stage, 5).findings.faults;
  ASSERT_GE(faults.size(), 12);
  int short_ones = 0;
  for (std::size_t i = 0; i < 12; ++i) {
    const Fault& fault = faults[(i + 1) * faults.size() / 12 - 1];
    const Excerpt excerpt = excerpt_of(scenario, stage, fault);
    const sim::Scenario opened = saved_and_opened(excerpt.scenario);
    const std::vector<Fault> shown = try_script(opened, sim::Stage(opened)).findings.faults;
    EXPECT_TRUE(std::ranges::any_of(shown, [&](const Fault& found) {
      return found.kind == fault.kind && found.time == excerpt.fault.time &&
             std::abs(found.size - fault.size) <= fault.size / 10 &&
             glm::distance(found.feet, fault.feet) < 0.5;
    })) << fault.time;
    short_ones += excerpt.fault.time < 10;
  }
  EXPECT_GE(short_ones, 10);
}

}  // namespace
}  // namespace bearing::check
