// The whole controller. Its plainer methods are generated, in methods.cpp.
#include "bearing/save.hpp"
#include "scene.hpp"
#include "state/bytes.hpp"

using namespace bearing;
using namespace bearing::c;

uint32_t brg_controller_size() { return Box<brg_controller>::whole; }

brg_status brg_init(brg_controller* controller, const brg_settings* settings, brg_error* error) {
  Call call(error);
  Controller fresh;
  if (call.sized(controller, "controller") &&
      (settings == nullptr ||
       (call.ready(settings, "settings") && call.accepted(fresh.set_settings(held(*settings))))))
    call.store(*controller, fresh, "controller");
  return call.status();
}

brg_status brg_step(brg_controller* controller, float dt, const brg_input* input,
                    const brg_scene* scene, brg_motion* motion, brg_error* error) {
  Call call(error);
  SceneIn world(call);
  if (call.ready(controller, "controller") && call.sized(input, "input") &&
      call.sized(motion, "motion") && world.read(scene))
    run(call, controller, motion,
        [&](Controller& player) { return player.step(dt, as<Input>(whole(input)), world.scene); });
  return call.status();
}

brg_status brg_place_camera(brg_controller* controller, const brg_scene* scene,
                            brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  SceneIn world(call);
  if (call.ready(controller, "controller") && call.sized(pose, "pose") && world.read(scene))
    run(call, controller, pose, [&](Controller& player) {
      return player.place_camera(world.scene.position, world.scene.world);
    });
  return call.status();
}

brg_status brg_preview(const brg_controller* controller, const brg_scene* scene, uint32_t* target,
                       brg_candidate* why, brg_error* error) {
  Call call(error);
  SceneIn world(call);
  if (call.ready(controller, "controller") && call.given(target, "target") &&
      world.read(scene, why)) {
    const Pick pick = held(*controller).preview(world.scene);
    if (call.accepted(pick.error)) *target = pick.target;
  }
  return call.status();
}

brg_status brg_set_settings(brg_controller* controller, const brg_settings* settings,
                            brg_error* error) {
  Call call(error);
  if (call.ready(controller, "controller") && call.ready(settings, "settings"))
    run(call, controller, nullptr,
        [&](Controller& player) { return player.set_settings(held(*settings)); });
  return call.status();
}

uint32_t brg_saved_size() { return sizeof(SavedState); }

// A program with an older release's room still fits while it keeps to that release's features.
brg_status brg_save(const brg_controller* controller, void* bytes, uint32_t room,
                    brg_error* error) {
  Call call(error);
  if (!call.ready(controller, "controller") || !call.given(bytes, "bytes")) return call.status();
  const SavedState saved = save_state(held(*controller).state());
  if (room >= detail::saved_length(saved) ||
      call.fail(BRG_STATUS_WRONG_SIZE, "room", "is less than a saved state needs"))
    std::memcpy(bytes, saved.data(), std::min<std::size_t>(room, saved.size()));
  return call.status();
}

brg_status brg_load(brg_controller* controller, const void* bytes, uint32_t length,
                    brg_error* error) {
  Call call(error);
  State state;
  if (call.ready(controller, "controller") && (length == 0 || call.given(bytes, "bytes")) &&
      call.accepted(load_state({static_cast<const std::byte*>(bytes), length}, state)))
    run(call, controller, nullptr, [&](Controller& player) { player.restore(state); });
  return call.status();
}
