#include "bearing/types.hpp"
#include "vectors.hpp"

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
