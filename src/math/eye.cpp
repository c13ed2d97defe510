#include "math/eye.hpp"

namespace bearing::detail {

Eye eye_toward(Point position, Point forward, Point up) {
  const Point ahead = unit_or(forward, {0, 0, -1});
  const Point spare = unit_or(cross(ahead, {0, 0, -1}), cross(ahead, {0, 1, 0}));
  const Point right = unit_or(cross(ahead, up), spare);
  return {position, ahead, right, cross(right, ahead)};
}

double yaw_of(const Eye& eye) {
  const Flat right = flat(eye.right);
  return dot(right, right) > 1e-6 ? atan2_degrees(-right.y, right.x) : yaw_of(flat(eye.forward));
}

Eye turned(const Eye& eye, Flat by) {
  if (is_zero(by)) return eye;
  const Point level = raised(right_of(heading(yaw_of(eye))));
  const auto turn = [&](Point axis) { return turned(turned_about(axis, level, by.y), by.x); };
  return {eye.position, turn(eye.forward), turn(eye.right), turn(eye.up)};
}

bool shows(const Eye& eye, double fov, double aspect, Point point) {
  const Point seen = seen_by(eye, point);
  const double half_height = seen.z * tan_degrees(wrap(fov) / 2);
  return half_height > 0 && std::abs(seen.y) <= half_height &&
         std::abs(seen.x) <= half_height * aspect;
}

}  // namespace bearing::detail
