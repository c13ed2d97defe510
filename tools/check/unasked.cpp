#include "check/unasked.hpp"

namespace bearing::check {

Placing::Placing(const Moment& now, double pivot_height)
    : time(now.time),
      turn(std::remainder(now.pose.yaw - now.ghost.yaw, 360.0), now.pose.pitch - now.ghost.pitch) {
  const glm::dvec3 pivot = now.feet + glm::dvec3(0, pivot_height * now.stance, 0);
  const glm::dvec3 forward = sim::wide(now.ghost.forward);
  const glm::dvec3 up = sim::wide(now.ghost.up);
  const auto placed = [&](Vec3 position) {
    const glm::dvec3 arm = sim::wide(position) - pivot;
    return glm::dvec3(glm::dot(arm, glm::cross(forward, up)), glm::dot(arm, up),
                      glm::dot(arm, forward));
  };
  real = placed(now.pose.position);
  asked = placed(now.ghost.position);
}

Move::Move(const Placing& from, const Placing& to)
    : real(to.real - from.real),
      unasked(real - (to.asked - from.asked)),
      turn(std::remainder(to.turn.x - from.turn.x, 360.0), to.turn.y - from.turn.y) {
  const double grown = glm::length(to.real) - glm::length(from.real);
  const double beyond_asked = grown - (glm::length(to.asked) - glm::length(from.asked));
  lengthened = std::abs(grown) < std::abs(beyond_asked) ? grown : beyond_asked;
}

bool Reversals::add(double time, double arm) {
  constexpr double leg = 0.3;
  constexpr double soon = 1;
  if (!extreme_ || (arm - *extreme_) * way_ > 0) extreme_ = arm;
  if (std::abs(arm - *extreme_) <= leg) return false;
  const bool quick = last_ && time - *last_ < soon;
  way_ = arm > *extreme_ ? 1 : -1;
  extreme_ = arm;
  last_ = time;
  return quick;
}

}  // namespace bearing::check
