// Every feature together. Each frame: step(), move the body, then place_camera().
#pragma once

#include <span>

#include "bearing/body.hpp"
#include "bearing/cuts.hpp"
#include "bearing/directing.hpp"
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
  List<Target> target_list{};       ///< Read instead of `targets`, unless it is empty.
  List<FixedCamera> camera_list{};  ///< The same for `cameras`.
  Sink<Candidate> why_list{};       ///< Written by preview() when its `why` is empty.
  Floor floor{};
  Vec3 up{0, 1, 0};  ///< Of any length. A sudden change is a cut.
  std::span<const Zone> zones{};
  List<Zone> zone_list{};  ///< Read instead of `zones`, unless it is empty.
};

/// What the body should do. Vectors are in world space, and all but `move` and `carry` lie on the
/// ground.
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
  /// Yaws are measured in axes that this turns into the world's. It is no turn while up is +Y.
  Quat frame{};
  Vec3 forward{0, 0, -1};  ///< The facing as a direction.
  float aiming = 0;        ///< 0 to 1, as the camera comes to the shoulder.
  bool blending = false;   ///< The picture is on its way to `camera`.
  bool lunging = false;
  TargetId soft_target = 0;    ///< With no lock, the one that an attack should go for.
  TargetId assist_target = 0;  ///< The one in sight that aim assist has in hand.
  // For a blend tree. Each Vec2 is to the body's right and ahead.
  Vec2 local_velocity{};  ///< Less what the world is known to stop.
  Degrees turn_rate = 0;  ///< Of the facing through the step, each second.
  Vec2 lean{};            ///< Degrees, into the acceleration.
  // For a game that reports its body.
  Vec3 move{};   ///< The displacement with the rise or fall, and speed that is kept from a floor.
  Vec3 carry{};  ///< How far the floor carries the body besides.
  float vertical_speed = 0;  ///< Along up, at the end of the step.
  Mode mode = Mode::walk;
  bool crouching = false;
  bool guards_ledge = false;  ///< This move should stop at an edge.
  ZoneId zone = 0;            ///< The one that applies.
};

struct Directions {
  Degrees facing = 0;
  Degrees control_yaw = 0;
  Degrees view_yaw = 0;  ///< The follow camera's, whether or not it is active, and with no shake.
  Degrees view_pitch = 0;
};

/// A point on the path ahead.
struct PathPoint {
  Error error{};
  Vec3 position{};
  Vec3 velocity{};
  Degrees facing = 0;
};

/// A jolt to the picture.
struct Shake {
  float amount = 0;  ///< 0 to 1.
  Vec3 kick{};       ///< Throws the view this way and back. A length of 1 is a full one.
  Vec3 from{};       ///< Where it happened, if `reach` is above 0.
  float reach = 0;   ///< It fades with the character's distance, to nothing this far away.
};

/// Where a shot goes.
struct AimResult {
  Error error{};
  Vec3 point{};          ///< Under the crosshair, beyond the character; at most aim.range away.
  Vec3 hit{};            ///< Where a shot at that point from the muzzle ends.
  bool found = false;    ///< `point` is on something.
  bool blocked = false;  ///< Something nearer stops the shot.
};

namespace detail {
// The change from one camera to the next.
struct Blend {
  Mount from{};
  CameraId camera = follow_camera;  // The one that is being left.
  Timer clock{};
  float duration = 0;  // 0 when there is no blend.
  Degrees turn = 0;    // Of the view from one end to the other, the way round that was chosen.
  Degrees round = 0;   // What the path turns round the character besides.
  BlendEase ease = BlendEase::in_out;
  bool tethered = false;  // It is kept in sight of the character, as the follow camera is.
  bool ends_in_sight = false;
  std::uint8_t tuck = 0;  // Percent of its arm that it draws in before it goes round.
};

// Which way the game has pointed things since the last step. Each outranks the one before.
enum class Pointed : std::uint8_t { nothing, body, view };

struct Tremor {
  float wanted = 0;
  float level = 0;
  Timer phase{};
  Vec3 kick{};
  Vec3 kick_speed{};
};

// What has been learnt from where the body really went.
struct Footing {
  Vec2 asked{};   // The last step's travel.
  Vec2 wall{};    // Into what stops the body. Its length is the share that is stopped.
  Vec2 lagged{};  // The real velocity, smoothed.
};

struct Assist {
  TargetId target = 0;
  Vec3 point{};
};
}  // namespace detail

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
  float last_body_dt = 0;
  Vec3 placed_position{};
  Quat frame{};
  detail::Blend blend{};
  detail::Tremor tremor{};
  detail::Footing footing{};
  detail::Assist assist{};
  std::uint8_t assist_turn = 0;
  bool placed = true;
  bool teleported = false;  // Since the last step.
  detail::Pointed pointed = detail::Pointed::nothing;
  // From here on is what a program has to ask for, so the C structs of old releases need no room.
  detail::BodyState body{};
  detail::GroupState group{};
  detail::TalkState talk{};
  detail::ZoneState zone{};
};

