// Circling, one slice at a time. Speeds are a Flat in the target's frame: x around and y inward.
#pragma once

#include "bearing/orbit.hpp"
#include "body/footing.hpp"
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
  Orbit(const Settings& settings, OrbitState& state, const Wall& wall = {});

  /// `center` is where it is now, and `drift` its velocity.
  void start(Point position, Flat center, Flat drift);

  /// Stepping in stops this far from the centre. With 0 the character can go beneath it, and stops
  /// right there if it `halts`.
  void stop_at(double least, bool halts) {
    least_ = least;
    halts_ = halts;
  }

  /// The longest slice that stays accurate.
  [[nodiscard]] double longest_slice(Flat goal, double acceleration) const;

  struct Leg {
    Flat travel;  ///< As it is asked of the game. The orbit itself goes as far as the wall allows.
    Heading bearing;  ///< At the start of the slice, and how it changed.
  };
  /// `root` is a further velocity, in the target's frame.
  Leg advance(Flat goal, double acceleration, Flat root, double time);

  /// As advance(), but the velocity keeps its line instead of turning with the bearing.
  Leg fly(Flat goal, double acceleration, Flat root, double time);

  /// Follows a travel that was worked out in the world's axes.
  Leg follow(Flat travel, double time);

  /// How far in the character can go before the stop, or before it is beneath the centre.
  [[nodiscard]] double open_way() const;
  [[nodiscard]] bool at_stop() const { return open_way() <= touching_; }

  [[nodiscard]] Flat velocity(Flat root = {}) const {
    root.y = std::min(root.y, std::max(0.0, fastest_inward() - state_.inward));
    return from_frame(speeds_of(state_) + root, inward_);
  }
  [[nodiscard]] Flat to_center() const { return to_center_; }
  [[nodiscard]] Flat inward() const { return inward_; }
  [[nodiscard]] Flat drift() const { return drift_; }
  [[nodiscard]] double least() const { return least_; }
  [[nodiscard]] double radius() const { return radius_; }
  [[nodiscard]] double bearing() const { return bearing_; }
  /// How much of the last change of bearing came from leaving the place under the centre.
  [[nodiscard]] double jump() const { return jump_; }

 private:
  void measure();
  [[nodiscard]] bool overhead() const;
  [[nodiscard]] double fastest_inward() const;
  [[nodiscard]] double room() const;
  double circle(Flat way, double leaving);
  double shift(Flat by);
  [[nodiscard]] Flat along_wall(Flat way) const;
  Heading finish(double first_bearing, double turn, double time);

  double overhead_radius_;
  double touching_;
  OrbitState& state_;
  Wall wall_;
  double least_ = 0;
  bool halts_ = true;
  Flat to_center_;
  Flat inward_;
  Flat drift_;
  double radius_ = 0;
  double bearing_ = 0;
  double kept_radius_ = 0;
  double jump_ = 0;
};

}  // namespace bearing::detail
