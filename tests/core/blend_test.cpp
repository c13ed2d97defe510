#include <gmock/gmock.h>

#include "support/bot.hpp"
#include "support/game.hpp"

namespace bearing::test {
namespace {

constexpr Vec3 pivot_height{0, 1.5F, 0};

// Level with the pivot, this far off on this bearing, and looking at it.
FixedCamera facing_in(CameraId id, double bearing, double distance) {
  return {.id = id, .position = polar(bearing, distance, 1.5F), .look_at = pivot_height};
}

Game between_cameras(std::vector<FixedCamera> cameras, BlendEase ease = BlendEase::linear) {
  Settings settings = instant();
  settings.cuts.blend = 1;
  settings.cuts.blend_ease = ease;
  Game game(settings);
  game.cameras = std::move(cameras);
  game.cut_to = 1;
  game.step();
  return game;
}

TEST(Blend, GoesRoundTheCharacterAndKeepsItInTheMiddle) {
  Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 90, 8)});
  game.cut_to = 2;
  game.run(0.5);
  EXPECT_TRUE(game.motion.blending);
  EXPECT_FALSE(game.camera.cut);
  EXPECT_LT(apart(game.camera.position, polar(135, 6, 1.5F)), 1e-4);
  EXPECT_NEAR(game.camera.yaw, -45, 1e-3);
  game.run(0.5);
  EXPECT_FALSE(game.motion.blending);
  EXPECT_EQ(game.camera.position, game.cameras[1].position);
}

TEST(Blend, EachEaseIsWhereItsCurveSays) {
  for (const auto& [ease, share] : {std::pair{BlendEase::in_out, 0.15625},
                                    {BlendEase::in, 0.0625},
                                    {BlendEase::out, 0.4375},
                                    {BlendEase::linear, 0.25}}) {
    Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 180, 8)}, ease);
    game.cameras[1].fov = 20;
    game.cut_to = 2;
    game.run(0.25);
    EXPECT_NEAR(game.camera.position.z, 4 + 4 * share, 1e-4);
    EXPECT_NEAR(game.camera.fov, 60 - 40 * share, 1e-3);
  }
}

TEST(Blend, ACamerasOwnTimesComeBeforeTheSettings) {
  Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 180, 8)});
  game.cameras[1].blend = 0;
  game.cameras[1].blend_out = 2;
  game.cut_to = 2;
  game.step();
  EXPECT_TRUE(game.camera.cut);
  game.cut_to = follow_camera;
  game.run(1.9);
  EXPECT_TRUE(game.motion.blending);
  game.run(0.1);
  EXPECT_FALSE(game.motion.blending);
}

TEST(Blend, AnAboutTurnKeepsItsSideWhileTheFarCameraWavers) {
  Game game = between_cameras({facing_in(1, 180, 5), facing_in(2, 0, 5)});
  game.cut_to = 2;
  for (int i = 0; i < 59; ++i) {
    game.cameras[1] = facing_in(2, i == 0 ? 0 : std::sin(i / 3.0) * 5, 5);
    game.step();
    ASSERT_NEAR(apart(game.camera.position, pivot_height), 5, 1e-3);
    if (i < 55) {
      ASSERT_LT(game.camera.position.x, 0) << i;
    }
  }
}

TEST(Blend, AChangeInTheMiddleCarriesOnFromThePicture) {
  Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 90, 4), facing_in(3, 135, 10)});
  game.cut_to = 2;
  game.run(0.5);
  game.cut_to = 3;
  game.run(0.5);
  EXPECT_LT(apart(game.camera.position, polar(135, 7, 1.5F)), 1e-4);
}

TEST(Blend, CalledOffItGoesBackTheWayItCameInTheTimeThatItHasSpent) {
  Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 80, 9)});
  game.cut_to = 2;
  game.run(0.4);
  game.cut_to = 1;
  game.run(0.2);
  EXPECT_LT(apart(game.camera.position, polar(160, 5, 1.5F)), 1e-3);
  game.run(0.2);
  EXPECT_FALSE(game.motion.blending);
}

TEST(Blend, CalledOffTwiceItTakesTheTimeThatIsLeft) {
  Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 80, 9)});
  game.cut_to = 2;
  game.run(0.4);
  game.cut_to = 1;
  game.run(0.1);
  game.cut_to = 2;
  game.run(0.5);
  EXPECT_LT(apart(game.camera.position, polar(100, 8, 1.5F)), 1e-3);
  game.run(0.2);
  EXPECT_FALSE(game.motion.blending);
}

