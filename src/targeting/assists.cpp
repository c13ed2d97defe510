#include "targeting/assists.hpp"

#include "targeting/ranking.hpp"

namespace bearing::detail {
namespace {

// A rival must beat the present target's score by this much.
constexpr double soft_margin = 10;
constexpr double assist_margin = 1;
// It must also be within this share of the limits, or one that swayed across them would flicker.
constexpr double well_inside = 0.96;

// Where a target stands against an axis: `x` away from it and `y` along it.
double degrees_off_edge(Flat way, double radius) {
  const double range = length(way);
  return range > radius ? atan2_degrees(way.x, way.y) - asin_degrees(radius / range) : 0;
}

bool edge_within(const Seeker& seeker, Flat way, double radius, double degrees) {
  const double most_half_width = radius > 0 ? 90 * radius / length(way) : 0;
  return !plainly_wider(seeker, way.y, dot(way, way), degrees + most_half_width + angle_grain) &&
         degrees_off_edge(way, radius) <= degrees + angle_slack;
}

// Keeps the present target unless it is lost or well beaten, with two tests of sight at most. When
// the best rivals are hidden, the others take `turn` over the next steps.
// `score(target, offset, share)` is `never` for a target outside that share of the limits.
template <class Score>
Mark steady_choice(const Settings& settings, const Seeker& seeker, TargetId present,
                   std::uint8_t& turn, double margin, const Score& score) {
  Rank held;
  Shortlist shortlist;
  each_target(seeker, {}, [&](const Traits& target, Point offset) {
    const double scored = score(target, offset, 1.0);
    if (scored == never) return;
    const bool same = target.id == present;
    const Rank rank{angle_grains((same ? scored - margin : scored) / target.weight),
                    distance_grains(seeker, target.to_edge(offset)), target.id, target.index};
    if (same) {
      held = std::min(held, rank);
    } else {
      shortlist.offer(rank);
    }
  });

  const bool kept = held.id != 0 && in_sight(settings, seeker, mark_of(seeker, held));
  Shortlist rivals;
  for (const Rank& rank : shortlist.ranks()) {
    if (kept && !(rank < held)) break;
    const Mark rival = mark_of(seeker, rank);
    if (!kept || score(rival, seeker.offset(rival), well_inside) != never) rivals.offer(rank);
  }

  const auto take = [&](const Rank& rank) {
    turn = 0;
    return mark_of(seeker, rank);
  };
  std::span<const Rank> untried = rivals.ranks();
  if (held.id == 0 && !untried.empty()) {
    if (in_sight(settings, seeker, mark_of(seeker, untried[0]))) return take(untried[0]);
    untried = untried.subspan(1);
  }
  if (untried.empty()) return take(kept ? held : Rank{});
  const std::size_t place = held.id != 0 && !kept ? 0 : turn % untried.size();
  if (in_sight(settings, seeker, mark_of(seeker, untried[place]))) return take(untried[place]);
  turn = static_cast<std::uint8_t>(place + 1);
  return kept ? mark_of(seeker, held) : Mark{};
}

Flat off_crosshair(const Seeker& seeker, Point offset) {
  const Point to = seeker.feet + offset - seeker.eye.position;
  return {length(cross(to, seeker.eye.forward)), dot(to, seeker.eye.forward)};
}

}  // namespace

Mark choose_soft_target(const Settings& settings, LockState& state, const Seeker& seeker,
                        const Intent& intent, double control_yaw, bool lunges) {
  const SoftLockSettings& soft = settings.soft_lock;
  Mark chosen;
  if (soft.range == 0 || state.target != 0) {
    state.soft_turn = 0;
  } else if (lunges) {
    if (state.soft != 0) chosen = find_target(seeker, state.soft, seeker.feet);
  } else {
    const Flat ahead = heading(intent.pushed ? control_yaw + intent.yaw : seeker.facing);
    const auto score = [&](const Traits& target, Point offset, double share) {
      const double range = std::min<double>(soft.range, target.reach_or(soft.range));
      if (!target.within(range * share, offset)) return never;
      const Flat seen = into_frame(flat(offset), ahead);
      const Flat way =
          is_at_hand(seeker, seen) ? Flat{0, at_hand(seeker)} : Flat{std::abs(seen.x), seen.y};
      if (!edge_within(seeker, way, target.radius, soft.angle * share)) return never;
      return atan2_degrees(way.x, way.y) +
             settings.lock_on.distance_weight * target.to_edge(offset);
    };
    chosen = steady_choice(settings, seeker, state.soft, state.soft_turn, soft_margin, score);
  }
  state.soft = chosen.id;
  return chosen;
}

Mark choose_assist_target(const Settings& settings, State& state, const Seeker& seeker,
                          const Intent& intent, double time) {
  if (time == 0) return {};
  View& view = state.follow.view;
  if (!is_zero(intent.tilt)) view.by_mouse = false;
  if (!is_zero(intent.swipe)) view.by_mouse = true;
  const bool by_stick = !view.by_mouse && (intent.pushed || !is_zero(intent.tilt));
  const bool view_is_free = state.fixed.camera == follow_camera && state.lock.target == 0;
  if (settings.assist.angle == 0 || !by_stick || !view_is_free) {
    state.assist = {};
    state.assist_turn = 0;
    return {};
  }

  // The look may come upon a target within the step.
  const double widest = settings.assist.angle + length(intent.look) * time;
  const auto score = [&](const Traits& target, Point offset, double share) {
    const bool ahead = dot(flat(offset), flat(seeker.eye.forward)) > 0;
    if (!ahead || !target.within(target.reach_or(settings.assist.range) * share, offset))
      return never;
    const Flat way = off_crosshair(seeker, offset);
    if (!edge_within(seeker, way, target.radius, widest * share)) return never;
    return std::max(0.0, degrees_off_edge(way, target.radius));
  };
  Mark chosen =
      steady_choice(settings, seeker, state.assist.target, state.assist_turn, assist_margin, score);
  const bool same = chosen.id != 0 && chosen.id == state.assist.target;
  chosen.velocity = velocity_seen(seeker, chosen, same ? &state.assist.point : nullptr);
  state.assist = {chosen.id, chosen.world_position};
  return chosen;
}

// The view turns about the pivot, so it is from there that the target's motion is measured.
Pull assist_pull(const Settings& settings, const Seeker& seeker, const Mark& target,
                 Point velocity) {
  const AssistSettings& assist = settings.assist;
  const Point offset = seeker.offset(target);
  const double off = degrees_off_edge(off_crosshair(seeker, offset), target.radius);
  const double grip = smoothed(share_between(off, assist.angle, 0));

  const double rise = offset.y - settings.camera.height;
  const double run = std::max<double>(length(flat(offset)), settings.lock_on.min_distance);
  const Flat along = into_frame(flat(velocity), flat(offset) * (1 / run));
  const Flat rate =
      Flat{along.x / run, (velocity.y * run - along.y * rise) / (run * run + rise * rise)} *
      (degrees_per_radian * assist.follow * grip);
  return {
      1 - assist.slow * grip,
      {approach(0, rate.x, settings.look.yaw_rate), approach(0, rate.y, settings.look.pitch_rate)}};
}

}  // namespace bearing::detail
