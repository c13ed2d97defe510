#include "support/game.hpp"

namespace bearing::test {
namespace {

Game circling(double radius, Vec2 stick, const Settings& settings = instant()) {
  Game game(settings);
  game.lock_on_to(polar(0, radius, 1));
  game.input.move = stick;
  return game;
}

TEST(Orbit, TenMinutesKeepTheRadiusAndTheSpeed) {
  for (const Settings& settings : {Settings{}, instant()}) {
    for (const double radius : {1.0, 1.37, 2.0, 5.0, 11.3, 20.0}) {
      Game game = circling(radius, {1, 0}, settings);
      game.run(1);
      double drift = 0;
      double turned = 0;
      for (int i = 0; i < 600 * 60; ++i) {
        const double before = yaw_of(game.to_target());
        game.step();
        turned += yaw_gap(before, yaw_of(game.to_target()));
        drift = std::max(drift, std::abs(ground(game.to_target()) - radius));
      }
      EXPECT_LT(drift, 1e-5) << radius;
      EXPECT_NEAR(turned * degree * radius / 600, 3.25, 3.25e-5) << radius;
    }
  }
}

TEST(Orbit, StepsInAtFullSpeedAndOutAtItsScale) {
  Game game = circling(10, {0, 1});
  game.run(1);
  EXPECT_NEAR(ground(game.to_target()), 5, 1e-4);
  game.input.move = {0, -1};
  game.run(1);
  EXPECT_NEAR(ground(game.to_target()), 7.5, 1e-4);
}

TEST(Orbit, BothSpeedsTogetherMakeALogarithmicSpiral) {
  Game game = circling(10, stick_at(45));
  game.run(2, 4);
  const double radius = 10 - 2 * 5 * std::sqrt(0.5);
  EXPECT_NEAR(ground(game.to_target()), radius, 1e-4);
  EXPECT_NEAR(yaw_of(game.to_target()), -0.65 * std::log(10 / radius) / degree, 1e-3);
}

TEST(Orbit, StopsAtTheLeastDistanceAndCirclesOnThere) {
  Settings settings = instant();
  settings.move.speed = 100;
  Game fast = circling(2, {0, 1}, settings);
  fast.step(0.25F);
  EXPECT_NEAR(fast.position.z, -1.2, 1e-5);

  Game game = circling(0.8, stick_at(45));
  game.run(0.5);
  EXPECT_NEAR(ground(game.to_target()), 0.8, 1e-5);
  EXPECT_NEAR(yaw_of(game.to_target()), -0.5 * 3.25 * std::sqrt(0.5) / 0.8 / degree, 1e-2);
}

TEST(Orbit, PressedAgainstALeavingTargetGoesAtItsSpeedWithoutFlicker) {
  Game game = circling(1, {0, 1}, {});
  for (int i = 0; i < 200; ++i) {
    const float dt = 0.003F * static_cast<float>(1 + i % 7);
    game.targets[0].position.z -= 2 * dt;
    game.step(dt);
    if (i < 50) continue;
    ASSERT_NEAR(game.motion.velocity.z, -2, 1e-3);
    ASSERT_NEAR(ground(game.to_target()), 0.8, 1e-4);
  }
}

TEST(Orbit, ComingOutFromUnderATargetDoesNotJerkTheVelocity) {
  Game game{Settings{}};
  game.lock_on_to({-0.1F, 4, 0});
  game.input.move = {1, 0};
  for (int i = 0; i < 400; ++i) {
    const Vec3 before = game.motion.velocity;
    game.step(0.001F);
    // The acceleration, and the turn of the tightest circle.
    ASSERT_LT(apart(before, game.motion.velocity), (40 + 3.25 * 3.25 / 0.6) * 0.001);
  }
  EXPECT_GT(ground(game.to_target()), 0.6);
}

TEST(Orbit, AMovingTargetDoesNotDragTheCharacter) {
  Game game = circling(5, {});
  for (int i = 0; i < 60; ++i) {
    game.targets[0].position.x += 0.1F;
    game.step();
  }
  EXPECT_EQ(game.position, Vec3{});
}

TEST(Orbit, AShoveChangesTheRadiusForGood) {
  Game game = circling(5, {1, 0});
  game.step(0);
  game.position.z += 0.002F;
  game.run(5);
  EXPECT_NEAR(ground(game.to_target()), 5.002, 1e-5);
}

TEST(Orbit, ADodgeGoesItsFullDistanceAroundOrBackFacingTheTarget) {
  Game game = circling(2, {1, 0}, {});
  game.input.dodge = true;
  game.run(0.4);
  EXPECT_NEAR(ground(game.to_target()), 2, 1e-4);
  EXPECT_NEAR(yaw_of(game.to_target()), -1.5 / degree, 1e-2);
  EXPECT_NEAR(game.motion.facing, -1.5 / degree, 1e-2);
  game.input = {.dodge = true};
  game.run(1);
  EXPECT_NEAR(ground(game.to_target()), 5, 1e-4);
}

TEST(Orbit, ScreenStickIsReadInTheCamerasFrame) {
  Settings settings = instant();
  settings.lock_on.stick = LockStick::screen;
  settings.lock_on.view_turn_rate = 0;
  Game game(settings);
  game.lock_on_to({10, 1, 0});
  game.input.move = {1, 0};
  game.run(1);
  EXPECT_LT(apart(game.position, {5, 0, 0}), 1e-3);
  EXPECT_EQ(game.motion.controls, Controls::camera);
}

TEST(Orbit, WorksAlone) {
  OrbitState state;
  const OrbitResult result =
      step_orbit(instant(presets::duel()), state, 0.2F, {.stick = {1, 0}, .center = {0, 0, -1}});
  EXPECT_LT(apart(result.displacement, {std::sin(1.0F), 0, std::cos(1.0F) - 1}), 1e-6);
}

}  // namespace
}  // namespace bearing::test
