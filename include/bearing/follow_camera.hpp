// The camera that the player steers, on an arm behind the character.
#pragma once

#include <array>

#include "bearing/settings.hpp"
#include "bearing/world.hpp"

namespace bearing {

// These hold nothing in world space, so a teleport or a shift of the origin cannot make them swoop.
namespace detail {
// What turns the view of its own accord, until the player looks.
enum class Errand : std::uint8_t { none, recenter, level };

struct View {
  Degrees yaw = 0;
  Degrees pitch = -15;
  float rested = 1e9F;  // Seconds since the player last looked.
  Degrees recenter_yaw = 0;
  Vec2 speed{};      // Of a lock's turn, in degrees a second.
  Vec3 slack{};      // From the target to the steadier point that a lock looks at.
  Vec2 mouse{};      // The last step's turn by the mouse.
  Degrees turn = 0;  // Its turn by everything else.
  float ramped = 0;  // Seconds at full tilt; negative to the left.
  Errand errand = Errand::none;
  bool locked = false;
  bool by_mouse = false;  // The player last looked with the mouse.
  bool towed = false;     // When the last step ended.
};

struct Sights {
  float raised = 0;  // 0 to 1, evenly in time.
  float swapped = 0;
  float range = 0;    // On the ground, from the pivot to what was under the crosshair.
  float in_head = 0;  // 0 to 1, evenly in time, on the way to first person.
  bool held = false;
  bool other_side = false;
  std::array<std::uint8_t, 2> spare{};
};

struct Arm {
  Vec3 trail{};
  Vec2 lead{};
  float rise = 0;  // Since leaving the ground.
  float held = 0;  // The part of that rise which the camera sits out.
  Vec2 slope{};    // Lately, metres on the ground and up.
  float distance = 0;
  float wanted_distance = 0;
  float zoom = 0;
  float height = 0;
  float shoulder = 0;
  Degrees fov = 0;
  float lag = 0;
  float side_lag = 0;
  float framing = 0;
  float peek = 0;
  float wanted_peek = 0;
  float aim_distance = 0;
  float aim_shoulder = 0;
  Degrees aim_fov = 0;
  float radius = 0;  // This and the next three follow their settings, so that a change is no jump.
  float near_plane = 0;
  float trail_stiffness = 0;  // One over camera.trail_limit.
  float smooth = 1;           // 0 for snap.
  float floor_depth = -1;     // Below the feet; negative while the arm is above them.
  bool started = false;
  bool cut = true;
  bool new_subject = false;
  bool airborne = false;
};

struct Clearance {
  static constexpr std::uint8_t lean_steps = 6;  // Each way from none.

  Vec3 offset{};     // Of the camera from the feet, as is the next.
  Vec3 seen_from{};  // The pivot when the arm was last clear.
  Vec3 given{};      // From where its shot wanted the camera to where it is.
  Vec3 place{};      // To the right of the shot's arm, above it, and along it.
  Vec3 speed{};      // Of that.
  Degrees spin = 0;  // Of the shot, each second.
  Degrees yaw = 0;   // Of the last shot, as are the next two.
  Degrees pitch = 0;
  float aimed = 0;
  Degrees tilt = 0;  // Of the picture, to show a locked target, as is the next.
  Degrees widened = 0;
  float pace = 0;  // The character's speed of late.
  float roomy_for = 0;
  float hidden_for = 0;
  float search_clock = 0;
  std::array<std::uint8_t, 2> lean{lean_steps, lean_steps};  // From the left and from below.
  bool placed = false;
  bool held_in = false;
  bool travels = false;  // The last shot was on its way to another camera.
  bool hidden = false;
  std::array<std::uint8_t, 2> spare{};
};
}  // namespace detail

/// Plain bytes. Set `view.yaw` and `view.pitch` to aim it; the rest is private to the library.
struct FollowCameraState {
  detail::View view{};
  detail::Arm arm{};
  detail::Sights sights{};
  detail::Clearance clearance{};
  std::uint32_t inside_target = 0;  // As the last step found it.
};

struct FollowCameraInput {
  Vec3 position{};  ///< The character's feet, after the game has moved them.
  Vec3 travel{};    ///< How far they moved in this step. Leave out a teleport.
  Vec2 look{};      ///< Raw.
  Vec2 mouse{};     ///< Degrees.
  bool strafing = false;
  bool locked = false;  ///< Turn to `target` and keep it in frame.
  Vec3 target{};
  World world{};
  bool aim = false;  ///< This and the next three are as in Input.
  bool swap_shoulder = false;
  bool airborne = false;
  float zoom = 0;
  float target_radius = 0;
};

BEARING_API PlacedCamera step_follow_camera(const Settings& settings, FollowCameraState& state,
                                            float dt, const FollowCameraInput& input);

}  // namespace bearing
