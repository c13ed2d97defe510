// A camera's motion less its ghost's.
#pragma once

#include <optional>

#include "check/moment.hpp"

namespace bearing::check {

/// Where the camera is from the pivot, along the ghost's right, up and forward, and how it is
/// turned from the ghost.
struct Placing {
  Placing(const Moment& now, double pivot_height);

  double time;
  glm::dvec3 real;
  glm::dvec3 asked;  ///< The ghost's own place.
  glm::dvec2 turn;   ///< Degrees right and up.
};

/// A move counts only as far as it is both real and unasked. A camera that a wall holds still while
/// its ghost zooms has not moved, and nor has one that zooms with its ghost.
struct Move {
  Move() = default;
  Move(const Placing& from, const Placing& to);

  [[nodiscard]] double distance() const {
    return std::min(glm::length(real), glm::length(unasked));
  }
  /// Across the picture.
  [[nodiscard]] double sideways() const {
    return std::min(glm::length(glm::dvec2(real)), glm::length(glm::dvec2(unasked)));
  }

  glm::dvec3 real{0};
  glm::dvec3 unasked{0};
  double lengthened = 0;  ///< The arm.
  glm::dvec2 turn{0};
};

/// Notices the arm changing from growing to shrinking, or back, soon after it last did.
class Reversals {
 public:
  bool add(double time, double arm);

 private:
  std::optional<double> extreme_;
  int way_ = 0;
  std::optional<double> last_;
};

}  // namespace bearing::check
