#include "targeting/picking.hpp"

#include <array>

#include "targeting/geometry.hpp"

namespace bearing::detail {
namespace {

constexpr double sight_slack = 0.01;
constexpr double angle_grain = 1e-3;

// Angles and distances are compared in whole grains, so that rounding does not break a tie.
double angle_grains(double degrees) { return rounded(degrees / angle_grain); }
double distance_grains(double metres) { return rounded(metres * 1e4); }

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

// The best few of a list, in order.
class Shortlist {
 public:
  [[nodiscard]] bool full() const { return size_ == ranks_.size(); }
  [[nodiscard]] const Rank& worst() const { return ranks_.back(); }
  [[nodiscard]] std::span<const Rank> ranks() const { return {ranks_.data(), size_}; }

  /// `rank` must beat the worst.
  void offer(const Rank& rank) {
    std::size_t place = full() ? size_ - 1 : size_++;
    for (; place > 0 && rank < ranks_[place - 1]; --place) ranks_[place] = ranks_[place - 1];
    ranks_[place] = rank;
  }

 private:
  std::array<Rank, 16> ranks_{};
  std::size_t size_ = 0;
};

double reach(const LockOnSettings& settings) {
  return std::min(settings.acquire_range, settings.break_range) * (1 + 1e-7);
}

// Casts best first and stops at the first in sight. Sorting a whole list would need memory, so if
// the shortlist is all hidden, one more pass casts at each target that would beat the best so far.
// `judge(target, offset from the feet)` ranks a target, or leaves it out.
template <class Judge>
Rank best_in_sight(const Settings& settings, const Seeker& seeker, const Judge& judge,
                   const Rank& seen = {}) {
  const double most_squared = reach(settings.lock_on) * reach(settings.lock_on);
  const auto each_ranked = [&](const Rank& bar, auto take) {
    for (std::size_t index = 0; index < seeker.targets.count; ++index) {
      const Mark target = seeker.mark(index);
      const Point to = seeker.offset(target);
      if (target.id == 0 || !(dot(to, to) <= most_squared)) continue;
      const Rank rank = judge(target, to);
      if (rank < bar) take(rank);
    }
  };
  const auto visible = [&](const Rank& rank) {
    return (seen.id != 0 && rank.index == seen.index) ||
           in_sight(settings, seeker, seeker.mark(rank.index));
  };

  Shortlist shortlist;
  each_ranked(shortlist.worst(), [&](const Rank& rank) { shortlist.offer(rank); });
  for (const Rank& rank : shortlist.ranks()) {
    if (visible(rank)) return rank;
  }
  Rank best;
  if (!shortlist.full()) return best;
  each_ranked(best, [&](const Rank& rank) {
    if (shortlist.worst() < rank && visible(rank)) best = rank;
  });
  return best;
}

Mark mark_of(const Seeker& seeker, const Rank& rank) {
  return rank.id != 0 ? seeker.mark(rank.index) : Mark{};
}

// The acquire cone: about the view from the camera, or on the ground about the facing.
class Cone {
 public:
  Cone(const LockOnSettings& settings, const Seeker& seeker)
      : widest_(angle_grains(settings.acquire_angle)) {
    if (seeker.fixed_camera) {
      axis_ = raised(heading(seeker.facing));
      height_weight_ = 0;
    } else {
      axis_ = seeker.eye.forward;
      feet_from_apex_ = seeker.feet - seeker.eye.position;
    }
  }

  [[nodiscard]] double angle(Point from_feet) const {
    Point to = from_feet + feet_from_apex_;
    to.y *= height_weight_;
    return atan2_degrees(length(cross(to, axis_)), dot(to, axis_));
  }

  [[nodiscard]] bool holds(double angle) const { return angle_grains(angle) <= widest_; }

  Rank operator()(const Mark& target, Point from_feet) const {
    const double off = angle(from_feet);
    if (!holds(off)) return {};
    return {angle_grains(off), distance_grains(length(from_feet)), target.id, target.index};
  }

