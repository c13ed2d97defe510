// Chooses a rigged model's clips, their weights and their times. The engine's mixer plays them.
// bearing.hpp leaves this out, since a game may have an Animator of its own.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "bearing/controller.hpp"

namespace bearing {

/// What a clip is for. `crouch` and `tread` are at rest, on the ground and in water.
enum class ClipRole : std::uint8_t {
  idle,
  walk,
  run,
  sprint,
  back,
  left,
  right,
  jump,
  fall,
  land,
  dodge,
  dodge_back,
  dodge_left,
  dodge_right,
  crouch,
  crouch_walk,
  swim,
  tread,
  aim
};
inline constexpr std::size_t clip_role_count = 19;

/// The index of the plainest name for a role, or -1.
BEARING_API std::int32_t find_clip(ClipRole role, std::span<const char* const> names);

/// The bones that are looked for. `spine` and all under it are the body above the waist.
enum class ModelJoint : std::uint8_t {
  hips,
  spine,
  chest,
  head,
  left_thigh,
  right_thigh,
  left_foot,
  right_foot,
  left_toe,
  right_toe,
  left_hand,
  right_hand
};
inline constexpr std::size_t model_joint_count = 12;

/// A clip is measured at this many even moments, from its very start to its very end.
inline constexpr std::size_t clip_moments = 65;

/// A model's bones, or its nodes if it has no skin. Model space has +Y up.
struct ModelBones {
  std::span<const char* const> names{};
  std::span<const std::int32_t> parents{};  ///< Each an earlier bone, or -1.
  std::span<const Vec3> positions{};        ///< At rest, in model space.
};

struct ModelFit {
  float mesh_height = 0;  ///< Counts only if the bones do not show the height.
  float body_height = 0;  ///< A model under half or over twice this is scaled to it. 0 is never.
  float swim_depth = 0;   ///< A swimmer's head is put this far above the feet. 0 leaves it.
  Vec3 forward{};         ///< Zero finds it from the legs, or else takes +Z.
};

struct ModelJoints {
  Error error{};
  std::array<std::int32_t, model_joint_count> bones{};  ///< By ModelJoint; -1 for none.
};

/// What the body is doing. All but the last two have these names in a Motion or its gait.
struct AnimatorInput {
  Vec2 local_velocity{};
  Vec2 lean{};
  Degrees turn_rate = 0;
  float vertical_speed = 0;
  float dodge_progress = 0;
  float aiming = 0;
  Mode mode = Mode::walk;
  bool dodging = false;
  bool crouching = false;
  bool backpedal = false;
  bool airborne = false;
  Degrees aim_pitch = 0;
};

/// A clip of the game's own, played over the rest.
struct ClipAction {
  std::int32_t clip = 0;  ///< -1 ends the action that is playing.
  float duration = 0;
  float rate = 1;
  bool upper_body = false;
  bool loop = false;
  bool hold = false;  ///< It stays in its last pose until it is ended.
};

/// One clip at one time. A clip may be in several layers.
struct ClipLayer {
  std::int32_t clip = 0;
  float time = 0;
  float rate = 0;          ///< The clip's seconds for each second of this step.
  float weight = 0;        ///< Below the waist. What the layers leave of 1 is the rest pose.
  float upper_weight = 0;  ///< Above it.
};

struct AnimatedPose {
  Error error{};
  std::uint32_t layer_count = 0;
  std::array<ClipLayer, 16> layers{};
  // These take model space to the character's, which faces -Z: scale, then turn, then move.
  float scale = 1;
  Quat rotation{};
  Vec3 offset{};
  // After mixing, turn these joints in this order, each about itself in the axes of model space.
  Quat spine_turn{};
  Quat chest_turn{};
  Quat head_turn{};
  bool acting = false;  ///< An action is playing.
};

namespace detail::animation {
// Lengths and directions are those of the model once it is scaled and faces -Z.
struct Clip {
  std::int32_t index = -1;
  float duration = 0;
  bool closes = true;  // It ends as it begins.
  bool paced = false;  // Its stride was measured, and not guessed.
  Vec2 stride{};       // The ground that two steps cover.
  float strides = 1;   // In the whole clip.
  float lead = 0;      // Strides from its start until the left foot is foremost.
  Degrees twist = 0;   // Of the hips, on average.
  Degrees tilt = 0;    // Their bow forward.
  float head = 0;      // Its mean height.
  float start = 0;     // Seconds until a jump leaves the ground, or a landing meets it.
  float peak = 0;      // And until the feet are highest, or a landing's hips lowest.
  std::array<float, clip_moments> covered{};  // The share of its ground, by each moment.
  std::array<Vec3, clip_moments> strayed{};   // How far it has taken the hips off the body.
};

struct Model {
  std::array<Vec3, model_joint_count> rest{};
  std::array<bool, model_joint_count> found{};
  Degrees facing = 0;
  bool guessed_facing = false;
  float scale = 1;
  float height = 0;
  float swim_depth = 0;
  std::array<Clip, clip_role_count> clips{};
};

struct Spring {
  float value = 0;
  float speed = 0;
};

enum class Timing : std::uint8_t { loop, once, stride, dodge };

// A clip that is playing or fading.
struct Voice {
  std::optional<ClipRole> role{};    // None for an action.
  std::optional<ClipRole> source{};  // The role whose clip it plays.
  Timing timing = Timing::loop;
  bool leaving = false;  // A fresh start has taken its place.
  std::int32_t clip = -1;
  float time = 0;
  float end = 0;
  float rate = 1;
  Spring lower{};
  Spring upper{};
};

enum class Way : std::uint8_t { ahead, back, left, right };

// What is remembered of the body.
struct Memory {
  Way way = Way::ahead;
  std::optional<ClipRole> dodge{};
  float dodge_progress = 0;
  float air_time = 0;
  float vertical_speed = 0;
  bool jumped = false;
  float landing = 0;  // How hard, from 0 to 1.
  float landed_for = 0;
};

struct Mix {
  std::array<Voice, 16> voices{};
  std::uint32_t count = 0;
  std::optional<ClipAction> action{};
  float acted_for = 0;
  float phase = 0;  // In strides, shared by every cycle.
  Spring cadence{};
};

struct Posture {
  Spring hips{};
  Spring whole{};
  Spring lean_right{};
  Spring lean_ahead{};
  Spring dive{};
  Spring pitch{};
  Spring stoop{};
  Spring squared{};
};
}  // namespace detail::animation

/// Call set_model(), then set_clip() for each role that has a clip, and then step() each frame.
/// It is plain bytes, so a copy serves another character with the same model.
class BEARING_API Animator {
 public:
  /// Finds the joints, the facing and the size, and forgets all else.
  ModelJoints set_model(const ModelBones& bones, const ModelFit& fit);

  /// `samples` holds every joint's place in model space at the first of the clip_moments, then at
  /// the next, and so on. Those of a joint that was not found are not used. A `clip` of -1 takes
  /// the role away, and needs no samples. An action and the other roles play on.
  Error set_clip(ClipRole role, std::int32_t clip, float duration, std::span<const Vec3> samples);

  /// From 0, each thing that the model lacks and what is done about it. Null at the end.
  [[nodiscard]] const char* lack(std::size_t index) const;

  Error play(const ClipAction& action);

  /// `dt` is the body's own time, so slow motion slows it.
  AnimatedPose step(float dt, const AnimatorInput& input);

 private:
  detail::animation::Model model_{};
  detail::animation::Memory memory_{};
  detail::animation::Mix mix_{};
  detail::animation::Posture posture_{};
};

}  // namespace bearing
