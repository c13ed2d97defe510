// Each case is one play of 500 steps. RC_PARAMS sets the seed and the number of cases.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstring>

#include "properties/random_play.hpp"

namespace bearing::test {
namespace {

constexpr int steps = 500;

std::uint32_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
}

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
  RandomPlay play(any_seed(), true);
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
  RandomPlay play(any_seed(), true);
  Game& game = play.game;
  game.step(0);
  for (int i = 0; i < steps; ++i) {
    const float dt = play.prepare();
    const Motion before = game.motion;
    const CameraPose view = game.camera;
    const Input input = game.input;
    const Settings& settings = game.player.settings();
    const double time = std::min(dt, 0.25F);
    const double range = ground(game.position) + 30;
    game.step(dt);

    // Speed left from earlier settings is allowed while it brakes.
    double limit = std::max<double>(
        ground(before.velocity), input.sprint ? settings.move.sprint_speed : settings.move.speed);
    if (before.dodging || input.dodge)
      limit = std::max<double>(limit, settings.dodge.distance / settings.dodge.duration);
    RC_ASSERT(ground(game.motion.velocity) <= limit * 1.00001 + 1e-9);
    RC_ASSERT(ground(game.motion.displacement) <= limit * time * 1.00001 + range * 1e-6);
    // A yaw is rounded to a float, by up to 8e-6 degrees, in each of up to 31,000 slices a second.
    const double rounding = 0.001 + 0.25 * time;
    if (settings.move.turn_rate > 0)
      RC_ASSERT(yaw_gap(before.facing, game.motion.facing) <=
                settings.move.turn_rate * time * 1.00001 + rounding);
    if (!game.camera.cut && game.motion.camera == follow_camera && settings.camera.swing == 0) {
      const double rate = std::max(
          {settings.look.yaw_rate, settings.strafe.swing_rate, settings.lock_on.view_turn_rate});
      RC_ASSERT(yaw_gap(view.yaw, game.camera.yaw) <=
                rate * time * 1.00001 + std::abs(input.mouse.x) + rounding);
    }
  }
}

RC_GTEST_PROP(Any, PlayPairsItsEvents, ()) {
  RandomPlay play(any_seed(), true);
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
  RandomPlay plain(seed, true);
  Game shuffled = plain.game;
  std::mt19937 random(seed);
  for (int i = 0; i < steps; ++i) {
    const float dt = plain.prepare();
    shuffled = plain.game;
    std::shuffle(shuffled.targets.begin(), shuffled.targets.end(), random);
    std::shuffle(shuffled.cameras.begin(), shuffled.cameras.end(), random);
    plain.game.step(dt);
    shuffled.step(dt);
    RC_ASSERT(save_state(plain.game.player.state()) == save_state(shuffled.player.state()));
    RC_ASSERT(plain.game.motion.displacement == shuffled.motion.displacement);
  }
}

RC_GTEST_PROP(Any, PickInACrowdIsTheMostCentralOfThoseInReachAndInSight, ()) {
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
        other.verdict == Verdict::hidden)
      continue;
    RC_ASSERT(picked != 0U);
    RC_ASSERT(why[picked - 1].angle <= other.angle + 0.001);
  }
}

RC_GTEST_PROP(Any, EarlierStateReplaysToTheSameBytes, ()) {
  RandomPlay play(any_seed(), true);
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
  }
}

// In centimetres or tenths of a degree, whichever is more. Speed and a long arm magnify rounding.
double mismatch(const Game& plain, const Game& other, const Symmetry& symmetry) {
  if (plain.events != other.events || plain.motion.target != other.motion.target) return INFINITY;
  return std::max({100 * apart(symmetry(plain.position), other.position),
                   100 * apart(symmetry(plain.camera.position), other.camera.position),
                   10 * yaw_gap(symmetry(plain.motion.facing), other.motion.facing),
                   10 * yaw_gap(symmetry(plain.motion.control_yaw), other.motion.control_yaw)}) /
         (1 +
          (ground(plain.motion.velocity) + ground(minus(plain.camera.position, plain.position))) /
              20);
}

// An about-turn goes right in a mirror too. This finds one between any two directions in a step.
bool meets_about_turn(const State& before, const State& after, Vec2 stick) {
  const auto yaws = [&](const State& state) {
    const double facing = state.move.facing;
    return std::array<double, 5>{facing, state.follow.view.yaw, state.cuts.control_yaw,
                                 state.cuts.control_yaw + yaw_of({stick.x, 0, -stick.y}),
                                 state.lock.target != 0 ? state.orbit.bearing : facing};
  };
  const auto first = yaws(before);
  const auto last = yaws(after);
  for (std::size_t a = 0; a < first.size(); ++a) {
    for (std::size_t b = 0; b < first.size(); ++b) {
      const double was = std::remainder(first[a] - first[b] + 180, 360);
      const double is = std::remainder(last[a] - last[b] + 180, 360);
      const double across = std::remainder(first[a] - last[b] + 180, 360);
      if (std::min({std::abs(was), std::abs(is), std::abs(across)}) < 0.02) return true;
      if (a == 0 && was * is < 0 && std::abs(was - is) < 90) return true;
    }
  }
  return false;
}

// The first step in which a play and its image part by more than `allowed`, or `most`.
int steps_together(std::uint32_t seed, Symmetry symmetry, double allowed, int most) {
  RandomPlay plain(seed, false);
  RandomPlay other(seed, false, symmetry);
  for (int i = 0; i < most; ++i) {
    const State before = plain.game.player.state();
    plain.game.step(plain.prepare());
    other.game.step(other.prepare());
    if (symmetry.side < 0 &&
        meets_about_turn(before, plain.game.player.state(), plain.game.input.move))
      break;
    const double gap = mismatch(plain.game, other.game, symmetry);
    if (ground(plain.game.position) > 1e4) break;
    if (gap > allowed) return i;
    // Rounding gathers slowly and the play magnifies it. From here on it would hide any fault.
    if (i > 50 && gap > 0.05) break;
  }
  return most;
}

RC_GTEST_PROP(Any, TurnOrMirrorOfTheWorldTurnsOrMirrorsThePlay, ()) {
  const std::uint32_t seed = any_seed();
  Dice dice(seed + 1);
  const Symmetry symmetry{dice.between(-180, 180), dice.chance(0.5) ? 1.0F : -1.0F};
  const int parts = steps_together(seed, symmetry, 1, steps);
  if (parts == steps) return;

  // At a tie, rounding decides, so a hair's turn of either play changes the outcome. A rule that
  // favours a direction parts the plays however they are rounded.
  bool tie = false;
  for (int hair = 1; hair <= 20 && !tie; ++hair) {
    tie =
        steps_together(seed, {hair * 0.0137}, 0.02, parts + 1) <= parts ||
        steps_together(seed, {symmetry.turn + hair * 0.0137, symmetry.side}, 1, parts + 1) != parts;
  }
  RC_TAG("parted at a tie");
  RC_LOG() << "step " << parts << '\n';
  RC_ASSERT(tie);
}

}  // namespace
}  // namespace bearing::test
