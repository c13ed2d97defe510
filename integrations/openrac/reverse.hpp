#pragma once

#include "game.hpp"

namespace bearing::openrac {

/// The game's animation only goes forward. This sets the walk or the run back by two ticks' worth,
/// so that the advance which follows leaves it one tick back. If in any doubt, it changes nothing.
void reverse_cycle(const Game& game, Log& log);

}  // namespace bearing::openrac
