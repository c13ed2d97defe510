// Poses as the game gets them, and what it can work out from them.
#include "camera/shot.hpp"

namespace bearing::detail {

CameraPose pose_of(const Shot& shot, const Frame& frame) {
  return {.position = frame.out(shot.eye.position),
          .forward = frame.out(shot.eye.forward),
          .up = frame.out(shot.eye.up),
          .yaw = to_yaw(yaw_of(shot.eye)),
          .pitch = narrow(pitch_of(shot.eye)) + 0.0F,
          .fov = narrow(shot.fov)};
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

  // An upright camera turns by yaw and pitch, which keeps it upright and its turn even.
  const auto upright = [](const CameraPose& pose) {
    return dot(eye_along(pose.yaw, pose.pitch).up, widen(pose.up)) > 1 - 1e-6 &&
           dot(eye_along(pose.yaw, pose.pitch).forward, widen(pose.forward)) > 1 - 1e-6;
  };
  const auto between = [t](Vec3 a, Vec3 b) { return mix(widen(a), widen(b), t); };
  const Degrees yaw = blend_yaw(before.yaw, after.yaw, fraction);
  const double pitch = mix(before.pitch, after.pitch, t);
  Eye eye =
      upright(before) && upright(after)
          ? eye_along(yaw, pitch)
          : eye_toward({}, between(before.forward, after.forward), between(before.up, after.up));
  eye.position = between(before.position, after.position);
  CameraPose pose = pose_of({eye, mix(before.fov, after.fov, t)}, {});
  // These two are in the body frame, which the vectors alone do not give.
  pose.yaw = yaw;
  pose.pitch = narrow(pitch);
  pose.fade = narrow(mix(before.fade, after.fade, t));
  pose.hidden = after.hidden;
  return pose;
}

bool in_frame(const CameraPose& camera, float aspect, Vec3 point) {
  return shows(eye_of(camera), camera.fov, aspect, widen(point));
}

}  // namespace bearing
