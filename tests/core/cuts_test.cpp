#include "support/game.hpp"

namespace bearing::test {
namespace {

Settings with_cuts(const CutSettings& cuts) {
  Settings settings = instant();
  settings.cuts = cuts;
  return settings;
}

// Runs along -Z into a cut, which has just been made.
Game after_cut(const FixedCamera& camera, const CutSettings& cuts = {}) {
  Game game(with_cuts(cuts));
  game.cameras = {camera};
  game.input.move = {0, 1};
  game.run(0.5);
  game.cut_to = camera.id;
  game.step(0);
  return game;
}

TEST(Cuts, AHeldStickKeepsItsWayInTheWorld) {
  Game game = after_cut(looking(1, 180));
  game.run(10);
  EXPECT_EQ(game.motion.controls, Controls::kept);
  EXPECT_EQ(game.motion.velocity, (Vec3{0, 0, -5}));
  EXPECT_EQ(game.events, (std::vector<Event>{{EventKind::cut, Reason::game},
                                             {EventKind::controls_kept, Reason::cut}}));
}

TEST(Cuts, ASmallTurnKeepsNothing) {
  EXPECT_EQ(after_cut(looking(1, 10)).motion.controls, Controls::kept);
  const Game game = after_cut(looking(1, 9.9));
  EXPECT_EQ(game.motion.controls, Controls::camera);
  EXPECT_NEAR(game.motion.control_yaw, 9.9, 1e-4);
}

TEST(Cuts, LetGoAfterAStopAndAFreshPushReadsInTheNewFrameAtOnce) {
  Game game = after_cut(looking(1, 90));
  game.input.move = {0, raw(0.19 / 5)};
  game.run(5.0 / 60);
  EXPECT_EQ(game.motion.controls, Controls::kept);
  game.step();
  EXPECT_EQ(game.count(EventKind::controls_let_go, Reason::stopped), 1);
  game.input.move = {0, 1};
  game.step();
  EXPECT_NEAR(yaw_of(game.motion.displacement), 90, 1e-3);
}

TEST(Cuts, LetGoWhenTheStickTurnsAndComeRoundInTheirTime) {
  Game game = after_cut(looking(1, -100));
  game.input.move = stick_at(60);
  game.run(1);
  EXPECT_EQ(game.motion.controls, Controls::kept);
  game.input.move = stick_at(60.1);
  game.step(0.125F);
  EXPECT_EQ(game.count(EventKind::controls_let_go, Reason::turned), 1);
  EXPECT_NEAR(game.motion.control_yaw, -50, 1e-3);
  game.step(0.125F);
  EXPECT_EQ(game.motion.controls, Controls::camera);
}

TEST(Cuts, ACutBeforeAnyMovementMeasuresTurnsFromTheFirstPush) {
  Game game;
  game.cameras = {looking(1, 180)};
  game.cut_to = 1;
  game.step();
  game.input.move = {1, 0};
  game.run(1);
  EXPECT_EQ(game.motion.controls, Controls::kept);
}

TEST(Cuts, LetGoAtTheTimeLimit) {
  Game game = after_cut(looking(1, 90), {.keep_at_most = 1});
  game.run(59.0 / 60);
  EXPECT_EQ(game.motion.controls, Controls::kept);
  game.step();
  EXPECT_EQ(game.count(EventKind::controls_let_go, Reason::time_limit), 1);
}

TEST(Cuts, TheTurnKeepsItsSideWhileTheCameraPansPastHalfWay) {
  const Settings settings = with_cuts({.controls = CutRule::ease});
  CutState state;
  step_cuts(settings, state, tick, {});
  double before = 0;
  for (int i = 0; i < 30; ++i) {
    const CutInput input{.camera_yaw = 179.0F + 8 * static_cast<float>(i), .cut = i == 0};
    const double now = step_cuts(settings, state, tick, input).control_yaw;
    ASSERT_GT(std::remainder(now - before, 360.0), 0) << i;
    before = now;
  }
  EXPECT_LT(yaw_gap(before, 179 + 8 * 29), 1e-3);
}

TEST(Cuts, SecondCutKeepsTheFirstDirectionAndTheFirstStickAngle) {
  Game game = after_cut(looking(1, 180));
  game.cameras.push_back(looking(2, 90));
  game.input.move = stick_at(40);
  game.step();
  game.cut_to = 2;
  game.step();
  EXPECT_EQ(game.motion.control_yaw, 0);
  game.input.move = stick_at(70);
  game.step();
  EXPECT_EQ(game.motion.controls, Controls::turning);
}

TEST(Cuts, ACutInMidTurnStartsFromWhereTheControlsPoint) {
  Game game = after_cut(looking(1, 100), {.controls = CutRule::ease});
  game.cameras.push_back(looking(2, -50));
  game.run(0.25);
  game.cut_to = 2;
  game.step(0);
  EXPECT_NEAR(game.motion.control_yaw, 50, 1e-3);
  game.run(0.25);
  EXPECT_NEAR(game.motion.control_yaw, 0, 1e-3);
}

TEST(Cuts, EaseSwitchAndLeave) {
  const auto yaw_after = [](CutRule rule, Vec2 stick) {
    Game game = after_cut(looking(1, 100), {.controls = rule});
    game.input.move = {};
    game.run(0.2);
    game.input.move = stick;
    game.run(0.05);
    return game.motion.control_yaw;
  };
  EXPECT_NEAR(yaw_after(CutRule::ease, {1, 0}), 50, 1e-3);
  EXPECT_NEAR(yaw_after(CutRule::switch_over, {}), 100, 1e-3);
  EXPECT_EQ(yaw_after(CutRule::leave, {1, 0}), 0);
}

TEST(Cuts, ACamerasOwnRuleAndTimeComeFirst) {
  FixedCamera camera = looking(1, 100);
  camera.controls = CutRule::ease;
  camera.turns_round_over = 2;
  Game eases = after_cut(camera);
  eases.run(1);
  EXPECT_NEAR(eases.motion.control_yaw, 50, 1e-3);

  camera.controls = CutRule::preset;
  Game keeps = after_cut(camera, {.keep_at_most = 1});
  keeps.run(2);
  EXPECT_NEAR(keeps.motion.control_yaw, 50, 1e-2);
}

TEST(Cuts, AHeldStickAgainstAWallIsHeldButTravelHasStopped) {
  for (const CutSource source : {CutSource::stick, CutSource::travel}) {
    Game game = after_cut(looking(1, 180), {.source = source});
    game.run(0.5);
    EXPECT_EQ(game.motion.controls, Controls::kept);
    game.stuck = true;
    game.run(0.5);
    EXPECT_EQ(game.motion.controls == Controls::kept, source == CutSource::stick);
  }
}

TEST(Cuts, LookingStraightDownForwardIsTheTopOfTheScreen) {
  const Game game = after_cut({.id = 1, .position = {0, 20, 0}, .up = {1, 0, 0}},
                              {.controls = CutRule::switch_over});
  EXPECT_EQ(game.motion.control_yaw, 90);
  EXPECT_EQ(game.camera.pitch, -90);
}

TEST(Cuts, APanningCameraFollowsTheCharacter) {
  Game game = after_cut({.id = 1, .position = {10, 1.5F, 0}, .pans = true});
  game.run(1.5);
  EXPECT_NEAR(game.camera.yaw, -45, 1e-2);
}

// Facing 30 degrees, under a camera that looks along 120 and holds the ground round the origin.
Game in_a_volume() {
  Game game(with_cuts({.blend = 1}));
  game.cameras = {looking(1, 120)};
  game.cameras[0].volume.size = {20, 4, 20};
  game.player.set_facing(30);
  game.run(0.5);
  return game;
}

void teleport(Game& game, Vec3 to) { game.player.teleport(game.position = to); }

TEST(Teleport, FromUnderAFixedCameraArrivesBehindTheCharacterOrAsTheGameSaid) {
  Game plain = in_a_volume();
  teleport(plain, {50, 0, 0});
  Game faced = plain;
  faced.player.set_facing(-70);
  Game viewed = plain;
  viewed.player.set_view(-10, -15);
  viewed.player.set_facing(-70);
  for (auto [game, yaw] : {std::pair{plain, 30}, {faced, -70}, {viewed, -10}}) {
    game.player.place_camera(game.position);
    game.step();
    EXPECT_TRUE(game.camera.cut);
    EXPECT_FALSE(game.motion.blending);
    EXPECT_NEAR(game.camera.yaw, yaw, 1e-3);
    EXPECT_NEAR(game.motion.control_yaw, yaw, 1e-3);
  }
}

TEST(Teleport, FromUnderAFixedCameraAHeldStickRunsOn) {
  Game game = in_a_volume();
  game.input.move = {0, -1};
  game.run(0.5);
  teleport(game, {50, 0, 0});
  game.run(0.5);
  EXPECT_NEAR(yaw_of(game.motion.velocity), -60, 1e-3);
}

TEST(Teleport, UnderALockArrivesLookingAtTheTargetThoughItMovesToo) {
  Game game;
  game.lock_on_to({0, 1.5F, -5});
  game.run(1);
  teleport(game, {0, 0, -10});
  EXPECT_LT(yaw_gap(game.player.place_camera(game.position).yaw, 180), 1e-3);

  teleport(game, {100, 0, 0});
  game.targets[0].position = {105, 1.5F, 0};
  for (int i = 0; i < 30; ++i) {
    game.step();
    ASSERT_EQ(game.camera.cut, i == 0);
    ASSERT_NEAR(game.camera.yaw, 90, 0.01) << i;
  }
}

TEST(Teleport, OutOfALocksRangeLeavesTheViewAlone) {
  Game game;
  game.lock_on_to({0, 1.5F, -5});
  game.run(1);
  teleport(game, {100, 0, 0});
  game.step();
  EXPECT_EQ(game.motion.target, 0);
  EXPECT_NEAR(game.camera.yaw, 0, 1e-3);
}

TEST(Cuts, UnderAFixedCameraTheAimIsAlongTheFacingOrAtTheLockedTarget) {
  Game game = in_a_volume();
  const Vec3 muzzle{0.2F, 1.3F, 0};
  const AimResult free = game.player.aim(muzzle, game.world);
  EXPECT_FALSE(free.found);
  EXPECT_LT(apart(free.point, plus(muzzle, polar(30, AimSettings{}.range))), 1e-3);

  game.lock_on_to({0.2F, 3.3F, -8});
  const AimResult locked = game.player.aim(muzzle, game.world);
  EXPECT_TRUE(locked.found);
  EXPECT_EQ(locked.hit, game.targets[0].position);

  game.world.boxes = {{{0, 0, -5}, {5, 5, 1}}};
  const AimResult covered = game.player.aim(muzzle, game.world);
  EXPECT_TRUE(covered.blocked);
  EXPECT_LT(apart(covered.hit, {0.2F, 2.3F, -4}), 1e-4);
}

TEST(Track, ForwardTurnsSmoothlyAtACorner) {
  const std::vector<Vec3> track{{0, 0, 0}, {0, 0, -10}, {30, 0, -10}};
  Game game =
      after_cut({.id = 1, .position = {0, 9, 9}, .track = track, .forward_follows_track = true},
                {.controls = CutRule::switch_over});
  for (int i = 0; i < 240; ++i) {
    const float before = game.motion.control_yaw;
    game.step();
    ASSERT_LT(yaw_gap(before, game.motion.control_yaw), 8);
  }
  EXPECT_NEAR(game.motion.control_yaw, 90, 1e-3);
}

TEST(Track, DoesNotHopToTheOtherLegOfAHairpin) {
  const std::vector<Vec3> track{{0, 0, 0}, {0, 0, -20}, {2, 0, -20}, {2, 0, 0}};
  Game game =
      after_cut({.id = 1, .position = {0, 9, 9}, .track = track, .forward_follows_track = true},
                {.controls = CutRule::switch_over});
  game.input.move = {1, 0};
  game.run(0.4);
  EXPECT_NEAR(game.position.x, 2, 1e-3);
  EXPECT_EQ(game.motion.control_yaw, 0);
}

TEST(Volumes, PriorityWinsTheActiveOneWinsATieAndTheBorderHolds) {
  std::vector<FixedCamera> cameras{looking(1, 0), looking(2, 0), looking(3, 0)};
  cameras[0].volume = {{0, 0, 0}, {10, 4, 10}};
  cameras[1].volume = {{8, 0, 0}, {10, 4, 10}};
  cameras[2].volume = {{10, 0, 0}, {2, 4, 2}};
  cameras[2].priority = 1;
  FixedCameraState state;
  for (const auto& [x, camera] : {std::pair{13.1F, 0U},
                                  {12.9F, 2U},
                                  {10, 3U},
                                  {8.71F, 3U},
                                  {8.69F, 2U},
                                  {2.71F, 2U},
                                  {2.69F, 1U},
                                  {4, 1U},
                                  {-5.29F, 1U},
                                  {-5.31F, 0U},
                                  {-5.01F, 0U}}) {
    EXPECT_EQ(step_fixed_cameras({}, state, {.position = {x, 0, 0}, .cameras = cameras}).camera,
              camera)
        << x;
  }
}

}  // namespace
}  // namespace bearing::test
