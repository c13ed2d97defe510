#include "camera/fixed_rig.hpp"

#include "camera/track.hpp"
#include "camera/volumes.hpp"
#include "math/springs.hpp"
#include "state/checks.hpp"
#include "state/lists.hpp"

namespace bearing::detail {
namespace {

// A pan keeps the pivot within this share of the screen's shorter side, which leaves room for the
// body.
constexpr double panned_share = 0.8;

// A pan that stayed upright would flip as the character passed under it. So its picture turns at
// this many degrees a second, which the eye can follow...
constexpr double righting_rate = 90;
// ...or faster, so as to be upright by this many metres out for each metre down. A usual lens takes
// in the horizon from there on.
constexpr double upright_by = 1.5;

// Controls that follow a pan lead any push toward it to its foot, and hold the character there. A
// push counts as toward it from this many degrees off its forward, so that a sideways one which
// wavers still follows a curved rail.
constexpr double toward_camera = 100;
// Within this many pivot heights of its foot, the pan turns too fast to steer by at all.
constexpr double underfoot = 1.5;

Error check_camera(const FixedCamera& camera) {
  return Check()
      .that(camera.id != follow_camera && camera.id < own_camera, "camera.id",
            "must be 1 to 4294967293")
      .finite(camera.position, "camera.position")
      .finite(camera.look_at, "camera.look_at")
      .finite(camera.up, "camera.up")
      .that(camera.fov >= 0 && camera.fov <= 179, "camera.fov", "must be 0 to 179")
      .rule(camera.controls, "camera.controls")
      .finite(camera.turns_round_over, "camera.turns_round_over")
      .finite(camera.blend, "camera.blend")
      .finite(camera.blend_out, "camera.blend_out")
      .that(camera.ease <= Ease::linear, "camera.ease", "must be preset, in_out, in, out or linear")
      .that(camera.rail.size() != 1, "camera.rail", "must have two points or more")
      .that(std::all_of(camera.rail.begin(), camera.rail.end(),
                        [](Vec3 point) { return usable(point); }),
            "camera.rail", "must be finite, and within 1e15 of 0")
      .that(camera.dead_zone >= 0 && camera.dead_zone <= 80, "camera.dead_zone", "must be 0 to 80")
      .that(camera.lag >= 0 && usable(camera.lag), "camera.lag", "must be finite, and 0 or more")
      .error();
}

float next_place(Track track, float place, Point point, double travelled) {
  return narrow(place == off_track ? nearest_place(track, point)
                                   : follow_track(track, place, point, travelled));
}

double fov_of(const Mount& mount, const Framing& framing) {
  return mount.fov > 0 ? mount.fov : framing.fov;
}

Eye upright_eye(const Mount& mount, const Frame& frame, const Framing& framing) {
  const Point position = frame.in(mount.position);
  Point forward = frame.in(mount.look);
  if (mount.rig == RigKind::fixed) forward = forward - position;
  if (mount.rig == RigKind::panning) forward = framing.pivot() + widen(mount.look) - position;
  return eye_toward(position, forward, frame.in(mount.up));
}

// How far a pan's picture has yet to turn about its line of sight, to be `upright`.
double roll_of(const Mount& mount, const Frame& frame, const Eye& upright) {
  if (mount.rig != RigKind::panning || mount.yaw > 180) return 0;
  const Point up = frame.in(mount.up);
  const double out = length(cross(upright.forward, up));
  const double reach = upright_by * std::abs(dot(upright.forward, up));
  if (out >= reach) return 0;
  const double most = 180 * (1 - out / reach);
  const double roll = -turn_between(mount.yaw, yaw_of(upright));
  return std::abs(roll) < angle_slack ? 0 : std::clamp(roll, -most, most);
}

}  // namespace

CameraChoice choose_camera(const CutSettings& settings, List<FixedCamera> cameras, CameraId cut_to,
                           CameraId active, Vec3 feet) {
  if (cut_to == follow_camera) return {};
  std::optional<FixedCamera> best;
  for (std::size_t index = 0; index < cameras.count; ++index) {
    const FixedCamera camera = item(cameras, index);
    const bool eligible =
        cut_to == by_volumes ? holds(camera.volume, feet, camera.id == active ? settings.border : 0)
                             : camera.id == cut_to;
    if (eligible && outranks(camera, best, active)) best = camera;
  }
  if (best) return {check_camera(*best), best};
  return {Check().that(cut_to == by_volumes, "cut_to", "must name a camera in the list").error()};
}

void mount_camera(Mount& mount, const FixedCamera& camera, const Frame& frame,
                  const Framing& framing, double travelled) {
  const Mount last = mount.rig == RigKind::panning ? mount : Mount{};
  const float place = mount.rail_place;
  mount = {.position = camera.position,
           .look = camera.pans ? last.look : camera.look_at,
           .up = camera.up,
           .fov = camera.fov,
           .dead_zone = camera.dead_zone,
           .lag = camera.lag,
           .yaw = last.yaw,
           .rig = camera.pans ? RigKind::panning : RigKind::fixed};
  if (camera.rail.empty()) return;
  const Track rail{camera.rail, frame, 1};
  mount.rail_place = next_place(rail, place, framing.pivot(), travelled);
  mount.position = frame.out(track_point(rail, mount.rail_place));
}

void trail_pan(Mount& mount, const Frame& frame, const Framing& framing, Point travel,
               double time) {
  if (mount.rig != RigKind::panning) return;
  const Point to = framing.pivot() - frame.in(mount.position);
  const double zone = length(to) * sin_cos(mount.dead_zone).sin;
  // Only what lies across the line of sight shows.
  const Point sight = unit_or(to, {});
  const auto across = [&](Point p) { return p - sight * dot(p, sight); };
  const Point before = across(widen(mount.look));
  const Point within = at_most(before - across(travel), zone);
  const Point within_before = at_most(before, zone);
  const Point beyond =
      Trailing(mount.lag, time)(before - within_before, across(travel) + (within - within_before));
  // Whatever the zone and the lag, the character stays on screen.
  const double edge =
      tan_degrees(panned_share * fov_of(mount, framing) / 2) * std::min(1.0, framing.aspect);
  mount.look = narrow(at_most(within + beyond, length(to) * edge));

  const Eye upright = upright_eye(mount, frame, framing);
  const double yaw = yaw_of(upright);
  if (mount.yaw <= 180)
    mount.yaw = to_yaw(mount.yaw + approach(0, turn_between(mount.yaw, yaw), righting_rate * time));
  mount.yaw = to_yaw(yaw + roll_of(mount, frame, upright));
}

Shot mounted_shot(const Mount& mount, const Frame& frame, const Framing& framing) {
  const double fov = fov_of(mount, framing);
  if (mount.rig == RigKind::carried) {
    const Point position = framing.feet + widen(mount.position);
    return {eye_toward(position, widen(mount.look), widen(mount.up)), fov, 1, 1};
  }
  Eye eye = upright_eye(mount, frame, framing);
  if (const double roll = roll_of(mount, frame, eye); roll != 0) {
    // Looking down, a turn to the right is clockwise, and looking up it is the other way.
    const Point axis = eye.forward * (eye.forward.y < 0 ? 1 : -1);
    eye = eye_toward(eye.position, eye.forward, turned_about(eye.up, axis, roll));
  }
  return {eye, fov};
}

FixedRig::FixedRig(const FixedCamera& camera, FixedCameraState& state, const Frame& frame,
                   const Framing& framing)
    : camera_(camera),
      state_(state),
      frame_(frame),
      yaw_lag_(state.mount.rig != RigKind::panning
                   ? 0
                   : yaw_of(mounted_shot(state.mount, frame, framing).eye) -
                         yaw_of(upright_eye(state.mount, frame, framing))) {}

Viewpoint FixedRig::follow(const Framing& framing, double travelled) {
  mount_camera(state_.mount, camera_, frame_, framing, travelled);
  const Eye eye = upright_eye(state_.mount, frame_, framing);
  Viewpoint viewpoint{yaw_of(eye) + yaw_lag_, camera_.controls, camera_.turns_round_over};
  if (on_track()) {
    const Track track{camera_.track, frame_};
    state_.track_place = next_place(track, state_.track_place, framing.feet, travelled);
    viewpoint.forward = track_yaw(track, state_.track_place, viewpoint.forward);
  } else if (camera_.pans) {
    const bool near = length(flat(eye.position - framing.feet)) < underfoot * framing.height;
    viewpoint.keeps_from = near ? 0 : toward_camera;
  }
  return viewpoint;
}

double FixedRig::longest_slice() const {
  if (on_track() || !camera_.rail.empty()) return shortest_slice;
  return camera_.pans ? short_slice : never;
}

double FixedRig::pan_rate(const Framing& framing, Flat velocity) const {
  if (!camera_.pans || on_track() || !camera_.rail.empty()) return 0;
  Framing soon = framing;
  soon.feet = soon.feet + raised(velocity * short_slice);
  return wrap(yaw_of(upright_eye(state_.mount, frame_, soon)) -
              yaw_of(upright_eye(state_.mount, frame_, framing))) /
         short_slice;
}

}  // namespace bearing::detail
