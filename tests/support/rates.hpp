// One play at several frame rates.
#pragma once

#include "support/game.hpp"

namespace bearing::test {

/// `play(rate)` returns the game as it ends. Its times must be whole tenths of a second.
template <class Play>
void expect_same_at_any_rate(const Play& play, double metres = 0.005, double degrees = 0.1) {
  const Game fine = play(240);
  for (const int rate : {10, 30, 60, 150}) {
    SCOPED_TRACE(rate);
    const Game game = play(rate);
    EXPECT_LT(apart(game.position, fine.position), metres);
    EXPECT_LT(yaw_gap(game.motion.facing, fine.motion.facing), degrees);
    EXPECT_LT(yaw_gap(game.player.get_directions().view_yaw, fine.player.get_directions().view_yaw),
              degrees);
    EXPECT_EQ(game.motion.target, fine.motion.target);
  }
}

}  // namespace bearing::test
