#include "checks.hpp"
#include "fixed_shot.hpp"
#include "track.hpp"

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
      .error();
}

}  // namespace

CameraChoice choose_camera(const CutSettings& settings, std::span<const FixedCamera> cameras,
                           CameraId cut_to, CameraId active, Vec3 feet) {
  if (cut_to == follow_camera) return {};
  const FixedCamera* best = nullptr;
  const auto beats_best = [&](const FixedCamera& camera) {
    if (best == nullptr) return true;
    if (camera.priority != best->priority) return camera.priority > best->priority;
    return best->id != active && (camera.id == active || camera.id < best->id);
  };
  for (const FixedCamera& camera : cameras) {
    const bool eligible =
        cut_to == by_volumes ? holds(camera.volume, feet, camera.id == active ? settings.border : 0)
                             : camera.id == cut_to;
    if (eligible && beats_best(camera)) best = &camera;
  }
  if (best != nullptr) return {check_camera(*best), best};
  return {Check().that(cut_to == by_volumes, "cut_to", "must name a camera in the list").error()};
}

double fixed_forward(const Settings& settings, const FixedCamera& camera, double track_place,
                     Point feet) {
  const Point pivot = feet + Point{0, settings.camera.height, 0};
  const double yaw =
      yaw_of(fixed_eye(camera.position, camera.look_at, camera.up, camera.pans, pivot));
  return on_track(camera) ? track_yaw(camera.track, track_place, yaw) : yaw;
}

}  // namespace bearing::detail

namespace bearing {

FixedCameraResult step_fixed_cameras(const Settings& settings, FixedCameraState& state,
                                     const FixedCameraInput& input) {
  using namespace detail;
  Error error = Check(settings)
                    .finite(input.position, "input.position")
                    .finite(input.travel, "input.travel")
                    .error();
  const CameraChoice choice =
      choose_camera(settings.cuts, input.cameras, input.cut_to, state.camera, input.position);
  if (!error) error = choice.error;
  if (error) return {.error = error, .camera = state.camera};

  FixedCameraResult result{.camera = choice.camera != nullptr ? choice.camera->id : follow_camera};
  const bool cut = result.camera != state.camera;
  state.camera = result.camera;
  if (const FixedCamera* camera = choice.camera) {
    const Point feet = widen(input.position);
    if (on_track(*camera)) {
      state.track_place = narrow(
          cut ? nearest_place(camera->track, feet)
              : follow_track(camera->track, state.track_place, feet, length(flat(input.travel))));
    }
    const Point pivot = feet + Point{0, settings.camera.height, 0};
    result.pose =
        pose_of(fixed_eye(camera->position, camera->look_at, camera->up, camera->pans, pivot),
                camera->fov > 0 ? camera->fov : settings.camera.fov);
    result.forward_yaw = to_yaw(fixed_forward(settings, *camera, state.track_place, feet));
  }
  result.pose.cut = cut;
  return result;
}

}  // namespace bearing
