// What the follow camera does of its own accord, with nothing in its way.
#include "support/game.hpp"

namespace bearing::test {
namespace {

Game with_camera(const CameraSettings& camera, float pitch = 0) {
  Game game(instant({.camera = camera}));
  game.player.set_view(0, pitch);
  game.step();
  return game;
}

TEST(Following, KeepsTheCharacterOnScreenAtAnySpeedAndLag) {
  for (const Vec3 way : {Vec3{1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, 1}, {0, -0.7F, 0.7F}}) {
    Game game = with_camera({.lag = 3}, -15);
    for (int i = 0; i < 120; ++i) {
      game.nudge = way;
      game.step();
      ASSERT_TRUE(in_frame(game.camera, 1.7778F, plus(game.position, {0, 1.6F, 0}))) << i;
    }
  }
}

TEST(Following, HasItsOwnVerticalLag) {
  Game game = with_camera({.vertical_lag = 0.5F});
  game.nudge = {0, 0.4F, 0};
  game.step(1e-4F);
  game.run(0.5);
  EXPECT_NEAR(game.camera.position.y, 1.5 + 0.2, 1e-3);
}

TEST(Following, HoldsItsHeightThroughAJumpAndFollowsALandingHigherUp) {
  Game game = with_camera({.jump_hold = 1.2F});
  game.input.airborne = true;
  for (int i = 0; i < 40; ++i) {
    game.nudge = {0, i < 25 ? 0.04F : -0.04F, 0};
    game.step();
    ASSERT_NEAR(game.camera.position.y, 1.5, 1e-4) << i;
  }
  game.input.airborne = false;
  game.run(2);
  EXPECT_NEAR(game.camera.position.y, 1.5 + 0.4, 1e-4);
}

TEST(Following, LooksDownInALongFallButNotInAJump) {
  Game game = with_camera({.fall_pitch = 45});
  game.input.airborne = true;
  for (int i = 0; i < 300; ++i) {
    game.nudge = {0, -0.1F, 0};
    game.step();
    if (i < 14) {
      ASSERT_EQ(game.camera.pitch, 0);
    }
  }
  EXPECT_NEAR(game.camera.pitch, -45, 0.01);
}

TEST(Following, LeadsByTheTravelOfItsLookAhead) {
  Game game = with_camera({.lag = 0, .look_ahead = 0.15F});
  game.input.move = {1, 0};
  game.run(6);
  EXPECT_NEAR(game.camera.position.x - game.position.x, 5 * 0.15, 1e-3);
}

TEST(Following, DistanceAndLensFollowThePitch) {
  const CameraSettings camera{
      .low_distance = 0.5F, .high_distance = 2, .low_fov = 10, .high_fov = -5};
  for (const auto [pitch, distance, fov] :
       {std::array{60.0F, 2.25F, 70.0F}, {-15, 4.5F, 60}, {-70, 9, 55}}) {
    const Game game = with_camera(camera, pitch);
    EXPECT_NEAR(apart(game.camera.position, {0, 1.5F, 0}), distance, 1e-4);
    EXPECT_NEAR(game.camera.fov, fov, 1e-4);
  }
}

TEST(Following, PitchReturnsToRestOnceThePlayerHasNotLookedForAWhile) {
  Game game = with_camera({.rest_delay = 1, .rest_lag = 0.5F}, -15);
  game.input.mouse = {0, 20};
  game.run(1);
  EXPECT_NEAR(game.camera.pitch, 5, 1e-3);
  game.run(0.5);
  EXPECT_NEAR(game.camera.pitch, -5, 1e-2);
}

TEST(Following, RestsAlongASlope) {
  for (const float climb : {0.5F, -0.5F}) {
    Game game = with_camera({.rest_lag = 0.2F, .slope_follow = 0.5F}, -15);
    game.input.move = {0, 1};
    for (int i = 0; i < 300; ++i) {
      game.nudge = {0, climb * 5 * tick, 0};
      game.step();
    }
    EXPECT_NEAR(game.camera.pitch, -15 + 0.5 * std::atan(climb) / degree, 1);
  }
}

TEST(Following, ZoomsBetweenItsLimits) {
  Game game = with_camera({});
  for (const auto [zoom, distance] : {std::array{1.0F, 3.5F}, {100, 1.5F}, {-1, 2.5F}, {-100, 9}}) {
    game.input.zoom = zoom;
    game.run(3);
    EXPECT_NEAR(game.camera.position.z, distance, 1e-4);
  }
}

TEST(Following, PitchSlowsIntoItsLimit) {
  Game game(Settings{.look = {.soft_pitch = 12}});
  game.player.set_view(0, 36);
  game.input.look = {0, 1};
  game.run(0.2);
  EXPECT_NEAR(game.camera.pitch, 60 - 12 / std::numbers::e, 1e-3);
}

TEST(Following, WithAutomaticOffOnlyALookOrALockTurnsTheView) {
  Settings settings = presets::adventure();
  settings.camera.automatic = false;
  Game game(settings);
  game.player.set_view(0, 10);
  game.world.wall_z = 0.5F;
  for (int i = 0; i < 600; ++i) {
    game.input = {.move = {1, 0}, .strafe = i / 100 == 2, .aim = i / 100 == 4, .airborne = true};
    game.nudge = {0, -0.1F, 0};
    game.step();
    ASSERT_NEAR(game.camera.yaw, 0, 1e-5);
    ASSERT_NEAR(game.camera.pitch, 10, 1e-5);
  }
}

TEST(LockedView, TurnStartsAndEndsGentlyWithinItsRate) {
  Game game = with_camera({});
  game.lock_on_to(polar(108, 8, 1.5F));
  // 5,400 degrees a second squared for 0.1 s is 27 degrees, at each end of 0.1 s at full rate.
  for (const double yaw : {6.75, 27.0, 54.0, 81.0, 101.25, 108.0, 108.0}) {
    game.run(0.05);
    EXPECT_NEAR(game.camera.yaw, yaw, 1e-2);
  }
}

TEST(LockedView, KeepsAFlyerOnScreenAsItPassesOverhead) {
  for (const float height : {3.0F, 5.0F, 8.0F}) {
    Game game = with_camera({}, -15);
    game.lock_on_to({0.3F, height, -12});
    game.run(1);
    for (int i = 0; i < 300; ++i) {
      game.targets[0].position.z += 5 * tick;
      game.step();
      ASSERT_TRUE(in_frame(game.camera, 1.7778F, game.targets[0].position)) << height << " " << i;
    }
  }
}

TEST(LockedView, StepsAsideToShowANearLowTarget) {
  Game game = with_camera({}, -15);
  game.lock_on_to({0, 0.4F, -2});
  game.run(3);
  const Vec3 eye = game.camera.position;
  EXPECT_GT(eye.x * 2 / (2 + eye.z), 0.35) << "the line of sight passes through the body";
}

TEST(Following, ACameraTooLargeToDropKeepsItsArmWhenTheViewIsAHairAboveLevel) {
  Settings settings;
  settings.camera.distance = 1;
  settings.camera.radius = 3;
  Game game(settings);
  game.player.set_view(0, 0.01F);
  game.step();
  EXPECT_NEAR(ground(game.camera.position), settings.camera.distance, 1e-3);
}

TEST(LockedView, EndsAlikeIfRoundingLiftsTheFeetUnderACameraTooLargeToDrop) {
  const auto camera_after_lock = [](float lift) {
    Settings settings = instant();
    settings.camera.radius = settings.camera.height;
    settings.camera.min_pitch = 75;
    settings.camera.max_pitch = 80;
    settings.camera.vertical_lag = 1;
    settings.camera.avoid_speed = 2;
    settings.camera.max_distance = settings.camera.distance;
    Game game(settings);
    game.lock_on_to({0, 8, -4});
    for (int i = 0; i < 240; ++i) {
      game.nudge.y = lift;
      game.step();
    }
    game.targets.clear();
    game.step(0.2F);
    return game.camera.position;
  };
  EXPECT_LT(apart(camera_after_lock(1e-6F), camera_after_lock(-1e-6F)), 0.001);
}

TEST(LockedView, ComesUpOffTheFloorWhenTheLockEnds) {
  Game game = with_camera({}, -15);
  game.lock_on_to({0, 9, -4});
  game.run(2);
  EXPECT_NEAR(game.camera.pitch, 25, 1e-3);
  game.press_lock();
  game.run(4);
  EXPECT_NEAR(game.camera.pitch, -15, 0.01);
}

}  // namespace
}  // namespace bearing::test
