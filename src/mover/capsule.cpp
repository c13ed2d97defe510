#include "mover/capsule.hpp"

#include <array>

#include "state/checks.hpp"

namespace bearing::detail {
namespace {

// Of the radius: 7 mm for a person, which is several times the error of engines' sweeps.
constexpr double skin_share = 0.02;
// Of the skin. An overlap no deeper than this is the engine's rounding.
constexpr double overlap_slack = 0.125;
// Of the skin. It leaves room on the other side, in a gap that the body only just fits.
constexpr double stand_off_share = 0.5;
// Each push out of an overlap finds one more surface.
constexpr std::size_t most_pushes = 6;
// Rounds of pushing out of those surfaces in turn. It is enough for a wedge of 30 degrees.
constexpr int solver_rounds = 32;
// Of the radius. A longer push could take the capsule's axis through a thin wall.
constexpr double longest_push = 0.75;

Error fault_in(const Hit& hit, bool sweeps) {
  const char* query = sweeps ? "world.sweep_capsule" : "world.overlap_capsule";
  return Check()
      .that(!sweeps || (hit.fraction >= 0 && hit.fraction <= 1), query,
            "answered a fraction that is not 0 to 1")
      .that(sweeps || is_size(hit.depth), query,
            "answered a depth that is not finite and 0 or more")
      .that(usable(hit.normal) && length(widen(hit.normal)) > 1e-6, query,
            "answered a normal that is zero or not finite")
      .that(usable(hit.motion.velocity) && usable(hit.motion.spin) && is_size(hit.mass), query,
            "answered a motion or a mass that is not finite, or a negative mass")
      .error();
}

}  // namespace

double crouch_height(const BodySettings& settings) {
  return std::clamp(settings.crouch_height, 2 * settings.radius, settings.height);
}

Capsule::Capsule(const BodySettings& settings, const CapsuleMove& move, World world)
    : up(widen(move.up) * (1 / length(widen(move.up)))),
      radius(settings.radius),
      height(move.crouching ? crouch_height(settings) : settings.height),
      skin(radius * skin_share),
      origin_(widen(move.feet)),
      layers_(settings.collision_mask),
      world_(world) {}

std::optional<Touch> Capsule::ask(Point center, Point way, double asked_radius,
                                  double asked_height) {
  if (error) return {};
  ++queries;
  const bool sweeps = length(way) > 0;
  const CapsuleQuery query{narrow(origin_ + center), narrow(origin_ + center + way), narrow(up),
                           narrow(asked_radius),     narrow(asked_height),           layers_};
  const Hit hit = sweeps ? world_.sweep_capsule(query) : world_.overlap_capsule(query);
  if (!hit.found) return {};
  error = fault_in(hit, sweeps);
  if (error) return {};
  const Point normal = unit_or(widen(hit.normal), up);
  const Point lower_end = center + way * hit.fraction - up * (asked_height / 2 - asked_radius);
  return Touch{hit, normal, lower_end - normal * asked_radius, hit.fraction};
}

// It looks a radius farther than it goes, so as to find a surface that it only grazes before the
// skin is used up.
std::optional<Touch> Capsule::sweep(Point feet, Point way) {
  const double distance = length(way);
  const Point ahead = way * (1 / distance);
  const double looked = distance + radius;
  auto touch = ask(feet + up * (height / 2), ahead * looked, radius - skin, height - 2 * skin);
  if (!touch) return {};
  // A surface that it meets too gently to cross the skin within a radius is in the skin already, or
  // its normal is the engine's rounding. Stopping far short of that would hold the body up, so it
  // goes up to it and then stands off.
  const double closing = -dot(ahead, touch->normal);
  const bool grazes = closing <= skin_share;
  touch->share = (touch->share * looked - (grazes ? skin : skin / closing)) / distance;
  if (grazes) touch->stand_off = touch->normal * (skin * stand_off_share);
  return touch->share < 1 ? touch : std::nullopt;
}

std::optional<Touch> Capsule::probe(Point center, Point way, double ball_radius) {
  return ask(center, way, ball_radius, 2 * ball_radius);
}

std::optional<Point> Capsule::way_out(Point feet) {
  const double slack = skin * overlap_slack;
  std::array<Point, most_pushes> normals;
  std::array<double, most_pushes> needed{};
  double deepest = 0;
  Point push;
  for (std::size_t found = 0; found < most_pushes; ++found) {
    const auto touch = ask(feet + push + up * (height / 2), {}, radius - slack, height - 2 * slack);
    if (!touch || touch->hit.depth == 0) return push;
    if (found == 0) deepest = touch->hit.depth;
    normals[found] = touch->normal;
    needed[found] = dot(push, touch->normal) + touch->hit.depth + slack / 4;
    Point solved = push;
    for (int round = 0; round < solver_rounds; ++round) {
      for (std::size_t i = 0; i <= found; ++i)
        solved = solved + normals[i] * std::max(0.0, needed[i] - dot(solved, normals[i]));
    }
    push = found == 0 ? solved : toward(push, solved, radius * longest_push);
  }
  // A gap that only takes some of the skin is a tight fit.
  return deepest + slack < skin ? std::optional(Point{}) : std::nullopt;
}

}  // namespace bearing::detail