TEST(Blend, CalledOffItLeavesTheFollowCameraAndTheControlsAsTheyWere) {
  for (const CutRule rule : {CutRule::keep, CutRule::ease, CutRule::switch_over, CutRule::leave}) {
    Game game(instant({.cuts = {.controls = rule, .blend = 2}}));
    game.cameras = {facing_in(1, 90, 8)};
    game.step();
    const Vec3 start = game.camera.position;
    game.cut_to = 1;
    game.run(0.3);
    game.cut_to = follow_camera;
    game.run(0.3);
    EXPECT_FALSE(game.motion.blending);
    EXPECT_LT(apart(game.camera.position, start), 1e-4);
    game.run(0.5);
    EXPECT_NEAR(game.motion.control_yaw, 0, 1e-3);
  }
}

TEST(Blend, APauseMovesNothing) {
  const std::vector<Vec3> rail{{-20, 3, 6}, {0, 3, 6}, {10, 3, -9}};
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Bot bot(seed, 3);
    Game game = between_cameras({facing_in(1, 70, 7), {.id = 2, .pans = true, .rail = rail}});
    for (int i = 0; i < 6; ++i) game.world.boxes.push_back({bot.dice.point(9, 0), {0.3F, 9, 0.3F}});
    for (int i = 0; i < 300; ++i) {
      if (bot.dice.chance(0.03)) game.cut_to = bot.dice.below(3);
      game.input.move = bot.next().move;
      game.nudge = bot.dice.point(0.03, 0);
      game.step();
      const CameraPose before = game.camera;
      game.step(0);
      ASSERT_LT(apart(game.camera.position, before.position), 1e-4) << seed << " " << i;
      ASSERT_LT(apart(game.camera.forward, before.forward), 1e-4) << seed << " " << i;
      ASSERT_FALSE(game.camera.cut) << seed << " " << i;
    }
  }
}

TEST(Blend, DraggedAlongInAPauseItNeverPassesAPillarUnannounced) {
  Game game(instant({.cuts = {.blend = 1, .blend_ease = BlendEase::linear}}));
  game.cameras = {facing_in(1, 90, 6)};
  game.step();
  game.cut_to = 1;
  game.run(0.5);
  const Vec3 paused = game.camera.position;
  game.world.boxes = {{{paused.x, 0, paused.z - 1.5F}, {1, 9, 0.1F}}};
  bool cut = false;
  for (int i = 0; i < 20 && !cut; ++i) {
    const Vec3 before = game.camera.position;
    game.nudge = {0, 0, -0.4F};
    game.step(0);
    cut = game.camera.cut;
    ASSERT_TRUE(cut || game.world.sweep_sphere({before, game.camera.position, 0.01F}) == 1) << i;
  }
  EXPECT_TRUE(cut);
  EXPECT_EQ(game.camera.position, game.cameras[0].position);
}

TEST(Blend, TheOutgoingCameraStaysLive) {
  Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 180, 8)});
  game.cut_to = 2;
  game.step();
  game.cameras[0] = facing_in(1, 180, 2);
  game.run(29 / 60.0);
  EXPECT_NEAR(game.camera.position.z, 5, 1e-4);
}

TEST(Blend, ReachesTheGamesOwnCamera) {
  Settings settings;
  settings.cuts = {.blend = 1, .blend_ease = BlendEase::linear};
  Controller player(settings);
  player.set_view(0, 0);
  player.step(tick, {}, {});
  player.place_camera({});
  const CameraPose own{.position = {0, 1.5F, 8.5F}};
  player.step(0.25F, {}, {.own_camera = &own});
  EXPECT_NEAR(player.place_camera({}).position.z, 5.5, 1e-4);
}

TEST(Blend, ComesInForAPillarOnItsPathAndStillArrives) {
  Game game = between_cameras({facing_in(1, 180, 6), facing_in(2, 90, 6)}, BlendEase::in_out);
  game.world.boxes = {{polar(135, 6), {1, 9, 1}}};
  game.cut_to = 2;
  for (int i = 0; i < 180; ++i) {
    const Vec3 before = game.camera.position;
    game.step();
    ASSERT_FALSE(game.camera.cut) << i;
    ASSERT_EQ(game.world.sweep_sphere({before, game.camera.position, 0.01F}), 1) << i;
  }
  EXPECT_EQ(game.camera.position, game.cameras[1].position);
}

