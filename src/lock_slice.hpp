// The lock's decisions, one slice at a time.
#pragma once

#include "picking.hpp"
#include "timing.hpp"

namespace bearing::detail {

/// The lock within one step.
struct Lock {
  const Settings& settings;
  LockState& state;
  const Seeker& seeker;
  Events& events;
  Flat look_rate;

  /// Acts on the list, the game and the buttons. Says whether a press found nothing to pick.
  bool decide(const Input& input, Flat mouse);

  /// Acts on timers that have run out and on a flick that has grown large enough.
  void settle();

  [[nodiscard]] double until_next_decision() const;
  void elapse(double time);

  /// Lets go if the target, at this offset from the feet, is too far.
  void check_range(Point to_target);

  /// The one that is locked on to, once decide() has run.
  [[nodiscard]] const Target& target() const { return seeker.targets[state.last_index]; }

 private:
  [[nodiscard]] const Target* find(TargetId id) const;
  [[nodiscard]] Flat flick_rate() const;
  void take(const Target& target, EventKind kind, Reason reason);
  void release(Reason reason);
  void switch_to(Way way, Reason reason);
  void gather(Flat turn);
  void settle_flick();
};

}  // namespace bearing::detail
