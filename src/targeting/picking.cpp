#include "targeting/picking.hpp"

#include "targeting/geometry.hpp"
#include "targeting/ranking.hpp"

namespace bearing::detail {
namespace {

// Added to the rank of a target behind the character's back, so that it loses to any in front.
constexpr double behind_grains = 10 * most_grains;

bool in_reach(const LockOnSettings& settings, const Traits& target, Point offset) {
  return target.within(target.reach_or(std::min(settings.acquire_range, settings.break_range)),
                       offset);
}

// Casts best first and stops at the first in sight. Sorting a whole list would need memory, so if
// the shortlist is all hidden, one more pass casts at each target that would beat the best so far.
// `judge.rank(target, offset)` ranks a target or leaves it out, and `judge.sieve(bar)` holds all
// that could beat the bar.
template <class Judge>
Rank best_in_sight(const Settings& settings, const Seeker& seeker, const Judge& judge,
                   const Rank& seen = {}) {
  const auto each_better = [&](const Rank& bar, auto take) {
    Sieve sieve = judge.sieve(bar);
    each_target(seeker, sieve, [&](const Traits& target, Point offset) {
      if (!in_reach(settings.lock_on, target, offset)) return;
      const Rank rank = judge.rank(target, offset);
      if (!(rank < bar)) return;
      take(rank);
      sieve = judge.sieve(bar);
    });
  };
  const auto visible = [&](const Rank& rank) {
    return (seen.id != 0 && rank.index == seen.index) ||
           in_sight(settings, seeker, seeker.mark(rank.index));
  };

  Shortlist shortlist;
  each_better(shortlist.worst(), [&](const Rank& rank) { shortlist.offer(rank); });
  for (const Rank& rank : shortlist.ranks()) {
    if (visible(rank)) return rank;
  }
  Rank best;
  if (!shortlist.full()) return best;
  each_better(best, [&](const Rank& rank) {
    if (shortlist.worst() < rank && visible(rank)) best = rank;
  });
  return best;
}

// The acquire cone: about the view from the camera, or on the ground about the facing.
class Cone {
 public:
  Cone(const Settings& settings, const Seeker& seeker)
      : settings_(settings.lock_on),
        seeker_(seeker),
        widest_(angle_grains(settings_.acquire_angle)),
        tall_(tan_degrees(seeker.fov / 2)),
        wide_(tall_ * settings.camera.aspect) {
    if (seeker.fixed_camera) {
      axis_ = raised(heading(seeker.facing));
      height_weight_ = 0;
    } else {
      axis_ = seeker.eye.forward;
      ahead_ = heading(yaw_of(seeker.eye));
      feet_from_apex_ = seeker.feet - seeker.eye.position;
    }
  }

  [[nodiscard]] double angle(Point offset) const {
    const Point to = from_apex(offset);
    if (is_at_hand(seeker_, to)) return 0;
    return atan2_degrees(length(cross(to, axis_)), dot(to, axis_));
  }

  [[nodiscard]] bool holds(double angle) const { return angle_grains(angle) <= widest_; }

  [[nodiscard]] bool behind(const Traits& target, Point offset) const {
    return dot(flat(offset), ahead_) + target.radius < -at_hand(seeker_);
  }

  [[nodiscard]] bool off_screen(const Traits& target, Point offset) const {
    if (!settings_.on_screen_only) return false;
    const Point seen = seen_by(seeker_.eye, seeker_.feet + offset);
    const auto beyond = [&](double across, double slope) {
      return std::abs(across) - seen.z * slope > target.radius * std::sqrt(1 + slope * slope);
    };
    return beyond(seen.x, wide_) || beyond(seen.y, tall_);
  }

  [[nodiscard]] double score(const Traits& target, double angle, double distance) const {
    return (angle + settings_.distance_weight * distance) / target.weight;
  }

  [[nodiscard]] Sieve sieve(const Rank& bar) const {
    return {feet_from_apex_ * -1,
            axis_,
            {0, 1 - height_weight_, 0},
            (widest_ + 1) * angle_grain,
            bar.first < most_grains ? (bar.first + 1) * angle_grain : never};
  }

  [[nodiscard]] Rank rank(const Traits& target, Point offset) const {
    const double off = angle(offset);
    if (!holds(off) || off_screen(target, offset)) return {};
    const double distance = target.to_edge(offset);
    const double tier = behind(target, offset) ? behind_grains : 0;
    return {tier + angle_grains(score(target, off, distance)), distance_grains(seeker_, distance),
            target.id, target.index};
  }

 private:
  [[nodiscard]] Point from_apex(Point offset) const {
    Point to = offset + feet_from_apex_;
    to.y *= height_weight_;
    return to;
  }

  const LockOnSettings& settings_;
  const Seeker& seeker_;
  double widest_;
  double tall_;
  double wide_;
  Point axis_;
  Flat ahead_;
  Point feet_from_apex_;
  double height_weight_ = 1;
};

// Measures how far one way a target lies from the present one.
class Turn {
 public:
  Turn(const Settings& settings, const Seeker& seeker, const Mark& present, Way way)
      : seeker_(seeker),
        present_(present),
        upright_(way == Way::up || way == Way::down),
        on_screen_(upright_ || seeker.fixed_camera),
        sign_(way == Way::right || way == Way::up ? 1 : -1) {
    if (on_screen_) {
      across_ = upright_ ? seeker.eye.up : seeker.eye.right;
      along_ = seeker.eye.forward;
      feet_from_apex_ = seeker.feet - seeker.eye.position;
    }
    const Point to = seeker.offset(present);
    const bool overhead = length(flat(to)) < overhead_radius(settings);
    start_ = heading(overhead && !on_screen_ ? seeker.facing : yaw_of(in_plane(to)));
  }

