#include "picking.hpp"

#include <array>
#include <tuple>

#include "aim.hpp"
#include "checks.hpp"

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
  const Target* target = nullptr;

  bool operator<(const Rank& other) const {
    if (first != other.first) return first < other.first;
    if (second != other.second) return second < other.second;
    return target != nullptr && other.target != nullptr && target->id < other.target->id;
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

// Turns away, in floats and with no root or arctangent, targets that are plainly out of reach or
// wider than a given angle. It errs toward keeping them, so it never changes a result.
struct Sieve {
  Vec3 apex{};
  Vec3 axis{};
  Vec2 side{};  // Level, at a right angle to the axis: x and z.
  float height_weight = 1;
  float time_left = 0;
  float farthest = INFINITY;
  float slack = 0;  // Metres, for the rounding of the apex.
  float half_width = INFINITY;
  float least_cosine_squared = -2;  // With the cosine's sign.

  void narrow_to(double degrees) {
    const SinCos angle = sin_cos(std::min(180.0, degrees));
    half_width = narrow((angle.cos > 0 ? angle.sin + 1e-5 : 1) * farthest + slack);
    least_cosine_squared = narrow(angle.cos * std::abs(angle.cos) - 1e-5);
  }

  [[nodiscard]] const Target* next(const Target* target, const Target* end) const {
    for (; target != end; ++target) {
      const auto& [id, at, velocity] = *target;
      const float x = at.x - apex.x - velocity.x * time_left;
      const float z = at.z - apex.z - velocity.z * time_left;
      // The cone soon grows so narrow that this one test is all that most targets get.
      if (std::abs(x * side.x + z * side.y) > half_width) continue;
      const float y = (at.y - apex.y - velocity.y * time_left) * height_weight;
      const float squared = x * x + y * y + z * z;
      const float along = x * axis.x + y * axis.y + z * axis.z + slack;
      if (along * std::abs(along) >= least_cosine_squared * squared &&
          squared <= farthest * farthest)
        break;
    }
    return target;
  }
};

// Casts best first and stops at the first in sight. Sorting a whole list would need memory, so if
// the shortlist is all hidden, one more pass casts at each target that would beat the best so far.
// `judge(target, offset from the feet)` ranks a target, or leaves it out. With a `cone`'s sieve,
// ranks begin with the angle.
template <class Judge>
Rank best_in_sight(const Settings& settings, const Seeker& seeker, const Judge& judge,
                   const Sieve& cone = {}, const Target* seen = nullptr) {
  const Point feet = seeker.feet();
  const double most_squared = reach(settings.lock_on) * reach(settings.lock_on);
  const auto each_ranked = [&](const Rank& bar, auto take) {
    Sieve sieve = cone;
    const Target* end = seeker.targets.data() + seeker.targets.size();
    for (const Target* target = seeker.targets.data(); (target = sieve.next(target, end)) != end;
         ++target) {
      const Point to = seeker.offset(*target, feet);
      if (!(dot(to, to) <= most_squared) || target->id == 0 || !usable(*target)) continue;
      const Rank rank = judge(*target, to);
      if (!(rank < bar)) continue;
      take(rank);
      if (cone.axis != Vec3{} && bar.target != nullptr)
        sieve.narrow_to((bar.first + 1) * angle_grain);
    }
  };
  const auto visible = [&](const Rank& rank) {
    return rank.target == seen || in_sight(settings, seeker, *rank.target);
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

// The acquire cone: about the view from the camera, or on the ground about the facing.
class Cone {
 public:
  Cone(const LockOnSettings& settings, const Seeker& seeker)
      : widest_(angle_grains(settings.acquire_angle)) {
    if (seeker.fixed_camera()) {
      axis_ = raised(heading(seeker.facing()));
      height_weight_ = 0;
    } else {
      const Eye eye = seeker.eye();
      axis_ = eye.forward;
      feet_from_apex_ = seeker.feet() - eye.position;
    }
  }

  [[nodiscard]] double angle(Point from_feet) const {
    const Point to = from_apex(from_feet);
    return atan2_degrees(length(cross(to, axis_)), dot(to, axis_));
  }

  [[nodiscard]] bool holds(double angle) const { return angle_grains(angle) <= widest_; }

  [[nodiscard]] Sieve sieve(const LockOnSettings& settings, const Seeker& seeker) const {
    const Point apex = seeker.feet() - feet_from_apex_;
    const double slack = 1e-3 + 4 * length(apex - widen(narrow(apex)));
    const double farthest = (reach(settings) + length(feet_from_apex_) + slack) * 1.001;
    const Vec3 side = narrow(unit_or({-axis_.z, 0, axis_.x}, {1, 0, 0}));
    Sieve sieve{narrow(apex),
                narrow(axis_),
                {side.x, side.z},
                narrow(height_weight_),
                narrow(seeker.time_left),
                narrow(farthest),
                narrow(slack)};
    sieve.narrow_to((widest_ + 1) * angle_grain);
    return sieve;
  }

  Rank operator()(const Target& target, Point from_feet) const {
    const double off = angle(from_feet);
    if (!holds(off)) return {};
    return {angle_grains(off), distance_grains(length(from_feet)), &target};
  }

 private:
  [[nodiscard]] Point from_apex(Point from_feet) const {
    const Point to = from_feet + feet_from_apex_;
    return {to.x, to.y * height_weight_, to.z};
  }

  Point axis_;
  Point feet_from_apex_;
  double height_weight_ = 1;
  double widest_;
};

// Measures how far one way a target lies from the present one.
class Turn {
 public:
  Turn(const Settings& settings, const Seeker& seeker, const Target& present, Way way)
      : eye_(seeker.eye()),
        feet_from_eye_(seeker.feet() - eye_.position),
        upright_(way == Way::up || way == Way::down),
        on_screen_(upright_ || seeker.fixed_camera()),
        sign_(way == Way::right || way == Way::up ? 1 : -1) {
    const Point to = seeker.offset(present, seeker.feet());
    const bool overhead = length(flat(to)) < overhead_radius(settings.lock_on);
    start_ = overhead && !on_screen_ ? seeker.facing() : angle(to);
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

Rank best_in_cone(const Settings& settings, const Seeker& seeker, const Cone& cone) {
  return best_in_sight(settings, seeker, cone, cone.sieve(settings.lock_on, seeker));
}

Verdict verdict_against(const Rank& rank, const Rank& winner) {
  if (rank.target == winner.target) return Verdict::picked;
  if (rank.first != winner.first) return Verdict::less_central;
  return rank.second != winner.second ? Verdict::farther : Verdict::higher_id;
}

}  // namespace

bool in_sight(const Settings& settings, const Seeker& seeker, const Target& target) {
  const Point pivot = seeker.feet() + Point{0, settings.camera.height, 0};
  const double clear = seeker.world.cast_ray(
      {narrow(pivot), target.position, settings.lock_on.sight_mask, target.id});
  return !(clear < 1) || (1 - clear) * length(widen(target.position) - pivot) <= sight_slack;
}

const Target* pick(const Settings& settings, const Seeker& seeker) {
  return best_in_cone(settings, seeker, Cone(settings.lock_on, seeker)).target;
}

Pick explain_pick(const Settings& settings, const Seeker& seeker, std::span<Candidate> why) {
  const Cone cone(settings.lock_on, seeker);
  const Rank winner = best_in_cone(settings, seeker, cone);
  for (std::size_t i = 0; i < std::min(why.size(), seeker.targets.size()); ++i) {
    const Target& target = seeker.targets[i];
    why[i] = {.id = target.id};
    if (target.id == 0 || !usable(target)) continue;
    const Point to = seeker.offset(target, seeker.feet());
    why[i].angle = narrow(cone.angle(to));
    why[i].distance = narrow(length(to));
    if (length(to) > reach(settings.lock_on)) {
      why[i].verdict = Verdict::too_far;
    } else if (!cone.holds(cone.angle(to))) {
      why[i].verdict = Verdict::too_wide;
    } else if (&target != winner.target && !in_sight(settings, seeker, target)) {
      why[i].verdict = Verdict::hidden;
    } else {
      why[i].verdict = verdict_against(cone(target, to), winner);
    }
  }
  return {{}, winner.target != nullptr ? winner.target->id : 0};
}

const Target* next_target(const Settings& settings, const Seeker& seeker, const Target& present,
                          Way way) {
  const Turn turn(settings, seeker, present, way);
  const double widest = angle_grains(settings.lock_on.switch_angle);
  double from = 1;
  double to = widest;
  bool by_turn = true;
  const auto judge = [&](const Target& target, Point offset) {
    const double grains = angle_grains(turn(offset));
    if (target.id == present.id || grains < from || grains > to) return Rank{};
    const double distance = distance_grains(length(offset));
    return by_turn ? Rank{grains, distance, &target} : Rank{distance, grains, &target};
  };

  const Rank smallest = best_in_sight(settings, seeker, judge);
  if (smallest.target == nullptr) return nullptr;
  from = smallest.first;
  to = std::min(widest, from + angle_grains(settings.lock_on.in_line_angle));
  by_turn = false;
  return best_in_sight(settings, seeker, judge, {}, smallest.target).target;
}

}  // namespace bearing::detail
