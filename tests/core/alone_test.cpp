// Each feature alone is fed what the controller feeds its stage, and must answer as that does.
#include "support/bot.hpp"
#include "support/game.hpp"

namespace bearing::test {
namespace {

constexpr int alone_steps = 2000;

TEST(Alone, MovingAgrees) {
  for (const Settings& settings :
       {Settings{}, presets::tank(), Settings{.move = {.travel = Travel::facing}}}) {
    Game game(settings);
    game.player.set_view(70, 0);
    MoveState state;
    Bot bot(1, 3);
    for (int i = 0; i < alone_steps; ++i) {
      const Input& input = bot.next();
      game.input = {.move = input.move, .dodge = input.dodge, .sprint = input.sprint};
      game.step();
      const MoveResult alone =
          step_move(settings, state, tick, {input.move, 70, input.sprint, input.dodge});
      ASSERT_EQ(alone.displacement, game.motion.displacement) << i;
      ASSERT_EQ(alone.facing, game.motion.facing) << i;
    }
  }
}

TEST(Alone, CirclingAndTheGaitAgree) {
  Game game{Settings{}};
  game.lock_on_to({0, 1, -5});
  OrbitState orbit;
  GaitState gait;
  Bot bot(2, 3);
  for (int i = 0; i < alone_steps; ++i) {
    game.input.move = bot.next().move;
    const OrbitResult alone =
        step_orbit({}, orbit, tick, {game.input.move, game.position, game.targets[0].position});
    game.step();
    ASSERT_LT(apart(alone.displacement, game.motion.displacement), 1e-5) << i;
    ASSERT_EQ(step_gait({}, gait, tick, {game.motion.velocity, game.motion.facing}).hip_yaw,
              game.motion.gait.hip_yaw)
        << i;
  }
}

TEST(Alone, TheFollowCameraAgreesAmongWalls) {
  const Settings settings = instant();
  Game game(settings);
  for (int i = 0; i < 30; ++i) game.world.boxes.push_back({polar(i * 47, 3 + i), {0.4F, 5, 0.4F}});
  FollowCameraState state;
  Bot bot(3, 3);
  for (int i = 0; i < alone_steps; ++i) {
    const Input& input = bot.next();
    game.input = {
        .move = input.move, .look = input.look, .mouse = input.mouse, .aim = i % 300 > 200};
    const Vec3 before = game.position;
    game.step();
    const PlacedCamera alone = step_follow_camera(settings, state, tick,
                                                  {.position = game.position,
                                                   .travel = minus(game.position, before),
                                                   .look = input.look,
                                                   .mouse = input.mouse,
                                                   .world = game.world,
                                                   .aim = game.input.aim});
    ASSERT_LT(apart(alone.position, game.camera.position), 1e-3) << i;
    // Rounding must not gather into a different choice of way round a pillar.
    state = game.player.state().follow;
  }
}

TEST(Alone, TheTowAndALocksTurnAgree) {
  const Settings settings = instant({.camera = {.swing = 1}});
  Game game(settings);
  game.targets = {{1, {9, 3, -9}}};
  game.input.move = {1, 0.2F};
  FollowCameraState state;
  for (int i = 0; i < 300; ++i) {
    game.input.lock_to = i == 120 ? 1 : 0;
    const Vec3 before = game.position;
    game.step();
    const PlacedCamera alone = step_follow_camera(settings, state, tick,
                                                  {.position = game.position,
                                                   .travel = minus(game.position, before),
                                                   .locked = i >= 120,
                                                   .target = game.targets[0].position});
    ASSERT_LT(yaw_gap(alone.yaw, game.camera.yaw), 0.02) << i;
    ASSERT_LT(apart(alone.position, game.camera.position), 5e-3) << i;
  }
}

TEST(Alone, TheChoiceOfTargetAgrees) {
  Game game;
  game.cameras = {looking(1, 30)};
  game.cut_to = 1;
  Bot bot(4, 5);
  for (TargetId id = 1; id <= 20; ++id) game.targets.push_back({id, bot.dice.point(12, 3)});
  game.step();
  LockState state;
  for (int i = 0; i < alone_steps; ++i) {
    const Input& input = bot.next();
    game.input = {.look = input.look,
                  .mouse = input.mouse,
                  .lock_on = input.lock_on,
                  .switch_left = input.switch_left,
                  .switch_right = input.switch_right};
    const LockResult alone =
        step_lock({}, state, tick, game.input,
                  {game.position, game.motion.facing, game.camera, true, game.targets, game.world});
    game.step();
    ASSERT_EQ(alone.target, game.motion.target) << i;
  }
  EXPECT_GT(game.count(EventKind::lock_switched, Reason::flick), 5);
}

TEST(Alone, FixedCamerasAndTheControlsAcrossTheirCutsAgree) {
  Game game;
  game.cameras = {looking(1, 30), looking(2, 170), looking(3, -80)};
  game.cut_to = 1;
  game.step();
  FixedCameraState fixed = game.player.state().fixed;
  CutState cuts = game.player.state().cuts;
  Bot bot(5, 3);
  for (int i = 0; i < alone_steps; ++i) {
    game.input.move = bot.next().move;
    if (i % 40 == 0) game.cut_to = 1 + bot.dice.below(3);
    const FixedCameraResult camera =
        step_fixed_cameras({}, fixed, {game.position, {}, game.cameras, game.cut_to});
    const CutResult alone = step_cuts(
        {}, cuts, tick,
        {.camera_yaw = camera.forward_yaw, .cut = camera.pose.cut, .stick = game.input.move});
    game.step();
    ASSERT_EQ(camera.pose.forward, game.camera.forward) << i;
    ASSERT_LT(yaw_gap(alone.control_yaw, game.motion.control_yaw), 1e-3) << i;
    ASSERT_EQ(alone.controls, game.motion.controls) << i;
  }
}

TEST(Alone, TheStrafesSwingAgrees) {
  const Settings settings = instant(presets::platformer());
  Game game(settings);
  game.player.set_facing(140);
  game.input.strafe = true;
  StrafeState state;
  StrafeResult alone;
  for (int i = 0; i < 60; ++i) {
    alone = step_strafe(settings, state, tick,
                        {.held = true, .facing = 140, .view_yaw = alone.view_yaw});
    game.step();
    ASSERT_EQ(alone.strafe, game.motion.strafe) << i;
    ASSERT_NEAR(alone.view_yaw, game.camera.yaw, 1e-3) << i;
  }
}

}  // namespace
}  // namespace bearing::test