class BEARING_API Controller {
 public:
  Controller() = default;

  /// With bad settings every step is refused, naming the setting, until good ones are set.
  explicit Controller(const Settings& settings);

  /// A `dt` of 0 is a pause, and one above 0.25 counts as 0.25.
  Motion step(float dt, const Input& input, const Scene& scene);

  /// Makes the last step's move with Bearing's capsule mover, and reports it. With no move to make,
  /// as after a teleport, it only finds the floor.
  BodyResult move_body(Vec3 position, World world);

  /// For a game with a mover of its own: says what the last step's move met.
  BodyResult report(const Contact& contact);

  /// The mover alone, on this controller's settings.
  [[nodiscard]] BodyResult move_capsule(const CapsuleMove& move, World world) const;

  /// Call after each step, once the game has moved the character.
  PlacedCamera place_camera(Vec3 position, World world = {});

  /// What a press would pick, and why. See pick_target().
  [[nodiscard]] Pick preview(const Scene& scene, std::span<Candidate> why = {}) const;

  /// Where the character will be in 0 to 4 of its own `seconds` if the sticks and the held buttons
  /// stay as in `input`, for motion matching. It asks the world nothing, but for the
  /// crosshair's ray if `input` begins or ends aiming.
  [[nodiscard]] PathPoint path_ahead(float seconds, const Input& input, const Scene& scene) const;

  /// What lies under the crosshair as the camera was last placed, shake apart, and what a shot at
  /// it from `muzzle` would hit. It casts two rays. A fixed camera has no crosshair, so there the
  /// aim is at the locked target, or else along the facing.
  [[nodiscard]] AimResult aim(Vec3 muzzle, World world = {}) const;

  /// As blend() between the last two poses, but with the view turned by all of the mouse so far.
  /// `mouse` is what has gathered for the next step, and must still be passed to it.
  [[nodiscard]] PlacedCamera draw_camera(const CameraPose& before, const CameraPose& after,
                                         float fraction, Vec2 mouse, World world = {}) const;

  Error add_shake(const Shake& shake);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  Error set_settings(const Settings& settings);

  Error set_facing(Degrees facing);
  /// Aims the follow camera at once. The pitch is held to the camera's limits.
  Error set_view(Degrees yaw, Degrees pitch);
  /// Turns the follow camera by so much, as a look would. It is not a cut.
  Error turn_view(Degrees right, Degrees up);
  /// Lays the axes that yaws are measured in, for a play that does not begin with +Y up.
  Error set_frame(Quat frame);

  [[nodiscard]] Directions get_directions() const {
    return {state_.move.facing, state_.cuts.control_yaw, state_.follow.view.yaw,
            state_.follow.view.pitch};
  }

  /// Says that the character has been put somewhere else. It ends a dodge or a lunge, and the next
  /// pose is a cut.
  Error teleport(Vec3 position);
  Error teleport_facing(Vec3 position, Degrees facing);
  /// Says that `shift` has been added to every position in the world.
  Error shift_origin(Vec3 shift);

  [[nodiscard]] const State& state() const { return state_; }
  /// Takes a copy of state() or the result of load_state(). Call step() next.
  void restore(const State& state);

 private:
  State state_{};
  Settings settings_{};
  Error bad_settings_{};
};

}  // namespace bearing
