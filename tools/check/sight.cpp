#include "check/sight.hpp"

#include <array>

namespace bearing::check {

Sight::Sight(const CameraPose& pose, double aspect, World world, LayerMask layers)
    : world_(world),
      layers_(layers),
      eye_(sim::wide(pose.position)),
      forward_(sim::wide(pose.forward)),
      right_(glm::normalize(glm::cross(forward_, sim::wide(pose.up)))),
      up_(glm::cross(right_, forward_)),
      half_picture_(glm::dvec2(aspect, 1) * std::tan(glm::radians(pose.fov / 2.0))) {}

double Sight::clear_share(const glm::dvec3& from, const glm::dvec3& to) const {
  return world_.cast_ray({sim::narrow(from), sim::narrow(to), layers_});
}

bool Sight::in_picture(const glm::dvec3& point) const {
  const glm::dvec3 to = point - eye_;
  const double depth = glm::dot(to, forward_);
  return depth > 0 && std::abs(glm::dot(to, right_)) <= depth * half_picture_.x &&
         std::abs(glm::dot(to, up_)) <= depth * half_picture_.y;
}

bool Sight::hides(const glm::dvec3& head, const glm::dvec3& chest) const {
  return clear_share(head, eye_) < 1 && clear_share(chest, eye_) < 1;
}

bool Sight::near_plane_cuts_world(double near_plane) const {
  const auto corner = [&](double x, double y) {
    return eye_ +
           (forward_ + right_ * half_picture_.x * x + up_ * half_picture_.y * y) * near_plane;
  };
  const std::array corners{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (clear_share(eye_, corners[i]) < 1 ||
        clear_share(corners[i], corners[(i + 1) % corners.size()]) < 1)
      return true;
  }
  return false;
}

// A ray that starts in a box does not hit it, and one that starts in a mesh hits it from behind.
bool Sight::enters_for_good(const glm::dvec3& from) const {
  constexpr double hair = 0.002;
  const double length = glm::distance(from, eye_);
  const double first = clear_share(from, eye_) * length;
  if (first >= length) return false;
  const double last = (1 - clear_share(eye_, from)) * length;
  const bool one_surface = std::abs(last - first) < hair;
  return one_surface || clear_share(glm::mix(from, eye_, (last + hair) / length), eye_) < 1;
}

// One line may graze a corner, so three must agree.
bool Sight::buried(const glm::dvec3& head, const glm::dvec3& chest) const {
  const glm::dvec3 to_shoulder = right_ * 0.25;
  return enters_for_good(head) && enters_for_good(chest + to_shoulder) &&
         enters_for_good(chest - to_shoulder);
}

}  // namespace bearing::check
