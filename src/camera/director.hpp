// Which camera is active, which one the picture is still leaving, and how far it has come.
#pragma once

#include "camera/fixed_rig.hpp"

namespace bearing::detail {

inline bool following(const State& state) { return state.fixed.camera == follow_camera; }
inline bool blending(const State& state) { return state.blend.duration > 0; }

/// Saved state version 1 names the active camera, and does not say where it is.
inline bool lacks_mount(const State& state) {
  return !following(state) && state.fixed.mount.rig == RigKind::follow;
}

Framing framing_of(const Settings& settings, const State& state, Point feet);

/// The follow camera's rig, with room for the targets that it frames.
Shot unbounded_shot(const Settings& settings, const State& state, Point feet);

/// The rig of each live camera, and the blend between them.
Shot directed_shot(const Settings& settings, const State& state, Point feet);

/// The same as it was last kept clear of the world: the picture without its shake.
Shot steady_shot(const Settings& settings, const State& state, Point feet);

/// From the same place, but looking where the player does, and not as a corner has turned it.
Shot intended_shot(const Settings& settings, const State& state, Point feet);

/// Ends any blend, and makes the next pose a cut.
void cut_picture(State& state);

/// The director within one step.
class Director {
 public:
  Director(const Settings& settings, State& state, const Scene& scene, const Surroundings& around,
           const Clock& clock);

  /// Why the step must be refused, if it must.
  [[nodiscard]] Error error() const { return choice_.error; }

  /// Makes the chosen camera the active one, by a cut or the start of a blend.
  Viewpoint direct(Events& events);

  /// The active camera's rig, if it is a fixed one.
  [[nodiscard]] const std::optional<FixedRig>& fixed_rig() const { return rig_; }

  /// Keeps the camera that a blend leaves up with a step in which the character went `travel`.
  void follow_last_camera(Flat travel);

 private:
  [[nodiscard]] std::optional<FixedCamera> listed(CameraId id) const;
  [[nodiscard]] double carried_since_last_step() const;
  Viewpoint mount(double travelled);
  Viewpoint change_to(CameraId next);
  [[nodiscard]] bool calls_off(CameraId next) const;
  [[nodiscard]] Blend planned_blend(CameraId next, const Shot& picture) const;
  void start_blend(const Shot& picture);

  const Settings& settings_;
  State& state_;
  const Scene& scene_;
  const Surroundings& around_;
  const Clock& clock_;
  List<FixedCamera> cameras_;
  CameraChoice choice_;
  std::optional<FixedRig> rig_;
};

/// Keeps the live cameras up with the character, once the game has moved it.
void track_subject(const Settings& settings, State& state, const Subject& subject,
                   const Surroundings& around);

/// The directed shot, kept clear of the world. A blend that finds no way on becomes a cut.
Shot clear_shot(const Settings& settings, State& state, const Subject& subject,
                const Surroundings& around);

}  // namespace bearing::detail
