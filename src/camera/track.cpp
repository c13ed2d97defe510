#include "camera/track.hpp"

#include "state/checks.hpp"

namespace bearing::detail {
namespace {

// The forward starts to turn this far before a corner, and has turned this far after it.
constexpr double corner_reach = 1.5;

struct Leg {
  Point start;
  Point span;
  double length = 0;  // As the track measures it; 0 for a leg that has no way of its own.
};

Leg leg_of(Track track, std::ptrdiff_t index) {
  const Vec3 from = track.points[static_cast<std::size_t>(index)];
  const Vec3 to = track.points[static_cast<std::size_t>(index) + 1];
  if (!usable(from) || !usable(to)) return {};
  const Point span = track.frame.in(widen(to) - widen(from));
  const double size = length(track.measured(span));
  return {track.frame.in(from), span, size > 1e-6 ? size : 0};
}

std::ptrdiff_t leg_count(Track track) { return std::ssize(track.points) - 1; }

struct TrackPlace {
  std::ptrdiff_t index;
  double fraction;
};

TrackPlace split(Track track, double place) {
  place = std::clamp(place, 0.0, static_cast<double>(leg_count(track)));
  const auto index = std::min(static_cast<std::ptrdiff_t>(place), leg_count(track) - 1);
  return {index, place - static_cast<double>(index)};
}

// Visits the legs within `reach` metres of a place going one way (1 or -1), each with its index
// and the distance along the track from the place to the leg's start.
template <class Visit>
void walk(Track track, TrackPlace place, int way, double reach, Visit visit) {
  double start = -place.fraction * leg_of(track, place.index).length;
  for (auto index = place.index; index >= 0 && index < leg_count(track); index += way) {
    const Leg leg = leg_of(track, index);
    if (way < 0 && index != place.index) start -= leg.length;
    if (start > reach || start + leg.length < -reach) return;
    if (leg.length > 0) visit(leg, index, start);
    if (way > 0) start += leg.length;
  }
}

struct Nearest {
  double squared = never;
  double along = 0;
  double place = 0;
};

Nearest nearest_within(Track track, TrackPlace place, Point point, double reach) {
  Nearest best{.place = static_cast<double>(place.index) + place.fraction};
  const auto consider = [&](const Leg& leg, std::ptrdiff_t index, double start) {
    const double beside = dot(point - leg.start, track.measured(leg.span)) / leg.length;
    const double into =
        std::clamp(std::clamp(beside, -reach - start, reach - start), 0.0, leg.length);
    const Point gap = leg.start + leg.span * (into / leg.length) - point;
    if (dot(gap, gap) < best.squared) {
      best = {dot(gap, gap), start + into, static_cast<double>(index) + into / leg.length};
    }
  };
  walk(track, place, 1, reach, consider);
  walk(track, place, -1, reach, consider);
  return best;
}

}  // namespace

double nearest_place(Track track, Point point) {
  return track.size() < 2 ? 0 : nearest_within(track, {0, 0}, point, never).place;
}

double follow_track(Track track, double place, Point point, double travelled) {
  if (track.size() < 2 || travelled <= 0) return place;
  const TrackPlace from = split(track, place);
  const Leg leg = leg_of(track, from.index);
  const double most = 2 * travelled;
  // Twice the distance to the track reaches round a square corner that the character cuts.
  const double away = length(track.measured(leg.start + leg.span * from.fraction - point));
  const Nearest goal = nearest_within(track, from, point, 2 * away + most);
  if (std::abs(goal.along) <= most) return goal.place;

  const double along = goal.along < 0 ? -most : most;
  walk(track, from, along < 0 ? -1 : 1, most,
       [&](const Leg& next, std::ptrdiff_t index, double start) {
         place = static_cast<double>(index) + std::clamp((along - start) / next.length, 0.0, 1.0);
       });
  return place;
}

double track_yaw(Track track, double place, double fallback) {
  if (track.size() < 2) return fallback;
  // The mean of the legs' yaws under a smooth window, unwound from one leg to the next.
  const auto share_before = [](double along) {
    return smoothed(share_between(along, -corner_reach, corner_reach));
  };
  const TrackPlace here = split(track, place);
  double sum = 0;
  double weight = 0;
  double first = fallback;
  for (const int way : {1, -1}) {
    double last = first;
    walk(track, here, way, corner_reach, [&](const Leg& leg, std::ptrdiff_t index, double start) {
      if (way < 0 && index == here.index) return;
      const double yaw = yaw_of(flat(leg.span));
      last += way > 0 ? turn_between(last, yaw) : -turn_between(yaw, last);
      if (weight == 0) first = last;
      const double share = share_before(start + leg.length) - share_before(start);
      sum += last * share;
      weight += share;
    });
  }
  return weight > 0 ? wrap(sum / weight) : fallback;
}

// The mean of the track over a window, which narrows toward an end so that the end is reached.
Point track_point(Track track, double place) {
  const TrackPlace here = split(track, place);
  const auto each_leg = [&](double reach, auto visit) {
    walk(track, here, 1, reach, visit);
    walk(track, here, -1, reach, [&](const Leg& leg, std::ptrdiff_t index, double start) {
      if (index != here.index) visit(leg, index, start);
    });
  };
  double behind = 0;
  double ahead = 0;
  each_leg(corner_reach, [&](const Leg& leg, std::ptrdiff_t, double start) {
    behind = std::max(behind, -start);
    ahead = std::max(ahead, start + leg.length);
  });
  const double reach = std::min({corner_reach, behind, ahead});
  const Leg own = leg_of(track, here.index);
  const Point point = own.start + own.span * here.fraction;
  if (reach < 1e-6) return point;
  Point sum;
  each_leg(reach, [&](const Leg& leg, std::ptrdiff_t, double start) {
    const double from = std::max(start, -reach);
    const double to = std::min(start + leg.length, reach);
    const Point middle = leg.start + leg.span * (((from + to) / 2 - start) / leg.length);
    sum = sum + (middle - point) * (to - from);
  });
  return point + sum * (1 / (2 * reach));
}

}  // namespace bearing::detail
