#include "camera/fixed_rig.hpp"

#include "camera/track.hpp"
#include "math/springs.hpp"
#include "state/checks.hpp"
#include "state/lists.hpp"

namespace bearing::detail {
namespace {

// Feet resting on the floor of a volume are in it, though physics may sink them a little.
constexpr double floor_slack = 0.01;

bool holds(const Volume& volume, Vec3 feet, double border) {
  if (volume.size == Vec3{} || !usable(volume.yaw)) return false;
  const Point to = widen(feet) - widen(volume.center);
  const Flat local = volume.yaw == 0 ? flat(to) : into_frame(flat(to), heading(volume.yaw));
  return std::abs(local.x) <= volume.size.x / 2.0 + border &&
         std::abs(local.y) <= volume.size.z / 2.0 + border &&
         std::abs(to.y) <= volume.size.y / 2.0 + std::max(border, floor_slack);
}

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

}  // namespace

CameraChoice choose_camera(const CutSettings& settings, List<FixedCamera> cameras, CameraId cut_to,
                           CameraId active, Vec3 feet) {
  if (cut_to == follow_camera) return {};
  std::optional<FixedCamera> best;
  const auto beats_best = [&](const FixedCamera& camera) {
    if (!best) return true;
    if (camera.priority != best->priority) return camera.priority > best->priority;
    return best->id != active && (camera.id == active || camera.id < best->id);
  };
  for (std::size_t index = 0; index < cameras.count; ++index) {
    const FixedCamera camera = item(cameras, index);
    const bool eligible =
        cut_to == by_volumes ? holds(camera.volume, feet, camera.id == active ? settings.border : 0)
                             : camera.id == cut_to;
    if (eligible && beats_best(camera)) best = camera;
  }
  if (best) return {check_camera(*best), best};
  return {Check().that(cut_to == by_volumes, "cut_to", "must name a camera in the list").error()};
}

void mount_camera(Mount& mount, const FixedCamera& camera, const Frame& frame,
                  const Framing& framing, double travelled) {
  const Vec3 behind = mount.rig == RigKind::panning ? mount.look : Vec3{};
  const float place = mount.rail_place;
  mount = {.position = camera.position,
           .look = camera.pans ? behind : camera.look_at,
           .up = camera.up,
           .fov = camera.fov,
           .dead_zone = camera.dead_zone,
           .lag = camera.lag,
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
  const double fov = mount.fov > 0 ? mount.fov : framing.fov;
  mount.look = narrow(at_most(within + beyond, length(to) * tan_degrees(0.4 * fov)));
}

Shot mounted_shot(const Mount& mount, const Frame& frame, const Framing& framing) {
  const double fov = mount.fov > 0 ? mount.fov : framing.fov;
  if (mount.rig == RigKind::carried) {
    const Point position = framing.feet + widen(mount.position);
    return {eye_toward(position, widen(mount.look), widen(mount.up)), fov, 1, 1};
  }
  const Point position = frame.in(mount.position);
  Point forward = frame.in(mount.look);
  if (mount.rig == RigKind::fixed) forward = forward - position;
  if (mount.rig == RigKind::panning) forward = framing.pivot() + widen(mount.look) - position;
  return {eye_toward(position, forward, frame.in(mount.up)), fov};
}

Viewpoint FixedRig::follow(const Framing& framing, double travelled) {
  mount_camera(state_.mount, camera_, frame_, framing, travelled);
  double forward = yaw_of(mounted_shot(state_.mount, frame_, framing).eye);
  if (on_track()) {
    const Track track{camera_.track, frame_};
    state_.track_place = next_place(track, state_.track_place, framing.feet, travelled);
    forward = track_yaw(track, state_.track_place, forward);
  }
  return {forward, camera_.controls, camera_.turns_round_over};
}

double FixedRig::longest_slice() const {
  if (on_track() || !camera_.rail.empty()) return shortest_slice;
  return camera_.pans ? short_slice : never;
}

double FixedRig::pan_rate(const Framing& framing, Flat velocity) const {
  if (!camera_.pans || on_track() || !camera_.rail.empty()) return 0;
  Framing soon = framing;
  soon.feet = soon.feet + raised(velocity * short_slice);
  return wrap(yaw_of(mounted_shot(state_.mount, frame_, soon).eye) -
              yaw_of(mounted_shot(state_.mount, frame_, framing).eye)) /
         short_slice;
}

}  // namespace bearing::detail
