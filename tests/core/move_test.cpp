#include "support/game.hpp"

namespace bearing::test {
namespace {

double speed_for(Vec2 stick) {
  Game game;
  game.input.move = stick;
  game.step();
  return ground(game.motion.velocity);
}

TEST(Move, DeadZoneIsRoundAndTheRestIsRescaled) {
  EXPECT_EQ(speed_for({0.15F, 0}), 0);
  EXPECT_EQ(speed_for({0.106F, 0.106F}), 0);
  EXPECT_GT(speed_for({0.107F, 0.107F}), 0);
  EXPECT_NEAR(speed_for({0, raw(0.5)}), 2.5, 1e-5);
}

TEST(Move, TwoKeysAreNoFasterThanOne) { EXPECT_NEAR(speed_for({1, 1}), 5, 1e-5); }

TEST(Move, AcceleratesAndStopsAtTheSameRate) {
  Game game{Settings{}};
  game.input.move = {0, 1};
  game.run(1);
  const double ramp = 5.0 * 5 / (2 * 40);
  EXPECT_NEAR(game.position.z, -(5 - ramp), 1e-4);
  game.input.move = {};
  game.run(1);
  EXPECT_NEAR(game.position.z, -5, 1e-4);
  EXPECT_EQ(game.motion.velocity, Vec3{});
}

TEST(Move, SprintUsesItsOwnSpeed) {
  Game game;
  game.input = {.move = {0, 1}, .sprint = true};
  game.run(1);
  EXPECT_NEAR(game.position.z, -8, 1e-4);
}

TEST(Move, StickTravelGoesAtOnceWhileTheBodyTurnsTheShortWay) {
  Game game;
  game.player.set_facing(170);
  game.input.move = stick_at(-90);
  game.step();
  EXPECT_NEAR(yaw_of(game.motion.displacement), -90, 1e-3);
  EXPECT_NEAR(game.motion.facing, -178, 1e-3);
}

TEST(Move, FacingTravelRunsRoundTheBodysTurningCircle) {
  Settings settings = instant();
  settings.move.travel = Travel::facing;
  Game game(settings);
  game.input.move = {1, 0};
  game.step(0.125F);
  const double radius = 5 / (720 * degree);
  EXPECT_NEAR(game.position.x, radius, 1e-5);
  EXPECT_NEAR(game.position.z, -radius, 1e-5);
  EXPECT_NEAR(game.motion.facing, 90, 1e-3);
}

TEST(Move, AfterADodgeABodyOnTheStickRunsWhereItFacesHoweverItWasRounded) {
  for (const float hair : {-2e-5F, 2e-5F}) {
    Settings settings = instant();
    settings.move.travel = Travel::facing;
    settings.move.turn_rate = 90;
    Game game(settings);
    game.player.restore({.move = {.facing = hair, .keeps_to_stick = true}});
    game.input = {.move = {0, 1}, .look = {1, 0}};
    game.run(0.5);
    EXPECT_NEAR(yaw_of(game.motion.velocity), 45, 0.01);
  }
}

TEST(Move, TankIgnoresTheCamera) {
  Game game(instant(presets::tank()));
  game.player.set_view(123, 0);
  game.input.move = {1, 0};
  game.run(0.5);
  EXPECT_NEAR(game.motion.facing, 90, 1e-3);
  EXPECT_EQ(game.position, Vec3{});
  game.input.move = {0, -1};
  game.run(1);
  EXPECT_LT(apart(game.position, {-5, 0, 0}), 1e-3);
}

TEST(Move, TurnRateOfZeroIsInstant) {
  Settings settings;
  settings.move.turn_rate = 0;
  Game game(settings);
  game.input.move = {0, -1};
  game.step(0.001F);
  EXPECT_EQ(game.motion.facing, 180);
}

TEST(Look, StickIsARateAndTheMouseAnAngle) {
  for (const float dt : {0.001F, 0.2F}) {
    Game game;
    game.input = {.look = {1, 0}, .mouse = {10, 5}};
    game.step(dt);
    EXPECT_NEAR(game.camera.yaw, 10 + 180 * dt, 1e-4);
    EXPECT_NEAR(game.camera.pitch, -10, 1e-4);
  }
}

TEST(Look, InvertsEachAxisAndStopsAtThePitchLimits) {
  Settings settings;
  settings.look.invert_x = settings.look.invert_y = true;
  Game game(settings);
  game.input.mouse = {10, 500};
  game.step();
  EXPECT_EQ(game.camera.yaw, -10);
  EXPECT_EQ(game.camera.pitch, -70);
  game.input.look = {0, -1};
  game.run(1);
  EXPECT_NEAR(game.camera.pitch, 50, 1e-3);
  game.run(1);
  EXPECT_EQ(game.camera.pitch, 60);
}

TEST(Look, TurningWhileRunningMakesATrueCircle) {
  Game game;
  game.input = {.move = {0, 1}, .look = {1, 0}};
  game.run(1, 4);
  EXPECT_LT(apart(game.position, {static_cast<float>(10 / std::numbers::pi), 0, 0}), 1e-4);
}

TEST(Dodge, CoversItsDistanceTheWayTheStickPointedAtThePress) {
  Game game{Settings{}};
  game.input = {.move = {raw(0.2), 0}, .dodge = true};
  game.step();
  game.input.move = {};
  game.run(22.0 / 60);
  EXPECT_TRUE(game.motion.dodging);
  game.step();
  EXPECT_FALSE(game.motion.dodging);
  game.run(1);
  EXPECT_LT(apart(game.position, {3, 0, 0}), 1e-4);
}

TEST(Dodge, GoesStraightBackAtRestAndIgnoresASecondPress) {
  Game game;
  game.player.set_facing(90);
  game.input.dodge = true;
  game.run(0.2);
  EXPECT_NEAR(game.motion.dodge_progress, 0.5, 1e-4);
  game.input.dodge = true;
  game.run(1);
  EXPECT_LT(apart(game.position, {-3, 0, 0}), 1e-4);
  EXPECT_EQ(game.motion.facing, 90);
}

TEST(Dodge, HandsTheRestOfAStepToTheRun) {
  Game game;
  game.input = {.move = {0, 1}, .dodge = true};
  game.run(0.5, 4);
  EXPECT_NEAR(game.position.z, -(3 + 0.1 * 5), 1e-4);
}

TEST(Move, WorksAlone) {
  MoveState state;
  const MoveResult run = step_move(instant(), state, 0.2F, {.stick = {0, 1}, .control_yaw = 90});
  EXPECT_LT(apart(run.displacement, {1, 0, 0}), 1e-6);
  const MoveResult roll = step_move(instant(), state, 0.2F, {.dodge = true});
  EXPECT_LT(apart(roll.displacement, {-1.5F, 0, 0}), 1e-6);
}

}  // namespace
}  // namespace bearing::test
