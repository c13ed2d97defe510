// Keeps the camera out of the world. A forecast starts it moving early; the rules here are what
// hold when the forecast is wrong.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// Whether the camera is anywhere but where its shot would put it.
inline bool gives_way(const Clearance& state) {
  return state.given != Vec3{} || state.turn != Vec2{} || state.widened != 0;
}

/// Takes the camera's present place as the one that its shot asks for.
inline void start_from_here(Clearance& state, Point feet, Point pivot) {
  state = {.offset = state.offset,
           .seen_from = state.seen_from,
           .length = narrow(length(feet + widen(state.offset) - pivot)),
           .yaw = state.yaw,
           .hidden_for = state.hidden_for,
           .placed = state.placed};
}

/// A tethered shot is kept on its arm from the follow rig's pivot, and any other eases to its own
/// place. One that is travelling and finds the world in its way gives none.
std::optional<Shot> keep_clear(const CameraSettings& settings, Clearance& state, Shot shot,
                               const Subject& subject, const Arm& rig, const Surroundings& around);

}  // namespace bearing::detail
