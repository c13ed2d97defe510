// Circling, one slice at a time. Speeds are a Flat in the target's frame: x around and y inward.
#pragma once

#include "bearing/orbit.hpp"
#include "body/intent.hpp"
#include "math/ramps.hpp"

namespace bearing::detail {

/// The speeds that a stick asks for, given in the target's frame.
Flat orbit_goal(const LockOnSettings& settings, const Intent& intent, Flat stick);

inline Flat speeds_of(const OrbitState& state) { return {state.around, state.inward}; }

inline void set_speeds(OrbitState& state, Flat speeds) {
  state.around = narrow(speeds.x);
  state.inward = narrow(speeds.y);
}

/// The character and the centre within one step.
class Orbit {
 public:
  Orbit(const LockOnSettings& settings, OrbitState& state) : settings_(settings), state_(state) {}

  /// `center` is where it is now, and `drift` its velocity.
  void start(Point position, Flat center, Flat drift);

  /// The longest slice that stays accurate.
  [[nodiscard]] double longest_slice(Flat goal, double acceleration) const;

  struct Leg {
    Flat travel;
    Heading bearing;  ///< At the start of the slice, and how it changed.
  };
  Leg advance(Flat goal, double acceleration, double time);

  [[nodiscard]] Flat velocity() const { return from_frame(speeds_of(state_), inward_); }
  [[nodiscard]] Flat to_center() const { return to_center_; }
  [[nodiscard]] Flat inward() const { return inward_; }
  [[nodiscard]] Flat drift() const { return drift_; }
  [[nodiscard]] double radius() const { return radius_; }
  [[nodiscard]] double bearing() const { return bearing_; }
  /// How much of the last change of bearing came from leaving the place under the centre.
  [[nodiscard]] double jump() const { return jump_; }

 private:
  void measure();
  [[nodiscard]] bool overhead() const;
  [[nodiscard]] double fastest_inward() const;
  double circle(Flat way, double leaving);

  const LockOnSettings& settings_;
  OrbitState& state_;
  Flat to_center_;
  Flat inward_;
  Flat drift_;
  double radius_ = 0;
  double bearing_ = 0;
  double kept_radius_ = 0;
  double jump_ = 0;
};

}  // namespace bearing::detail
