#include "camera/framing.hpp"

#include "targeting/geometry.hpp"
#include "view/sights.hpp"

namespace bearing::detail {
namespace {

// Framing aims inside this share of the screen, which leaves room for the easing to catch up.
constexpr double framed_share = 0.8;

// The least distance at which a point and a ball, given from the arm's root, are well inside the
// frame.
double framing_distance(const Eye& axes, double tall, double wide, Point head, Point target,
                        double radius, double least, double room) {
  // For a camera at `start + back * distance`, each edge of the frame gives one bound.
  const auto needed = [&](Point start, Point back) {
    double most = 0;
    for (const Point inside :
         {axes.forward * tall - axes.up, axes.forward * tall + axes.up,
          axes.forward * wide - axes.right, axes.forward * wide + axes.right}) {
      const double gain = -dot(inside, back);
      const double edge = dot(inside, target) - radius * length(inside);
      const double lack = dot(inside, start) - std::min(dot(inside, head), edge);
      if (gain > 1e-3 && lack > most * gain) most = lack / gain;
    }
    return most;
  };
  const double straight = std::max(needed({}, axes.forward * -1), least);
  if (straight * axes.forward.y <= room) return straight;
  return std::max(room / axes.forward.y, needed({0, -room, 0}, raised(flat(axes.forward) * -1)));
}

// The sidestep that shows a near, low target past the character's body.
double peek_past(const LockOnSettings& settings, const Arm& arm, const Eye& axes, double distance,
                 double shoulder, Point to_target) {
  const double ahead = std::max<double>(length(flat(to_target)), settings.min_distance);
  const double share = ahead / (ahead + distance * length(flat(axes.forward)));
  const double passes_at = mix(to_target.y, arm.height - distance * axes.forward.y, share);
  const double head = arm.height * (1 + head_above_pivot);
  const double covered = share_between(head - passes_at, 0, 0.1 * arm.height) *
                         share_between(head - to_target.y, 0, 0.1 * arm.height);
  const double lacking = half_body * arm.height / share - std::abs(shoulder);
  return std::copysign(std::clamp<double>(lacking, 0, std::abs(settings.peek)) * covered,
                       shoulder != 0 ? shoulder : settings.peek);
}

}  // namespace

Stand frame_target(const Settings& settings, const FollowCameraState& state, const Arm& arm,
                   Point anchor, Point to_target, double radius) {
  const CameraSettings& camera = settings.camera;
  const bool turns = settings.lock_on.view_turn_rate > 0;
  const bool overhead = length(flat(to_target)) < overhead_radius(settings);
  const Eye axes = turns && !overhead
                       ? eye_along(yaw_of(flat(to_target)), lock_pitch(settings, to_target))
                       : eye_along(state.view.yaw, state.view.pitch);
  const double least = zoomed_distance(camera, arm.zoom);
  const double shoulder = shoulder_of(state.sights, arm.shoulder, arm.shoulder);
  const double peek =
      turns ? peek_past(settings.lock_on, arm, axes, least, shoulder, to_target) : 0;

  const double tall = tan_degrees(arm.fov / 2.0) * framed_share;
  const Point root = anchor + axes.right * (shoulder + arm.peek);
  const double needed = framing_distance(axes, tall, tall * camera.aspect,
                                         Point{0, head_above_pivot * arm.height, 0} - root,
                                         to_target - Point{0, arm.height, 0} - root, radius, least,
                                         drop_room(arm, arm.height + anchor.y));
  return {std::clamp(needed, least, std::max<double>(least, camera.max_distance)), peek};
}

}  // namespace bearing::detail
