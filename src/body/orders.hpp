// What the buttons and the game tell the body to do, once, at the start of a step.
#pragma once

#include "body/dodge.hpp"
#include "body/frame.hpp"

namespace bearing::detail {

/// `Body` is FreeBody or CirclingBody.
template <class Body>
void obey(Body& body, MoveState& state, const Input& input, const Frame& frame,
          double control_yaw) {
  // An impulse that is all but straight up is a jump, and must not end a dodge by its rounding.
  const Flat impulse = flat(frame.in(input.impulse));
  const bool shoved = input.set_velocity || length(impulse) > 1e-5 * length(widen(input.impulse));
  if (input.cancel || shoved) {
    state.dodge_left = 0;
    body.settle(control_yaw);
  }
  if (shoved) {
    body.take_velocity((input.set_velocity ? flat(frame.in(input.velocity)) : velocity_of(state)) +
                       impulse);
    state.keeps_to_stick = true;
    state.course = Course::straight;
  }
  if (input.dodge) body.start_dodge(control_yaw);
  start_lunge(state, input.lunge);
}

}  // namespace bearing::detail
