// Who is choosing, and among what.
#pragma once

#include <optional>

#include "bearing/lock_on.hpp"
#include "body/frame.hpp"
#include "state/checks.hpp"
#include "state/lists.hpp"

namespace bearing::detail {

/// A target apart from its place. An id of 0 is none, or one that cannot be used.
struct Traits {
  TargetId id = 0;
  std::size_t index = 0;
  float radius = 0;
  float weight = 1;
  float reach = 0;
  std::uint32_t group = 0;
  float pictured_radius = 0;

  [[nodiscard]] double to_edge(Point offset) const {
    return std::max(0.0, length(offset) - radius);
  }
  [[nodiscard]] bool within(double range, Point offset) const {
    const double most = (range + radius) * (1 + 1e-7);
    return dot(offset, offset) <= most * most;
  }
  /// Its own reach, or else the usual one.
  [[nodiscard]] double reach_or(double usual) const { return reach > 0 ? reach : usual; }
};

inline Traits traits_of(const Target& target, std::size_t index) {
  return {target.id,
          index,
          target.radius,
          target.weight,
          target.reach,
          target.group,
          target.frame_radius > 0 ? target.frame_radius : target.radius};
}

/// A target in the body frame.
struct Mark : Traits {
  Vec3 world_position{};
  Point position{};  ///< At the end of the step.
  Point velocity{};
};

struct Seeker {
  const Surroundings& around;
  List<Target> targets;
  Eye eye;
  Point feet;
  double facing = 0;
  bool fixed_camera = false;
  double time_left = 0;  ///< The body's, of the step at whose end the targets' places are given.
  double fov = 60;
  double scale = 1;  ///< See body_scale().

  [[nodiscard]] Mark mark(std::size_t index) const {
    const Target target = item(targets, index);
    if (!usable(target)) return {};
    const Point position = around.frame.in(target.position);
    return {traits_of(target, index), target.position, position,
            around.over_floor(around.frame.in(target.velocity), position)};
  }

  /// From the feet to where a target is now.
  [[nodiscard]] Point offset(const Mark& mark) const {
    return mark.position - mark.velocity * time_left - feet;
  }
};

/// The field of view of a camera of the game's, which may have left it out.
inline double lens_of(const Settings& settings, const CameraPose& camera) {
  return camera.fov > 0 ? std::min(camera.fov, 179.0F) : settings.camera.fov;
}

/// The velocity of a target that was at `last` when the step began, if that is known. One that
/// seems to move faster than anything could has been put there, and has none.
Point velocity_seen(const Seeker& seeker, const Mark& target, const Vec3* last);

/// The target with this id; of several, the one nearest to `near`. `hint` is a place in the list
/// where it may be, at the cost of one look.
Mark find_target(const Seeker& seeker, TargetId id, Point near,
                 std::optional<std::size_t> hint = {});

bool in_sight(const Settings& settings, const Surroundings& around, Point feet, TargetId id,
              Point point);

/// Where a target is now, or else where the game has put it for the end of the step: the world
/// that answers may be at either, with scenery that moves along with the target.
bool in_sight(const Settings& settings, const Seeker& seeker, const Mark& target);

}  // namespace bearing::detail
