#pragma once

#include "sim/recorder.hpp"
#include "support/bot.hpp"

namespace bearing::test {

/// The bot's next input, as the playground's devices would give it.
inline sim::LiveInput next_live(Bot& bot) {
  const Input& input = bot.next();
  const auto bit = [](bool down, unsigned button) { return down ? button : 0; };
  return {input.move,
          input.look,
          input.mouse,
          bit(input.lock_on, sim::lock_on) | bit(input.switch_left, sim::switch_left) |
              bit(input.dodge, sim::dodge) | bit(bot.dice.chance(0.005), sim::jump) |
              bit(bot.dice.chance(0.005), sim::fire),
          bit(input.sprint, sim::sprint) | bit(input.strafe, sim::strafe),
          bot.dice.chance(0.002)};
}

}  // namespace bearing::test
