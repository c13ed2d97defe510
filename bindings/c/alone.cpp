// Each feature alone.
#include "convert.hpp"

using namespace bearing;
using namespace bearing::c;

namespace {

// Steps a copy of the state, and keeps it and the result only if all went well.
template <class Input, class Result, class Work>
brg_status step_alone(Call& call, brg_controller* controller, const Input* input, Result* result,
                      Work work) {
  if (!call.ready(controller, "controller") || !call.sized(input, "input") ||
      !call.sized(result, "result"))
    return call.status();
  State state = held(*controller).state();
  const Result made = work(held(*controller).settings(), state);
  if (call.status() != BRG_STATUS_OK) return call.status();
  held(*controller).restore(state);
  *result = made;
  return BRG_STATUS_OK;
}

bool read_chooser(Call& call, const brg_controller* controller, const brg_chooser* chooser,
                  const brg_scene* scene, SceneIn& world, LockScene& seen) {
  if (!call.ready(controller, "controller") || !call.sized(chooser, "chooser") ||
      !world.read(call, scene, held(*controller)))
    return false;
  if (world.scene.own_camera == nullptr) return call.given(nullptr, "scene.own_camera");
  seen = {world.scene.position,  chooser->facing,     *world.scene.own_camera,
          chooser->fixed_camera, world.scene.targets, world.scene.world};
  return true;
}

}  // namespace

brg_status brg_step_move(brg_controller* controller, float dt, const brg_move_input* input,
                         brg_move_result* result, brg_error* error) {
  Call call(error);
  return step_alone(call, controller, input, result, [&](const Settings& settings, State& state) {
    const MoveResult made =
        step_move(settings, state.move, dt,
                  {in(input->stick), input->control_yaw, input->sprint, input->dodge});
    call.accepted(made.error);
    return brg_move_result{result->size, out(made.displacement), out(made.velocity), made.facing,
                           made.dodging};
  });
}

brg_status brg_step_strafe(brg_controller* controller, float dt, const brg_strafe_input* input,
                           brg_strafe_result* result, brg_error* error) {
  Call call(error);
  return step_alone(call, controller, input, result, [&](const Settings& settings, State& state) {
    const StrafeResult made =
        step_strafe(settings, state.strafe, dt,
                    {input->held, input->forward_item, !input->forbidden, input->game_turns_view,
                     input->facing, input->view_yaw, input->look_x, input->mouse_x});
    call.accepted(made.error);
    return brg_strafe_result{result->size,     static_cast<brg_strafe>(made.strafe),
                             made.facing,      made.view_yaw,
                             out(made.events), made.button_used};
  });
}

brg_status brg_step_gait(brg_controller* controller, float dt, const brg_gait_input* input,
                         brg_gait* result, brg_error* error) {
  Call call(error);
  return step_alone(call, controller, input, result, [&](const Settings& settings, State& state) {
    const GaitResult made =
        step_gait(settings, state.gait, dt, {in(input->velocity), input->facing, input->strafing});
    call.accepted(made.error);
    return brg_gait{result->size, made.playback_rate, made.hip_yaw, made.spine_yaw, made.backpedal};
  });
}

brg_status brg_step_orbit(brg_controller* controller, float dt, const brg_orbit_input* input,
                          brg_orbit_result* result, brg_error* error) {
  Call call(error);
  return step_alone(call, controller, input, result, [&](const Settings& settings, State& state) {
    const OrbitResult made = step_orbit(settings, state.orbit, dt,
                                        {in(input->stick), in(input->position), in(input->center),
                                         in(input->center_travel), input->sprint});
    call.accepted(made.error);
    return brg_orbit_result{result->size, out(made.displacement), out(made.velocity), made.bearing};
  });
}

