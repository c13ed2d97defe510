#include "bearing/controller.hpp"

#include <type_traits>

#include "arm.hpp"
#include "checks.hpp"
#include "fixed_shot.hpp"
#include "step.hpp"

namespace bearing {

using namespace detail;

static_assert(std::is_trivially_copyable_v<State> && sizeof(State) == 256);
static_assert(std::is_trivially_copyable_v<Controller>);

namespace {

float size_of(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }
float size_of(Vec3 v) { return size_of(Vec2{v.x, v.y}) + std::abs(v.z); }

Check& check_scene(Check& check, const Scene& scene) {
  if (scene.own_camera != nullptr) check.finite(*scene.own_camera, "scene.own_camera");
  return check.finite(scene.position, "scene.position");
}

void describe(const Settings& settings, const State& state, Motion& motion) {
  motion.facing = state.move.facing;
  motion.control_yaw = state.cuts.control_yaw;
  motion.controls = state.cuts.phase;
  motion.strafe = state.strafe.phase;
  motion.dodging = dodging(state.move);
  if (motion.dodging)
    motion.dodge_progress = std::max(0.0F, 1 - state.move.dodge_left / settings.dodge.duration);
  motion.target = state.lock.target;
  motion.camera = state.fixed.camera;
}

// So that a query which throws leaves the controller as it was.
BEARING_ONE_COPY void step_on_copy(const Settings& settings, State& state, Shot& shot,
                                   const Memo& memo, const Input& input, const Scene& scene,
                                   const FixedCamera* camera, double dt, Motion& motion) {
  State next = state;
  Shot next_shot = shot;
  Step(settings, next, next_shot, memo, input, scene, camera, dt, motion).run();
  state = next;
  shot = next_shot;
}

BEARING_ONE_COPY CameraPose place_on_copy(const Settings& settings, FollowCameraState& state,
                                          Memo& memo, const ArmStep& step, const World& world) {
  FollowCameraState next = state;
  Memo next_memo = memo;
  const CameraPose pose = place_arm(settings, next, next_memo, step, world);
  state = next;
  memo = next_memo;
  return pose;
}

}  // namespace

BEARING_SMALL Controller::Controller(const Settings& settings) {
  bad_settings_ = set_settings(settings);
}

BEARING_SMALL Error Controller::set_settings(const Settings& settings) {
  if (const Error error = validate(settings)) return error;
  settings_ = settings;
  bad_settings_ = {};
  return {};
}

BEARING_HOT Motion Controller::step(float dt, const Input& input, const Scene& scene) {
  Motion motion;
  // One sum clears nearly every step. Only a doubtful one is checked field by field.
  const float sizes = size_of(input.move) + size_of(input.look) + size_of(input.mouse) +
                      size_of(scene.position) + dt;
  if (!(sizes <= largest_input && dt >= 0) || bad_settings_ || scene.own_camera != nullptr) {
    Check check(bad_settings_);
    motion.error = check_scene(check.dt(dt).input(input), scene).error();
  }
  CameraChoice choice;
  if (!motion.error && scene.own_camera == nullptr &&
      (!scene.cameras.empty() || scene.cut_to != by_volumes)) {
    choice = choose_camera(settings_.cuts, scene.cameras, scene.cut_to, state_.fixed.camera,
                           scene.position);
    motion.error = choice.error;
  }
  if (!motion.error) {
    if (dt > longest_step) motion.events.add(EventKind::step_clamped, Reason::long_step);
    if (choice.camera == nullptr && scene.own_camera == nullptr &&
        FreeStep::suffices(state_, input)) {
      FreeStep(settings_, state_, shot_, memo_, input, scene.position, counted(dt), motion).run();
    } else {
      step_on_copy(settings_, state_, shot_, memo_, input, scene, choice.camera, counted(dt),
                   motion);
    }
  }
  describe(settings_, state_, motion);
  return motion;
}

BEARING_HOT PlacedCamera Controller::place_camera(Vec3 position, World world) {
  if (!(size_of(position) <= largest_input) || bad_settings_) {
    if (const Error error = Check(bad_settings_).finite(position, "position").error())
      return {pose_of(active_eye(settings_, state_, shot_, widen(state_.last_position)),
                      settings_.camera.fov),
              error};
  }

  const Point feet = widen(position);
  CameraPose pose;
  if (state_.fixed.camera == follow_camera) {
    const ArmStep step{feet,
                       feet - widen(state_.last_position),
                       state_.placed ? 0 : state_.last_dt,
                       shot_.view_turn,
                       state_.strafe.phase != Strafe::off,
                       state_.lock.target != 0 ? &state_.lock.point : nullptr,
                       shot_.view_arrived};
    pose = is_open_air(world) ? place_arm(settings_, state_.follow, memo_, step, {})
                              : place_on_copy(settings_, state_.follow, memo_, step, world);
  } else {
    pose = pose_of(active_eye(settings_, state_, shot_, feet),
                   shot_.fov > 0 ? shot_.fov : settings_.camera.fov);
    pose.cut = state_.follow.arm.cut;
    state_.follow.arm.cut = false;
  }
  state_.placed = true;
  return {pose, {}};
}

BEARING_SMALL Pick Controller::preview(const Scene& scene, std::span<Candidate> why) const {
  Check check(bad_settings_);
  if (const Error error = check_scene(check, scene).error()) return {error};
  const bool own = scene.own_camera != nullptr;
  const LockScene seen{
      scene.position,
      state_.move.facing,
      own ? *scene.own_camera
          : pose_of(active_eye(settings_, state_, shot_, widen(scene.position)), 0),
      !own && state_.fixed.camera != follow_camera,
      scene.targets,
      scene.world};
  return pick_target(settings_, seen, why);
}

BEARING_SMALL Error Controller::set_facing(Degrees facing) {
  const Error error = Check().finite(facing, "facing").error();
  if (!error) state_.move.facing = to_yaw(facing);
  return error;
}

BEARING_SMALL Error Controller::set_view(Degrees yaw, Degrees pitch) {
  if (const Error error = Check().finite(yaw, "yaw").finite(pitch, "pitch").error()) return error;
  View& view = state_.follow.view;
  view = {.yaw = to_yaw(yaw),
          .pitch = std::clamp(pitch, settings_.camera.min_pitch, settings_.camera.max_pitch)};
  if (state_.fixed.camera == follow_camera) {
    state_.cuts.control_yaw = view.yaw;
    state_.follow.arm.cut = true;
  }
  return {};
}

BEARING_SMALL Error Controller::teleport(Vec3 position) {
  if (const Error error = Check().finite(position, "position").error()) return error;
  state_.last_position = position;
  state_.last_dt = 0;
  state_.fixed.track_place = off_track;
  state_.follow.arm.cut = true;
  return {};
}

BEARING_SMALL Error Controller::shift_origin(Vec3 shift) {
  const auto shifted = [shift](Vec3 point) { return narrow(widen(point) + widen(shift)); };
  if (const Error error = Check().finite(shifted(state_.last_position), "shift").error())
    return error;
  state_.last_position = shifted(state_.last_position);
  if (state_.lock.target != 0) state_.lock.point = shifted(state_.lock.point);
  shot_.position = shifted(shot_.position);
  if (state_.fixed.camera != own_camera) shot_.look = shifted(shot_.look);
  return {};
}

}  // namespace bearing
