// Made by bindings/generate. Edit its sources, not this file.
// clang-format off
#include "scene.hpp"

using namespace bearing;
using namespace bearing::c;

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

brg_status brg_shift_origin(brg_controller* controller, const brg_vec3* shift, brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.sized(shift, "shift"))
    run(call, controller, nullptr, [&](Controller& player) { return player.shift_origin(argument(whole(shift))); });
  return call.status();
}
