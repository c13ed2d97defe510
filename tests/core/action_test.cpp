// The game taking the body.
#include "support/rates.hpp"

namespace bearing::test {
namespace {

TEST(Scales, SlowTheStickAndTheTurn) {
  Game game;
  game.input = {.move = {1, 0}, .speed_scale = 0.4F, .turn_scale = 0.1F};
  game.run(1);
  EXPECT_NEAR(game.position.x, 2, 1e-4);
  EXPECT_NEAR(game.motion.facing, 72, 1e-3);
  EXPECT_NEAR(game.motion.turn_rate, 72, 0.01);
}

TEST(Scales, OfZeroHoldEvenAnInstantBodyStill) {
  for (const Travel travel : {Travel::stick, Travel::facing, Travel::tank}) {
    Game game(instant({.move = {.turn_rate = 0, .travel = travel}}));
    game.input = {.move = {1, 1}, .speed_scale = 0, .turn_scale = 0};
    game.run(0.5);
    EXPECT_EQ(game.position, Vec3{});
    EXPECT_NEAR(game.motion.facing, 0, 1e-9);
  }
}

TEST(Scales, AnAttackIsNoStopForKeptControls) {
  Game game;
  game.cameras = {looking(1, 180)};
  game.input.move = {0, 1};
  game.run(0.2);
  game.cut_to = 1;
  game.input.speed_scale = 0;
  game.run(1);
  EXPECT_EQ(game.motion.controls, Controls::kept);
}

TEST(Stopping, HasItsOwnRateFreeAndLocked) {
  for (const bool locked : {false, true}) {
    Game game({.move = {.stopping = 5}});
    if (locked) game.lock_on_to({0, 1, -20});
    game.input.move = {0, 1};
    game.run(0.5);
    EXPECT_NEAR(-game.position.z, 2.5 - 25.0 / 80, 1e-4);
    game.input.move = {};
    game.run(1.5);
    EXPECT_NEAR(-game.position.z, 2.5 - 25.0 / 80 + 25.0 / 10, 1e-4);
  }
}

TEST(Air, ControlIsAShareOfTheAcceleration) {
  for (const float share : {0.0F, 0.1F}) {
    Game game({.move = {.air_control = share}});
    game.input.move = {0, 1};
    game.run(0.5);
    game.input = {.move = {0, -1}, .airborne = true};
    game.run(0.5);
    EXPECT_NEAR(-game.motion.velocity.z, 5 - 40 * share * 0.5, 1e-4);
  }
}

TEST(Impulse, AddsToTheVelocityAndLeavesTheVerticalToTheGame) {
  Game game(Settings{});
  game.input = {.set_velocity = true, .velocity = {2, 9, 0}, .impulse = {6, 9, 0}};
  game.step(0);
  EXPECT_EQ(game.motion.velocity, (Vec3{8, 0, 0}));
  game.run(1);
  EXPECT_LT(apart(game.position, {64.0F / 80, 0, 0}), 1e-5);
}

TEST(Impulse, KnocksBackUnderALockAndOutOfADodge) {
  Game game(Settings{});
  game.lock_on_to({0, 1, -3});
  game.input = {.move = {1, 0}, .dodge = true};
  game.step(0);
  game.input = {.impulse = {0, 5, 0}};
  game.step(0);
  EXPECT_TRUE(game.motion.dodging);
  game.input.impulse = {0, 0, 8};
  game.run(1);
  EXPECT_LT(apart(game.position, {0, 0, 0.8F}), 1e-4);
}

TEST(Impulse, KeepsItsLineUnderALock) {
  for (const int rate : {10, 60, 240}) {
    for (const bool locks_late : {false, true}) {
      Game game(Settings{});
      game.targets = {{1, {0, 1, -1}}};
      game.input = {.lock_to = locks_late ? 0U : 1U, .impulse = {16, 0, 0}};
      game.run(0.1, rate);
      game.input.lock_to = 1;
      game.run(1, rate);
      EXPECT_LT(apart(game.position, {256.0F / 80, 0, 0}), 1e-3);
      const double radius = ground(game.to_target());
      game.input.move = {1, 0};
      game.run(2, rate);
      EXPECT_NEAR(ground(game.to_target()), radius, 1e-3);
    }
  }
}

TEST(Impulse, GlancesOffALockedTargetAlikeAtAnyRate) {
  for (const Vec2 stick : {Vec2{}, {0, 1}, {-1, 0}}) {
    for (const float aside : {0.0F, 4.0F}) {
      expect_same_at_any_rate(
          [&](int rate) {
            Game game(Settings{});
            game.lock_on_to({0, 1, -2});
            game.input = {.move = stick, .impulse = {aside, 0, -16}};
            for (int i = 0; i < rate; ++i) {
              game.step(1.0F / static_cast<float>(rate));
              EXPECT_GT(ground(game.to_target()), 0.8 - 1e-3);
            }
            return game;
          },
          0.02, 0.5);
    }
  }
}

TEST(RootMotion, GoesInTheBodysAxes) {
  Game game;
  game.player.set_facing(90);
  game.input.root_motion = {0.01F, 0.05F};
  game.step();
  EXPECT_LT(apart(game.position, {0.05F, 0, 0.01F}), 1e-6);
  EXPECT_NEAR(game.motion.local_velocity.y, 3, 1e-4);
  game.step();
  EXPECT_EQ(game.motion.displacement, Vec3{});
}

Game rooted(Vec2 velocity, double seconds, int rate) {
  Game game;
  game.lock_on_to({0, 1, -3});
  const auto each = static_cast<float>(rate);
  for (auto left = std::lround(seconds * rate); left > 0; --left) {
    game.input.root_motion = {velocity.x / each, velocity.y / each};
    game.step(1 / each);
  }
  return game;
}

TEST(RootMotion, CirclesTrueAndStopsAtTheLeastDistance) {
  for (const int rate : {10, 60}) {
    const Game game = rooted({3, 0}, 5, rate);
    EXPECT_NEAR(ground(game.to_target()), 3, 1e-3);
    EXPECT_LT(yaw_gap(yaw_of(game.to_target()), -5 / degree), 0.02);
    const Game in = rooted({0, 3}, 1, rate);
    EXPECT_NEAR(ground(in.to_target()), 0.8, 1e-4);
    EXPECT_NEAR(ground(in.motion.velocity), 0, 1e-4);
  }
}

TEST(Lunge, GoesStraightOnForItsDistanceAndNoFarther) {
  Game game(Settings{});
  game.player.set_facing(90);
  game.input.lunge = {5, 0.25F};
  game.run(0.1);
  EXPECT_TRUE(game.motion.lunging);
  EXPECT_FALSE(game.motion.dodging);
  EXPECT_NEAR(game.position.x, 2, 1e-4);
  game.run(1);
  EXPECT_FALSE(game.motion.lunging);
  EXPECT_LT(apart(game.position, {5, 0, 0}), 1e-3);
}

TEST(Lunge, StopsShortOfTheEdgeOfALockedOrSoftTarget) {
  for (const bool locked : {false, true}) {
    Game game(presets::melee());
    game.targets = {{.id = 1, .position = polar(40, 5, 1), .radius = 1.5F}};
    game.input = {.lock_to = locked ? 1U : 0U, .lunge = {6, 0.3F}};
    game.run(1);
    EXPECT_LT(apart(game.position, polar(40, 5 - 1.5 - 0.8)), 1e-3);
    EXPECT_NEAR(game.motion.facing, 40, 0.01);
  }
}

TEST(Lunge, KeepsItsSoftTargetWhereverTheStickGoes) {
  Game game(presets::melee());
  game.targets = {{1, polar(0, 4, 1)}, {2, polar(90, 2, 1)}};
  game.input.lunge = {2, 0.3F};
  game.step();
  game.input.move = {1, 0};
  game.run(0.2);
  EXPECT_EQ(game.motion.soft_target, 1);
  EXPECT_NEAR(game.position.x, 0, 1e-5);
}

TEST(Lunge, ThatHasArrivedGoesNoFartherWhenItsTargetDies) {
  for (const TargetId lock : {0U, 1U}) {
    for (const bool another : {false, true}) {
      Game game(presets::melee());
      game.targets = {{1, {0, 1, -1.5F}}};
      if (another) game.targets.push_back({2, {3, 1, -6}});
      game.input = {.lock_to = lock, .lunge = {5, 0.3F}};
      game.run(0.1);
      game.targets.erase(game.targets.begin());
      game.run(0.1);
      EXPECT_TRUE(game.motion.lunging);
      game.run(0.5);
      EXPECT_LT(apart(game.position, {0, 0, -0.7F}), 1e-4);
    }
  }
}

TEST(Lunge, ChasesAMovingTargetAlikeAtAnyRate) {
  for (const TargetId lock : {0U, 1U}) {
    expect_same_at_any_rate(
        [&](int rate) {
          Game game(presets::melee());
          game.targets = {{1, {0, 1, -4}, {3, 0, -1}}};
          game.input = {.lock_to = lock, .lunge = {6, 0.4F}};
          for (int i = 1; i <= rate * 4 / 10; ++i) {
            const float time = static_cast<float>(i) / static_cast<float>(rate);
            game.targets[0].position = {3 * time, 1, -4 - time};
            game.step(1.0F / static_cast<float>(rate));
          }
          EXPECT_NEAR(ground(game.to_target()), 0.8, 0.01);
          return game;
        },
        0.01, 0.5);
  }
}

TEST(Cancel, EndsALungeOnTheSpotOrTurnsItIntoARoll) {
  Game game(Settings{});
  game.input.lunge = {5, 0.5F};
  game.run(0.1);
  game.input.dodge = true;
  game.run(0.1);
  EXPECT_TRUE(game.motion.lunging);
  Game rolling = game;
  game.input.cancel = true;
  game.run(1);
  EXPECT_LT(apart(game.position, {0, 0, -2}), 1e-4);
  rolling.input = {.move = {1, 0}, .dodge = true, .cancel = true};
  rolling.run(0.4);
  EXPECT_LT(apart(rolling.position, {3, 0, -2}), 1e-3);
}

TEST(Teleport, EndsADodgeAndCanTakeAFacing) {
  Game game(Settings{});
  game.input.dodge = true;
  game.run(0.1);
  game.position = {50, 0, 0};
  EXPECT_STREQ(game.player.teleport_facing(game.position, NAN).field, "facing");
  EXPECT_FALSE(game.player.teleport_facing(game.position, 270));
  game.run(0.5);
  EXPECT_EQ(game.position, (Vec3{50, 0, 0}));
  EXPECT_EQ(game.motion.facing, -90);
}

TEST(DodgeCurve, MovesTheSpeedButKeepsTheDistance) {
  for (const float curve : {-1.0F, 0.5F, 1.0F}) {
    Game game({.dodge = {.curve = curve}});
    game.input.dodge = true;
    game.run(0.2, 10);
    EXPECT_NEAR(game.position.z, 3 * (0.5 + curve / 4), 1e-4);
    EXPECT_NEAR(game.motion.velocity.z, 7.5, 1e-4);
    game.run(1);
    EXPECT_NEAR(game.position.z, 3, 1e-3);
  }
}

TEST(DodgeDistance, HoldsWhateverSettingsChangeDuringIt) {
  for (const DodgeSettings later : {DodgeSettings{3, 0.01F}, {90, 0.4F}, {3, 9, 1}, {0, 1, -1}}) {
    Game game;
    game.input.dodge = true;
    game.run(0.1);
    game.player.set_settings(instant({.dodge = later}));
    game.run(0.1);
    EXPECT_NEAR(game.motion.dodge_progress, 0.5, 1e-4);
    game.run(1);
    EXPECT_NEAR(game.position.z, 3, 1e-3);
  }
}

struct Roll {
  Game game;
  double path = 0;
  double nearest = 1e9;
};

Roll locked_roll(const DodgeSettings& dodge, Vec3 target, double stick, int rate = 240) {
  Roll roll{Game({.dodge = dodge})};
  Game& game = roll.game;
  game.lock_on_to(target);
  game.input = {.move = stick_at(stick), .dodge = true};
  for (int i = 0; i < rate * 6 / 10; ++i) {
    game.step(1.0F / static_cast<float>(rate));
    game.input.move = {};
    roll.path += ground(game.motion.displacement);
    roll.nearest = std::min(roll.nearest, ground(game.to_target()));
  }
  return roll;
}

TEST(LockedDodge, GoesItsDistanceEveryWayAndKeepsOutOfTheTarget) {
  for (const DodgePath path : {DodgePath::round, DodgePath::straight}) {
    for (const float away : {0.8F, 1.5F, 3.5F}) {
      for (const double stick : {0, -10, 30, -45, 80, 135}) {
        SCOPED_TRACE(testing::Message() << away << " m, stick " << stick);
        const Roll roll = locked_roll({.curve = 0.5F, .locked = path}, {0, 1, -away}, stick);
        EXPECT_NEAR(roll.path, 3, 0.01);
        EXPECT_GT(roll.nearest, 0.8 - 1e-3);
      }
    }
  }
}

TEST(LockedDodge, TowardANearTargetGoesPastItsSide) {
  // A quarter of the circle of least distance, and then straight on.
  const float beyond = 3 - 0.4F * std::numbers::pi_v<float>;
  EXPECT_LT(apart(locked_roll({}, {0, 1, -0.8F}, 0).game.position, {0.8F, 0, -0.8F - beyond}),
            0.005);
  EXPECT_NEAR(locked_roll({}, {0, 1, -2}, -5).game.position.x, -0.8 - 3 * 0.087, 0.3);
  EXPECT_LT(apart(locked_roll({}, {0, 1, -4}, 0).game.position, {0, 0, -3}), 1e-3);
}

TEST(LockedDodge, DoesNotSwerveForATargetThatItCannotReach) {
  Game game;
  game.lock_on_to({0, 1, -2.5F});
  game.input = {.move = {0, 1}, .dodge = true};
  game.step();
  const Vec3 swerved = game.position;
  ASSERT_GT(swerved.x, 0.01);
  game.lock_on_to(plus(swerved, {0, 1, -8}));
  game.run(0.2);
  EXPECT_LT(game.position.z, -1);
  EXPECT_NEAR(game.position.x, swerved.x, 1e-4);
}

TEST(LockedDodge, CanGoStraight) {
  const Game game = locked_roll({.locked = DodgePath::straight}, {0, 1, -3}, 90).game;
  EXPECT_LT(apart(game.position, {3, 0, 0}), 1e-3);
  EXPECT_NEAR(game.motion.facing, -45, 0.01);
}

TEST(LockedDodge, EndsAlikeAtAnyRate) {
  for (const double stick : {0, 20, 50, 90, 150}) {
    SCOPED_TRACE(stick);
    expect_same_at_any_rate(
        [&](int rate) {
          return locked_roll({.curve = 0.6F}, {0, 1, -1.5F}, stick, rate).game;
        },
        0.005, 0.5);
  }
}

TEST(Flyer, DoesNotStopTheCharacterUntilItIsBeneath) {
  for (const float height : {5.0F, -3.0F}) {
    for (const int rate : {10, 60}) {
      Game game(Settings{});
      game.lock_on_to({0, height, -3});
      game.input.move = {0, 1};
      game.run(2, rate);
      EXPECT_LT(ground(game.to_target()), 0.01);
      EXPECT_NEAR(game.motion.facing, 0, 0.01);
    }
  }
  EXPECT_LT(apart(locked_roll({}, {0, 5, -1}, 0).game.position, {0, 0, -3}), 1e-3);
}

TEST(Flyer, IsAGroupWithNoPointLevelWithTheCharacter) {
  for (const bool stands : {false, true}) {
    Game game;
    game.targets = {{.id = 1, .position = {0, 7, -6}, .radius = 2, .group = 1},
                    {.id = 2, .position = {9, 1, -6}, .group = 2},
                    {.id = 3, .position = {0, stands ? 1.0F : 9, -6}, .group = 1}};
    game.input = {.lock_to = 1, .lunge = {4, 0.3F}};
    game.run(0.5);
    game.input.move = {0, 1};
    game.run(1);
    EXPECT_NEAR(ground(game.to_target()), stands ? 2.8 : 0, 0.01);
  }
}

TEST(Actions, RefuseBadValuesByNameAndChangeNothing) {
  const std::vector<std::pair<Input, const char*>> bad{
      {{.speed_scale = -1}, "input.speed_scale"},
      {{.turn_scale = NAN}, "input.turn_scale"},
      {{.root_motion = {0, INFINITY}}, "input.root_motion"},
      {{.velocity = {NAN, 0, 0}}, "input.velocity"},
      {{.impulse = {0, 0, 1e7F}}, "input.impulse"},
      {{.lunge = {-1, 1}}, "input.lunge.distance"},
      {{.lunge = {1, 0}}, "input.lunge.duration"}};
  for (const auto& [input, field] : bad) {
    Controller player;
    EXPECT_STREQ(player.step(tick, input, {}).error.field, field);
    EXPECT_EQ(save_state(player.state()), save_state({}));
  }
}

TEST(Actions, AloneMoveAsInTheController) {
  Game game(presets::melee());
  game.cameras = {looking(1, 0)};
  game.cut_to = 1;
  MoveState state;
  for (int i = 0; i < 90; ++i) {
    const Lunge lunge{i == 10 ? 3.0F : 0, 0.3F};
    const Vec3 impulse{i == 50 ? 5.0F : 0, 0, 0};
    game.input = {.move = {1, 0},
                  .speed_scale = 0.5F,
                  .root_motion = {0, 0.01F},
                  .cancel = i == 20,
                  .impulse = impulse,
                  .lunge = lunge};
    const MoveResult alone = step_move(presets::melee(), state, tick,
                                       {.stick = {1, 0},
                                        .speed_scale = 0.5F,
                                        .root_motion = {0, 0.01F},
                                        .cancel = i == 20,
                                        .impulse = impulse,
                                        .lunge = lunge});
    game.step();
    ASSERT_LT(apart(alone.displacement, game.motion.displacement), 1e-5) << i;
    ASSERT_EQ(alone.lunging, game.motion.lunging);
  }
}

TEST(Actions, SurviveSavingAtEveryStep) {
  Settings settings = presets::melee();
  settings.assist.angle = 10;
  Game game(settings);
  game.targets = {{.id = 1, .position = {1, 1, -4}, .radius = 0.5F}, {2, {-3, 1, -3}}};
  game.north_wall = -5;
  Game loaded = game;
  for (int i = 0; i < 400; ++i) {
    game.input =
        loaded.input = {.move = i % 50 < 47 ? stick_at((i - i % 50) * 1.4) : Vec2{0.1F, -0.3F},
                        .look = {i % 90 < 20 ? 1.0F : 0, 0},
                        .lock_on = i % 130 == 70,
                        .dodge = i % 80 == 40,
                        .impulse = {i % 110 == 100 ? -6.0F : 0, 0, 0},
                        .lunge = {i % 80 == 5 ? 3.0F : 0, 0.3F}};
    State state;
    ASSERT_FALSE(load_state(save_state(loaded.player.state()), state)) << i;
    loaded.player.restore(state);
    game.step();
    loaded.step();
    ASSERT_EQ(save_state(game.player.state()), save_state(loaded.player.state())) << i;
  }
}

}  // namespace
}  // namespace bearing::test
