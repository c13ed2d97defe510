// What a game can change between two steps.
#include <type_traits>

#include "camera/arrival.hpp"
#include "camera/director.hpp"
#include "camera/shake.hpp"
#include "camera/zones.hpp"
#include "state/checks.hpp"
#include "view/turning.hpp"

namespace bearing {

using namespace detail;

static_assert(std::is_trivially_copyable_v<Controller>);

Controller::Controller(const Settings& settings) { bad_settings_ = set_settings(settings); }

Error Controller::set_settings(const Settings& settings) {
  if (const Error error = validate(settings)) return error;
  settings_ = settings;
  bad_settings_ = {};
  return {};
}

void Controller::restore(const State& state) {
  const FixedCameraState before = state_.fixed;
  state_ = state;
  if (lacks_mount(state_) && before.camera == state.fixed.camera) state_.fixed.mount = before.mount;
}

Error Controller::set_facing(Degrees facing) {
  if (const Error error = Check().finite(facing, "facing").error()) return error;
  state_.move.facing = to_yaw(facing);
  state_.pointed = std::max(state_.pointed, Pointed::body);
  return {};
}

Error Controller::set_view(Degrees yaw, Degrees pitch) {
  if (const Error error = Check().finite(yaw, "yaw").finite(pitch, "pitch").error()) return error;
  const CameraSettings camera = zoned(settings_, state_.zone).camera;
  View& view = state_.follow.view;
  view = {.yaw = to_yaw(yaw),
          .pitch = std::clamp(pitch, camera.min_pitch, camera.max_pitch),
          .locked = view.locked};
  state_.pointed = Pointed::view;
  if (following(state_)) {
    state_.cuts.control_yaw = view.yaw;
    state_.cuts.turn_left = 0;
    if (state_.cuts.phase != Controls::target) state_.cuts.phase = Controls::camera;
    cut_picture(state_);
  }
  return {};
}

Error Controller::turn_view(Degrees right, Degrees up) {
  if (const Error error = Check().finite(right, "right").finite(up, "up").error()) return error;
  View& view = state_.follow.view;
  view.yaw = to_yaw(static_cast<double>(view.yaw) + right);
  tilt(zoned(settings_, state_.zone).camera, view, up, 0);
  return {};
}

Error Controller::set_frame(Quat frame) {
  const bool none = Vec3{frame.x, frame.y, frame.z} == Vec3{} && frame.w == 0;
  if (const Error error =
          Check().finite(frame, "frame").that(!none, "frame", "must not be zero").error())
    return error;
  state_.frame = normalized(frame);
  cut_picture(state_);
  return {};
}

Error Controller::add_shake(const Shake& shake) {
  const Error error =
      Check()
          .that(shake.amount >= 0 && shake.amount <= 1, "shake.amount", "must be 0 to 1")
          .finite(shake.kick, "shake.kick")
          .finite(shake.from, "shake.from")
          .that(shake.reach >= 0 && usable(shake.reach), "shake.reach",
                "must be finite, and 0 or more")
          .error();
  if (!error) excite(state_.tremor, shake, Frame(state_.frame), state_.placed_position);
  return error;
}

Error Controller::teleport(Vec3 position) {
  if (const Error error = Check().finite(position, "position").error()) return error;
  state_.last_position = state_.placed_position = position;
  state_.last_dt = state_.last_body_dt = 0;
  state_.teleported = true;
  state_.follow.arm.rise = 0;
  state_.assist = {};
  const BodyState body = state_.body;
  state_.body = {.stance = body.stance,
                 .mode = body.mode,
                 .reported = body.reported,
                 .crouching = body.crouching,
                 .cramped = body.cramped};
  if (state_.move.dodge != Dodge::none) {
    state_.move = {.facing = state_.move.facing};
    state_.orbit.inward = state_.orbit.around = 0;
  }
  state_.footing = {.lagged = {state_.move.velocity_x, 0 - state_.move.velocity_z}};
  cut_picture(state_);
  // The next step does this too, but the camera may be placed before it.
  face_target(zoned(settings_, state_.zone), state_, Frame(state_.frame).in(position),
              settings_.lock_on.break_range + state_.lock.radius);
  return {};
}

Error Controller::teleport_facing(Vec3 position, Degrees facing) {
  const Error error = Check().finite(position, "position").finite(facing, "facing").error();
  if (error) return error;
  set_facing(facing);
  return teleport(position);
}

Error Controller::shift_origin(Vec3 shift) {
  const auto shifted = [shift](Vec3 point) { return narrow(widen(point) + widen(shift)); };
  if (const Error error = Check().finite(shifted(state_.last_position), "shift").error())
    return error;
  state_.last_position = shifted(state_.last_position);
  state_.placed_position = shifted(state_.placed_position);
  if (state_.lock.target != 0) state_.lock.point = shifted(state_.lock.point);
  if (state_.assist.target != 0) state_.assist.point = shifted(state_.assist.point);
  Volume& bounds = state_.zone.bounds;
  if (bounds.size != Vec3{}) bounds.center = shifted(bounds.center);
  for (Mount* mount : {&state_.fixed.mount, &state_.blend.from}) {
    if (mount->rig == RigKind::follow || mount->rig == RigKind::carried) continue;
    mount->position = shifted(mount->position);
    if (mount->rig == RigKind::fixed) mount->look = shifted(mount->look);
  }
  return {};
}

}  // namespace bearing
