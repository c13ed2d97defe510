// The camera that the player steers, on an arm behind the character.
#pragma once

#include <array>

#include "bearing/settings.hpp"
#include "bearing/world.hpp"

namespace bearing {

namespace detail {
struct View {
  Degrees yaw = 0;
  Degrees pitch = -15;
  float rested = 1e9F;  // Seconds since the player last looked.
  Degrees recenter_yaw = 0;
  bool recentering = false;
  std::array<std::uint8_t, 3> spare{};
};

// Holds nothing in world space, so a teleport or a shift of the origin cannot make it swoop.
struct Arm {
  Vec3 trail{};
  float extension = 1;
  float distance = 0;
  float wanted_distance = 0;
  float height = 0;
  float shoulder = 0;
  Degrees fov = 0;
  float lag = 0;
  float side_lag = 0;
  float framing = 0;
  bool started = false;
  bool cut = true;
  bool new_subject = false;
  std::uint8_t spare = 0;
};
}  // namespace detail

/// Plain bytes. Set `view.yaw` and `view.pitch` to aim it; the rest is private to the library.
struct FollowCameraState {
  detail::View view{};
  detail::Arm arm{};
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
};

BEARING_API PlacedCamera step_follow_camera(const Settings& settings, FollowCameraState& state,
                                            float dt, const FollowCameraInput& input);

}  // namespace bearing
