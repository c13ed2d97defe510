// Putting targets in order, without sorting the list or measuring those that plainly lose.
#pragma once

#include <array>

#include "targeting/seeker.hpp"

namespace bearing::detail {

inline constexpr double angle_grain = 1e-3;
inline constexpr double most_grains = 1e12;

/// Angles and distances are compared in whole grains, so that rounding does not break a tie.
inline double angle_grains(double degrees) {
  return rounded(std::clamp(degrees / angle_grain, -most_grains, most_grains));
}
inline double distance_grains(double metres) { return rounded(metres * 1e4); }

/// True only if atan2(y, x) is more than `degrees`, for a `y` of 0 or more. It sets Shafer's lower
/// bound in place of the arctangent, which is within 5 percent up to a right angle.
inline bool plainly_wider(double y, double x, double degrees) {
  if (x < 0 && degrees < 90) return true;
  return 3 * y > degrees * radians_per_degree * (2 * std::sqrt(x * x + y * y) + x);
}

/// The default is beaten by any target.
struct Rank {
  double first = never;
  double second = never;
  TargetId id = 0;
  std::size_t index = 0;

  bool operator<(const Rank& other) const {
    if (first != other.first) return first < other.first;
    if (second != other.second) return second < other.second;
    return id < other.id;
  }
};

/// The best few of a list, in order.
class Shortlist {
 public:
  static constexpr std::size_t capacity = 16;

  [[nodiscard]] bool full() const { return size_ == ranks_.size(); }
  [[nodiscard]] const Rank& worst() const { return ranks_.back(); }
  [[nodiscard]] std::span<const Rank> ranks() const { return {ranks_.data(), size_}; }

  void offer(const Rank& rank) {
    if (!(rank < worst())) return;
    std::size_t place = full() ? size_ - 1 : size_++;
    for (; place > 0 && rank < ranks_[place - 1]; --place) ranks_[place] = ranks_[place - 1];
    ranks_[place] = rank;
  }

 private:
  std::array<Rank, capacity> ranks_{};
  std::size_t size_ = 0;
};

/// Calls `take(target, its offset from the feet)` for each one that can be used.
template <class Take>
void each_target(const Seeker& seeker, Take take) {
  for (std::size_t index = 0; index < seeker.targets.count; ++index) {
    const Mark target = seeker.mark(index);
    if (target.id != 0) take(target, seeker.offset(target));
  }
}

inline Mark mark_of(const Seeker& seeker, const Rank& rank) {
  return rank.id != 0 ? seeker.mark(rank.index) : Mark{};
}

}  // namespace bearing::detail
