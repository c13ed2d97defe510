// Floors that move and turn, and any up.
#include "support/game.hpp"

namespace bearing::test {
namespace {

Vec3 turned_right(Vec3 v, double yaw) { return polar(yaw_of(v) + yaw, ground(v), v.y); }

TEST(Floor, APlayOnATurningLiftIsThePlayOnTheGroundCarriedAlong) {
  constexpr float spin = 40;
  constexpr float climb = 2;
  const Vec3 target{4, 1, -6};
  Game still(presets::platformer());
  still.position = {3, 0, 0};
  Game riding = still;
  for (int i = 1; i <= 300; ++i) {
    const double time = i / 60.0;
    const auto carried = [&](Vec3 point) {
      return plus(turned_right(point, spin * time), {0, static_cast<float>(climb * time), 0});
    };
    still.input = {
        .move = {i < 200 ? 1.0F : 0.0F, 0.3F}, .dodge = i == 30, .lock_to = i == 100 ? 1U : 0U};
    riding.input = still.input;
    still.targets = {{1, target}};
    const auto floor_at = [&](Vec3 at) {
      return polar(yaw_of(at) + 90, ground(at) * spin * degree, climb);
    };
    riding.targets = {{1, carried(target), floor_at(carried(target))}};
    riding.floor = {floor_at(riding.position), spin};
    riding.nudge = minus(plus(turned_right(riding.position, spin * tick), {0, climb * tick, 0}),
                         riding.position);
    still.step();
    riding.step();
    ASSERT_LT(apart(riding.position, carried(still.position)), 2e-3) << i;
    ASSERT_LT(apart(riding.camera.position, carried(still.camera.position)), 5e-3) << i;
    ASSERT_LT(yaw_gap(riding.motion.facing, still.motion.facing + spin * time), 0.05) << i;
    ASSERT_NEAR(ground(riding.motion.velocity), ground(still.motion.velocity), 1e-2) << i;
  }
}

TEST(Floor, KeptControlsTurnWithItAndItsMotionIsNoTravel) {
  for (const CutSource source : {CutSource::stick, CutSource::travel}) {
    Settings settings = instant();
    settings.cuts.source = source;
    Game game(settings);
    game.cameras = {looking(1, 120)};
    game.input.move = {0, 1};
    game.run(0.5);
    game.cut_to = 1;
    game.floor = {{3, 0, 0}, 0};
    if (source == CutSource::stick) {
      game.floor = {{}, 30};
      game.run(1);
      EXPECT_NEAR(game.motion.control_yaw, 30, 1e-3);
      continue;
    }
    game.input.move = {};
    for (int i = 0; i < 30; ++i) {
      game.nudge = {3 * tick, 0, 0};
      game.step();
    }
    EXPECT_EQ(game.count(EventKind::controls_let_go, Reason::stopped), 1);
  }
}

TEST(Up, AHeldStickRunsRoundASmallPlanet) {
  constexpr double radius = 10;
  Game game;
  game.player.set_view(0, 0);
  game.position = {0, radius, 0};
  game.input.move = {0, 1};
  for (int i = 1; i <= 900; ++i) {
    game.up = game.position;
    game.step();
    const auto scale = static_cast<float>(radius / apart(game.position, {}));
    game.position = {game.position.x * scale, game.position.y * scale, game.position.z * scale};
    const double angle = i * std::atan(5.0 / 60 / radius);
    ASSERT_LT(apart(game.position, {0, static_cast<float>(radius * std::cos(angle)),
                                    static_cast<float>(-radius * std::sin(angle))}),
              2e-3)
        << i;
    ASSERT_NEAR(game.camera.up.y, std::cos(angle), 0.01) << i;
    ASSERT_EQ(game.camera.cut, i == 1);
  }
}

TEST(Up, AFlipIsACutAndTheRunKeepsItsWay) {
  for (const CameraId camera : {follow_camera, CameraId{1}}) {
    for (const Vec3 up : {Vec3{0, -1, 0}, {0.01F, -1, 0}, {0, -1, 0.01F}}) {
      for (int stick = 0; stick < 360; stick += 45) {
        Game game;
        game.cameras = {looking(1, 0)};
        game.cut_to = camera;
        game.input.move = stick_at(stick);
        game.run(0.5);
        game.up = up;
        for (int i = 0; i < 30; ++i) {
          game.step();
          ASSERT_EQ(game.camera.cut, i == 0);
          // An up that is 0.01 off tips a run of 5 m/s by 0.05.
          ASSERT_LT(apart(game.motion.velocity, polar(stick, 5)), 0.051) << camera << " " << stick;
        }
      }
    }
  }
}

TEST(Up, ASuddenTurnOntoAWallIsACutAndTheRunGoesUpIt) {
  Game game;
  game.input.move = {0, 1};
  game.run(0.5);
  game.up = {0, 0, 1};
  game.step();
  EXPECT_TRUE(game.camera.cut);
  EXPECT_LT(apart(game.motion.velocity, {0, 5, 0}), 1e-4);
}

TEST(Up, AFlipUnderALockKeepsTheTargetInThePicture) {
  Game game;
  game.lock_on_to({0, 0, -6});
  game.input.move = {1, 0};
  game.run(0.5);
  game.up = {0, -1, 0};
  for (int i = 0; i < 30; ++i) {
    game.step();
    ASSERT_TRUE(in_frame(game.camera, 1, game.targets[0].position)) << i;
  }
}

TEST(Up, BadValuesAreRefusedByName) {
  Controller player;
  EXPECT_STREQ(player.step(tick, {}, {.up = {}}).error.field, "scene.up");
  EXPECT_STREQ(player.step(tick, {}, {.floor = {{NAN, 0, 0}}}).error.field, "scene.floor.velocity");
  EXPECT_STREQ(player.step(tick, {}, {.floor = {{}, NAN}}).error.field, "scene.floor.spin");
  EXPECT_STREQ(player.set_frame({0, 0, 0, 0}).field, "frame");
}

}  // namespace
}  // namespace bearing::test
