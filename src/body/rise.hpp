// Going up and down: jumps, gravity, boosts, and a swimmer's or a flyer's climb. It asks the world
// nothing, and acts only in a game that reports its body.
#pragma once

#include "body/modes.hpp"

namespace bearing::detail {

/// The motion of what carries the body through this step. In the air it is what the body has kept
/// of its last floor's.
Floor floor_of(const BodyState& body, const Input& input, const Floor& given);

/// Takes the game's pushes and the player's press at the start of a step. Says whether the body
/// leaves the ground.
bool take_off(const Settings& settings, BodyState& body, const Input& input,
              const Surroundings& around, double time, Events& events);

/// Works out the rest of the step's move, beside its travel along the ground.
void advance_rise(const Settings& settings, BodyState& body, const Input& input,
                  const Intent& intent, const Surroundings& around, double time);

inline Vec3 whole_move(const State& state) {
  return narrow(Frame(state.frame).unrounded_out(raised(widen(state.footing.asked))) +
                widen(state.body.drift));
}

}  // namespace bearing::detail