  /// For the turns between two numbers of grains.
  [[nodiscard]] Sieve sieve(double least, double most) const {
    const Flat middle = from_frame(start_, heading(sign_ * (least + most) / 2 * angle_grain));
    return {feet_from_apex_ * -1, across_ * middle.x + along_ * middle.y, cross(across_, along_),
            ((most - least) / 2 + 2) * angle_grain};
  }

  /// It is 0 for a target that is not that way.
  [[nodiscard]] double grains(const Traits& target, Point offset) const {
    const bool same_enemy = present_.group != 0 && target.group == present_.group;
    if (target.id == present_.id || (present_.group != 0 && same_enemy != upright_)) return 0;
    const Flat seen = in_plane(offset);
    if (on_screen_ ? seen.y <= 0 : is_at_hand(seeker_, seen)) return 0;
    const Flat way = into_frame(seen, start_);
    const double side = sign_ * way.x;
    // One that is straight behind lies both ways, whichever side rounding has left it on.
    if (side < std::min(0.0, way.y * angle_grain * radians_per_degree)) return 0;
    return angle_grains(side < 0 ? 180 : atan2_degrees(side, way.y));
  }

 private:
  [[nodiscard]] Flat in_plane(Point offset) const {
    const Point to = offset + feet_from_apex_;
    return {dot(to, across_), dot(to, along_)};
  }

  const Seeker& seeker_;
  Mark present_;
  bool upright_;
  bool on_screen_;
  double sign_;
  Point across_{1, 0, 0};
  Point along_{0, 0, -1};
  Point feet_from_apex_;
  Flat start_;
};

struct SmallestTurn {
  const Seeker& seeker;
  const Turn& turn;
  double widest;

  [[nodiscard]] Sieve sieve(const Rank& bar) const {
    const double most = std::min(widest, bar.first);
    return turn.sieve(-most, most);
  }
  [[nodiscard]] Rank rank(const Traits& target, Point offset) const {
    const double grains = turn.grains(target, offset);
    if (grains < 1 || grains > widest) return {};
    return {grains, distance_grains(seeker, target.to_edge(offset)), target.id, target.index};
  }
};

struct NearestInLine {
  const Seeker& seeker;
  const Turn& turn;
  Rank smallest;
  double widest;

  [[nodiscard]] Sieve sieve(const Rank& /*bar*/) const {
    return turn.sieve(smallest.first, widest);
  }
  [[nodiscard]] Rank rank(const Traits& target, Point offset) const {
    if (!target.within((smallest.second + 1) * distance_grain(seeker), offset)) return {};
    const double grains = turn.grains(target, offset);
    if (grains < smallest.first || grains > widest) return {};
    return {distance_grains(seeker, target.to_edge(offset)), grains, target.id, target.index};
  }
};

Verdict verdict_against(const Rank& rank, const Rank& winner, bool wider) {
  if (rank.index == winner.index) return Verdict::picked;
  if (rank.first >= behind_grains && winner.first < behind_grains) return Verdict::behind;
  if (rank.first != winner.first) return wider ? Verdict::less_central : Verdict::outscored;
  return rank.second != winner.second ? Verdict::farther : Verdict::higher_id;
}

Candidate judged(const Settings& settings, const Seeker& seeker, const Cone& cone,
                 const Rank& winner, double winning_angle, std::size_t index) {
  const Mark target = seeker.mark(index);
  if (target.id == 0) return {.id = item(seeker.targets, index).id};
  const Point to = seeker.offset(target);
  const double angle = cone.angle(to);
  const double distance = target.to_edge(to);
  const double score = std::min<double>(cone.score(target, angle, distance), largest_input);
  const auto with = [&](Verdict verdict) {
    return Candidate{target.id, narrow(angle), narrow(distance), verdict, narrow(score)};
  };
  if (!in_reach(settings.lock_on, target, to)) return with(Verdict::too_far);
  if (!cone.holds(angle)) return with(Verdict::too_wide);
  if (cone.off_screen(target, to)) return with(Verdict::off_screen);
  const bool won = winner.id != 0 && index == winner.index;
  if (!won && !in_sight(settings, seeker, target)) return with(Verdict::hidden);
  return with(verdict_against(cone.rank(target, to), winner,
                              angle_grains(angle) > angle_grains(winning_angle)));
}

}  // namespace

Mark pick(const Settings& settings, const Seeker& seeker) {
  return mark_of(seeker, best_in_sight(settings, seeker, Cone(settings, seeker)));
}

Pick explain_pick(const Settings& settings, const Seeker& seeker, Sink<Candidate> why) {
  const Cone cone(settings, seeker);
  const Rank winner = best_in_sight(settings, seeker, cone);
  const double angle = why.count > 0 ? cone.angle(seeker.offset(mark_of(seeker, winner))) : 0;
  for (std::size_t index = 0; index < std::min(why.count, seeker.targets.count); ++index)
    why.write(why.target, index, judged(settings, seeker, cone, winner, angle, index));
  return {{}, winner.id};
}

// What is in line depends on the smallest turn that is in sight, so it takes a second pass.
Mark next_target(const Settings& settings, const Seeker& seeker, const Mark& present, Way way) {
  const Turn turn(settings, seeker, present, way);
  const double widest = angle_grains(settings.lock_on.switch_angle);
  const Rank smallest = best_in_sight(settings, seeker, SmallestTurn{seeker, turn, widest});
  if (smallest.id == 0) return {};
  const double in_line = smallest.first + angle_grains(settings.lock_on.in_line_angle);
  const NearestInLine nearest{seeker, turn, smallest, std::min(widest, in_line)};
  return mark_of(seeker, best_in_sight(settings, seeker, nearest, smallest));
}

}  // namespace bearing::detail
