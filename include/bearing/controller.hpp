// Every feature together. Each frame: step(), move the body, then place_camera().
#pragma once

#include <span>

#include "bearing/cuts.hpp"
#include "bearing/events.hpp"
#include "bearing/fixed_camera.hpp"
#include "bearing/follow_camera.hpp"
#include "bearing/gait.hpp"
#include "bearing/input.hpp"
#include "bearing/lock_on.hpp"
#include "bearing/move.hpp"
#include "bearing/orbit.hpp"
#include "bearing/settings.hpp"
#include "bearing/strafe.hpp"

namespace bearing {

/// The game's world in one step. Nothing in it is kept after the call.
struct Scene {
  Vec3 position{};  ///< The character's feet at the start of the step.
  std::span<const Target> targets{};
  World world{};
  std::span<const FixedCamera> cameras{};
  CameraId cut_to = by_volumes;  ///< A camera's id or follow_camera, for as long as it is passed.
  /// For a game that keeps its own camera. Its position, forward, up and cut are read.
  const CameraPose* own_camera = nullptr;
};

/// What the body should do. Vectors are in world space and lie on the ground.
struct Motion {
  Error error{};        ///< If set, the step was refused and the displacement is zero.
  Vec3 displacement{};  ///< Move the body by this.
  Vec3 velocity{};      ///< At the end of the step.
  Degrees facing = 0;
  Degrees control_yaw = 0;
  Controls controls = Controls::camera;
  Strafe strafe = Strafe::off;
  bool strafe_button_used = false;
  bool dodging = false;
  float dodge_progress = 0;  ///< 0 to 1 while dodging.
  TargetId target = 0;
  CameraId camera = follow_camera;
  Gait gait{};
  Events events{};
};

/// All that changes from frame to frame, as plain bytes: a copy made after place_camera() is a
/// save for rollback. The members are private to the library; save.hpp gives a form that lasts.
struct State {
  MoveState move{};
  StrafeState strafe{};
  GaitState gait{};
  LockState lock{};
  OrbitState orbit{};
  CutState cuts{};
  FixedCameraState fixed{};
  FollowCameraState follow{};
  Vec3 last_position{};
  float last_dt = 0;
  bool placed = true;
  std::array<std::uint8_t, 7> spare{};
};

namespace detail {
// What step() leaves for place_camera().
struct Shot {
  Vec3 position{};
  Vec3 look{};  // A point for a fixed camera, a direction for the game's own.
  Vec3 up{0, 1, 0};
  Degrees fov = 0;
  Degrees view_turn = 0;
  bool pans = false;
  bool view_arrived = false;
};

// Working that the next step usually needs again. Each part follows from its own key, so this is
// not state, and forgetting it changes no result.
struct Memo {
  struct Angle {
    double degrees = 0;
    double sin = 0;
    double cos = 1;
  };
  // How a spring's trail changes over a step in which its end moves evenly.
  struct Spring {
    double half_life = 0;
    double time = 0;
    double kept = 0;    // Of the old trail.
    double gained = 0;  // Of the movement.
  };
  Angle yaw{};
  Angle pitch{};
  Spring lag{};
  Spring easing{};
};
}  // namespace detail

class BEARING_API Controller {
 public:
  Controller() = default;

  /// With bad settings every step is refused, naming the setting, until good ones are set.
  explicit Controller(const Settings& settings);

  /// A `dt` of 0 is a pause, and one above 0.25 counts as 0.25.
  Motion step(float dt, const Input& input, const Scene& scene);

  /// Call after each step, once the game has moved the character.
  PlacedCamera place_camera(Vec3 position, World world = {});

  /// What a press would pick, and why. See pick_target().
  [[nodiscard]] Pick preview(const Scene& scene, std::span<Candidate> why = {}) const;

  [[nodiscard]] const Settings& settings() const { return settings_; }
  Error set_settings(const Settings& settings);

  Error set_facing(Degrees facing);
  /// Aims the follow camera at once. The pitch is held to the camera's limits.
  Error set_view(Degrees yaw, Degrees pitch);

  /// Says that the character has been put somewhere else. The next pose is a cut.
  Error teleport(Vec3 position);
  /// Says that `shift` has been added to every position in the world.
  Error shift_origin(Vec3 shift);

  [[nodiscard]] const State& state() const { return state_; }
  /// Takes a copy of state() or the result of load_state(). Call step() next.
  void restore(const State& state) { state_ = state; }

 private:
  State state_{};
  Settings settings_{};
  detail::Shot shot_{};
  detail::Memo memo_{};
  Error bad_settings_{};
};

}  // namespace bearing
