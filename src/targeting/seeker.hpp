// Who is choosing, and among what.
#pragma once

#include "bearing/lock_on.hpp"
#include "body/frame.hpp"
#include "state/checks.hpp"
#include "state/lists.hpp"

namespace bearing::detail {

/// A target in the body frame. An id of 0 is none, or one that cannot be used.
struct Mark {
  TargetId id = 0;
  std::size_t index = 0;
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

  [[nodiscard]] Mark mark(std::size_t index) const {
    const Target target = item(targets, index);
    if (!usable(target)) return {};
    const Point position = around.frame.in(target.position);
    return {target.id, index, target.position, position,
            around.over_floor(around.frame.in(target.velocity), position)};
  }

  /// From the feet to where a target is now.
  [[nodiscard]] Point offset(const Mark& mark) const {
    return mark.position - mark.velocity * time_left - feet;
  }
};

}  // namespace bearing::detail
