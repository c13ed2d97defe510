// Each case is one play of 500 steps. RC_PARAMS sets the seed and the number of cases.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "properties/random_play.hpp"

namespace bearing::test {
namespace {

bool finite(const Game& game) {
  const Motion& motion = game.motion;
  const CameraPose& camera = game.camera;
  double sum = double{motion.dodge_progress} + motion.gait.playback_rate + motion.gait.hip_yaw +
               camera.pitch + camera.fov + camera.fade;
  for (const Vec3 v :
       {motion.displacement, motion.velocity, camera.position, camera.forward, camera.up})
    sum += apart(v, {});
  const auto is_yaw = [](float yaw) { return yaw > -180 && yaw <= 180; };
  return std::isfinite(sum) && is_yaw(motion.facing) && is_yaw(motion.control_yaw) &&
         is_yaw(camera.yaw);
}

RC_GTEST_PROP(Any, PlayGivesFiniteOutputAndAStateThatSaves, ()) {
  RandomPlay play(any_seed(), Manner::wild);
  for (int i = 0; i < steps; ++i) {
    play.game.step(play.prepare());
    RC_ASSERT(!play.game.motion.error && !play.game.camera.error);
    RC_ASSERT(finite(play.game));
    RC_ASSERT(play.game.motion.events.size() < Events::capacity);
    State loaded;
    RC_ASSERT(!load_state(save_state(play.game.player.state()), loaded));
  }
}

RC_GTEST_PROP(Any, PlayKeepsWithinTheSpeedAndTurnLimits, ()) {
  RandomPlay play(any_seed(), Manner::wild);
  Game& game = play.game;
  game.world = {};     // A camera that gives way while aiming may turn the view at any rate.
  game.zones.clear();  // The limits are those of the game's own settings.
  game.step(0);
  double swap_left = 0;  // The share of a swap of shoulders that may be still to come.
  for (int i = 0; i < steps; ++i) {
    const float dt = play.prepare();
    const Motion before = game.motion;
    const Directions view = game.player.get_directions();
    const Input input = game.input;
    const Settings& settings = game.player.settings();
    const double time = std::min(dt, 0.25F);
    const double body_time = time * input.time_scale;
    game.floor = {};
    const double range = ground(game.position) + 30;
    game.step(dt);

    // Speed left from earlier settings is allowed while it brakes. A dodge, a lunge and an impulse
    // have speeds of their own, which their own tests hold them to.
    const double limit = std::max<double>(
        ground(before.velocity), input.sprint ? settings.move.sprint_speed : settings.move.speed);
    if (!before.dodging && !before.lunging && !input.dodge && input.lunge.distance == 0 &&
        input.impulse == Vec3{}) {
      RC_ASSERT(ground(game.motion.velocity) <= limit * 1.00001 + 1e-9);
      RC_ASSERT(ground(game.motion.displacement) <= limit * body_time * 1.00001 + range * 1e-6);
    }
    // A yaw is rounded to a float, by up to 8e-6 degrees, in each of up to 31,000 slices a second,
    // by the view's clock or the body's.
    const double rounding = 0.001 + 0.25 * std::max(time, body_time);
    if (settings.move.turn_rate > 0)
      RC_ASSERT(yaw_gap(before.facing, game.motion.facing) <=
                settings.move.turn_rate * body_time * 1.00001 + rounding);
    // Aiming turns the view too, by the angle that the camera's sidestep makes.
    if (input.swap_shoulder) swap_left = 1;
    const bool sidesteps = game.motion.aiming != before.aiming || swap_left > 0;
    swap_left -= time / settings.aim.blend;
    if (!game.motion.events.has(EventKind::cut) && !game.camera.cut && settings.camera.swing == 0 &&
        !sidesteps && settings.assist.angle == 0) {
      const double scale = input.aim ? settings.aim.look_scale : 1;
      const auto rate = std::max<double>(
          {settings.look.yaw_rate * scale * std::max(1.0F, settings.look.ramp_scale),
           settings.strafe.swing_rate, settings.lock_on.view_turn_rate});
      RC_ASSERT(yaw_gap(view.view_yaw, game.player.get_directions().view_yaw) <=
                rate * time * 1.00001 +
                    std::abs(input.mouse.x) * scale * settings.look.mouse_scale + rounding);
    }
  }
}

RC_GTEST_PROP(Any, PlayPairsItsEvents, ()) {
  RandomPlay play(any_seed(), Manner::wild);
  bool locked = false;
  bool swinging = false;
  for (int i = 0; i < steps; ++i) {
    play.game.step(play.prepare());
    for (const auto [kind, reason] : play.game.motion.events) {
      if (kind == EventKind::lock_acquired) RC_ASSERT(!std::exchange(locked, true));
      if (kind == EventKind::lock_switched) RC_ASSERT(locked);
      if (kind == EventKind::lock_released) RC_ASSERT(std::exchange(locked, false));
      if (kind == EventKind::swing_started) RC_ASSERT(!std::exchange(swinging, true));
      if (kind == EventKind::swing_ended) RC_ASSERT(std::exchange(swinging, false));
    }
    RC_ASSERT(locked == (play.game.motion.target != 0));
    RC_ASSERT(swinging == (play.game.motion.strafe == Strafe::swing));
  }
}

RC_GTEST_PROP(Any, OrderOfTargetsAndCamerasGivesTheSameBytes, ()) {
  const std::uint32_t seed = any_seed();
  RandomPlay plain(seed, Manner::wild);
  Game shuffled = plain.game;
  std::mt19937 random(seed);
  for (int i = 0; i < steps; ++i) {
    const float dt = plain.prepare();
    shuffled = plain.game;
    std::shuffle(shuffled.targets.begin(), shuffled.targets.end(), random);
    std::shuffle(shuffled.cameras.begin(), shuffled.cameras.end(), random);
    std::shuffle(shuffled.zones.begin(), shuffled.zones.end(), random);
    plain.game.step(dt);
    shuffled.step(dt);
    RC_ASSERT(save_state(plain.game.player.state()) == save_state(shuffled.player.state()));
    RC_ASSERT(plain.game.motion.displacement == shuffled.motion.displacement);
  }
}

RC_GTEST_PROP(Any, PickInACrowdHasTheBestScoreOfThoseInReachAndInSight, ()) {
  Dice dice(any_seed());
  Game game(any_settings(dice, 0.05));
  game.position = dice.point(dice.chance(0.5) ? 10 : 10'000, 0);
  game.player.set_view(dice.between(-180, 180), dice.between(-90, 90));
  for (TargetId id = 1; id <= 500; ++id) {
    game.targets.push_back({id, plus(game.position, dice.point(20, 10))});
    if (dice.chance(0.9)) game.world.hidden.insert(id);
  }
  std::vector<Candidate> why(game.targets.size());
  const TargetId picked = game.player.preview(game.scene(), why).target;
  for (const Candidate& other : why) {
    if (other.verdict == Verdict::too_far || other.verdict == Verdict::too_wide ||
        other.verdict == Verdict::hidden || other.verdict == Verdict::behind ||
        other.verdict == Verdict::off_screen)
      continue;
    RC_ASSERT(picked != 0U);
    RC_ASSERT(why[picked - 1].score <= other.score * 1.000001 + 0.001);
  }
}

RC_GTEST_PROP(Any, EarlierStateReplaysToTheSameBytes, ()) {
  RandomPlay play(any_seed(), Manner::wild);
  for (int i = 0; i < steps; ++i) {
    const float dt = play.prepare();
    // A new controller knows nothing but the settings and the saved bytes.
    Game restored = play.game;
    restored.player = Controller(play.game.player.settings());
    State state;
    RC_ASSERT(!load_state(save_state(play.game.player.state()), state));
    restored.player.restore(state);
    play.game.step(dt);
    restored.step(dt);
    RC_ASSERT(save_state(play.game.player.state()) == save_state(restored.player.state()));
    RC_ASSERT(play.game.position == restored.position);
    RC_ASSERT(play.game.camera.position == restored.camera.position);
    RC_ASSERT(play.game.camera.forward == restored.camera.forward);
  }
}

}  // namespace
}  // namespace bearing::test
