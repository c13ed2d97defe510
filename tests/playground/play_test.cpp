#include <gtest/gtest.h>

#include "playground/player.hpp"
#include "sim/trace.hpp"

namespace bearing::playground {
namespace {

constexpr Vec3 in_the_yard{0, 0, 66};

// One enemy, `away` metres ahead on open ground.
sim::Scenario duel(float away) {
  sim::Scenario scenario;
  scenario.settings = presets::melee();
  scenario.targets = {{.id = 1, .position = {0, 1.3F, -away}, .traits = {.radius = 0.45F}}};
  return scenario;
}

TEST(Fight, ThreeSwingsLungeAtTheSoftTargetAndFellIt) {
  sim::Scenario scenario = duel(3);
  scenario.targets[0].position.x = 2;
  Player player(scenario);
  player.play(0.1);
  ASSERT_EQ(player.frame().motion.soft_target, 1);
  for (std::size_t swing = 1; swing <= 3; ++swing) {
    player.tap(SDL_SCANCODE_F);
    ASSERT_TRUE(player.play_until(1, [&] { return player.fight().landed; }));
    EXPECT_EQ(player.fight().swing, swing);
    EXPECT_EQ(player.fight().enemies[0].health, 3 - static_cast<int>(swing));
  }
  EXPECT_GT(player.frame().position.x, 1);
  player.play(0.1);
  EXPECT_TRUE(player.session.simulation().targets().empty());
  player.play(8.1);
  EXPECT_EQ(player.session.simulation().targets().size(), 1);
  EXPECT_EQ(player.fight().enemies[0].health, 3);
}

TEST(Fight, ARollCancelsASwingAndGoesItsWholeDistance) {
  Player player(duel(50));
  player.tap(SDL_SCANCODE_F);
  player.play(0.05);
  ASSERT_TRUE(player.frame().motion.lunging);
  const glm::dvec3 from = player.frame().position;
  player.key(SDL_SCANCODE_D, true);
  player.tap(SDL_SCANCODE_E);
  EXPECT_TRUE(player.frame().motion.dodging);
  EXPECT_EQ(player.fight().swing, 0);
  player.play(presets::melee().dodge.duration - 1.0 / 60);
  EXPECT_NEAR(glm::distance(from, player.frame().position), presets::melee().dodge.distance, 0.02);
}

TEST(Fight, AnEnemyComesAndKnocksYouBackUnlessYouRoll) {
  for (const bool rolls : {false, true}) {
    Player player(duel(8));
    ASSERT_TRUE(player.play_until(5, [&] { return player.fight().enemies[0].windup > 0.85F; }));
    if (rolls) player.tap(SDL_SCANCODE_E);
    EXPECT_EQ(player.play_until(0.2, [&] { return player.fight().stagger > 0; }), !rolls);
    if (rolls) continue;
    player.play(0.4);
    // From 10 m/s, at the preset's rate of stopping.
    EXPECT_NEAR(player.frame().position.z, 100 / (2 * presets::melee().move.stopping), 0.05);
  }
}

TEST(Fight, TheFlyerDivesToStrikeAndClimbsAgain) {
  sim::Scenario scenario = duel(10);
  scenario.targets[0].position.y = 5;
  Player player(scenario);
  ASSERT_TRUE(player.play_until(8, [&] { return player.fight().stagger > 0; }));
  player.play(2.5);
  EXPECT_GT(player.session.simulation().targets()[0].position.y, 4);
}

TEST(Fight, TheBossKeepsItsPointsTogetherWhenItWalksAndIsShot) {
  Player player(Player::standing_at({0, 0, 52}));
  player.session.input.lock_to = 26;
  player.tap(SDL_SCANCODE_R);
  player.tap(SDL_SCANCODE_F);
  ASSERT_EQ(player.frame().shot_target, 26);
  player.play(1);
  const fight::Enemy& boss = player.fight().enemies.back();
  EXPECT_EQ(boss.health, 11);
  ASSERT_EQ(boss.points.size(), 3);
  EXPECT_GT(boss.points[0].position.z, 44);
  for (const Target& point : boss.points)
    EXPECT_NEAR(point.position.z, boss.points[0].position.z, 0.05);
  EXPECT_EQ(player.frame().motion.target, 26);
}

TEST(Fight, ARecordingRepeatsItWithoutTheFightsLogic) {
  Player player(Player::standing_at(in_the_yard));
  player.tap(SDL_SCANCODE_Q);
  player.key(SDL_SCANCODE_W, true);
  for (int press = 0; press < 20; ++press) {
    player.tap(press % 5 == 4 ? SDL_SCANCODE_E : SDL_SCANCODE_F);
    player.play(0.4);
  }
  const sim::Scenario saved =
      sim::parse_scenario(sim::scenario_toml(player.session.scenario(), "a.toml"), "a.toml");
  ASSERT_FALSE(saved.steering.empty());
  const sim::Stage stage(saved);
  sim::Playback playback(saved, stage);
  while (!playback.finished()) playback.advance();
  EXPECT_EQ(sim::trace_line(playback.simulation().frame(), saved),
            sim::trace_line(player.frame(), saved));
}

TEST(Fight, TheTurntableAndTheLiftAreDrawnUnderTheFeetThatTheyCarry) {
  for (const Vec3 start : {Vec3{-6, 0.2F, 61}, Vec3{11, 2.05F, 62}}) {
    sim::Scenario scenario = Player::standing_at(start);
    scenario.targets.clear();
    Player player(scenario);
    player.play(2);
    Picture picture;
    picture.compose(player.session, 1.78F);
    EXPECT_GT(glm::distance(picture.moment.feet, sim::wide(start)), 1.5);
    const auto carries = [&](const Shape& shape) {
      const glm::quat turn{shape.turn.w, shape.turn.x, shape.turn.y, shape.turn.z};
      const glm::vec3 feet = glm::inverse(turn) * (glm::vec3(picture.moment.feet) - shape.center);
      const glm::vec3 stood{start.x < 0 ? 2 : 0, shape.half.y, 0};
      return shape.half.z > 1 && shape.half.x > 1 && glm::distance(feet, stood) < 0.03F;
    };
    EXPECT_EQ(std::ranges::count_if(picture.props, carries), 1);
  }
}

TEST(Blaster, AnAimedShotLandsOnTheCrosshairAndAHitShakesTheView) {
  Player player(Player::standing_at({24, 0, -11}));
  player.tap(SDL_SCANCODE_R);
  player.key(SDL_SCANCODE_G, true);
  player.play(0.5);
  const auto shake_from_a_shot = [&] {
    const CameraPose aimed = player.frame().camera;
    player.tap(SDL_SCANCODE_F);
    const glm::dvec3 to =
        sim::wide(player.frame().shot_at.value_or(Vec3{})) - sim::wide(aimed.position);
    EXPECT_LT(glm::length(glm::cross(to, sim::wide(aimed.forward))), 0.02);
    double most = 0;
    for (int step = 0; step < 30; ++step) {
      player.step();
      most = std::max(most, sim::yaw_gap(player.frame().camera.yaw, aimed.yaw));
    }
    return most;
  };
  EXPECT_LT(shake_from_a_shot(), 0.001);

  // Target 7 stands at (23, 1.3, -17).
  for (int pass = 0; pass < 4; ++pass) {
    const CameraPose& camera = player.frame().camera;
    const glm::dvec3 to = glm::dvec3(23, 1.3, -17) - sim::wide(camera.position);
    const double pitch = glm::degrees(std::atan2(to.y, sim::ground_length(to)));
    player.session.input.inputs.emplace_back("turn_view",
                                             Vec2{static_cast<float>(sim::yaw_of(to) - camera.yaw),
                                                  static_cast<float>(pitch - camera.pitch)});
    player.play(0.3);
  }
  EXPECT_GT(shake_from_a_shot(), 0.05);
}

TEST(Devices, KeysSwapTheShoulderZoomAndSlowTime) {
  Player player(Player::standing_at({0, 0, 0}));
  SDL_Event wheel{.type = SDL_MOUSEWHEEL};
  wheel.wheel.y = 2;
  player.devices.handle(wheel, player.session, false, false);
  player.play(2);
  const auto arm = [&] { return player.session.history().judge.arm().value_or(0); };
  const double zoomed = arm();
  wheel.wheel.y = -2;
  player.devices.handle(wheel, player.session, false, false);
  player.play(2);
  EXPECT_NEAR(arm() - zoomed, 1, 0.1);

  player.key(SDL_SCANCODE_G, true);
  player.play(1);
  EXPECT_GT(player.frame().camera.position.x, 0.4);
  player.tap(SDL_SCANCODE_T);
  player.play(1);
  player.key(SDL_SCANCODE_G, false);
  EXPECT_LT(player.frame().camera.position.x, -0.4);

  player.key(SDL_SCANCODE_S, true);
  player.play(1);
  player.key(SDL_SCANCODE_H, true);
  const glm::dvec3 from = player.frame().position;
  player.play(1);
  EXPECT_NEAR(glm::distance(player.frame().position, from), 5 * 0.2, 0.01);
}

TEST(Devices, TheMouseShowsBeforeTheNextStepTakesIt) {
  Player player(Player::standing_at({0, 0, 0}));
  player.play(0.1);
  player.session.input.mouse = {10, 0};
  EXPECT_NEAR(player.session.moment().camera.yaw, 10, 0.01);
  EXPECT_EQ(player.frame().camera.yaw, 0);
  player.step();
  EXPECT_NEAR(player.session.moment().camera.yaw, 10, 0.01);
}

TEST(Course, TheLiveJudgeSeesSnapJoltAtTheDoorAndSmoothNot) {
  for (const Avoid avoid : {Avoid::snap, Avoid::smooth}) {
    sim::Scenario scenario = Player::standing_at({35, 0, 22});
    scenario.settings = {.camera = {.avoid = avoid}};
    Player player(scenario);
    player.key(SDL_SCANCODE_W, true);
    player.play(3);
    const auto& log = player.session.history().log;
    EXPECT_EQ(std::ranges::any_of(log, &History::Entry::fault), avoid == Avoid::snap);
    EXPECT_EQ(player.session.history().judge.findings().largest_jolt > 1, avoid == Avoid::snap);
  }
}

}  // namespace
}  // namespace bearing::playground
