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

  [[nodiscard]] bool stops(Flat way) const { return dot(way, into_) > 0; }

  /// What it leaves of a travel or a velocity.
  [[nodiscard]] Flat past(Flat way) const {
    return stops(way) ? way - into_ * (dot(way, into_) * share_) : way;
  }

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

}  // namespace bearing::detail
