// The control yaw across a cut, one slice at a time.
#pragma once

#include <optional>

#include "bearing/cuts.hpp"
#include "body/intent.hpp"
#include "math/timing.hpp"

namespace bearing::detail {

/// The active camera, as the controls see it.
struct Viewpoint {
  enum class Change : std::uint8_t { none, first, cut, upended };
  double forward = 0;
  CutRule rule = CutRule::preset;
  double turn_time = -1;
  Change change = Change::none;
  std::optional<Event> event{};  ///< That tells of the change.
  /// A push at least this far from `forward` keeps the controls, so that a pan cannot steer it.
  double keeps_from = never;
};

/// The controls within one step.
struct Handover {
  const CutSettings& settings;
  CutState& state;
  Events& events;
  Viewpoint camera{static_cast<double>(state.control_yaw) + state.turn_left};

  /// Takes in the active camera and what the player asks for, by the stick or by a `velocity` if
  /// one is known. On a cut they are still answering the old camera, and are heard under that.
  void watch(const Viewpoint& active, const Intent& intent, std::optional<Flat> velocity);

  /// A lock has the controls before any camera.
  void give_to_target(double bearing);

  /// The follow camera has them, unless they were kept across a cut to it and are yet to come
  /// round.
  void settle_under_view(double yaw);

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
  void hear(const Intent& intent, std::optional<Flat> velocity);
  [[nodiscard]] bool pan_would_trap() const;
  [[nodiscard]] bool has_time_limit() const;
  void keep(Reason reason);
  void cut(Reason reason);
  void begin();
  void start_turn(double time, bool easing);
  void let_go(Reason reason);
};

}  // namespace bearing::detail
