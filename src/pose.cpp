#include "bearing/types.hpp"
#include "vectors.hpp"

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

CameraPose pose_of(const Eye& eye, Degrees fov) {
  return {.position = narrow(eye.position),
          .forward = narrow(eye.forward),
          .up = narrow(eye.up),
          .yaw = to_yaw(yaw_of(eye)),
          .pitch = narrow(atan2_degrees(eye.forward.y, length(flat(eye.forward)))),
          .fov = fov};
}

}  // namespace bearing::detail

namespace bearing {

using namespace detail;

namespace {
double within_0_and_1(float fraction) { return fraction > 0 ? std::min<double>(fraction, 1) : 0; }
}  // namespace

Degrees blend_yaw(Degrees before, Degrees after, float fraction) {
  return to_yaw(before + wrap(static_cast<double>(after) - before) * within_0_and_1(fraction));
}

CameraPose blend(const CameraPose& before, const CameraPose& after, float fraction) {
  const double t = within_0_and_1(fraction);
  if (after.cut || t == 1) return after;
  const auto mix = [t](double a, double b) { return a + (b - a) * t; };
  const auto mix_vectors = [t](Vec3 a, Vec3 b) { return widen(a) + (widen(b) - widen(a)) * t; };

  // An upright camera turns by yaw and pitch, which keeps it upright and its turn even.
  const auto upright = [](const CameraPose& pose) {
    return dot(eye_along(pose.yaw, pose.pitch).up, widen(pose.up)) > 1 - 1e-6 &&
           dot(eye_along(pose.yaw, pose.pitch).forward, widen(pose.forward)) > 1 - 1e-6;
  };
  Eye eye =
      upright(before) && upright(after)
          ? eye_along(blend_yaw(before.yaw, after.yaw, fraction), mix(before.pitch, after.pitch))
          : eye_toward({}, mix_vectors(before.forward, after.forward),
                       mix_vectors(before.up, after.up));
  eye.position = mix_vectors(before.position, after.position);
  CameraPose pose = pose_of(eye, narrow(mix(before.fov, after.fov)));
  pose.fade = narrow(mix(before.fade, after.fade));
  return pose;
}

bool in_frame(const CameraPose& camera, float aspect, Vec3 point) {
  const Eye eye = eye_of(camera);
  const Point to = widen(point) - eye.position;
  const double half_height = dot(to, eye.forward) * tan_degrees(wrap(camera.fov) / 2);
  return half_height > 0 && std::abs(dot(to, eye.up)) <= half_height &&
         std::abs(dot(to, eye.right)) <= half_height * aspect;
}

}  // namespace bearing
