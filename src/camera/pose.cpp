// Poses as the game gets them, and what it can work out from them.
#include <utility>

#include "camera/shot.hpp"
#include "state/lists.hpp"

namespace bearing::detail {

Subject subject_of(const State& state, const Surroundings& around) {
  const double time = state.placed ? 0 : state.last_dt;
  Subject subject{around.feet, time > 0 ? around.moved : Point{}, time,
                  state.strafe.phase != Strafe::off};
  if (state.lock.target != 0) subject.target = around.frame.in(state.lock.point);
  subject.target_radius = state.lock.radius;
  subject.stance = around.stance;
  return subject;
}

CameraPose pose_of(const Shot& shot, const Frame& frame) {
  return {.position = frame.out(shot.eye.position),
          .forward = frame.out(shot.eye.forward),
          .up = frame.out(shot.eye.up),
          .yaw = to_yaw(yaw_of(shot.eye)),
          .pitch = narrow(pitch_of(shot.eye)) + 0.0F,
          .fov = narrow(shot.fov)};
}

CameraPose finished_pose(const CameraSettings& settings, FollowCameraState& state, const Shot& shot,
                         const Subject& subject, const Frame& frame) {
  // In pivot heights. From here the near plane would cut the head.
  constexpr double head_reach = 0.3;
  const double away = length(shot.eye.position - subject.feet - Point{0, state.arm.height, 0});
  const double starts = fitted(settings).fade_distance;
  const double fade = share_between(-away, -starts, -starts / 3);
  CameraPose pose = pose_of(shot, frame);
  pose.fade = narrow(fade * std::max(shot.tether, shot.carried));
  pose.first_person =
      state.sights.in_head > 0 && shot.carried > 0 && away < head_reach * state.arm.height;
  if (pose.first_person) pose.fade = 1;
  pose.cut = std::exchange(state.arm.cut, false);
  pose.hidden = state.clearance.hidden;
  pose.inside_target = pose.cut ? 0 : state.inside_target;
  return pose;
}

TargetId target_around(const CameraSettings& settings, const LockState& lock, List<Target> targets,
                       const Frame& frame, Point position) {
  // A longer list is not read, so that a crowd adds nothing to a step.
  constexpr std::size_t most_read = 256;
  std::pair<double, TargetId> deepest{0, 0};
  const auto offer = [&](TargetId id, Vec3 point, double radius) {
    const double depth = radius + settings.radius - length(frame.in(point)-position);
    if (id != 0 && radius > 0 && depth > 0) deepest = std::max(deepest, {depth, id});
  };
  if (targets.count > most_read) offer(lock.target, lock.point, lock.radius);
  for (std::size_t i = 0; i < targets.count && targets.count <= most_read; ++i) {
    const Target target = item(targets, i);
    if (usable(target)) offer(target.id, target.position, target.radius);
  }
  return deepest.second;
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
  pose.inside_target = after.inside_target;
  pose.first_person = before.first_person || after.first_person;
  return pose;
}

bool in_frame(const CameraPose& camera, float aspect, Vec3 point) {
  return shows(eye_of(camera), camera.fov, aspect, widen(point));
}

}  // namespace bearing