TEST(Blend, GoesOnUntilItArrivesPastAPillarThatAllButHidesTheCharacter) {
  Game game(instant({.cuts = {.blend = 1}}));
  game.cameras = {facing_in(1, 90, 6)};
  game.world.boxes = {{{3, 0, 0.35F}, {0.3F, 9, 0.3F}}};
  game.step();
  game.cut_to = 1;
  game.step();
  for (int i = 0; i < 300 && game.motion.blending; ++i) game.step();
  EXPECT_FALSE(game.motion.blending);
  EXPECT_LE(apart(game.camera.position, game.cameras[0].position), CameraSettings{}.radius);
  game.run(3);
  EXPECT_EQ(game.camera.position, game.cameras[0].position);
}

Box pillar_at(float x, float z) { return {{x, 0, z}, {0.3F, 9, 0.3F}}; }

TEST(Blend, ThatAPillarHoldsBackNeverLeapsInUnannounced) {
  for (int aims_at = 0; aims_at < 30; ++aims_at) {
    Game game(presets::adventure());
    game.cameras = {{.id = 1,
                     .position = {-6.6F, 5.2F, 4.2F},
                     .look_at = {-1.8F, 1.4F, 1.8F},
                     .fov = 43,
                     .blend_out = 0.55F,
                     .ease = Ease::in}};
    game.world.boxes = {pillar_at(-2.9F, 2.3F)};
    game.cut_to = 1;
    game.run(1);
    game.cut_to = follow_camera;
    for (int step = 0; step < 60; ++step) {
      const double before = apart(game.camera.position, pivot_height);
      game.input.aim = step >= aims_at;
      game.step();
      // At its quickest, the blend itself comes in by a third of this.
      ASSERT_TRUE(game.camera.cut || before - apart(game.camera.position, pivot_height) < 1.8)
          << aims_at;
    }
  }
}

TEST(Blend, CaughtBetweenPillarsStillArrives) {
  for (int tenths = 5; tenths <= 15; ++tenths) {
    Game game(presets::duel());
    game.cameras = {{.id = 1,
                     .position = {7.17F, 5.8F, -3.35F},
                     .look_at = {1.6F, 1.2F, -0.2F},
                     .pans = true,
                     .fov = 68,
                     .blend = 0.1F * static_cast<float>(tenths),
                     .ease = Ease::in_out}};
    game.world.boxes = {pillar_at(3.39F, -0.3F), pillar_at(4.47F, -0.47F),
                        pillar_at(-0.09F, 2.72F)};
    game.run(1);
    game.cut_to = 1;
    game.run(5);
    EXPECT_EQ(game.camera.position, game.cameras[0].position) << tenths;
  }
}

TEST(Blend, ToACameraBeyondAWallIsACut) {
  Game game = between_cameras({facing_in(1, 180, 4), facing_in(2, 0, 8)});
  game.world.boxes = {{{0, 0, -3}, {50, 50, 0.2F}}};
  game.cut_to = 2;
  game.step();
  EXPECT_TRUE(game.camera.cut);
  EXPECT_EQ(game.camera.position, game.cameras[1].position);
}

TEST(Blend, TheFollowCameraCanComeBackAsItWasLeftWithTheControlsKept) {
  Settings settings = instant();
  settings.cuts.returns = Returns::as_left;
  Game game(settings);
  game.player.set_view(20, -30);
  game.cameras = {looking(1, 120)};
  game.step();
  game.cut_to = 1;
  game.run(1);
  game.input.move = {0, 1};
  game.run(0.5);
  game.cut_to = follow_camera;
  game.run(1);
  EXPECT_NEAR(game.camera.yaw, 20, 1e-3);
  EXPECT_NEAR(game.camera.pitch, -30, 1e-3);
  EXPECT_NEAR(yaw_of(game.motion.velocity), 120, 1e-3);
  game.input.move = {};
  game.run(1);
  EXPECT_NEAR(game.motion.control_yaw, 20, 1e-3);
}

TEST(Blend, NewSettingsEaseUnderAFixedCamera) {
  Game game = between_cameras({facing_in(1, 180, 4)});
  Settings settings = game.player.settings();
  settings.camera.fov = 90;
  game.player.set_settings(settings);
  game.step(0.12F);
  EXPECT_NEAR(game.camera.fov, 75, 1e-3);
}

