// Reading the sticks and the mouse as the player means them.
#include "support/rates.hpp"

namespace bearing::test {
namespace {

double turn_in_a_tenth(const LookSettings& look, float stick) {
  Game game({.look = look});
  game.input.look = {stick, 0};
  game.run(0.1);
  return game.player.get_directions().view_yaw;
}

TEST(LookStick, HasACurveAndAnOuterDeadZone) {
  EXPECT_NEAR(turn_in_a_tenth({.curve = 2}, raw(0.5)), 18 * 0.25, 1e-3);
  EXPECT_NEAR(turn_in_a_tenth({.curve = 0.5F}, -raw(0.25)), -18 * 0.5, 1e-3);
  EXPECT_NEAR(turn_in_a_tenth({.outer_dead_zone = 0.2F}, raw(0.4)), 9, 1e-3);
  EXPECT_NEAR(turn_in_a_tenth({.outer_dead_zone = 0.2F, .curve = 3}, raw(0.9)), 18, 1e-3);
}

TEST(LookStick, RampsUpAtFullTiltAndStartsOverTheOtherWay) {
  for (const int rate : {10, 60}) {
    Game game({.look = {.yaw_rate = 100, .ramp_scale = 3, .ramp_time = 0.25F}});
    game.input.look = {1, 0};
    game.run(0.5, rate);
    EXPECT_NEAR(game.player.get_directions().view_yaw, 200 * 0.25 + 300 * 0.25, 1e-2);
    game.input.look = {-1, 0};
    game.run(0.5, rate);
    EXPECT_NEAR(game.player.get_directions().view_yaw, 0, 1e-2);
  }
  EXPECT_NEAR(turn_in_a_tenth({.ramp_scale = 3}, raw(0.5)), 9, 1e-3);
}

TEST(Mouse, HasItsOwnSensitivityAndInversion) {
  Game game({.look = {.invert_y = true,
                      .mouse_x = MouseAxis::inverted,
                      .mouse_y = MouseAxis::normal,
                      .mouse_scale = 2}});
  game.input.mouse = {5, 5};
  game.step();
  EXPECT_EQ(game.player.get_directions().view_yaw, -10);
  EXPECT_EQ(game.player.get_directions().view_pitch, -5);
}

Game facing_a_row(const LookSettings& look) {
  Game game({.look = look});
  for (const double yaw : {0, 20, 40, 60, -20})
    game.targets.push_back({static_cast<TargetId>(game.targets.size() + 1), polar(yaw, 8, 1)});
  game.press_lock();
  return game;
}

TEST(FullFlick, SwitchesThatWayAtAnySensitivityAndInversion) {
  for (const float rate : {0.0F, 20.0F, 900.0F}) {
    Game game = facing_a_row({.yaw_rate = rate, .invert_x = true, .curve = 4});
    game.input = {.look = {1, 0}, .aim = true};
    game.run(0.05);
    EXPECT_EQ(game.motion.target, 2);
    game.input.look = {};
    game.run(0.5);
    game.input.mouse = {10, 0};
    game.step();
    EXPECT_EQ(game.motion.target, 3);
  }
}

TEST(Swipe, IsOneFlickUntilItRestsOrTurnsBack) {
  for (const int rate : {10, 60, 240}) {
    Game game = facing_a_row({});
    const auto swipe = [&](float speed, double seconds) {
      for (auto left = std::lround(seconds * rate); left > 0; --left) {
        game.input.mouse = {speed / static_cast<float>(rate), 0};
        game.step(1.0F / static_cast<float>(rate));
      }
      return game.motion.target;
    };
    EXPECT_EQ(swipe(200, 1), 2);
    EXPECT_EQ(swipe(0, 0.1), 2);
    EXPECT_EQ(swipe(200, 1), 3);
    EXPECT_EQ(swipe(-200, 1), 2);
  }
}

TEST(ReleasedStick, SpringingPastItsCentreDoesNotTurnTheBody) {
  for (const Travel travel : {Travel::stick, Travel::facing}) {
    for (const int rate : {30, 60, 144}) {
      for (const Vec2 rebound : {Vec2{-0.3F, 0}, {-0.5F, 0.1F}}) {
        Game game({.move = {.travel = travel}});
        game.input.move = {1, 0};
        game.run(1, rate);
        game.input.move = {};
        game.run(0.02, rate);
        game.input.move = rebound;
        game.run(std::ceil(0.05 * rate) / rate, rate);
        game.input.move = {};
        game.run(0.5, rate);
        EXPECT_NEAR(game.motion.facing, 90, 1e-3);
      }
    }
  }
}

TEST(ReleasedStick, MakesADodgeABackstep) {
  Game game;
  game.input.move = {1, 0};
  game.run(1);
  game.input = {.move = {-0.4F, 0}, .dodge = true};
  game.run(0.05);
  game.input.move = {};
  game.run(1);
  EXPECT_NEAR(game.position.x, 5 - 3, 1e-3);
  EXPECT_NEAR(game.motion.facing, 90, 1e-3);
}

Game reversed(float stick, int rate) {
  Game game(Settings{});
  game.input.move = {0, 1};
  game.run(1, rate);
  game.input.move = {0, -stick};
  game.run(0.1, rate);
  return game;
}

TEST(ReleasedStick, IsNotARealReversal) {
  EXPECT_NEAR(reversed(1, 60).motion.facing, 72, 1e-3);
  EXPECT_NEAR(reversed(0.6F, 60).motion.facing, 72, 1e-3);
  // A gentle one brakes at once, and turns when it has outlasted a spring.
  EXPECT_NEAR(reversed(0.4F, 60).motion.velocity.z, -1, 1e-3);
  EXPECT_NEAR(reversed(0.4F, 60).motion.facing, 720 * 0.03, 1e-2);
  expect_same_at_any_rate([](int rate) { return reversed(0.4F, rate); });
}

TEST(RestingSticks, MoveNothingInTheNewPresets) {
  for (const Settings& settings : {presets::adventure(), presets::melee()}) {
    Game game(settings);
    game.input = {.move = {0.24F, 0}, .look = {0.24F, 0}};
    game.run(1);
    EXPECT_EQ(game.position, Vec3{});
    EXPECT_EQ(game.player.get_directions().view_yaw, 0);
  }
}

}  // namespace
}  // namespace bearing::test
