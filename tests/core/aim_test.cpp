// Aiming, shake, the time scale and drawing between steps.
#include "support/game.hpp"

namespace bearing::test {
namespace {

// A wall 10 m ahead.
Game on_the_range(const Settings& settings = instant()) {
  Game game(settings);
  game.player.set_view(0, -3);
  game.world.boxes = {{{0, 0, -11}, {50, 50, 1}}};
  game.step();
  return game;
}

TEST(Aim, BringsTheCameraToTheShoulderAndTheBodyToTheView) {
  Game game(instant(presets::platformer()));
  game.player.set_facing(177);
  game.player.set_view(0, 0);
  game.step();
  game.input.aim = true;
  game.input.strafe = true;
  game.run(0.1);
  EXPECT_NEAR(game.motion.aiming, 0.5, 1e-4);
  game.run(0.4);
  // With nothing under the crosshair, it is kept on a point 100 m off.
  const double yaw = -std::asin(0.6 / 100) / degree;
  EXPECT_NEAR(game.camera.yaw, yaw, 1e-3);
  EXPECT_NEAR(game.motion.facing, yaw, 1e-3);
  EXPECT_LT(apart(game.camera.position, plus(polar(yaw + 180, 1.8, 1.5F), polar(yaw + 90, 0.6))),
            1e-4);
  EXPECT_EQ(game.camera.fov, 45);
  EXPECT_EQ(game.count(EventKind::swing_started, Reason::press), 0);
}

TEST(Aim, ScalesTheSpeedAndTheLook) {
  Game game = on_the_range();
  game.input.aim = true;
  game.run(0.5);
  const double yaw = game.camera.yaw;
  game.input.move = {1, 0};
  game.input.look = {1, 0};
  game.input.mouse = {10, 0};
  game.run(0.5);
  EXPECT_NEAR(ground(game.motion.velocity), 3, 1e-4);
  EXPECT_NEAR(game.camera.yaw - yaw, 5 + 45, 1e-3);
}

TEST(Aim, WhatIsUnderTheCrosshairStaysThereThroughAimingAndSwapping) {
  Game game = on_the_range(instant(presets::shooter()));
  const Vec3 point = game.player.aim({}, game.world).point;
  EXPECT_NEAR(point.z, -10, 1e-4);
  for (int i = 0; i < 120; ++i) {
    game.input.aim = i < 50 || (i > 70 && i % 7 < 4);
    game.input.swap_shoulder = i == 25 || i == 80 || i == 86;
    game.step();
    ASSERT_LT(apart(game.player.aim({}, game.world).point, point), 0.002) << i;
    if (i == 45) {
      EXPECT_LT(game.camera.position.x, -0.5);
    }
  }
}

TEST(Aim, ASwapHoldsAnEnemyThatTheRaysLeaveOut) {
  for (const float range : {4.0F, 7.0F}) {
    Game game = on_the_range();
    game.input.aim = true;
    game.run(0.5);
    const Vec3 ahead = game.camera.forward;
    const Vec3 enemy =
        plus(game.camera.position, {ahead.x * range, ahead.y * range, ahead.z * range});
    game.targets = {{1, enemy}};
    game.input.swap_shoulder = true;
    for (int i = 0; i < 30; ++i) {
      game.step();
      ASSERT_LT(yaw_gap(yaw_of(minus(enemy, game.camera.position)), game.camera.yaw), 0.1) << i;
    }
    EXPECT_LT(game.camera.position.x, -0.5);
  }
}

TEST(Aim, UnderAFixedCameraGoesAlongTheFacingOrToTheLock) {
  Game game = on_the_range();
  game.cameras = {{.id = 1, .position = {6, 8, 6}, .pans = true}};
  game.cut_to = 1;
  game.step();
  EXPECT_LT(apart(game.player.aim({0, 1.4F, 0}, game.world).point, {0, 1.4F, -10}), 1e-3);
  game.lock_on_to({2, 2.5F, -6});
  EXPECT_LT(apart(game.player.aim({0, 1.4F, 0}, game.world).point, {2, 2.5F, -6}), 1e-3);
}

TEST(Aim, LooksPastWhatIsBehindTheCharacterAndSaysWhatStopsAShot) {
  Game game = on_the_range();
  game.world.boxes.push_back({{0, 1.6F, 2}, {0.2F, 0.2F, 0.2F}});
  game.world.boxes.push_back({{1, 0, -2}, {0.5F, 2, 0.5F}});
  const AimResult open = game.player.aim({0, 1.5F, 0}, game.world);
  EXPECT_TRUE(open.found);
  EXPECT_FALSE(open.blocked);
  EXPECT_LT(apart(open.hit, {0, static_cast<float>(1.5 - 10 * std::tan(3 * degree)), -10}), 1e-4);
  const AimResult covered = game.player.aim({1, 1.5F, 0}, game.world);
  EXPECT_TRUE(covered.blocked);
  EXPECT_NEAR(covered.hit.z, -1.5, 1e-4);
  EXPECT_EQ(covered.point, open.point);
  EXPECT_STREQ(game.player.aim({NAN, 0, 0}).error.field, "muzzle");
}

TEST(Aim, CoverJustBeforeThePointBlocksTheShotAtAnySize) {
  for (const float size : {0.02F, 1.0F, 50.0F}) {
    Game game(scaled(instant(), size));
    game.player.set_view(0, 0);
    // A rib stands 20 cm out from the wall, beside the point and in the way of a shot from the
    // side.
    game.world.boxes = {{times({0, 0, -11}, size), times({50, 50, 1}, size)},
                        {times({0.2F, 0, -10}, size), times({0.1F, 50, 0.2F}, size)}};
    game.step();
    EXPECT_FALSE(game.player.aim(times({-10, 1.5F, 0}, size), game.world).blocked) << size;
    EXPECT_TRUE(game.player.aim(times({10, 1.5F, 0}, size), game.world).blocked) << size;
  }
}

double widest_shake(Game& game, double seconds) {
  double widest = 0;
  for (int i = 0; i < seconds * 240; ++i) {
    game.step(1.0F / 240);
    widest = std::max<double>({widest, std::abs(game.camera.yaw), std::abs(game.camera.pitch + 3)});
  }
  return widest;
}

TEST(Shake, StaysWithinItsAngleAndDiesAway) {
  Game game = on_the_range();
  game.player.add_shake({.amount = 1});
  game.player.add_shake({.amount = 1});
  const double widest = widest_shake(game, 0.9);
  EXPECT_GT(widest, 1);
  EXPECT_LE(widest, 3);
  EXPECT_LT(widest_shake(game, 0.1), 1e-5);
}

TEST(Shake, AKickThrowsTheViewItsWayAndFadesWithDistance) {
  Game game = on_the_range();
  game.player.add_shake({.kick = {1, 0, 0}, .from = {0, 0, 5}, .reach = 20});
  game.run(0.05);
  EXPECT_GT(game.camera.yaw, 0);
  EXPECT_NEAR(widest_shake(game, 2), 3 * 0.75, 0.01);
  EXPECT_LT(widest_shake(game, 0.1), 1e-5);
}

TEST(Shake, IsOffWithNoScaleOrNoAutomaticCamera) {
  for (const bool automatic : {true, false}) {
    Settings settings;
    settings.camera.automatic = automatic;
    settings.shake.scale = automatic ? 0 : 1;
    Game game = on_the_range(settings);
    game.player.add_shake({.amount = 1, .kick = {0, 1, 0}});
    EXPECT_LT(widest_shake(game, 0.5), 1e-5);
  }
}

TEST(Shake, ABadOneIsRefusedByNameAndChangesNothing) {
  Controller player;
  EXPECT_STREQ(player.add_shake({.amount = 1.5F}).field, "shake.amount");
  EXPECT_STREQ(player.add_shake({.amount = 1, .kick = {NAN, 0, 0}}).field, "shake.kick");
  EXPECT_STREQ(player.add_shake({.amount = 1, .reach = -1}).field, "shake.reach");
  EXPECT_EQ(save_state(player.state()), save_state({}));
}

TEST(TimeScale, SlowsTheBodyAndNotTheLook) {
  Game slow{Settings{}};
  Game real{Settings{}};
  slow.input = {.move = {1, 0}, .dodge = true, .time_scale = 0.1F};
  real.input = {.move = {1, 0}, .dodge = true};
  slow.run(6);
  real.run(0.6);
  EXPECT_LT(apart(slow.position, real.position), 1e-4);

  const Vec3 position = slow.position;
  slow.input = {.move = {1, 0}, .look = {1, 0}, .time_scale = 0};
  slow.run(0.5);
  EXPECT_EQ(slow.position, position);
  EXPECT_NEAR(slow.camera.yaw, 90, 1e-3);
  EXPECT_STREQ(slow.player.step(tick, {.time_scale = -1}, {}).error.field, "input.time_scale");
}

TEST(TurnView, IsNoCut) {
  Game game = on_the_range();
  game.player.turn_view(0.5F, 1);
  game.step();
  EXPECT_FALSE(game.camera.cut);
  EXPECT_NEAR(game.camera.yaw, 0.5, 1e-5);
  EXPECT_EQ(game.player.get_directions().view_pitch, -2);
}

TEST(Drawing, ShowsTheMouseAtOnceAndOnlyOnce) {
  Game game = on_the_range();
  CameraPose before = game.camera;
  game.step();
  const CameraPose early = game.player.draw_camera(before, game.camera, 0.9F, {30, 5});
  before = game.camera;
  game.input.mouse = {30, 5};
  game.step();
  EXPECT_LT(apart(early.position, game.camera.position), 1e-4);
  for (const float fraction : {0.0F, 0.5F, 1.0F}) {
    const CameraPose drawn = game.player.draw_camera(before, game.camera, fraction, {});
    EXPECT_NEAR(drawn.yaw, 30, 1e-3);
    EXPECT_NEAR(drawn.pitch, 2, 1e-3);
    EXPECT_LT(apart(drawn.position, game.camera.position), 1e-4);
  }
}

TEST(Drawing, DoesNotSwingTheCameraIntoAWall) {
  Game game = on_the_range();
  game.world.boxes.push_back({{-3, 0, 0}, {1, 50, 50}});
  const CameraPose drawn =
      game.player.draw_camera(game.camera, game.camera, 1, {60, 0}, game.world);
  EXPECT_NEAR(drawn.yaw, 60, 1e-3);
  EXPECT_GT(drawn.position.x, -2);
}

}  // namespace
}  // namespace bearing::test