TEST(Rail, RidesBesideTheCharacterAndStopsAtItsEnd) {
  const std::vector<Vec3> rail{{-5, 3, 6}, {2, 3, 6}, {10, 3, 6}};
  Game game = between_cameras({{.id = 1, .pans = true, .rail = rail}});
  game.input.move = {1, 0};
  for (int i = 0; i < 100; ++i) {
    game.step();
    ASSERT_LT(apart(game.camera.position, {game.position.x, 3, 6}), 1e-3) << i;
  }
  game.position = {30, 0, 0};
  game.player.teleport(game.position);
  game.step();
  EXPECT_LT(apart(game.camera.position, rail.back()), 1e-4);
}

TEST(Rail, RoundsACornerWithNoKink) {
  const std::vector<Vec3> rail{{-10, 1.5F, 0}, {0, 1.5F, 0}, {10, 1.5F, -10}};
  FixedCameraState state;
  const std::array cameras{FixedCamera{.id = 1, .pans = true, .rail = rail}};
  std::vector<Vec3> path;
  Vec3 feet{-4, 0, 0};
  for (int i = 0; i < 160; ++i) {
    const Vec3 travel = polar(i < 80 ? 90 : 45, 0.05);
    feet = plus(feet, travel);
    path.push_back(step_fixed_cameras({}, state, {feet, travel, cameras, 1}).pose.position);
  }
  // 45 degrees over a window of 3 m is about 0.75 for each 5 cm.
  for (std::size_t i = 2; i < path.size(); ++i)
    ASSERT_LT(yaw_gap(yaw_of(minus(path[i], path[i - 1])), yaw_of(minus(path[i - 1], path[i - 2]))),
              1)
        << i;
}

TEST(Pan, WaitsForItsDeadZoneAndThenHoldsTheCharacterAtItsEdge) {
  Game game = between_cameras({{.id = 1, .position = {0, 1.5F, 20}, .pans = true, .dead_zone = 5}});
  for (int i = 1; i <= 100; ++i) {
    game.nudge = {0.05F, 0, 0};
    game.step();
    const double bearing = std::atan(game.position.x / 20) / degree;
    ASSERT_NEAR(game.camera.yaw, std::max(0.0, bearing - 5), 0.06) << i;
  }
}

TEST(Pan, WithALagClosesHalfOfTheGapEachHalfLife) {
  Game game = between_cameras({{.id = 1, .position = {0, 1.5F, 20}, .pans = true, .lag = 0.5F}});
  game.nudge = {0.2F, 0, 0};
  game.step(1e-3F);
  game.run(0.5);
  EXPECT_NEAR(game.camera.yaw, std::atan(0.1 / 20) / degree, 0.002);
}

// Starts under the camera's own controls, 6 m short of it, and holds the stick for 4 s.
void pass(const FixedCamera& camera, double stick, CutSource source) {
  Game game(instant({.cuts = {.source = source}}));
  game.cameras = {camera};
  game.cameras[0].volume.size = {99, 99, 99};
  game.position = {0, 0, 6};
  game.step();
  const double way = game.motion.control_yaw + stick;
  game.input.move = stick_at(stick);
  for (int i = 0; i < 240; ++i) {
    const CameraPose before = game.camera;
    game.step();
    // From 3.5 m above at 5 m/s, the line of sight turns at up to 82 degrees a second. Half a turn
    // about it, by 5.25 m out, adds 172.
    ASSERT_LT(apart(game.camera.up, before.up), (82 + 172) * degree * tick) << i;
    ASSERT_TRUE(in_frame(game.camera, 1, plus(game.position, pivot_height))) << i;
  }
  // Going by the travel, the first step is heard one step late.
  EXPECT_LT(apart(game.position, plus({0, 0, 6}, polar(way, 20))), 0.3);
  game.input.move = {};
  game.run(2);
  EXPECT_NEAR(std::hypot(game.camera.up.y, game.camera.forward.y), 1, 1e-5) << "upright";
  EXPECT_GT(game.camera.up.y, 0);
}

