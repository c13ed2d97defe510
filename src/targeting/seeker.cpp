#include "targeting/seeker.hpp"

#include <tuple>

#include "targeting/geometry.hpp"

namespace bearing::detail {
namespace {

// A ray that stops this near a person's target has reached it.
constexpr double sight_slack = 0.01;

// A giant's enemies are faster than a person's, but a mouse's may be no slower.
double fastest_target(const Seeker& seeker) { return 30 * std::max(1.0, seeker.scale); }

}  // namespace

Point velocity_seen(const Seeker& seeker, const Mark& target, const Vec3* last) {
  if (seeker.time_left <= time_slack) return {};
  if (last != nullptr) {
    const Point seen = (target.position - seeker.around.frame.in(*last)) * (1 / seeker.time_left);
    if (length(seen) <= fastest_target(seeker)) return seen;
  }
  return length(target.velocity) <= fastest_target(seeker) ? target.velocity : Point{};
}

// The hint is not saved, so it is trusted only where a search would agree with it: for a target
// that has come from `near`.
Mark find_target(const Seeker& seeker, TargetId id, Point near, std::optional<std::size_t> hint) {
  if (hint && *hint < seeker.targets.count) {
    const Mark same_place = seeker.mark(*hint);
    const double step = fastest_target(seeker) * seeker.time_left + sight_slack * seeker.scale;
    if (same_place.id == id && length(same_place.position - near) <= step) return same_place;
  }
  const auto order = [&](const Mark& mark) {
    const auto [x, y, z] = mark.position;
    return std::tuple{length(mark.position - near), x, y, z};
  };
  Mark found;
  for (std::size_t index = 0; index < seeker.targets.count; ++index) {
    const Mark target = seeker.mark(index);
    if (target.id == id && (found.id == 0 || order(target) < order(found))) found = target;
  }
  return found;
}

bool in_sight(const Settings& settings, const Surroundings& around, Point feet, TargetId id,
              Point point) {
  const Point pivot = feet + Point{0, settings.camera.height * around.stance, 0};
  const double clear = around.ray(pivot, point, settings.lock_on.sight_mask, id);
  return (1 - clear) * length(point - pivot) <= sight_slack * body_scale(settings.camera);
}

bool in_sight(const Settings& settings, const Seeker& seeker, const Mark& target) {
  const auto sees = [&](Point point) {
    return in_sight(settings, seeker.around, seeker.feet, target.id, point);
  };
  const Point to_come = target.velocity * seeker.time_left;
  return sees(target.position) || (length(to_come) > 0 && sees(target.position - to_come));
}

}  // namespace bearing::detail
