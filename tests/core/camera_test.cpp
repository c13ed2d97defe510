#include "support/game.hpp"

namespace bearing::test {
namespace {

Game level_view(const Settings& settings = instant()) {
  Game game(settings);
  game.player.set_view(0, 0);
  return game;
}

Settings towed() {
  Settings settings = instant();
  settings.camera.swing = 1;
  settings.strafe.mode = StrafeMode::hold;
  return settings;
}

TEST(Camera, SitsBehindThePivotAndOverTheShoulder) {
  Game game(presets::shooter());
  game.player.set_view(90, -30);
  game.step();
  EXPECT_LT(apart(game.camera.position, {-4.5F * std::sqrt(0.75F), 1.5F + 2.25F, 0.5F}), 1e-5);
}

TEST(Camera, TrailHalvesEachHalfLifeAndNeverOvershoots) {
  Game game = level_view();
  game.input.move = {1, 0};
  game.run(3);
  const double trail = 5 * 0.08 / std::numbers::ln2;
  EXPECT_NEAR(game.position.x - game.camera.position.x, trail, 1e-4);
  EXPECT_EQ(game.position.z, 0);
  game.input.move = {};
  game.step(0.08F);
  EXPECT_NEAR(game.position.x - game.camera.position.x, trail / 2, 1e-4);
  for (int i = 0; i < 200; ++i) {
    game.step();
    ASSERT_LE(game.camera.position.x, game.position.x);
  }
}

TEST(Camera, WithNoLagIsNeverAStepBehindWhereTheGamePutTheBody) {
  Settings settings;
  settings.camera.lag = 0;
  Controller player(settings);
  player.set_view(0, 0);
  player.step(tick, {}, {});
  EXPECT_EQ(player.place_camera({1, 2, 3}).position, (Vec3{1, 3.5F, 7.5F}));
}

TEST(Camera, TowFollowsATractrix) {
  // A rope at an angle a to a straight path has tan(a / 2) falling as exp(-travel / length).
  Settings settings = towed();
  FollowCameraState state;
  PlacedCamera camera;
  for (int i = 1; i <= 60; ++i) {
    camera = step_follow_camera(settings, state, tick,
                                {.position = polar(90, i / 12.0), .travel = polar(90, 1 / 12.0)});
  }
  EXPECT_NEAR(camera.yaw, 90 - 2 * std::atan(std::exp(-5 / 4.5)) / degree, 0.01);
}

TEST(Camera, TowTurnsAHeldSidewaysStickIntoACircleRoundTheCamera) {
  Game game = level_view(towed());
  game.input.move = {1, 0};
  game.run(1);
  EXPECT_NEAR(game.camera.yaw, 5 / 4.5 / degree, 0.02);
}

TEST(Camera, IsNotTowedWhileLookingStrafingOrRunningAtIt) {
  for (const Input& input : {Input{.move = {1, 0}, .look = {0, 0.3F}},
                             Input{.move = {1, 0}, .strafe = true}, Input{.move = stick_at(170)}}) {
    Game game = level_view(towed());
    game.input = input;
    game.run(1);
    EXPECT_EQ(game.camera.yaw, 0);
  }
}

TEST(Camera, SnapMovesInAtOnceAndBackOutSmoothly) {
  Game game = level_view({.camera = {.avoid = Avoid::snap}});
  game.step();
  game.world.wall_z = 2;
  game.step();
  EXPECT_NEAR(game.camera.position.z, 1.75, 1e-5);
  EXPECT_EQ(game.camera.fade, 0);
  game.world.wall_z.reset();
  for (int i = 0; i < 180; ++i) {
    const float before = game.camera.position.z;
    game.step();
    ASSERT_GE(game.camera.position.z, before);
    ASSERT_LT(game.camera.position.z, before + 0.3);
  }
  EXPECT_NEAR(game.camera.position.z, 4.5, 1e-4);
}

TEST(Camera, FadesTheCharacterWhenThereIsNowhereElseToGo) {
  Game game = level_view();
  game.world.wall_z = 0.5F;
  game.world.boxes = {
      {{0, 2.8F, 0}, {9, 1, 9}}, {{1.3F, 0, 0}, {1, 9, 9}}, {{-1.3F, 0, 0}, {1, 9, 9}}};
  game.step();
  // It stands within half a metre of the pivot, and the fade runs from 1.2 m to 0.4 m.
  EXPECT_GT(game.camera.fade, 0.875);
}

TEST(Camera, PassesThroughLayersOutsideItsMask) {
  Settings settings;
  settings.camera.collision_mask = ~8U;
  Game game = level_view(settings);
  game.world.wall_z = 2;
  game.step();
  EXPECT_EQ(game.camera.position.z, 4.5);
}

TEST(Camera, DoesNotJumpBetweenFreeStrafeAndLockOrWithNewSettings) {
  Game game = level_view(towed());
  game.targets = {{1, {3, 9, -8}}};
  game.input.move = {1, 0};
  game.step(0.001F);
  for (int i = 1; i < 5000; ++i) {
    const CameraPose before = game.camera;
    game.input.strafe = i > 1000 && i < 2000;
    game.input.lock_to = i == 1500 ? 1 : 0;
    game.input.unlock = i == 3000;
    if (i == 4000) {
      Settings changed = towed();
      changed.camera = {.distance = 8, .height = 1, .shoulder = 1, .max_pitch = -30, .fov = 90};
      game.player.set_settings(changed);
    }
    game.step(0.001F);
    // The fastest thing here is a view that turns at 540 degrees a second on a 9 m arm.
    ASSERT_LT(apart(before.position, game.camera.position), 0.1) << i;
    ASSERT_LT(std::abs(before.pitch - game.camera.pitch), 0.55) << i;
    ASSERT_LT(std::abs(before.fov - game.camera.fov), 0.2) << i;
    ASSERT_FALSE(game.camera.cut);
  }
}

TEST(Camera, BlendsEvenlyTheShortWayButNeverAcrossACut) {
  Game game;
  game.player.set_view(170, 0);
  game.step();
  const CameraPose before = game.camera;
  game.input.mouse = {20, 0};
  game.step();
  EXPECT_NEAR(blend(before, game.camera, 0.25F).yaw, 175, 1e-3);
  EXPECT_NEAR(blend_yaw(170, -170, 0.75F), -175, 1e-4);

  game.cameras = {looking(1, 90)};
  game.cut_to = 1;
  game.step();
  EXPECT_EQ(blend(before, game.camera, 0).position, game.cameras[0].position);
}

TEST(Camera, InFrameEndsAtTheEdgesOfTheScreen) {
  const CameraPose camera{.fov = 90};
  EXPECT_TRUE(in_frame(camera, 2, {1.99F, 0.99F, -1}));
  EXPECT_FALSE(in_frame(camera, 2, {2.01F, 0, -1}));
  EXPECT_FALSE(in_frame(camera, 2, {0, -1.01F, -1}));
  EXPECT_FALSE(in_frame(camera, 2, {0, 0, 1}));
}

}  // namespace
}  // namespace bearing::test
