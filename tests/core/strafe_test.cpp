#include "support/game.hpp"

namespace bearing::test {
namespace {

Settings with_mode(StrafeMode mode) {
  Settings settings = instant();
  settings.strafe.mode = mode;
  return settings;
}

Game armed() {
  Game game(with_mode(StrafeMode::lock));
  game.input.forward_item = true;
  return game;
}

Game swinging(const Settings& settings = with_mode(StrafeMode::hold)) {
  Game game(settings);
  game.player.set_facing(120);
  game.input.strafe = true;
  game.step();
  return game;
}

TEST(Strafe, GoesEveryWayAtFullSpeedWithoutTurning) {
  for (const double way : {0, 45, 90, 180, -90}) {
    Game game = armed();
    game.input.move = stick_at(way);
    game.run(1);
    EXPECT_LT(apart(game.position, polar(way, 5)), 1e-4);
    EXPECT_EQ(game.motion.facing, 0);
    EXPECT_EQ(game.camera.yaw, 0);
  }
}

TEST(Strafe, LookingTurnsCameraAndBodyTogether) {
  Game game = armed();
  game.input.look = {1, 0};
  game.run(0.5);
  EXPECT_NEAR(game.motion.facing, 90, 1e-3);
  EXPECT_NEAR(game.camera.yaw, 90, 1e-3);
}

TEST(Strafe, CameraSlidesOnTheStiffSpring) {
  Game game = armed();
  game.input.move = {1, 0};
  game.run(3);
  EXPECT_NEAR(game.position.x - game.camera.position.x, 5 * 0.02 / std::numbers::ln2, 1e-3);
}

TEST(Strafe, ModeAndItemDecideWhetherItStarts) {
  const auto phase = [](StrafeMode mode, bool item, bool held) {
    Game game(with_mode(mode));
    game.player.set_facing(90);
    game.input = {.strafe = held, .forward_item = item};
    game.step();
    EXPECT_EQ(game.motion.strafe_button_used, held && mode != StrafeMode::off);
    return game.motion.strafe;
  };
  EXPECT_EQ(phase(StrafeMode::off, true, true), Strafe::off);
  EXPECT_EQ(phase(StrafeMode::hold, true, false), Strafe::off);
  EXPECT_EQ(phase(StrafeMode::hold, true, true), Strafe::swing);
  EXPECT_EQ(phase(StrafeMode::lock, true, false), Strafe::on);
  EXPECT_EQ(phase(StrafeMode::lock, false, false), Strafe::off);
  EXPECT_EQ(phase(StrafeMode::lock, false, true), Strafe::swing);
}

TEST(Strafe, LeavesTheButtonToTheGameWhenNotAllowed) {
  Game game = armed();
  game.input.strafe = true;
  game.input.strafe_allowed = false;
  game.step();
  EXPECT_EQ(game.motion.strafe, Strafe::off);
  EXPECT_FALSE(game.motion.strafe_button_used);
}

TEST(Swing, KeepsTheLatchedFacingAndEndsWhenAligned) {
  Game game = swinging();
  game.input.move = {1, 0};
  game.run(18.0 / 60);
  EXPECT_EQ(game.motion.strafe, Strafe::swing);
  EXPECT_EQ(game.motion.facing, 120);
  EXPECT_NEAR(game.camera.yaw, 19 * 6, 1e-3);
  EXPECT_NEAR(yaw_gap(yaw_of(game.motion.velocity), game.camera.yaw + 90), 0, 1e-3);
  game.step();
  EXPECT_EQ(game.count(EventKind::swing_ended, Reason::aligned), 1);
  EXPECT_NEAR(game.camera.yaw, 120 - 2.8648, 1e-3);
}

// The sidestep turns the view to hold the mark, so the view is never at rest on the facing.
TEST(Swing, EndsOnArrivingDuringASwapOfShoulders) {
  for (const float facing : {-5.0F, 5.0F}) {
    Game game({.camera = {.shoulder = 0.8F},
               .strafe = {.mode = StrafeMode::hold},
               .aim = {.blend = 0.1F}});
    game.world.boxes.push_back({{0, 0, -1.5F}, {9, 9, 0.1F}});
    game.step();
    game.player.set_facing(facing);
    game.input.swap_shoulder = true;
    game.input.strafe = true;
    game.step(0.05F);
    EXPECT_EQ(game.count(EventKind::swing_ended, Reason::aligned), 1) << facing;
  }
}

TEST(Swing, EndsOnALookAtItsThreshold) {
  const auto ended = [](Vec2 look, Vec2 mouse) {
    Game game = swinging();
    game.input.look = look;
    game.input.mouse = mouse;
    game.step();
    return game.count(EventKind::swing_ended, Reason::look) == 1;
  };
  EXPECT_TRUE(ended({-0.3F, 0}, {}));
  EXPECT_FALSE(ended({0.299F, 1}, {}));
  EXPECT_TRUE(ended({}, {-1, 0}));
  EXPECT_FALSE(ended({}, {0.99F, 30}));
}

TEST(Swing, EndsAtItsLimitAndNeverPullsBack) {
  Settings settings = with_mode(StrafeMode::hold);
  settings.strafe.swing_rate = 10;
  Game game = swinging(settings);
  game.run(118.0 / 60);
  EXPECT_EQ(game.motion.strafe, Strafe::swing);
  game.step();
  EXPECT_EQ(game.count(EventKind::swing_ended, Reason::time_limit), 1);
  game.run(2);
  EXPECT_NEAR(game.camera.yaw, 20, 1e-3);
  EXPECT_NEAR(game.motion.facing, 20, 1e-3);
}

TEST(Swing, LettingGoLeavesTheCameraWhereItIs) {
  Game game = swinging();
  game.input.strafe = false;
  game.run(1);
  EXPECT_EQ(game.count(EventKind::swing_ended, Reason::released), 1);
  EXPECT_NEAR(game.camera.yaw, 6, 1e-4);
}

TEST(Strafe, NoLurchAlongTheOldFacingAfterAStrafeOrALock) {
  for (const bool by_lock : {false, true}) {
    Settings settings = with_mode(StrafeMode::hold);
    settings.move.travel = Travel::facing;
    Game game(settings);
    if (by_lock) game.lock_on_to({0, 1, -10});
    game.input = {.move = {0, -1}, .strafe = !by_lock};
    game.run(0.5);
    game.input.strafe = false;
    game.input.unlock = true;
    for (int i = 0; i < 30; ++i) {
      game.step();
      ASSERT_LT(yaw_gap(yaw_of(game.motion.displacement), 180), 1e-3);
    }
    EXPECT_EQ(game.motion.facing, 180);
  }
}

TEST(Backpedal, StartsPast110AndLastsUntilUnder100OrAStop) {
  Game game = armed();
  const auto backpedals = [&](Vec2 stick) {
    game.input.move = stick;
    game.step();
    return game.motion.gait.backpedal;
  };
  EXPECT_FALSE(backpedals(stick_at(110)));
  EXPECT_TRUE(backpedals(stick_at(110.1)));
  EXPECT_NEAR(game.motion.gait.playback_rate, -1, 1e-5);
  EXPECT_TRUE(backpedals(stick_at(-100)));
  EXPECT_FALSE(backpedals(stick_at(99.9)));
  EXPECT_TRUE(backpedals(stick_at(180)));
  EXPECT_FALSE(backpedals({}));
}

TEST(Hips, TurnTowardTheTravelOrAwayInABackpedal) {
  for (const auto& [way, hips] : {std::pair{45, 45}, {-90, -70}, {135, -45}, {180, 0}}) {
    Game game = armed();
    game.input.move = stick_at(way);
    game.step();
    EXPECT_LE(std::abs(game.motion.gait.hip_yaw), std::abs(hips) / 2.0 + 1e-3);
    game.run(2);
    EXPECT_NEAR(game.motion.gait.hip_yaw, hips, 1e-3);
    EXPECT_EQ(game.motion.gait.spine_yaw, -game.motion.gait.hip_yaw);
  }
}

TEST(Hips, AlsoTurnWhileLockedOn) {
  Game game;
  game.lock_on_to({0, 1, -5});
  game.input.move = {1, 0};
  game.run(2);
  EXPECT_NEAR(game.motion.gait.hip_yaw, 70, 1e-3);
  game.input.move = {0, -1};
  game.step();
  EXPECT_TRUE(game.motion.gait.backpedal);
}

TEST(Hips, TurnAboutTheModelsUpInAnyJointsAxes) {
  const float half = std::sqrt(0.5F);
  const Gait gait{.hip_yaw = 90, .spine_yaw = -90};
  // This pelvis has its own +X pointing up. A turn to the right is clockwise from above.
  const JointTurns turns = turn_joints(gait, {.pelvis = {0, 0, half, half}});
  EXPECT_NEAR(turns.pelvis.x, -half, 1e-6);
  EXPECT_NEAR(turns.pelvis.w, half, 1e-6);
  EXPECT_NEAR(turns.spine.y, half, 1e-6);
  EXPECT_NEAR(turn_joints(gait, {.left_handed = true}).pelvis.y, half, 1e-6);
  EXPECT_NEAR(turn_joints(gait, {.up = {0, 0, 2}}).pelvis.z, -half, 1e-6);
}

TEST(Strafe, WorksAlone) {
  StrafeState state;
  const StrafeResult result =
      step_strafe(with_mode(StrafeMode::hold), state, 0.1F, {.held = true, .facing = -90});
  EXPECT_EQ(result.facing, -90);
  EXPECT_NEAR(result.view_yaw, -36, 1e-4);
  GaitState gait;
  EXPECT_TRUE(step_gait({}, gait, tick, {.velocity = {0, 0, 1}}).backpedal);
}

}  // namespace
}  // namespace bearing::test
