// Putting targets in order, without sorting the list or measuring those that plainly lose.
#pragma once

#include <array>

#include "targeting/seeker.hpp"

namespace bearing::detail {

inline constexpr double angle_grain = 1e-3;
inline constexpr double distance_grain = 1e-4;
inline constexpr double most_grains = 1e12;

/// Angles and distances are compared in whole grains, so that rounding does not break a tie.
inline double angle_grains(double degrees) {
  return rounded(std::clamp(degrees / angle_grain, -most_grains, most_grains));
}
inline double distance_grains(double metres) { return rounded(metres / distance_grain); }

/// True only if a vector that goes so far `along` an axis is more than `degrees` off it. It takes
/// the angle for its sine, so it misses little of what is outside a narrow cone.
inline bool plainly_wider(double along, double length_squared, double degrees) {
  const double angle = degrees * radians_per_degree;
  return along * std::abs(along) < (1 - angle * angle) * length_squared;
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

/// Calls `take(target, its offset from the feet)` for each one that can be used. In a long list
/// nearly all stop at the quick test `may_count`, which sees them unchecked.
template <class MayCount, class Take>
void each_target(const Seeker& seeker, MayCount may_count, Take take) {
  // This is Seeker::offset(), with what is the same for every target taken out of the loop.
  const Surroundings around = seeker.around;
  const double time = seeker.time_left;
  const Point origin = seeker.feet + around.over_floor({}, {}) * time;
  const double spin = around.floor_spin * radians_per_degree * time;
  for (std::size_t index = 0; index < seeker.targets.count; ++index) {
    const Target target = item(seeker.targets, index);
    Point offset = around.frame.in(widen(target.position) - widen(target.velocity) * time) - origin;
    if (spin != 0)
      offset = offset + raised(right_of(flat(around.frame.in(target.position)))) * spin;
    const Traits traits = traits_of(target, index);
    if (may_count(traits, offset) && target.id != 0 && usable(target)) take(traits, offset);
  }
}

inline Mark mark_of(const Seeker& seeker, const Rank& rank) {
  return rank.id != 0 ? seeker.mark(rank.index) : Mark{};
}

}  // namespace bearing::detail
