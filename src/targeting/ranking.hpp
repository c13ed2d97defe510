// Putting targets in order, without sorting the list or measuring those that plainly lose.
#pragma once

#include <array>

#include "targeting/seeker.hpp"

namespace bearing::detail {

inline constexpr double angle_grain = 1e-3;
inline constexpr double most_grains = 1e12;

/// Angles and distances are compared in whole grains, so that rounding does not break a tie.
inline double angle_grains(double degrees) {
  const double grains = degrees / angle_grain;
  // Larger scores keep their order, squeezed below twice the most.
  if (grains > most_grains) return most_grains * (2 - most_grains / grains);
  return rounded(std::max(grains, -most_grains));
}
inline double distance_grain(const Seeker& seeker) { return 1e-4 * seeker.scale; }
inline double distance_grains(const Seeker& seeker, double metres) {
  return rounded(metres / distance_grain(seeker));
}

/// The direction of anything nearer than this comes from rounding.
inline double at_hand(const Seeker& seeker) { return 1e-3 * seeker.scale; }

template <class Vector>
bool is_at_hand(const Seeker& seeker, Vector offset) {
  return dot(offset, offset) < at_hand(seeker) * at_hand(seeker);
}

/// True only if a vector that goes so far `along` an axis is more than `degrees` off it. It takes
/// the angle for its sine, so it misses little of what is outside a narrow cone.
inline bool plainly_wider(const Seeker& seeker, double along, double length_squared,
                          double degrees) {
  const double angle = degrees * radians_per_degree;
  const double doubt = 2 * at_hand(seeker);
  return along * std::abs(along) + doubt * doubt < (1 - angle * angle) * length_squared;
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

/// A cone outside which no target can count. The default holds them all.
struct Sieve {
  Point apex{};  ///< From the feet.
  Point axis{0, 0, -1};
  Point ignored{};  ///< A unit vector, for a cone that lies in the plane across it.
  double degrees = 180;
  double by_weight = never;  ///< A further limit, in degrees for each unit of a target's weight.
};

/// Calls `take(target, its offset from the feet)` for those that can be used, and may leave out
/// those beyond the sieve. `take` may narrow its angles, but not move it. The sieve is brought into
/// the world's axes once, since nearly all of a long list stops at it.
template <class Take>
void each_target(const Seeker& seeker, const Sieve& sieve, Take take) {
  const Surroundings& around = seeker.around;
  const double time = seeker.time_left;
  // The floor has made its whole move already, so it carries each target for the time that is left.
  const Flat spun = heading(around.floor_spin * time);
  const Point shift = around.feet + around.floor_velocity * time - seeker.feet;
  const auto out = [&](Point way) {
    return around.frame.unrounded_out(raised(into_frame(flat(way), spun), way.y));
  };
  const Point apex = out(sieve.apex - shift) + around.frame.unrounded_out(around.feet);
  const Point axis = out(sieve.axis);
  const Point ignored = out(sieve.ignored);

  for (std::size_t index = 0; index < seeker.targets.count; ++index) {
    const Target target = item(seeker.targets, index);
    const Point now = widen(target.position) - widen(target.velocity) * time;
    const Point to = now - apex;
    const double aside = dot(to, ignored);
    const double degrees = std::min(sieve.degrees, sieve.by_weight * target.weight);
    if (plainly_wider(seeker, dot(to, axis), dot(to, to) - aside * aside, degrees)) continue;
    if (target.id == 0 || !usable(target)) continue;
    const Point from_feet = around.frame.in(now)-around.feet;
    take(traits_of(target, index), raised(from_frame(flat(from_feet), spun), from_feet.y) + shift);
  }
}

inline Mark mark_of(const Seeker& seeker, const Rank& rank) {
  return rank.id != 0 ? seeker.mark(rank.index) : Mark{};
}

}  // namespace bearing::detail
