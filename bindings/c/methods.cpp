// Made by bindings/generate. Edit its sources, not this file.
// clang-format off
#include "scene.hpp"

using namespace bearing;
using namespace bearing::c;

brg_status brg_move_body(brg_controller* controller, const brg_vec3* position, const brg_scene* world, brg_body_result* result, brg_error* error) {
  Call call(error);
  SceneIn seen(call);
  if (call.ready(controller, "controller") && call.sized(position, "position") && call.sized(result, "result") && seen.read(world))
    run(call, controller, result, [&](Controller& player) { return player.move_body(argument(whole(position)), seen.scene.world); });
  return call.status();
}

brg_status brg_report(brg_controller* controller, const brg_contact* contact, brg_body_result* result, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(contact, "contact") && call.sized(result, "result"))
    run(call, controller, result, [&](Controller& player) { return player.report(argument(whole(contact))); });
  return call.status();
}

brg_status brg_move_capsule(const brg_controller* controller, const brg_capsule_move* move, const brg_scene* world, brg_body_result* result, brg_error* error) {
  Call call(error);
  SceneIn seen(call);
  if (call.ready(controller, "controller") && call.sized(move, "move") && call.sized(result, "result") && seen.read(world))
    run(call, controller, result, [&](Controller& player) { return player.move_capsule(argument(whole(move)), seen.scene.world); });
  return call.status();
}

brg_status brg_set_facing(brg_controller* controller, float facing, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller"))
    run(call, controller, nullptr, [&](Controller& player) { return player.set_facing(facing); });
  return call.status();
}

brg_status brg_set_view(brg_controller* controller, float yaw, float pitch, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller"))
    run(call, controller, nullptr, [&](Controller& player) { return player.set_view(yaw, pitch); });
  return call.status();
}

brg_status brg_teleport(brg_controller* controller, const brg_vec3* position, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(position, "position"))
    run(call, controller, nullptr, [&](Controller& player) { return player.teleport(argument(whole(position))); });
  return call.status();
}

brg_status brg_teleport_facing(brg_controller* controller, const brg_vec3* position, float facing, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(position, "position"))
    run(call, controller, nullptr, [&](Controller& player) { return player.teleport_facing(argument(whole(position)), facing); });
  return call.status();
}

brg_status brg_path_ahead(const brg_controller* controller, float seconds, const brg_input* input, const brg_scene* scene, brg_path_point* result, brg_error* error) {
  Call call(error);
  SceneIn seen(call);
  if (call.ready(controller, "controller") && call.sized(input, "input") && call.sized(result, "result") && seen.read(scene))
    run(call, controller, result, [&](Controller& player) { return player.path_ahead(seconds, argument(whole(input)), seen.scene); });
  return call.status();
}

brg_status brg_shift_origin(brg_controller* controller, const brg_vec3* shift, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(shift, "shift"))
    run(call, controller, nullptr, [&](Controller& player) { return player.shift_origin(argument(whole(shift))); });
  return call.status();
}

brg_status brg_turn_view(brg_controller* controller, float right, float up, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller"))
    run(call, controller, nullptr, [&](Controller& player) { return player.turn_view(right, up); });
  return call.status();
}

brg_status brg_set_frame(brg_controller* controller, const brg_quat* frame, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(frame, "frame"))
    run(call, controller, nullptr, [&](Controller& player) { return player.set_frame(argument(whole(frame))); });
  return call.status();
}

brg_status brg_get_directions(const brg_controller* controller, brg_directions* result, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(result, "result"))
    run(call, controller, result, [&](Controller& player) { return player.get_directions(); });
  return call.status();
}

brg_status brg_add_shake(brg_controller* controller, const brg_shake* shake, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(shake, "shake"))
    run(call, controller, nullptr, [&](Controller& player) { return player.add_shake(argument(whole(shake))); });
  return call.status();
}

brg_status brg_aim(const brg_controller* controller, const brg_vec3* muzzle, const brg_scene* world, brg_aim_result* result, brg_error* error) {
  Call call(error);
  SceneIn seen(call);
  if (call.ready(controller, "controller") && call.sized(muzzle, "muzzle") && call.sized(result, "result") && seen.read(world))
    run(call, controller, result, [&](Controller& player) { return player.aim(argument(whole(muzzle)), seen.scene.world); });
  return call.status();
}

brg_status brg_draw_camera(const brg_controller* controller, const brg_camera_pose* before, const brg_camera_pose* after, float fraction, const brg_vec2* mouse, const brg_scene* world, brg_camera_pose* result, brg_error* error) {
  Call call(error);
  SceneIn seen(call);
  if (call.ready(controller, "controller") && call.sized(before, "before") && call.sized(after, "after") && call.sized(mouse, "mouse") && call.sized(result, "result") && seen.read(world))
    run(call, controller, result, [&](Controller& player) { return player.draw_camera(argument(whole(before)), argument(whole(after)), fraction, argument(whole(mouse)), seen.scene.world); });
  return call.status();
}
