// Everything a designer can tune. `Settings{}` is playable. Units, ranges and help are in
// settings_table() and in docs/settings.md, which is made from it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "bearing/types.hpp"

namespace bearing {

enum class Travel : std::uint8_t { stick, facing, tank };
enum class StrafeMode : std::uint8_t { off, lock, hold };
enum class LockLook : std::uint8_t { switch_targets, free_look };
enum class LockStick : std::uint8_t { target, screen };
enum class CutSource : std::uint8_t { stick, travel };
/// `preset` is for a camera that takes its rule from the settings.
enum class CutRule : std::uint8_t { keep, ease, switch_over, leave, preset };
enum class Avoid : std::uint8_t { smooth, snap };
/// `preset` is for a camera that takes its ease from the settings.
enum class Ease : std::uint8_t { preset, in_out, in, out, linear };
enum class BlendEase : std::uint8_t { in_out, in, out, linear };
enum class Returns : std::uint8_t { along_controls, as_left };
enum class MouseAxis : std::uint8_t { as_stick, normal, inverted };
enum class DodgePath : std::uint8_t { round, straight };
enum class LockButton : std::uint8_t { toggle, hold };
enum class FloorSpeed : std::uint8_t { all, not_downward, none };

struct MoveSettings {
  float speed = 5;
  float sprint_speed = 8;
  float acceleration = 40;
  Degrees turn_rate = 720;
  Travel travel = Travel::stick;
  float dead_zone = 0.15F;
  float stopping = -1;
  float air_control = 1;
  float snap_back = 0.07F;
  Degrees lean = 20;
};

struct LookSettings {
  float dead_zone = 0.15F;
  Degrees yaw_rate = 180;
  Degrees pitch_rate = 120;
  bool invert_x = false;
  bool invert_y = false;
  MouseAxis mouse_x = MouseAxis::as_stick;
  MouseAxis mouse_y = MouseAxis::as_stick;
  Degrees soft_pitch = 0;
  float mouse_scale = 1;
  float outer_dead_zone = 0;
  float curve = 1;
  float ramp_scale = 1;
  float ramp_time = 0.4F;
};

struct DodgeSettings {
  float distance = 3;
  float duration = 0.4F;
  float curve = 0;
  DodgePath locked = DodgePath::round;
  bool in_air = true;
};

struct CameraSettings {
  float distance = 4.5F;
  float max_distance = 9;
  float height = 1.5F;
  float shoulder = 0;
  Degrees min_pitch = -70;
  Degrees max_pitch = 60;
  Degrees fov = 60;
  float aspect = 1.7778F;
  float lag = 0.08F;
  float strafe_lag = 0.02F;
  float swing = 0;
  float radius = 0.25F;
  LayerMask collision_mask = all_layers;
  Avoid avoid = Avoid::smooth;
  bool automatic = true;
  float near_plane = 0;
  float avoid_speed = 14;
  float return_delay = 0.35F;
  float hide_time = 0.4F;
  float fade_distance = 1.2F;
  float trail_limit = 0.65F;
  float vertical_lag = -1;
  float jump_hold = 0;
  Degrees fall_pitch = 0;
  float look_ahead = 0;
  Degrees rest_pitch = -15;
  float rest_delay = 1.5F;
  float rest_lag = 0;
  float slope_follow = 0;
  float low_distance = 1;
  float high_distance = 1;
  Degrees low_fov = 0;
  Degrees high_fov = 0;
  float zoom_min = 1.5F;
  float zoom_max = 9;
  bool first_person = false;
};

struct StrafeSettings {
  StrafeMode mode = StrafeMode::off;
  Degrees swing_rate = 360;
  Degrees swing_done = 2.8648F;
  float swing_cancel = 0.3F;
  float swing_limit = 2;
  Degrees backpedal_on = 110;
  Degrees backpedal_off = 100;
  Degrees max_hip_yaw = 70;
};

struct LockOnSettings {
  float acquire_range = 20;
  Degrees acquire_angle = 60;
  float break_range = 25;
  float lost_sight_time = 1;
  LayerMask sight_mask = all_layers;
  bool auto_next = false;
  LockLook look = LockLook::switch_targets;
  Degrees switch_flick = 8;
  Degrees switch_angle = 90;
  Degrees in_line_angle = 8;
  float switch_cooldown = 0.3F;
  float recenter_delay = 0.8F;
  Degrees view_turn_rate = 540;
  Degrees pitch_offset = 15;
  float pitch_distance = 4;
  Degrees max_pitch = 25;
  LockStick stick = LockStick::target;
  float sideways_scale = 0.65F;
  float back_scale = 0.5F;
  float min_distance = 0.8F;
  float view_ease = 0.1F;
  float steady = 0.35F;
  Degrees widen = 25;
  float peek = 1.2F;
  float distance_weight = 0;
  bool on_screen_only = false;
  bool recenter_on_miss = true;
  LockButton button = LockButton::toggle;
};

struct CutSettings {
  CutRule controls = CutRule::keep;
  Degrees keep_if_turned_by = 10;
  float stopped_below = 0.2F;
  float stopped_for = 0.1F;
  Degrees let_go_when_turned_by = 60;
  float let_go_over = 0.25F;
  float keep_at_most = 0;
  float ease_over = 0.5F;
  CutSource source = CutSource::stick;
  float border = 0.3F;
  float blend = 0;
  BlendEase blend_ease = BlendEase::in_out;
  Returns returns = Returns::along_controls;
};

struct AimSettings {
  float distance = 1.8F;
  float shoulder = 0.6F;
  Degrees fov = 45;
  float blend = 0.2F;
  float look_scale = 0.5F;
  float speed_scale = 0.6F;
  float range = 100;
  LayerMask mask = all_layers;
};

struct ShakeSettings {
  float scale = 1;
  Degrees angle = 3;
  float frequency = 14;
  float duration = 0.9F;
};

struct SoftLockSettings {
  float range = 0;
  Degrees angle = 60;
};

struct AssistSettings {
  Degrees angle = 0;
  float range = 40;
  float slow = 0.5F;
  float follow = 0.5F;
};

struct BodySettings {
  float height = 1.8F;
  float radius = 0.35F;
  float step_height = 0.3F;
  Degrees max_slope = 50;
  float crouch_height = 1.1F;
  float crouch_speed = 2.5F;
  float swim_speed = 3;
  float swim_depth = 1.3F;
  float fly_speed = 8;
  float push_force = 400;
  LayerMask collision_mask = all_layers;
  bool ledge_guard = false;
};

struct JumpSettings {
  float height = 1.2F;
  float gravity = 20;
  float grace = 0.1F;
  float air_jumps = 0;
  float release_scale = 1;
  float fall_scale = 1;
  float max_fall_speed = 0;
  FloorSpeed floor_speed = FloorSpeed::all;
};

struct Settings {
  MoveSettings move{};
  LookSettings look{};
  DodgeSettings dodge{};
  CameraSettings camera{};
  StrafeSettings strafe{};
  LockOnSettings lock_on{};
  CutSettings cuts{};
  AimSettings aim{};
  ShakeSettings shake{};
  SoftLockSettings soft_lock{};
  AssistSettings assist{};
  BodySettings body{};
  JumpSettings jump{};
};

/// Names the first setting that is out of its range or at odds with another.
BEARING_API Error validate(const Settings& settings);

namespace presets {
BEARING_API Settings platformer();
BEARING_API Settings shooter();
BEARING_API Settings action_rpg();
BEARING_API Settings duel();
BEARING_API Settings tank();
BEARING_API Settings adventure();
BEARING_API Settings melee();
}  // namespace presets

struct Preset {
  const char* name;
  Settings settings;
};

/// Every preset under the name that files use, "default" first.
BEARING_API std::span<const Preset> preset_table();

enum class SettingType : std::uint8_t { number, flag, choice, layers };

/// One row of the table that files, sliders, the reference page and the bindings are made from.
struct SettingInfo {
  const char* key;  ///< Such as "move.speed".
  SettingType type;
  const char* unit;
  float min;  ///< Of a number.
  float max;
  const char* rule;                      ///< Such as "must be 0 to 1".
  std::span<const char* const> choices;  ///< In the order of their values.
  const char* help;
  std::uint16_t offset;           ///< For get() and set() alone.
  const char* same_as = nullptr;  ///< If set, a value below 0 stands for this other key's value.
};

BEARING_API std::span<const SettingInfo> settings_table();

/// Null for an unknown key.
BEARING_API const SettingInfo* find_setting(std::string_view key);

/// Any setting as a number: a flag is 0 or 1, a choice its place in the list, layers their bits.
BEARING_API double get(const Settings& settings, const SettingInfo& setting);

/// Checks this setting's own range. Call validate() after the last change, for pairs of settings.
BEARING_API Error set(Settings& settings, const SettingInfo& setting, double value);

}  // namespace bearing
