// What the body learns from where the game really moved it.
#pragma once

#include "body/frame.hpp"

namespace bearing::detail {

/// What stopped the body in the last step, taken to be flat and still there.
class Wall {
 public:
  Wall() = default;
  explicit Wall(const Footing& footing) : share_(length(widen(footing.wall))) {
    if (share_ > 0) into_ = widen(footing.wall) * (1 / share_);
  }

  [[nodiscard]] bool stands() const { return share_ > 0; }
  [[nodiscard]] bool stops(Flat way) const { return dot(way, into_) > 0; }

  /// What it leaves of a travel or a velocity.
  [[nodiscard]] Flat past(Flat way) const {
    return stops(way) ? way - into_ * (dot(way, into_) * share_) : way;
  }

  /// By 30 degrees or more.
  [[nodiscard]] bool left_by(Flat way) const { return dot(way, into_) < -0.5 * length(way); }

  /// A velocity without the speed into the wall that the body never had, unless it is still
  /// `wanted`. A wall that stops less than half is a slope or a drag, and takes nothing.
  [[nodiscard]] Flat felt(Flat velocity, Flat wanted) const {
    const double speed = dot(velocity, into_);
    const double kept = std::max({0.0, dot(wanted, into_), speed * (1 - share_)});
    return share_ > 0.5 && speed > kept ? velocity - into_ * (speed - kept) : velocity;
  }

 private:
  Flat into_;
  double share_ = 0;
};

/// The last step's travel as it was counted then, and as it turned out.
struct Hindsight {
  Flat counted;
  Flat real;
};

/// Finds the wall from how far the last step fell short. `floor_turn` is what the footing has
/// been turned by since.
Hindsight learn_footing(Footing& footing, const Surroundings& around, double floor_turn);

/// Degrees in the body frame, for a body whose `velocity` is so at the end of `time`, and that
/// really went `travel` in it.
Flat advance_lean(const MoveSettings& settings, Footing& footing, Flat travel, Flat velocity,
                  double time);

}  // namespace bearing::detail
