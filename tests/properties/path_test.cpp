// The path ahead is where the play really goes.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "properties/random_play.hpp"

namespace bearing::test {
namespace {

// From some moment of a random play, the player holds still and the targets keep their velocities.
double miss_after_a_second(std::uint32_t seed) {
  RandomPlay play(seed, Manner::usual);
  Game& game = play.game;
  Dice dice(~seed);
  // The path cannot know what will be hidden, or what will stop the body.
  const auto prepare = [&] {
    const float dt = play.prepare();
    game.world.hidden.clear();
    game.stuck = false;
    return dt;
  };
  for (auto left = 1 + dice.below(steps / 2); left > 0; --left) game.step(prepare());
  game.step(tick);
  game.input.time_scale = 1;
  if (dice.chance(0.3)) game.input.aim = !game.input.aim;
  for (Target& target : game.targets) target.velocity = dice.point(1, 0);

  const PathPoint ahead = game.player.path_ahead(1, game.input, game.scene());
  for (int i = 0; i < 60; ++i) {
    for (Target& target : game.targets)
      target.position = plus(target.position, times(target.velocity, tick));
    game.step(tick);
  }
  return apart(ahead.position, game.position);
}

// The path is the play at another frame rate, so a few part as those do.
TEST(Any, PathAheadIsWhereThePlayGoes) {
  int plays = 0;
  int missed = 0;
  EXPECT_TRUE(rc::check([&] {
    const bool misses = miss_after_a_second(any_seed()) > 0.02;
    RC_CLASSIFY(misses, "over 2 cm out");
    missed += misses ? 1 : 0;
    ++plays;
  }));
  EXPECT_LE(missed, plays / 50);
}

}  // namespace
}  // namespace bearing::test
