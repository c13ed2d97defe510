// Taking, keeping, switching and losing a lock, one slice at a time.
#pragma once

#include "body/intent.hpp"
#include "targeting/picking.hpp"

namespace bearing::detail {

/// The lock within one step.
class Lock {
 public:
  Lock(const Settings& settings, LockState& state, const Intent& intent, const Clock& clock,
       Events& events)
      : settings_(settings), state_(state), intent_(intent), clock_(clock), events_(events) {}

  /// Acts on the list, the game and the buttons. `last_time` is the body's in the last step.
  void decide(const Input& input, const Seeker& seeker, double last_time = 0);

  /// Lets go of a target that is too far or too long unseen. Returns a flick that has grown large
  /// enough, for switch_to().
  Way settle(Point to_target);

  void switch_to(Way way, Reason reason, const Seeker& seeker);

  [[nodiscard]] double until_next_decision() const;
  void elapse(double time);

  /// The one that is locked on to, once decide() has run.
  [[nodiscard]] const Mark& target() const { return target_; }
  /// Its velocity through the rest of the step, from where the last step left it.
  [[nodiscard]] Point velocity() const { return velocity_; }
  /// From the feet to its centre, beyond which the lock breaks.
  [[nodiscard]] double farthest() const;
  /// A press had nothing to pick.
  [[nodiscard]] bool found_nothing() const { return found_nothing_; }

 private:
  bool take_button(const Input& input);
  void look_for(const Seeker& seeker, double last_time);
  [[nodiscard]] Way swipe() const;
  void hear_mouse();
  [[nodiscard]] Flat flick_rate() const;
  void take(const Mark& target, EventKind kind, Reason reason, const Seeker& seeker);
  void keep(const Mark& target, const Seeker& seeker);
  void release(Reason reason);
  void gather(Flat turn);
  Way settle_flick();

  const Settings& settings_;
  LockState& state_;
  const Intent& intent_;
  const Clock& clock_;
  Events& events_;
  Mark target_;
  Point velocity_;
  bool found_nothing_ = false;
};

}  // namespace bearing::detail
