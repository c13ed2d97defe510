#include "camera/lens.hpp"

#include "math/springs.hpp"
#include "view/turning.hpp"

namespace bearing::detail {
namespace {

// Things are kept within this share of the angle to the screen's edge.
constexpr double kept_share = 0.8;
// Degrees, and degrees a second. More than this looks like the player's own doing.
constexpr double most_tilt = 20;
constexpr double tilt_rate = 55;
// A change of target can put it outside the picture at once, so the lens has to be quick.
constexpr double widening_rate = 240;
// Both are let go slowly, so that a camera which is jostled does not tremble.
constexpr double release_half_life = 0.3;
// Until the view is this near a target's bearing, it is the lock's turn that will bring it in.
constexpr double far_off = 70;
constexpr double turned_to = 35;
// The world has pushed the camera in earnest once it has moved it by this share of its arm.
constexpr double pushed_share = 0.2;
// It is running out of room to back off from this share of camera.max_distance.
constexpr double far_back_share = 0.9;

// 1 once a lock has brought the view round to its target, and 0 while it is well off or the
// player's.
double holds_target(const Settings& settings, const View& view, const Subject& subject) {
  if (!subject.target || !lock_steers(settings.lock_on, view)) return 0;
  const Flat to = flat(*subject.target - subject.feet);
  if (length(to) < settings.lock_on.min_distance) return 1;
  return share_between(std::abs(wrap(yaw_of(to) - view.yaw)), far_off, turned_to);
}

double elevation(const Eye& eye, Point point) {
  const Point seen = seen_by(eye, point);
  return atan2_degrees(seen.y, seen.z);
}

// The vertical field of view that shows a point well.
double lens_for(const Eye& eye, Point point, double aspect) {
  const Point seen = seen_by(eye, point);
  const double across = atan2_degrees(std::abs(seen.x) / aspect, seen.z);
  return 2 * std::max(across, std::abs(elevation(eye, point))) / kept_share;
}

}  // namespace

Shot show_target(const Settings& settings, FollowCameraState& state, const Shot& shot,
                 const Subject& subject) {
  const CameraSettings& camera = settings.camera;
  Clearance& clearance = state.clearance;
  const double kept = state.arm.cut ? 0 : kept_after(subject.time, release_half_life);
  double widened = eased(clearance.widened, 0, kept);
  double tilt = eased(clearance.tilt, 0, kept);

  const double held = holds_target(settings, state.view, subject) * shot.carried;
  if (subject.target && held > 0) {
    const double pushed =
        share_between(length(widen(clearance.given)), 0, pushed_share * state.arm.distance);
    const double far_back = share_between(state.arm.distance, far_back_share * camera.max_distance,
                                          camera.max_distance);
    const auto lacking = [&](Point point) {
      return std::clamp<double>(lens_for(shot.eye, point, camera.aspect) - shot.fov, 0,
                                settings.lock_on.widen);
    };
    const Point head = subject.feet + Point{0, state.arm.height * (1 + head_above_pivot), 0};
    widened = std::max({widened, lacking(*subject.target) * held * std::max(pushed, far_back),
                        lacking(head) * held * far_back * (1 - pushed)});

    const double up = elevation(shot.eye, *subject.target);
    const double edge = kept_share * (shot.fov + settings.lock_on.widen) / 2;
    if (camera.avoid == Avoid::smooth && shot.aimed == 0)
      tilt = mix(tilt, std::clamp(tilt, up - edge, up + edge), held * pushed);
  }
  if (subject.target) {
    const double pitch = pitch_of(shot.eye);
    const double limit = std::max<double>(settings.lock_on.max_pitch, std::abs(pitch));
    tilt = std::clamp(tilt, -limit - pitch, limit - pitch);
  }

  const double time = state.arm.cut ? never : subject.time;
  clearance.tilt =
      narrow(approach(clearance.tilt, std::clamp(tilt, -most_tilt, most_tilt), tilt_rate * time));
  clearance.widened = narrow(approach(clearance.widened, widened, widening_rate * time));
  return as_pictured(shot, clearance);
}

}  // namespace bearing::detail