TEST(Pan, AHeldStickPassesUnderOrBesideItInAStraightLineAndThePictureDoesNotFlip) {
  const std::vector<Vec3> rail{{-40, 5, 0}, {40, 5, 0}};
  for (const CutSource source : {CutSource::stick, CutSource::travel}) {
    for (const double stick : {180, 178, -170, 135, -110}) {
      SCOPED_TRACE(stick);
      pass({.id = 1, .position = {0, 5, 0}, .pans = true}, stick, source);
      pass({.id = 1, .position = {2, 5, 0}, .pans = true, .lag = 0.1F}, stick, source);
      pass({.id = 1, .pans = true, .controls = CutRule::switch_over, .rail = rail}, stick, source);
    }
  }
}

TEST(Pan, AFreshPushUnderItGoesByThePicture) {
  Game game = between_cameras(
      {{.id = 1, .position = {0, 9, -1}, .pans = true, .controls = CutRule::switch_over}});
  game.input.move = {0, -1};
  game.run(0.3);
  game.input.move = {};
  game.run(0.5);
  ASSERT_GT(yaw_gap(game.camera.yaw, 0), 90) << "it is still coming upright";
  game.input.move = {0, 1};
  const double up_the_screen = game.camera.yaw;
  game.step();
  EXPECT_LT(yaw_gap(yaw_of(game.motion.velocity), up_the_screen), 0.01);
}

TEST(Pan, KeepsTheCharacterOnAScreenOfAnyShape) {
  for (const float aspect : {0.2F, 0.46F, 1.0F, 3.5F}) {
    for (const Vec3 travel : {Vec3{0.2F, 0, 0}, {0, 0.2F, 0}, {-0.1F, -0.1F, 0.1F}}) {
      Game game(instant({.camera = {.aspect = aspect}}));
      game.cameras = {{.id = 1, .position = {0, 2, 7}, .pans = true, .dead_zone = 40, .lag = 1}};
      game.cut_to = 1;
      for (int i = 0; i < 90; ++i) {
        game.nudge = travel;
        game.step();
        ASSERT_TRUE(in_frame(game.camera, aspect, plus(game.position, pivot_height))) << aspect;
      }
    }
  }
}

TEST(Blend, ABadRailOrTimeIsRefusedByNameAndChangesNothing) {
  const std::vector<Vec3> one{{}};
  const std::vector<Vec3> broken{{}, {NAN, 0, 0}};
  for (const auto& [camera, field] : {std::pair{FixedCamera{.id = 2, .rail = one}, "camera.rail"},
                                      {{.id = 2, .rail = broken}, "camera.rail"},
                                      {{.id = 2, .blend = NAN}, "camera.blend"},
                                      {{.id = 2, .blend_out = INFINITY}, "camera.blend_out"},
                                      {{.id = 2, .dead_zone = -1}, "camera.dead_zone"},
                                      {{.id = 2, .lag = -1}, "camera.lag"}}) {
    Game game = between_cameras({facing_in(1, 180, 4), camera});
    const SavedState before = save_state(game.player.state());
    game.cut_to = 2;
    EXPECT_STREQ(game.player.step(tick, {}, game.scene()).error.field, field);
    EXPECT_EQ(save_state(game.player.state()), before);
  }
}

TEST(Blend, ARefusedStepAfterARestoreLeavesAFixedCameraWhereItIs) {
  Game game = between_cameras({facing_in(1, 70, 9)});
  State state;
  ASSERT_FALSE(load_state(save_state(game.player.state()), state));
  Controller restored;
  restored.restore(state);
  ASSERT_TRUE(restored.step(-1, {}, game.scene()).error);
  EXPECT_EQ(restored.place_camera({}).position, game.cameras[0].position);
}

TEST(Blend, AStateThatOnlyNamesItsCameraKeepsThePictureOrCuts) {
  Game game = between_cameras({facing_in(1, 70, 9)});
  State as_version_1 = game.player.state();
  as_version_1.fixed.mount = {};
  as_version_1.follow.clearance = {};
  for (const bool fresh : {false, true}) {
    if (fresh) game.player = Controller();
    game.player.restore(as_version_1);
    ASSERT_TRUE(game.player.step(-1, {}, game.scene()).error);
    EXPECT_EQ(game.player.place_camera({}).position == game.cameras[0].position, !fresh);
    game.step();
    EXPECT_EQ(game.camera.position, game.cameras[0].position);
    EXPECT_EQ(game.camera.cut, fresh);
  }
}

}  // namespace
}  // namespace bearing::test
