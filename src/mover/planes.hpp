// The surfaces that one move has met.
#pragma once

#include <array>

#include "math/vectors.hpp"

namespace bearing::detail {

/// A move is swept in this many straight legs at most.
inline constexpr std::size_t most_legs = 5;

class Planes {
 public:
  void add(Point normal) { normals_[count_++] = normal; }
  [[nodiscard]] std::size_t count() const { return count_; }

  /// The most of a move that goes into none of them: all of it, its part along one, or its part
  /// along the crease of two.
  [[nodiscard]] Point allow(Point way) const {
    if (clear(way)) return way;
    Point best;
    const auto weigh = [&](Point part) {
      if (dot(part, way) > dot(best, way) && clear(part)) best = part;
    };
    for (std::size_t i = 0; i < count_; ++i) {
      weigh(way - normals_[i] * dot(way, normals_[i]));
      for (std::size_t j = 0; j < i; ++j) {
        const Point crease = unit_or(cross(normals_[i], normals_[j]), {});
        weigh(crease * dot(way, crease));
      }
    }
    return best;
  }

 private:
  [[nodiscard]] bool clear(Point way) const {
    constexpr double rounding = 1e-9;
    return std::all_of(normals_.begin(), normals_.begin() + count_,
                       [&](Point normal) { return dot(way, normal) >= -rounding * length(way); });
  }

  std::array<Point, most_legs> normals_;
  std::size_t count_ = 0;
};

}  // namespace bearing::detail
