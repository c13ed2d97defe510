// Each feature alone.
#include "scene.hpp"

using namespace bearing;
using namespace bearing::c;

namespace {

// Runs a feature's step on its own part of the controller's state.
template <class Part, class Result, class Work>
brg_status on_part(Call& call, brg_controller* controller, Part State::*part, Result* result,
                   Work work) {
  if (call.ready(controller, "controller") && call.sized(result, "result"))
    run(call, controller, result, [&](Controller& player) {
      State state = player.state();
      const auto made = work(player.settings(), state.*part);
      player.restore(state);
      return made;
    });
  return call.status();
}

// For a feature that needs nothing but its input.
template <class Made, class Part, class Wanted, class Given, class Result>
brg_status step_alone(Made (*step)(const Settings&, Part&, float, const Wanted&), Part State::*part,
                      brg_controller* controller, float dt, const Given* input, Result* result,
                      brg_error* error) {
  Call call(error);
  if (!call.sized(input, "input")) return call.status();
  return on_part(call, controller, part, result, [&](const Settings& settings, Part& state) {
    return step(settings, state, dt, as<Wanted>(whole(input)));
  });
}

bool read_chooser(Call& call, const brg_chooser* chooser, const Scene& scene, LockScene& seen) {
  if (!call.sized(chooser, "chooser")) return false;
  if (scene.own_camera == nullptr) return call.given(nullptr, "scene.own_camera");
  seen = as<LockScene>(whole(chooser));
  seen.position = scene.position;
  seen.camera = *scene.own_camera;
  seen.world = scene.world;
  seen.target_list = scene.target_list;
  seen.why_list = scene.why_list;
  return true;
}

// C gives the two in one struct.
struct RigAndGait : Rig {
  Gait gait;
};

}  // namespace

brg_status brg_step_move(brg_controller* controller, float dt, const brg_move_input* input,
                         brg_move_result* result, brg_error* error) {
  return step_alone(step_move, &State::move, controller, dt, input, result, error);
}

brg_status brg_step_strafe(brg_controller* controller, float dt, const brg_strafe_input* input,
                           brg_strafe_result* result, brg_error* error) {
  return step_alone(step_strafe, &State::strafe, controller, dt, input, result, error);
}

brg_status brg_step_gait(brg_controller* controller, float dt, const brg_gait_input* input,
                         brg_gait* result, brg_error* error) {
  return step_alone(step_gait, &State::gait, controller, dt, input, result, error);
}

brg_status brg_step_orbit(brg_controller* controller, float dt, const brg_orbit_input* input,
                          brg_orbit_result* result, brg_error* error) {
  return step_alone(step_orbit, &State::orbit, controller, dt, input, result, error);
}

brg_status brg_step_cuts(brg_controller* controller, float dt, const brg_cut_input* input,
                         brg_cut_result* result, brg_error* error) {
  return step_alone(step_cuts, &State::cuts, controller, dt, input, result, error);
}

brg_status brg_step_lock(brg_controller* controller, float dt, const brg_input* input,
                         const brg_chooser* chooser, const brg_scene* scene,
                         brg_lock_result* result, brg_error* error) {
  Call call(error);
  SceneIn world(call);
  LockScene seen;
  if (!call.sized(input, "input") || !world.read(scene) ||
      !read_chooser(call, chooser, world.scene, seen))
    return call.status();
  return on_part(call, controller, &State::lock, result,
                 [&](const Settings& settings, LockState& state) {
                   return step_lock(settings, state, dt, as<Input>(whole(input)), seen);
                 });
}

brg_status brg_pick_target(const brg_controller* controller, const brg_chooser* chooser,
                           const brg_scene* scene, uint32_t* target, brg_candidate* why,
                           brg_error* error) {
  Call call(error);
  SceneIn world(call);
  LockScene seen;
  if (call.ready(controller, "controller") && call.given(target, "target") &&
      world.read(scene, why) && read_chooser(call, chooser, world.scene, seen)) {
    const Pick pick = pick_target(held(*controller).settings(), seen);
    if (call.accepted(pick.error)) *target = pick.target;
  }
  return call.status();
}

brg_status brg_step_fixed_cameras(brg_controller* controller, const brg_vec3* travel,
                                  const brg_scene* scene, brg_camera_choice* choice,
                                  brg_camera_pose* pose, brg_error* error) {
  return brg_step_fixed_cameras_over(controller, 0, travel, scene, choice, pose, error);
}

brg_status brg_step_fixed_cameras_over(brg_controller* controller, float dt, const brg_vec3* travel,
                                       const brg_scene* scene, brg_camera_choice* choice,
                                       brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  SceneIn world(call);
  if (!call.given(travel, "travel") || !call.sized(pose, "pose") || !world.read(scene))
    return call.status();
  return on_part(call, controller, &State::fixed, choice,
                 [&](const Settings& settings, FixedCameraState& state) {
                   const FixedCameraResult made =
                       step_fixed_cameras(settings, state,
                                          {.position = world.scene.position,
                                           .travel = as<Vec3>(*travel),
                                           .cut_to = world.scene.cut_to,
                                           .camera_list = world.scene.camera_list,
                                           .dt = dt});
                   if (!made.error) call.deliver(made.pose, pose);
                   return made;
                 });
}

brg_status brg_step_follow_camera(brg_controller* controller, float dt,
                                  const brg_follow_camera_input* input, const brg_scene* scene,
                                  brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  SceneIn world(call);
  if (!call.sized(input, "input") || !world.read(scene)) return call.status();
  auto wanted = as<FollowCameraInput>(whole(input));
  wanted.position = world.scene.position;
  wanted.world = world.scene.world;
  return on_part(call, controller, &State::follow, pose,
                 [&](const Settings& settings, FollowCameraState& state) {
                   return step_follow_camera(settings, state, dt, wanted);
                 });
}

brg_status brg_turn_joints(const brg_rig* rig, brg_joint_turns* turns, brg_error* error) {
  Call call(error);
  if (call.sized(rig, "rig") && call.sized(turns, "turns")) {
    const auto given = as<RigAndGait>(whole(rig));
    call.deliver(turn_joints(given.gait, given), turns);
  }
  return call.status();
}
