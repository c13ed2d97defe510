// The smooth camera among walls. tests/check has its courses and its known faults.
#include "support/bot.hpp"
#include "support/game.hpp"

namespace bearing::test {
namespace {

Game back_to_a_wall(const Settings& settings, float gap) {
  Game game(settings);
  game.world.boxes = {{{0, 0, gap + 1}, {50, 50, 1}}, {{0, 0, -11}, {50, 50, 1}}};
  game.run(2);
  return game;
}

TEST(Cornered, ComesInBesideTheHeadFadesItAndLooksWhereItWasPointed) {
  const Game game = back_to_a_wall({}, 0.4F);
  EXPECT_GT(game.camera.fade, 0.5);
  EXPECT_GT(std::abs(game.camera.position.x), 0.2);
  EXPECT_NEAR(game.camera.position.y, 1.5, 0.2);
  EXPECT_EQ(game.camera.yaw, 0);
  EXPECT_NEAR(game.camera.pitch, game.player.get_directions().view_pitch, 1e-4);
  EXPECT_EQ(game.motion.control_yaw, 0);
}

TEST(Cornered, StillLooksUpWhenThePlayerDoes) {
  for (const float gap : {0.4F, 1.0F}) {
    Game game = back_to_a_wall({}, gap);
    for (int i = 0; i < 60; ++i) {
      game.input.mouse = {0, 1};
      game.step();
    }
    EXPECT_GT(game.camera.pitch, 44);
  }
}

TEST(Cornered, APressStillPicksWhatLiesAhead) {
  Game game = back_to_a_wall(presets::melee(), 0.4F);
  game.targets = {{1, {0, 1.5F, -8}}};
  game.press_lock();
  EXPECT_EQ(game.motion.target, 1);
}

TEST(Clearance, AimingBesideAWallOrUnderACeilingTurnsTheViewAsInTheOpen) {
  // The crosshair is on a far wall, so that it has the same range in both.
  const Box far{{0, 0, -11}, {50, 50, 1}};
  for (const Box& box :
       {Box{{1.4F, 0, 0}, {1, 9, 6}}, Box{{0, 2.8F, 0}, {9, 1, 6}}, Box{{0, 0, 1.4F}, {9, 9, 1}}}) {
    Game open(presets::shooter());
    open.player.set_view(0, -3);
    Game walled = open;
    open.world.boxes = {far};
    walled.world.boxes = {far, box};
    for (int i = 0; i < 240; ++i) {
      for (Game* game : {&open, &walled}) {
        game->input.aim = i >= 60 && i < 150;
        game->step();
      }
      ASSERT_NEAR(walled.motion.control_yaw, open.motion.control_yaw, 0.05) << i;
      ASSERT_LT(apart(walled.camera.forward, open.camera.forward), 0.05 * degree) << i;
    }
  }
}

TEST(Clearance, UnderALockTheCrosshairGoesToTheTarget) {
  Game game(presets::shooter());
  game.world.boxes = {{{0, 0, -9}, {9, 9, 1}}};
  game.lock_on_to({2, 2.5F, -8});
  game.input.aim = true;
  game.run(2);
  EXPECT_LT(apart(game.player.aim({}, game.world).point, {2, 2.5F, -8}), 0.01);
}

TEST(Clearance, ThePoseNamesTheTargetThatTheCameraIsDeepestInside) {
  Game game;
  game.player.set_view(0, 0);
  game.targets = {{.id = 1, .position = {0, 1.5F, -5}, .radius = 2},
                  {.id = 2, .position = {1.5F, 1.5F, 4.5F}, .radius = 2},
                  {.id = 3, .position = {0, 1.5F, 5}, .radius = 2},
                  {.id = 4, .position = {0, 1.5F, 4.5F}}};
  game.run(0.1);
  EXPECT_EQ(game.camera.inside_target, 3);
  game.input.lock_to = 1;
  game.targets[2].position.x = 3;
  game.run(0.1);
  EXPECT_EQ(game.camera.inside_target, 2);
  game.targets[1].position.x = 3;
  game.step();
  EXPECT_EQ(game.camera.inside_target, 0);
}

TEST(Clearance, AMouseAndAGiantAreFilmedAsAPersonIs) {
  const auto path = [](float size) {
    Settings settings = instant();
    settings.move.speed *= size;
    for (float* length :
         {&settings.camera.distance, &settings.camera.height, &settings.camera.radius})
      *length *= size;
    Game game(settings);
    game.world.boxes = {{{0, 0, 7 * size}, {50 * size, 50 * size, size}}};
    game.input.move = {0, -1};
    game.run(1.1);
    game.input.move = {};
    game.run(1);
    return Vec3{game.camera.position.x / size, game.camera.position.y / size,
                game.camera.position.z / size};
  };
  EXPECT_LT(apart(path(0.125F), path(1)), 0.01);
  EXPECT_LT(apart(path(8), path(1)), 0.01);
}

TEST(Clearance, ComesToRestWhereverItIsLeft) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    Game game;
    game.world.boxes = {{{-3.6F, 0, 2}, {3, 4, 0.15F}},
                        {{3.6F, 0, 2}, {3, 4, 0.15F}},
                        {{0, 3.1F, 2}, {1, 1, 0.15F}},
                        {{-2, 0, -1}, {0.3F, 4, 0.3F}}};
    game.position = {dice.between(-1.2, 1.2), 0, dice.between(-1, 1.4)};
    game.player.set_view(dice.between(-60, 60), dice.between(-30, 5));
    game.step();
    game.input.look = {dice.chance(0.5) ? 1.0F : -1.0F, 0};
    game.run(dice.between(0.1, 0.5));
    game.input.look = {};
    game.run(4);
    for (int i = 0; i < 6; ++i) {
      const Vec3 before = game.camera.position;
      game.step();
      ASSERT_LT(apart(before, game.camera.position), 0.01) << seed;
    }
  }
}

TEST(Clearance, ABlendWithAClearPathIgnoresWhatPassesInFrontOfTheCharacter) {
  Game game(Settings{.cuts = {.blend = 3}});
  game.world.boxes = {{{0, 0, 2}, {0.4F, 9, 0.4F}}};
  game.cameras = {{.id = 1, .position = {-12, 3, 20}, .pans = true},
                  {.id = 2, .position = {12, 3, 20}, .pans = true}};
  game.cut_to = 1;
  game.step();
  game.cut_to = 2;
  for (int i = 0; i < 200; ++i) {
    game.step();
    ASSERT_NEAR(ground(game.camera.position), std::hypot(12, 20), 0.01) << i;
  }
}

}  // namespace
}  // namespace bearing::test
