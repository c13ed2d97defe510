// Learning from where the body really went, and what a blend tree is told.
#include "support/rates.hpp"

namespace bearing::test {
namespace {

TEST(Wall, ACornerDoesNotTowTheView) {
  for (const Settings& settings :
       {presets::platformer(), presets::action_rpg(), presets::melee()}) {
    for (const double stick : {20, 45, 70}) {
      Game game(settings);
      game.east_wall = 0.01F;
      game.north_wall = -0.01F;
      game.input.move = stick_at(stick);
      game.run(3);
      EXPECT_LT(std::abs(game.player.get_directions().view_yaw), 0.3);
      EXPECT_NEAR(ground(game.motion.velocity), 5, 1e-3);
      EXPECT_NEAR(std::hypot(game.motion.local_velocity.x, game.motion.local_velocity.y), 0, 1e-3);
    }
  }
}

TEST(Wall, SlidingAlongItTowsByTheSlideAtAnyRate) {
  expect_same_at_any_rate(
      [](int rate) {
        Game game({.camera = {.swing = 0.3F}});
        game.north_wall = -1;
        game.input.move = stick_at(30);
        game.run(2, rate);
        EXPECT_NEAR(game.player.get_directions().view_yaw, game.position.x * 0.3 / 4.5 / degree,
                    1.5);
        return game;
      },
      0.02, 0.15);
}

TEST(Wall, ReversingStartsFromRest) {
  for (const bool locked : {false, true}) {
    Game game(Settings{});
    if (locked) game.lock_on_to({0, 1, -9});
    game.north_wall = -1;
    game.input.move = {0, 1};
    game.run(1);
    game.input.move = {0, -1};
    game.run(0.05);
    EXPECT_NEAR(game.position.z, -1 + 40 * 0.05 * 0.05 / 2, 1e-4);
  }
}

TEST(Wall, TurningAlongItEndsAlikeAtAnyRateHoweverLateItWasMet) {
  for (const float wall : {-1.9F, -2.1F, -2.3F}) {
    expect_same_at_any_rate([&](int rate) {
      Game game({.camera = {.automatic = false}});
      game.north_wall = wall;
      game.input.move = {0, 1};
      game.run(0.5, rate);
      game.input.move = {1, 0};
      game.run(0.5, rate);
      // The velocity goes straight from 5 ahead to 5 aside, at 40 each second.
      EXPECT_NEAR(game.position.x, 5 * (0.5 - 5 * std::numbers::sqrt2 / 40 / 2), 1e-3);
      return game;
    });
  }
}

TEST(Wall, AKnockBackSlidesAlongItAlikeAtAnyRateAndLeavesNothingToUndo) {
  for (const int rate : {30, 240}) {
    for (const bool locked : {false, true}) {
      Game game(Settings{});
      if (locked) game.lock_on_to({0, 1, 3});
      game.north_wall = -0.5F;
      game.input.impulse = {12, 0, -16};
      game.run(0.2, rate);
      Game struck = game;
      game.run(1, rate);
      EXPECT_LT(apart(game.position, {0.6F * 400 / 80, 0, -0.5F}), 1e-3);
      struck.input.impulse = {0, 0, 4};
      struck.step(0);
      EXPECT_NEAR(struck.motion.velocity.z, 4, 0.01);
    }
  }
}

TEST(Wall, DoesNotSlowATankThatSteersAwayFromIt) {
  Game open(presets::tank());
  open.input.move = {0, 1};
  Game walled = open;
  walled.north_wall = 0;
  for (Game* game : {&open, &walled}) {
    game->player.set_facing(-45);
    game->run(0.5);
    game->input.move = stick_at(-20);
    game->run(0.5);
  }
  EXPECT_NEAR(walled.position.x, open.position.x, 0.002);
  EXPECT_LT(apart(walled.motion.velocity, open.motion.velocity), 0.01);
}

TEST(Wall, CirclingAlongItEndsAlikeAtAnyRate) {
  expect_same_at_any_rate(
      [](int rate) {
        Game game(Settings{});
        game.lock_on_to({0, 1, -5});
        game.east_wall = 2;
        game.input.move = {1, 0};
        game.run(2, rate);
        EXPECT_LT(yaw_gap(game.motion.facing, yaw_of(game.to_target())), 0.2);
        return game;
      },
      0.03, 0.5);
}

TEST(Wall, AShoveIsNoWallAndTowsNothing) {
  Game game(presets::platformer());
  game.input.move = {0, 1};
  game.run(1);
  game.nudge = {1, 0, 0.5F};
  game.run(2.0 / 60);
  EXPECT_EQ(game.player.get_directions().view_yaw, 0);
  EXPECT_EQ(game.motion.local_velocity, (Vec2{0, 5}));
}

TEST(Sight, IsLostAtTheSameInstantAtAnyRate) {
  for (const int rate : {10, 30, 144}) {
    Game game(instant({.lock_on = {.lost_sight_time = 0.5F, .sideways_scale = 1}}));
    // The line of sight meets the near corner of the screen after 45 degrees of the circle.
    game.world.boxes = {{{3, 1, -5}, {2, 5, 1}}};
    game.lock_on_to({0, 1, -5});
    game.input.move = {1, 0};
    game.world.rays.clear();
    int steps = 0;
    for (; game.motion.target != 0; ++steps) game.step(1.0F / static_cast<float>(rate));
    EXPECT_NEAR(game.player.get_directions().view_yaw, -45 - 0.5 / degree, 0.25) << rate;
    EXPECT_EQ(game.world.rays.size(), steps + 5);
  }
}

TEST(Sight, OfAMovingTargetIsLostAtTheSameInstantAtAnyRate) {
  for (const int rate : {10, 30, 144}) {
    Game game(instant({.lock_on = {.lost_sight_time = 0.5F}}));
    // The line of sight meets the far corner of the screen when the target has gone 10 / 6 m.
    game.world.boxes = {{{3, 1, -5}, {2, 5, 1}}};
    game.lock_on_to({0, 1, -10});
    const float dt = 1.0F / static_cast<float>(rate);
    while (game.motion.target != 0) {
      game.targets[0].position.x += 5 * dt;
      game.step(dt);
    }
    EXPECT_NEAR(game.motion.facing, std::atan2(10.0 / 6 + 5 * 0.5, 10) / degree, 0.1) << rate;
  }
}

TEST(Sight, APickLooksAtWhereAMovingTargetIsWhenTheButtonIsPressed) {
  Game game;
  game.world.boxes = {{{3, 1, -5}, {2, 5, 1}}};
  game.targets = {{1, {2, 1, -10}, {5, 0, 0}}};
  game.input.lock_on = true;
  game.step(0.1F);
  EXPECT_EQ(game.motion.target, 1);
}

TEST(Sight, ATargetIsNotHiddenByWhatFollowsCloseBehindIt) {
  for (const Vec3 velocity : {Vec3{}, Vec3{0, 0, 10}}) {
    Game game(Settings{.lock_on = {.lost_sight_time = 0.1F}});
    game.input.lock_on = true;
    for (int i = 0; i < 30; ++i) {
      const float z = -18 + static_cast<float>(i) / 3;
      game.targets = {{1, {0, 1.5F, z}, velocity}};
      game.world.boxes = {{{0, 1, z - 1.25F}, {1, 2, 1}}};
      game.step(1.0F / 30);
      ASSERT_EQ(game.motion.target, 1) << i;
    }
  }
}

TEST(BlendTree, GetsTheVelocityInTheBodysAxes) {
  Game game;
  game.lock_on_to(polar(70, 5, 1));
  game.input.move = {1, 0};
  game.run(1);
  EXPECT_NEAR(game.motion.local_velocity.x, 3.25, 1e-3);
  EXPECT_NEAR(game.motion.local_velocity.y, 0, 1e-3);
  EXPECT_NEAR(game.motion.turn_rate, -3.25 / 5 / degree, 0.01);
  // Into the circle, by v squared over r against gravity.
  EXPECT_NEAR(game.motion.lean.y, 20 * std::sin(std::atan(3.25 * 3.25 / 5 / 9.81)), 0.1);
}

TEST(BlendTree, LeansIntoAStartAndBackFromAStop) {
  Game game(Settings{});
  game.input.move = {0, 1};
  game.run(0.1);
  EXPECT_GT(game.motion.lean.y, 15);
  game.run(2);
  EXPECT_NEAR(game.motion.lean.y, 0, 0.01);
  game.input.move = {};
  game.run(0.1);
  EXPECT_LT(game.motion.lean.y, -15);
  EXPECT_GE(game.motion.lean.y, -20);
}

TEST(PathAhead, IsWhereThePlayGoes) {
  for (const bool locked : {false, true}) {
    Game game(presets::melee());
    if (locked) game.lock_on_to({0, 1, -4});
    game.input = {.move = {1, 0.2F}, .dodge = true};
    game.run(0.1);
    game.world.rays.clear();
    const PathPoint ahead = game.player.path_ahead(1.1F, game.input, game.scene());
    EXPECT_TRUE(game.world.rays.empty());
    game.run(1.1);
    EXPECT_LT(apart(ahead.position, game.position), 0.01);
    EXPECT_LT(apart(ahead.velocity, game.motion.velocity), 0.02);
    EXPECT_LT(yaw_gap(ahead.facing, game.motion.facing), 0.2);
  }
  EXPECT_STREQ(Controller().path_ahead(-1, {}, {}).error.field, "seconds");
}

TEST(PathAhead, TurnsWithTheViewAsAimingBeginsAndEnds) {
  Game game;
  game.world.boxes = {{{0, -1, 0}, {99, 1, 99}}};
  game.input.move = {0, 1};
  game.run(0.5);
  for (const bool aim : {true, false}) {
    game.input.aim = aim;
    game.world.rays.clear();
    const PathPoint ahead = game.player.path_ahead(2, game.input, game.scene());
    EXPECT_EQ(game.world.rays.size(), 1);
    game.run(2);
    EXPECT_LT(apart(ahead.position, game.position), 0.01) << aim;
  }
}

TEST(PathAhead, TurnsWhereACameraVolumeBegins) {
  Game game(instant({.cuts = {.controls = CutRule::switch_over}}));
  game.cameras = {looking(1, 90)};
  game.cameras[0].volume = {{0, 0, -51.5F}, {100, 4, 100}};
  game.input.move = {0, 1};
  game.step();
  // It turns within a frame's run of the edge.
  EXPECT_NEAR(game.player.path_ahead(1, game.input, game.scene()).position.z, -1.5, 0.09);
}

TEST(PathAhead, SeesNoWallInABodyThatIsYetToBeMoved) {
  Game game;
  game.input.move = {0, 1};
  game.player.step(tick, game.input, game.scene());
  EXPECT_LT(apart(game.player.path_ahead(1, game.input, game.scene()).position, {0, 0, -5}), 1e-4);
}

TEST(PathAhead, CirclesATargetThatRidesTheSameFloor) {
  Game game;
  game.lock_on_to({0, 1, -4});
  game.input.move = {1, 0};
  const PathPoint still = game.player.path_ahead(1, game.input, game.scene());
  game.floor = {{10, 0, 0}, 30};
  game.targets[0].velocity = {10 + 4 * static_cast<float>(30 * degree), 0, 0};
  EXPECT_LT(apart(game.player.path_ahead(1, game.input, game.scene()).position, still.position),
            1e-3);
}

TEST(PathAhead, SlidesAlongTheWallThatTheBodyIsAgainst) {
  Game game;
  game.north_wall = 0;
  game.input.move = stick_at(30);
  game.run(0.5);
  const PathPoint ahead = game.player.path_ahead(1, game.input, game.scene());
  EXPECT_LT(apart(ahead.position, {3.75F, 0, 0}), 1e-3);
}

}  // namespace
}  // namespace bearing::test
