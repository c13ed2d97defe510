// The whole controller.
#include "bearing/save.hpp"
#include "convert.hpp"

using namespace bearing;
using namespace bearing::c;

brg_status brg_init(brg_controller* controller, const brg_settings* settings, brg_error* error) {
  Call call(error);
  Controller fresh;
  if (call.sized(controller, "controller") &&
      (settings == nullptr ||
       (call.ready(settings, "settings") && call.accepted(fresh.set_settings(held(*settings))))))
    store(*controller, fresh);
  return call.status();
}

brg_status brg_step(brg_controller* controller, float dt, const brg_input* input,
                    const brg_scene* scene, brg_motion* motion, brg_error* error) {
  Call call(error);
  SceneIn world;
  if (!call.ready(controller, "controller") || !call.sized(input, "input") ||
      !call.sized(motion, "motion") || !world.read(call, scene, held(*controller)))
    return call.status();
  Controller& player = held(*controller);
  const Motion made = player.step(dt, in(*input), world.scene);
  if (!world.accepted_or_undone(call, made.error, player)) return call.status();
  *motion = {motion->size,
             out(made.displacement),
             out(made.velocity),
             made.facing,
             made.control_yaw,
             static_cast<brg_controls>(made.controls),
             static_cast<brg_strafe>(made.strafe),
             made.dodge_progress,
             made.target,
             made.camera,
             made.gait.playback_rate,
             made.gait.hip_yaw,
             made.gait.spine_yaw,
             out(made.events),
             made.strafe_button_used,
             made.dodging,
             made.gait.backpedal};
  return BRG_STATUS_OK;
}

brg_status brg_place_camera(brg_controller* controller, const brg_scene* scene,
                            brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  SceneIn world;
  if (!call.ready(controller, "controller") || !call.sized(pose, "pose") ||
      !world.read(call, scene, held(*controller)))
    return call.status();
  Controller& player = held(*controller);
  const PlacedCamera made = player.place_camera(world.scene.position, world.scene.world);
  if (world.accepted_or_undone(call, made.error, player)) *pose = out(made);
  return call.status();
}

brg_status brg_preview(const brg_controller* controller, const brg_scene* scene, uint32_t* target,
                       brg_candidate* why, brg_error* error) {
  Call call(error);
  SceneIn world;
  if (call.ready(controller, "controller") && call.given(target, "target") &&
      world.read(call, scene, held(*controller)))
    world.pick(call, target, why, [&](std::span<Candidate> all) {
      return held(*controller).preview(world.scene, all);
    });
  return call.status();
}

brg_status brg_set_settings(brg_controller* controller, const brg_settings* settings,
                            brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.ready(settings, "settings"))
    call.accepted(held(*controller).set_settings(held(*settings)));
  return call.status();
}

brg_status brg_set_facing(brg_controller* controller, float facing, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller")) call.accepted(held(*controller).set_facing(facing));
  return call.status();
}

brg_status brg_set_view(brg_controller* controller, float yaw, float pitch, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller")) call.accepted(held(*controller).set_view(yaw, pitch));
  return call.status();
}

brg_status brg_teleport(brg_controller* controller, const brg_vec3* position, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.given(position, "position"))
    call.accepted(held(*controller).teleport(in(*position)));
  return call.status();
}

brg_status brg_shift_origin(brg_controller* controller, const brg_vec3* shift, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.given(shift, "shift"))
    call.accepted(held(*controller).shift_origin(in(*shift)));
  return call.status();
}

uint32_t brg_saved_size() { return sizeof(SavedState); }

brg_status brg_save(const brg_controller* controller, void* bytes, uint32_t room,
                    brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.given(bytes, "bytes") &&
      (room >= sizeof(SavedState) ||
       call.fail(BRG_STATUS_WRONG_SIZE, "room", "is less than a saved state needs")))
    std::memcpy(bytes, save_state(held(*controller).state()).data(), sizeof(SavedState));
  return call.status();
}

brg_status brg_load(brg_controller* controller, const void* bytes, uint32_t length,
                    brg_error* error) {
  Call call(error);
  State state;
  if (call.ready(controller, "controller") && (length == 0 || call.given(bytes, "bytes")) &&
      call.accepted(load_state({static_cast<const std::byte*>(bytes), length}, state)))
    held(*controller).restore(state);
  return call.status();
}
