// Searches of the target list. Results do not depend on the list's order.
#pragma once

#include "bearing/lock_on.hpp"
#include "vectors.hpp"

namespace bearing::detail {

/// Who is choosing. Most steps choose nothing, so the camera is worked out only when asked for.
class Seeker {
 public:
  Seeker(std::span<const Target> list, const World& queries) : targets(list), world(queries) {}
  [[nodiscard]] virtual Eye eye() const = 0;
  [[nodiscard]] virtual Point feet() const = 0;
  [[nodiscard]] virtual double facing() const = 0;
  [[nodiscard]] virtual bool fixed_camera() const = 0;

  /// From the feet to where a target is now.
  [[nodiscard]] Point offset(const Target& target, Point from) const {
    return widen(target.position) - widen(target.velocity) * time_left - from;
  }

  std::span<const Target> targets;
  const World& world;
  double time_left = 0;  ///< Of the step, at whose end the targets' positions are given.

 protected:
  ~Seeker() = default;
};

bool in_sight(const Settings& settings, const Seeker& seeker, const Target& target);

/// What a press picks, or null.
const Target* pick(const Settings& settings, const Seeker& seeker);

Pick explain_pick(const Settings& settings, const Seeker& seeker, std::span<Candidate> why);

/// The next target that way from the present one, or null.
const Target* next_target(const Settings& settings, const Seeker& seeker, const Target& present,
                          Way way);

}  // namespace bearing::detail
