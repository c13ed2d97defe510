// The control yaw across a cut, one slice at a time.
#pragma once

#include "bearing/cuts.hpp"
#include "timing.hpp"

namespace bearing::detail {

/// Notes whether the player asks to move, and says so.
inline bool hear_speed(const CutSettings& settings, CutState& state, double speed) {
  state.moving = speed >= settings.stopped_below * (1 - 1e-6);
  if (state.moving) state.still_for = 0;
  return state.moving;
}

/// All that Handover::hear() has to do while the camera has the controls.
inline void hear_under_camera(const CutSettings& settings, CutState& state, double speed,
                              double yaw) {
  if (hear_speed(settings, state, speed) && speed != 0) state.heading_at_cut = to_yaw(yaw);
}

inline void count_stillness(CutState& state, double time) {
  if (!state.moving) state.still_for = narrow(state.still_for + time);
}

/// The controls within one step.
struct Handover {
  const CutSettings& settings;
  CutState& state;
  Events& events;
  double forward = 0;  ///< The active camera's, as are the next two.
  CutRule own_rule = CutRule::preset;
  double own_time = -1;

  /// Takes in what the player asks for: a speed, and a yaw from the stick or the travel.
  void hear(double speed, double yaw);

  void cut(Reason reason);

  /// Gives the controls to the camera, unless its rule is to leave them.
  void begin();

  /// Acts on timers that have run out, and follows the camera if the controls are its.
  void settle();

  [[nodiscard]] double until_next_decision() const;
  [[nodiscard]] bool follows_camera() const;

  /// Degrees a second, apart from the camera's own turning.
  [[nodiscard]] double turn_rate() const;

  void elapse(double time);

 private:
  [[nodiscard]] CutRule rule() const;
  [[nodiscard]] bool stopped() const;
  void start_turn(double time, bool easing);
  void let_go(Reason reason);
};

}  // namespace bearing::detail
