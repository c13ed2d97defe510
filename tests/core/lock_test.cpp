#include "support/game.hpp"

namespace bearing::test {
namespace {

TEST(Lock, WithNothingToPickTurnsTheViewToTheFacingUntilALook) {
  Game game;
  game.player.set_facing(135);
  game.press_lock();
  EXPECT_EQ(game.count(EventKind::lock_failed, Reason::no_target), 1);
  game.run(0.1);
  EXPECT_NEAR(game.camera.yaw, 54, 1e-3);
  Game looks = game;
  game.run(1);
  EXPECT_NEAR(game.camera.yaw, 135, 1e-3);
  looks.input.mouse = {1, 0};
  looks.run(1);
  EXPECT_NEAR(looks.camera.yaw, 55, 1e-3);
}

TEST(Lock, SecondPressLetsGoAndTheViewStays) {
  Game game;
  game.targets = {{1, polar(40, 10)}};
  game.press_lock();
  game.run(1);
  const CameraPose locked = game.camera;
  game.press_lock();
  game.run(1);
  EXPECT_EQ(game.events, (std::vector<Event>{{EventKind::lock_acquired, Reason::press},
                                             {EventKind::lock_released, Reason::press}}));
  EXPECT_EQ(game.camera.forward, locked.forward);
}

TEST(Lock, BreaksOnlyBeyondItsRange) {
  Game game;
  game.lock_on_to({0, 15, -20});
  game.run(1);
  EXPECT_EQ(game.motion.target, 1);
  game.targets[0].position.y += 0.01F;
  game.step();
  EXPECT_EQ(game.count(EventKind::lock_released, Reason::range), 1);
}

TEST(Lock, BreaksAfterASecondOutOfSightWithoutABreak) {
  Game game;
  game.lock_on_to({0, 1, -5});
  for (int spell = 0; spell < 3; ++spell) {
    game.world.hidden.clear();
    game.step();
    game.world.hidden = {1};
    game.run(59.0 / 60);
    ASSERT_EQ(game.motion.target, 1);
  }
  game.step();
  EXPECT_EQ(game.count(EventKind::lock_released, Reason::sight), 1);
}

TEST(Lock, ATargetThatLeavesHandsOnOnlyWithAutoNext) {
  for (const bool auto_next : {false, true}) {
    Game game(auto_next ? presets::action_rpg() : Settings{});
    game.targets = {{1, polar(40, 5)}, {2, polar(10, 5)}, {3, polar(0, 5)}};
    game.input.lock_to = 3;
    game.step();
    game.targets.pop_back();
    game.step();
    EXPECT_EQ(game.count(EventKind::lock_released, Reason::gone), 1);
    EXPECT_EQ(game.motion.target, auto_next ? 2 : 0);
  }
}

TEST(Lock, TheGameSetsAndClearsItById) {
  Game game;
  game.lock_on_to(polar(180, 22));
  EXPECT_EQ(game.count(EventKind::lock_acquired, Reason::game), 1);
  game.input.lock_to = 9;
  game.step();
  EXPECT_EQ(game.count(EventKind::lock_failed, Reason::no_target), 1);
  EXPECT_EQ(game.motion.target, 1);
  game.input.unlock = true;
  game.step();
  EXPECT_EQ(game.count(EventKind::lock_released, Reason::game), 1);
}

TEST(Lock, CastsOneRayAStep) {
  Game game;
  game.targets = {{1, polar(5, 5)}, {2, polar(9, 5)}};
  game.lock_on_to(polar(0, 5));
  game.world.rays.clear();
  game.input.move = {1, 0};
  game.run(1);
  EXPECT_EQ(game.world.rays.size(), 60);
}

TEST(Lock, ViewTurnsAtItsRateAndStaysOnTheBearingFromTheCharacter) {
  Settings settings = instant(presets::shooter());
  settings.lock_on.view_ease = 0;
  Game game(settings);
  game.lock_on_to(polar(90, 1, 1));
  game.run(0.1);
  EXPECT_NEAR(game.camera.yaw, 54, 1e-3);
  game.run(0.1);
  game.input.move = {1, 0};
  for (int i = 0; i < 200; ++i) {
    game.step();
    ASSERT_LT(yaw_gap(game.camera.yaw, yaw_of(game.to_target())), 1e-3);
    ASSERT_LT(yaw_gap(game.motion.facing, yaw_of(game.to_target())), 1e-3);
  }
}

TEST(Lock, AViewTurnRateOfZeroNeverTurnsTheView) {
  Settings settings;
  settings.lock_on.view_turn_rate = 0;
  Game game(settings);
  game.lock_on_to(polar(50, 5, 6));
  game.run(1);
  EXPECT_EQ(game.camera.yaw, 0);
  EXPECT_EQ(game.camera.pitch, -15);
}

TEST(Lock, PitchFollowsTheRiseWithinItsLimits) {
  const auto pitch = [](Vec3 target) {
    Game game;
    game.lock_on_to(target);
    game.run(1);
    return game.camera.pitch;
  };
  EXPECT_NEAR(pitch({0, 4.5F, -10}), std::atan(0.3) / degree - 15, 1e-3);
  EXPECT_NEAR(pitch({0, 2.5F, -1}), std::atan(0.25) / degree - 15, 1e-3);
  EXPECT_EQ(pitch({0, 12, -4}), 25);
  EXPECT_EQ(pitch({0, -5, -4}), -25);
}

TEST(Lock, BacksOffToKeepTargetAndHeadInFrame) {
  for (const Vec3 target : {Vec3{0, 9, -2}, Vec3{0, 12, -6}, Vec3{0, 0, -0.8F}, Vec3{0, 7, 0}}) {
    Game game;
    game.lock_on_to(target);
    game.run(2);
    EXPECT_TRUE(in_frame(game.camera, 1.7778F, target)) << target.y;
    EXPECT_TRUE(in_frame(game.camera, 1.7778F, {0, 1.8F, 0})) << target.y;
    EXPECT_LE(apart(game.camera.position, {0, 1.5F, 0}), 9.001);
  }
}

TEST(Lock, FreeLookTurnsBackAfterItsDelay) {
  Settings settings;
  settings.lock_on.look = LockLook::free_look;
  Game game(settings);
  game.lock_on_to({0, 1.5F, -5});
  game.input.look = {1, 0};
  game.run(0.5);
  game.input.look = {};
  game.run(0.8);
  EXPECT_NEAR(game.camera.yaw, 90, 0.02);
  game.run(0.1);
  EXPECT_NEAR(game.camera.yaw, 90 - 540 * 0.1 / 2, 0.02);
  EXPECT_EQ(game.motion.facing, 0);
}

TEST(Lock, ASprintFacesTheRunAtFullSpeedAndThenTheTargetAgain) {
  Game game;
  game.lock_on_to({0, 1, -10});
  game.input = {.move = {1, 0}, .sprint = true};
  game.run(1);
  EXPECT_NEAR(ground(game.motion.velocity), 8, 1e-4);
  EXPECT_LT(yaw_gap(game.motion.facing, yaw_of(game.motion.velocity)), 1e-2);
  game.input.sprint = false;
  game.run(1);
  EXPECT_LT(yaw_gap(game.motion.facing, yaw_of(game.to_target())), 1e-2);
}

TEST(Lock, ATargetHoveringOverheadSpinsNothing) {
  Game game;
  game.lock_on_to({0, 5, 0});
  for (int i = 0; i < 300; ++i) {
    game.targets[0].position = polar(i * 37, 0.2, 5);
    game.step();
    ASSERT_EQ(game.motion.facing, 0);
    ASSERT_EQ(game.camera.yaw, 0);
  }
}

TEST(Lock, ATargetPassingThroughTurnsTheBodyRoundOnce) {
  Game game;
  game.lock_on_to({0, 1, -3});
  double turned = 0;
  for (int i = 0; i < 240; ++i) {
    const float before = game.motion.facing;
    game.targets[0].position.z += 0.03F;
    game.step();
    turned += yaw_gap(before, game.motion.facing);
  }
  EXPECT_NEAR(turned, 180, 1e-2);
}

TEST(Lock, WorksAlone) {
  const std::vector<Target> targets{{7, polar(30, 10, 1.5F)}};
  LockState state;
  const LockResult result = step_lock({}, state, tick, {.lock_on = true}, {.targets = targets});
  EXPECT_EQ(result.target, 7);
  EXPECT_NEAR(result.view_yaw, 30, 1e-4);
  EXPECT_NEAR(result.view_pitch, -15, 1e-4);
}

}  // namespace
}  // namespace bearing::test