brg_status brg_step_cuts(brg_controller* controller, float dt, const brg_cut_input* input,
                         brg_cut_result* result, brg_error* error) {
  Call call(error);
  return step_alone(call, controller, input, result, [&](const Settings& settings, State& state) {
    const CutResult made = step_cuts(settings, state.cuts, dt,
                                     {input->camera_yaw, input->cut, rule_in(input->controls),
                                      input->has_own_time ? input->turns_round_over : -1,
                                      in(input->stick), in(input->velocity)});
    call.accepted(made.error);
    return brg_cut_result{result->size, made.control_yaw, static_cast<brg_controls>(made.controls),
                          out(made.events)};
  });
}

brg_status brg_step_lock(brg_controller* controller, float dt, const brg_input* input,
                         const brg_chooser* chooser, const brg_scene* scene,
                         brg_lock_result* result, brg_error* error) {
  Call call(error);
  SceneIn world;
  LockScene seen;
  if (!read_chooser(call, controller, chooser, scene, world, seen)) return call.status();
  return step_alone(call, controller, input, result, [&](const Settings& settings, State& state) {
    const LockResult made = step_lock(settings, state.lock, dt, in(*input), seen);
    world.accepted(call, made.error);
    return brg_lock_result{result->size,  made.target,     out(made.point),
                           made.view_yaw, made.view_pitch, out(made.events)};
  });
}

brg_status brg_pick_target(const brg_controller* controller, const brg_chooser* chooser,
                           const brg_scene* scene, uint32_t* target, brg_candidate* why,
                           brg_error* error) {
  Call call(error);
  SceneIn world;
  LockScene seen;
  if (read_chooser(call, controller, chooser, scene, world, seen) && call.given(target, "target"))
    world.pick(call, target, why, [&](std::span<Candidate> all) {
      return pick_target(held(*controller).settings(), seen, all);
    });
  return call.status();
}

brg_status brg_step_fixed_cameras(brg_controller* controller, const brg_vec3* travel,
                                  const brg_scene* scene, brg_camera_choice* choice,
                                  brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  SceneIn world;
  if (!call.ready(controller, "controller") || !call.given(travel, "travel") ||
      !call.sized(pose, "pose") || !world.read(call, scene, held(*controller)))
    return call.status();
  return step_alone(call, controller, scene, choice, [&](const Settings& settings, State& state) {
    const FixedCameraResult made = step_fixed_cameras(
        settings, state.fixed,
        {world.scene.position, in(*travel), world.scene.cameras, world.scene.cut_to});
    if (call.accepted(made.error)) *pose = out(made.pose);
    return brg_camera_choice{choice->size, made.camera, made.forward_yaw};
  });
}

brg_status brg_step_follow_camera(brg_controller* controller, float dt,
                                  const brg_follow_camera_input* input, const brg_scene* scene,
                                  brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  SceneIn world;
  if (!call.ready(controller, "controller") || !world.read(call, scene, held(*controller)))
    return call.status();
  return step_alone(call, controller, input, pose, [&](const Settings& settings, State& state) {
    const PlacedCamera made = step_follow_camera(
        settings, state.follow, dt,
        {world.scene.position, in(input->travel), in(input->look), in(input->mouse),
         input->strafing, input->locked, in(input->target), world.scene.world});
    world.accepted(call, made.error);
    return out(made);
  });
}

brg_status brg_turn_joints(const brg_rig* rig, brg_joint_turns* turns, brg_error* error) {
  Call call(error);
  if (!call.sized(rig, "rig") || !call.sized(turns, "turns")) return call.status();
  // The core takes a quaternion of zeros as no turn.
  const auto quat = [](brg_quat q) { return Quat{q.x, q.y, q.z, q.w}; };
  const JointTurns made =
      turn_joints({.hip_yaw = rig->hip_yaw, .spine_yaw = rig->spine_yaw},
                  {up_in(rig->up), quat(rig->pelvis), quat(rig->spine), rig->left_handed});
  if (call.accepted(made.error)) *turns = {turns->size, out(made.pelvis), out(made.spine)};
  return call.status();
}
