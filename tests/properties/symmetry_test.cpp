// No rule favours a direction. Play magnifies rounding, so each comparison here is one that
// rounding cannot gather in: a mirror is exact in floats, and a turned play is begun afresh in
// every step.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "body/frame.hpp"
#include "properties/random_play.hpp"

namespace bearing::test {
namespace {

// An about-turn goes right in a mirror too. This finds one between any two directions in a step.
bool meets_about_turn(const State& before, const State& after, Vec2 stick) {
  const auto yaws = [&](const State& state) {
    const double facing = state.move.facing;
    return std::array<double, 6>{facing,
                                 state.follow.view.yaw,
                                 state.cuts.control_yaw,
                                 state.cuts.control_yaw + yaw_of({stick.x, 0, -stick.y}),
                                 state.lock.target != 0 ? state.orbit.bearing : facing,
                                 state.move.dodge_left > 0 ? state.move.dodge_yaw : facing};
  };
  const auto first = yaws(before);
  const auto last = yaws(after);
  for (std::size_t a = 0; a < first.size(); ++a) {
    for (std::size_t b = 0; b < first.size(); ++b) {
      const double was = std::remainder(first[a] - first[b] + 180, 360);
      const double is = std::remainder(last[a] - last[b] + 180, 360);
      const double across = std::remainder(first[a] - last[b] + 180, 360);
      if (std::min({std::abs(was), std::abs(is), std::abs(across)}) < 0.02) return true;
      // Where a new target lay when the step began is in neither state.
      if (b == 4 && after.lock.target != before.lock.target && std::abs(across) < 10) return true;
      const bool chases = a == 0 || (a == 1 && b == 4);
      if (chases && was * is < 0 && std::abs(was - is) < 90) return true;
    }
  }
  return false;
}

// A dodge passes a target that is dead ahead on the right, in a mirror too.
bool dodges_dead_ahead(const State& before, const State& after) {
  const auto off = [](const State& state) {
    return std::remainder(state.move.dodge_yaw - state.orbit.bearing, 360);
  };
  return after.move.course == detail::Course::passing &&
         (off(before) * off(after) <= 0 || std::abs(off(after)) < 0.06);
}

RC_GTEST_PROP(Any, MirrorOfTheWorldMirrorsThePlayExactly, ()) {
  const std::uint32_t seed = any_seed();
  const Symmetry mirror{0, -1};
  RandomPlay plain(seed, Manner::usual);
  RandomPlay other(seed, Manner::usual, mirror);
  int about_turn = -steps;
  for (int i = 0; i < steps; ++i) {
    const State before = plain.game.player.state();
    plain.game.step(plain.prepare());
    other.game.step(other.prepare());
    const bool same = mirror(plain.game.position) == other.game.position &&
                      mirror(plain.game.camera.position) == other.game.camera.position &&
                      yaw_gap(-plain.game.motion.facing, other.game.motion.facing) == 0 &&
                      plain.game.events == other.game.events;
    // An about-turn parts the two for good, and shows once the turn has begun.
    if (meets_about_turn(before, plain.game.player.state(), plain.game.input.move)) about_turn = i;
    if (dodges_dead_ahead(before, plain.game.player.state())) about_turn = i;
    if (same) continue;
    RC_LOG() << "step " << i;
    RC_ASSERT(i - about_turn <= 1);
    RC_TAG("parted at an about-turn");
    return;
  }
}

// The game with all that it holds in world space put through `turn`.
template <class Turn>
void turn_world(Game& game, State& state, std::vector<Vec3>& points, const Turn& turn) {
  for (Vec3* point : {&game.position, &game.input.impulse, &state.last_position,
                      &state.placed_position, &state.lock.point, &state.assist.point})
    *point = turn(*point);
  for (detail::Mount* mount : {&state.fixed.mount, &state.blend.from}) {
    if (mount->rig == detail::RigKind::carried) continue;
    mount->position = turn(mount->position);
    mount->up = turn(mount->up);
    if (mount->rig == detail::RigKind::fixed) mount->look = turn(mount->look);
  }
  for (Target& target : game.targets) target.position = turn(target.position);
  points.clear();
  for (FixedCamera& camera : game.cameras) {
    for (Vec3* point : {&camera.position, &camera.look_at, &camera.up}) *point = turn(*point);
    for (std::span<const Vec3>* path : {&camera.track, &camera.rail}) {
      for (const Vec3 point : *path) points.push_back(turn(point));
      *path = std::span(points).last(path->size());
    }
  }
}

// `prepare` turns what lies in the body frame, and `yaw` is what it adds to a yaw.
template <class Turn, class Prepare>
void expect_turned_steps(std::uint32_t seed, double yaw, const Turn& turn, const Prepare& prepare) {
  RandomPlay play(seed, Manner::usual);
  Game& plain = play.game;
  // A volume can be given no tilt, so cameras are changed by the game alone.
  for (FixedCamera& camera : plain.cameras) camera.volume = {};
  std::vector<Vec3> points;
  points.reserve(100);
  for (int i = 0; i < steps; ++i) {
    const float dt = play.prepare();
    Game other = plain;
    State state = plain.player.state();
    turn_world(other, state, points, turn);
    prepare(other, state);
    other.player.restore(state);
    plain.step(dt);
    other.step(dt);
    const double off =
        std::max({apart(turn(plain.position), other.position) / 0.001,
                  apart(turn(plain.camera.position), other.camera.position) / 0.01,
                  apart(turn(plain.camera.forward), other.camera.forward) / 0.002,
                  apart(turn(plain.motion.forward), other.motion.forward) / 0.002,
                  yaw_gap(plain.motion.control_yaw + yaw, other.motion.control_yaw) / 0.1});
    if (off < 1 && plain.events == other.events) continue;
    RC_LOG() << "step " << i << ", off by " << off;
    for (const Game* game : {&plain, &other}) {
      for (const Event event : game->events)
        RC_LOG() << (game == &plain ? "; " : "; turned ") << name(event.kind) << " by "
                 << name(event.reason);
    }
    RC_FAIL("the turned step differs");
  }
}

RC_GTEST_PROP(Any, TurnOfTheWorldTurnsEveryStep, ()) {
  const std::uint32_t seed = any_seed();
  const Symmetry turn{Dice(seed + 1).between(-180, 180)};
  expect_turned_steps(seed, turn.turn, turn, [&](Game& game, State& state) {
    detail::turn_with_floor(game.player.settings(), state, turn.turn);
    // A pan stands in the world, so a floor does not turn its picture.
    for (detail::Mount* mount : {&state.fixed.mount, &state.blend.from}) {
      if (mount->yaw <= 180) mount->yaw = detail::to_yaw(mount->yaw + turn.turn);
    }
  });
}

RC_GTEST_PROP(Any, TiltOfTheWorldWithItsUpTiltsEveryStep, ()) {
  const std::uint32_t seed = any_seed();
  Dice dice(seed + 1);
  const Vec3 axis = polar(dice.between(-180, 180), 1);
  const double angle = dice.between(-180, 180) * degree;
  const auto along = [](Vec3 v, double size) {
    return Vec3{static_cast<float>(v.x * size), static_cast<float>(v.y * size),
                static_cast<float>(v.z * size)};
  };
  // Rodrigues' formula.
  const auto tilt = [&](Vec3 v) {
    const Vec3 across{-axis.z * v.y, axis.z * v.x - axis.x * v.z, axis.x * v.y};
    return plus(plus(along(v, std::cos(angle)), along(across, std::sin(angle))),
                along(axis, (axis.x * v.x + axis.z * v.z) * (1 - std::cos(angle))));
  };
  const Vec3 part = along(axis, std::sin(angle / 2));
  expect_turned_steps(seed, 0, tilt, [&](Game& game, State& state) {
    state.frame = {part.x, part.y, part.z, static_cast<float>(std::cos(angle / 2))};
    game.up = tilt({0, 1, 0});
  });
}

}  // namespace
}  // namespace bearing::test