 private:
  Point axis_;
  Point feet_from_apex_;
  double height_weight_ = 1;
  double widest_;
};

// Measures how far one way a target lies from the present one.
class Turn {
 public:
  Turn(const Settings& settings, const Seeker& seeker, const Mark& present, Way way)
      : eye_(seeker.eye),
        feet_from_eye_(seeker.feet - eye_.position),
        upright_(way == Way::up || way == Way::down),
        on_screen_(upright_ || seeker.fixed_camera),
        sign_(way == Way::right || way == Way::up ? 1 : -1) {
    const Point to = seeker.offset(present);
    const bool overhead = length(flat(to)) < overhead_radius(settings.lock_on);
    start_ = overhead && !on_screen_ ? seeker.facing : angle(to);
  }

  [[nodiscard]] double operator()(Point from_feet) const {
    if (on_screen_ && dot(from_feet + feet_from_eye_, eye_.forward) <= 0) return -1;
    const double turn = wrap(sign_ * (angle(from_feet) - start_));
    return turn < angle_grain - 180 ? 180 : turn;
  }

 private:
  [[nodiscard]] double angle(Point from_feet) const {
    if (!on_screen_) return yaw_of(flat(from_feet));
    const Point to = from_feet + feet_from_eye_;
    return atan2_degrees(dot(to, upright_ ? eye_.up : eye_.right), dot(to, eye_.forward));
  }

  Eye eye_;
  Point feet_from_eye_;
  bool upright_;
  bool on_screen_;
  double sign_;
  double start_ = 0;
};

Verdict verdict_against(const Rank& rank, const Rank& winner) {
  if (rank.index == winner.index) return Verdict::picked;
  if (rank.first != winner.first) return Verdict::less_central;
  return rank.second != winner.second ? Verdict::farther : Verdict::higher_id;
}

Candidate judged(const Settings& settings, const Seeker& seeker, const Cone& cone,
                 const Rank& winner, std::size_t index) {
  const Mark target = seeker.mark(index);
  if (target.id == 0) return {.id = item(seeker.targets, index).id};
  const Point to = seeker.offset(target);
  const auto with = [&](Verdict verdict) {
    return Candidate{target.id, narrow(cone.angle(to)), narrow(length(to)), verdict};
  };
  if (length(to) > reach(settings.lock_on)) return with(Verdict::too_far);
  if (!cone.holds(cone.angle(to))) return with(Verdict::too_wide);
  const bool won = winner.id != 0 && index == winner.index;
  if (!won && !in_sight(settings, seeker, target)) return with(Verdict::hidden);
  return with(verdict_against(cone(target, to), winner));
}

}  // namespace

bool in_sight(const Settings& settings, const Seeker& seeker, const Mark& target) {
  const Point pivot = seeker.feet + Point{0, settings.camera.height, 0};
  const double clear =
      seeker.around.ray(pivot, target.position, settings.lock_on.sight_mask, target.id);
  return (1 - clear) * length(target.position - pivot) <= sight_slack;
}

Mark pick(const Settings& settings, const Seeker& seeker) {
  return mark_of(seeker, best_in_sight(settings, seeker, Cone(settings.lock_on, seeker)));
}

Pick explain_pick(const Settings& settings, const Seeker& seeker, Sink<Candidate> why) {
  const Cone cone(settings.lock_on, seeker);
  const Rank winner = best_in_sight(settings, seeker, cone);
  for (std::size_t index = 0; index < std::min(why.count, seeker.targets.count); ++index)
    why.write(why.target, index, judged(settings, seeker, cone, winner, index));
  return {{}, winner.id};
}

Mark next_target(const Settings& settings, const Seeker& seeker, const Mark& present, Way way) {
  const Turn turn(settings, seeker, present, way);
  const double widest = angle_grains(settings.lock_on.switch_angle);
  double from = 1;
  double to = widest;
  bool by_turn = true;
  const auto judge = [&](const Mark& target, Point offset) {
    const double grains = angle_grains(turn(offset));
    if (target.id == present.id || grains < from || grains > to) return Rank{};
    const double distance = distance_grains(length(offset));
    return by_turn ? Rank{grains, distance, target.id, target.index}
                   : Rank{distance, grains, target.id, target.index};
  };

  const Rank smallest = best_in_sight(settings, seeker, judge);
  if (smallest.id == 0) return {};
  from = smallest.first;
  to = std::min(widest, from + angle_grains(settings.lock_on.in_line_angle));
  by_turn = false;
  return mark_of(seeker, best_in_sight(settings, seeker, judge, smallest));
}

}  // namespace bearing::detail
