// Choosing a target, switching it and losing it.
#pragma once

#include <array>
#include <span>

#include "bearing/events.hpp"
#include "bearing/input.hpp"
#include "bearing/list.hpp"
#include "bearing/settings.hpp"
#include "bearing/world.hpp"

namespace bearing {

namespace detail {
enum class Way : std::uint8_t { none, left, right, down, up };
}

/// Plain bytes, private to the library.
struct LockState {
  TargetId target = 0;
  std::uint32_t last_index = 0;
  Vec3 point{};
  detail::Timer unseen{};
  float cooldown = 0;
  Vec2 flick_now{};
  Vec2 flick_before{};
  float flick_age = 0;
  detail::Way stick_spent = detail::Way::none;
  bool hidden = false;
  detail::Way mouse_spent = detail::Way::none;
  bool held = false;
  float mouse_rest = 0;
  float radius = 0;
  TargetId soft = 0;
  std::uint8_t soft_turn = 0;
  std::array<std::uint8_t, 3> spare{};
};

struct Candidate;

/// Who is choosing, and among what.
struct LockScene {
  Vec3 position{};  ///< The character's feet.
  Degrees facing = 0;
  CameraPose camera{};  ///< Its position, forward, up and fov are read.
  /// The player does not aim this camera, so a press picks by the facing, and a flick's left and
  /// right are the screen's.
  bool fixed_camera = false;
  std::span<const Target> targets{};
  World world{};
  List<Target> target_list{};  ///< Read instead of `targets`, unless it is empty.
  Sink<Candidate> why_list{};  ///< Written by pick_target() when its `why` is empty.
};

struct LockResult {
  Error error{};
  TargetId target = 0;
  Vec3 point{};
  Degrees view_yaw = 0;  ///< Where a following camera should look; 0 with no target.
  Degrees view_pitch = 0;
  Events events{};
  TargetId soft_target = 0;  ///< As in Motion. The stick is read in the camera's yaw.
};

BEARING_API LockResult step_lock(const Settings& settings, LockState& state, float dt,
                                 const Input& input, const LockScene& scene);

enum class Verdict : std::uint8_t {
  picked,
  invalid,  ///< Its id is 0, or one of its values is out of range.
  too_far,
  too_wide,
  hidden,
  less_central,
  farther,    ///< As central as the pick.
  higher_id,  ///< As central and as near as the pick.
  behind,     ///< It is behind the character's back, and the pick is not.
  off_screen,
  outscored,  ///< At least as central as the pick, but it loses by distance or weight.
};

/// Null for a value that is not in the list.
BEARING_API const char* name(Verdict verdict);

struct Candidate {
  TargetId id = 0;
  Degrees angle = 0;
  float distance = 0;  ///< To its edge.
  Verdict verdict = Verdict::invalid;
  float score = 0;  ///< (angle + lock_on.distance_weight * distance) / weight. The least wins.
};

struct Pick {
  Error error{};
  TargetId target = 0;
};

/// What a press would pick. `why` is filled for as many targets as it has room for, in their
/// order, at the cost of one more ray for each that is in range and in the cone.
BEARING_API Pick pick_target(const Settings& settings, const LockScene& scene,
                             std::span<Candidate> why = {});

}  // namespace bearing
