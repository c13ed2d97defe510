// Keeps the camera out of the world. It moves the camera, and never turns it.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// Whether the camera is anywhere but where its shot would put it.
inline bool gives_way(const Clearance& state) {
  return state.given != Vec3{} || state.tilt != 0 || state.widened != 0;
}

/// The shot where it was last kept clear of the world.
inline Shot as_given(Shot shot, const Clearance& state) {
  shot.eye.position = shot.eye.position + widen(state.given);
  return shot;
}

/// Takes the camera's present place as the one that its shot asks for.
inline void start_from_here(Clearance& state) {
  state = {.offset = state.offset,
           .seen_from = state.seen_from,
           .yaw = state.yaw,
           .pitch = state.pitch,
           .hidden_for = state.hidden_for,
           .placed = state.placed};
}

struct Cleared {
  Shot shot;
  bool blocked;  // It was on its way to another camera, and only a cut gets it there.
};

/// A tethered shot is kept in sight of the follow rig's pivot, and any other eases to its own
/// place.
Cleared keep_clear(const CameraSettings& settings, Clearance& state, Shot shot,
                   const Subject& subject, const Arm& rig, const Surroundings& around);

}  // namespace bearing::detail
