#include "bearing/settings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>

#include "bearing/directing.hpp"
#include "state/camera_table.hpp"

namespace bearing {
namespace {

struct Range {
  float min;
  float max;
  const char* rule;
  const char* same_as = nullptr;
};

// An open range stops here, so that no product of settings overflows.
constexpr float largest = 1e9F;

constexpr Range any{-largest, largest, "must be a finite number"};
constexpr Range from_0{0, largest, "must be 0 or more"};
constexpr Range above_0{1e-30F, largest, "must be above 0"};
constexpr Range from_0_001{0.001F, largest, "must be 0.001 or more"};
constexpr Range from_0_01{0.01F, largest, "must be 0.01 or more"};
constexpr Range from_0_1{0.1F, largest, "must be 0.1 or more"};
constexpr Range to_0_9{0, 0.9F, "must be 0 to 0.9"};
constexpr Range to_1{0, 1, "must be 0 to 1"};
constexpr Range to_45{0, 45, "must be 0 to 45"};
constexpr Range to_80{0, 80, "must be 0 to 80"};
constexpr Range to_90{0, 90, "must be 0 to 90"};
constexpr Range to_180{0, 180, "must be 0 to 180"};
constexpr Range pitches{-90, 90, "must be -90 to 90"};
constexpr Range to_3{0.05F, 3, "must be 0.05 to 3"};
constexpr Range to_60{0, 60, "must be 0 to 60"};
constexpr Range lens_changes{-60, 60, "must be -60 to 60"};
constexpr Range or_lag{-1, largest, "must be 0 or more, or -1 for camera.lag", "camera.lag"};
constexpr Range or_acceleration{-1, largest, "must be 0 or more, or -1 for move.acceleration",
                                "move.acceleration"};
constexpr Range to_0_25{0, 0.25F, "must be 0 to 0.25"};
constexpr Range either_way{-1, 1, "must be -1 to 1"};
constexpr Range powers{0.25F, 5, "must be 0.25 to 5"};
constexpr Range ramps{1, 10, "must be 1 to 10"};
constexpr Range to_85{0, 85, "must be 0 to 85"};
constexpr Range to_100{0, 100, "must be 0 to 100"};
constexpr Range sizes{1e-3F, 1e3F, "must be 0.001 to 1000"};
constexpr Range fovs{1, 179, "must be 1 to 179"};

constexpr std::array travels{"stick", "facing", "tank"};
constexpr std::array modes{"off", "lock", "hold"};
constexpr std::array looks{"switch_targets", "free_look"};
constexpr std::array sticks{"target", "screen"};
constexpr std::array rules{"keep", "ease", "switch", "leave"};
constexpr std::array sources{"stick", "travel"};
constexpr std::array avoids{"smooth", "snap"};
constexpr std::array eases{"in_out", "in", "out", "linear"};
constexpr std::array mouse_axes{"as_stick", "normal", "inverted"};
constexpr std::array paths{"round", "straight"};
constexpr std::array buttons{"toggle", "hold"};
constexpr std::array floor_speeds{"all", "not_downward", "none"};
constexpr std::array comebacks{"along_controls", "as_left"};

struct Field {
  const char* key;
  std::uint16_t offset;
};

constexpr SettingInfo number(Field field, const char* unit, Range range, const char* help) {
  return {field.key, SettingType::number, unit,         range.min, range.max, range.rule, {},
          help,      field.offset,        range.same_as};
}

constexpr SettingInfo flag(Field field, const char* help) {
  return {field.key, SettingType::flag, "", 0, 1, "must be true or false", {}, help, field.offset};
}

constexpr SettingInfo choice(Field field, std::span<const char* const> choices, const char* rule,
                             const char* help) {
  const auto last = static_cast<float>(choices.size() - 1);
  return {field.key, SettingType::choice, "", 0, last, rule, choices, help, field.offset};
}

constexpr SettingInfo layers(Field field, const char* help) {
  return {field.key, SettingType::layers, "", 0, 0, "must be a list of layers from 0 to 31", {},
          help,      field.offset};
}

#define KEY(member) (Field{#member, offsetof(Settings, member)})

constexpr std::array table{
    number(KEY(move.speed), "m/s", from_0, "Speed at full stick."),
    number(KEY(move.sprint_speed), "m/s", from_0, "Speed at full stick in a sprint."),
    number(KEY(move.acceleration), "m/s²", from_0, "For starting and stopping; 0 is instant."),
    number(KEY(move.turn_rate), "°/s", from_0, "How fast the body turns; 0 is instant."),
    choice(KEY(move.travel), travels, "must be stick, facing or tank",
           "Go where the stick points, go where the body faces, or steer like a tank."),
    number(KEY(move.dead_zone), "", to_0_9, "Radius of the move stick's dead zone."),
    number(KEY(move.stopping), "m/s²", or_acceleration,
           "For stopping; 0 is instant, and -1 takes the acceleration."),
    number(KEY(move.air_control), "", to_1,
           "Share of the acceleration and the turn rate in the air."),
    number(KEY(move.snap_back), "s", to_0_25,
           "A released stick may spring past its centre for this long without turning the body."),
    number(KEY(move.lean), "°", to_90, "The most that the body leans into its acceleration."),

    number(KEY(look.dead_zone), "", to_0_9, "Radius of the look stick's dead zone."),
    number(KEY(look.yaw_rate), "°/s", from_0, "Sideways turn of the view at full stick."),
    number(KEY(look.pitch_rate), "°/s", from_0, "Up and down turn of the view at full stick."),
    flag(KEY(look.invert_x), "Swap left and right, for the stick and the mouse."),
    flag(KEY(look.invert_y), "Swap up and down, for the stick and the mouse."),
    number(KEY(look.soft_pitch), "°", to_90, "The stick slows this near a limit of the pitch."),
    number(KEY(look.outer_dead_zone), "", to_0_9,
           "This outer share of the stick's live travel counts as full tilt."),
    number(KEY(look.curve), "", powers,
           "The tilt is raised to this power; above 1 is finer near the centre."),
    number(KEY(look.ramp_scale), "", ramps,
           "At full tilt the sideways rate grows to this many times."),
    number(KEY(look.ramp_time), "s", from_0, "How long that takes."),
    number(KEY(look.mouse_scale), "", from_0, "The mouse's sensitivity."),
    choice(KEY(look.mouse_x), mouse_axes, "must be as_stick, normal or inverted",
           "The mouse's own left and right."),
    choice(KEY(look.mouse_y), mouse_axes, "must be as_stick, normal or inverted",
           "The mouse's own up and down."),

    number(KEY(dodge.distance), "m", from_0, "Ground that a dodge covers."),
    number(KEY(dodge.duration), "s", from_0_01, "How long a dodge lasts."),
    number(KEY(dodge.curve), "", either_way,
           "0 is an even speed, 1 starts at twice that and slows to rest, and -1 is the reverse."),
    choice(KEY(dodge.locked), paths, "must be round or straight", "How a dodge goes under a lock."),
    flag(KEY(dodge.in_air), "A dodge may start in the air."),

    number(KEY(camera.distance), "m", from_0, "How far behind the pivot the camera sits."),
    number(KEY(camera.max_distance), "m", from_0, "How far it may back off to frame a target."),
    number(KEY(camera.height), "m", from_0, "Height of the pivot above the feet."),
    number(KEY(camera.shoulder), "m", any, "Shift to the right; negative is to the left."),
    number(KEY(camera.min_pitch), "°", pitches, "How far down the view can look."),
    number(KEY(camera.max_pitch), "°", pitches, "How far up the view can look."),
    number(KEY(camera.fov), "°", fovs, "Vertical field of view."),
    number(KEY(camera.aspect), "", from_0_1, "The screen's width over its height."),
    number(KEY(camera.lag), "s", from_0, "Half-life of the camera's trailing; 0 is rigid."),
    number(KEY(camera.strafe_lag), "s", from_0, "The same sideways, while strafing."),
    number(KEY(camera.swing), "", to_1, "How firmly travel tows the view; 1 is a taut rope."),
    number(KEY(camera.radius), "m", from_0, "Room that the camera keeps from the world."),
    layers(KEY(camera.collision_mask), "Layers that stop the camera."),
    choice(KEY(camera.avoid), avoids, "must be smooth or snap",
           "Give way to the world early and gently, or move in at once."),
    flag(KEY(camera.automatic),
         "When off, only a look or a lock turns the view, and nothing shakes it."),
    number(KEY(camera.near_plane), "m", from_0,
           "The engine's near plane; 0 takes room for it from the radius."),
    number(KEY(camera.avoid_speed), "m/s", from_0_1,
           "How fast the camera comes in for the world, for a character of a person's size."),
    number(KEY(camera.return_delay), "s", from_0,
           "How long the way stays clear before it goes back out."),
    number(KEY(camera.hide_time), "s", from_0,
           "The longest that something may hide the character."),
    number(KEY(camera.fade_distance), "m", from_0,
           "Nearer than this the camera is cornered, and a character of a person's size fades."),
    number(KEY(camera.trail_limit), "", to_1,
           "The longest trail, as a share of half the screen's height; 0 is no limit."),
    number(KEY(camera.vertical_lag), "s", or_lag,
           "Half-life of the trailing up and down; -1 takes the lag."),
    number(KEY(camera.jump_hold), "m", from_0,
           "The camera holds its height through a jump this high."),
    number(KEY(camera.fall_pitch), "°", to_90,
           "How far down the view looks in a long fall; 0 leaves it."),
    number(KEY(camera.look_ahead), "s", from_0,
           "The camera leads the character by this much travel."),
    number(KEY(camera.rest_pitch), "°", pitches, "The pitch that the view returns to."),
    number(KEY(camera.rest_delay), "s", from_0, "Time after a look before it returns."),
    number(KEY(camera.rest_lag), "s", from_0, "Half-life of that return; 0 never returns."),
    number(KEY(camera.slope_follow), "", to_1,
           "Share of a slope that is added to the resting pitch."),
    number(KEY(camera.low_distance), "", from_0_1, "Scale of the distance when looking fully up."),
    number(KEY(camera.high_distance), "", from_0_1,
           "Scale of the distance when looking fully down."),
    number(KEY(camera.low_fov), "°", lens_changes,
           "Added to the field of view when looking fully up."),
    number(KEY(camera.high_fov), "°", lens_changes,
           "Added to the field of view when looking fully down."),
    number(KEY(camera.zoom_min), "m", from_0, "The nearest that the player can zoom."),
    number(KEY(camera.zoom_max), "m", from_0, "The farthest that the player can zoom."),
    flag(KEY(camera.first_person), "See from the head. Zooming in to 0 does the same."),

    choice(
        KEY(strafe.mode), modes, "must be off, lock or hold",
        "Never strafe, strafe with a forward-firing item or the button, or with the button only."),
    number(KEY(strafe.swing_rate), "°/s", above_0, "How fast the view swings behind the body."),
    number(KEY(strafe.swing_done), "°", to_45, "The swing ends this near the latched facing."),
    number(KEY(strafe.swing_cancel), "", to_1, "This much sideways look stick ends the swing."),
    number(KEY(strafe.swing_limit), "s", from_0, "The longest that a swing lasts."),
    number(KEY(strafe.backpedal_on), "°", to_180,
           "Travel farther than this from the facing starts a backpedal."),
    number(KEY(strafe.backpedal_off), "°", to_180,
           "Travel nearer than this to the facing ends it."),
    number(KEY(strafe.max_hip_yaw), "°", to_90, "How far the hips turn toward the travel."),

    number(KEY(lock_on.acquire_range), "m", from_0, "How far a press or a flick reaches."),
    number(KEY(lock_on.acquire_angle), "°", to_180,
           "How far from the middle of the view a press reaches."),
    number(KEY(lock_on.break_range), "m", from_0, "The lock breaks beyond this."),
    number(KEY(lock_on.lost_sight_time), "s", from_0,
           "The lock breaks after this long out of sight."),
    layers(KEY(lock_on.sight_mask), "Layers that block sight."),
    flag(KEY(lock_on.auto_next), "Hand the lock on when its target leaves the list."),
    choice(KEY(lock_on.look), looks, "must be switch_targets or free_look",
           "What looking does while locked on."),
    number(KEY(lock_on.switch_flick), "°", from_0_1, "Would-be view turn that makes a flick."),
    number(KEY(lock_on.switch_angle), "°", to_180, "The widest turn to the next target."),
    number(KEY(lock_on.in_line_angle), "°", to_45,
           "Targets this near the next one are in line with it, and the nearest wins."),
    number(KEY(lock_on.switch_cooldown), "s", from_0,
           "Flicks this soon after a switch are dropped."),
    number(KEY(lock_on.recenter_delay), "s", from_0, "Rest before a free look turns back."),
    number(KEY(lock_on.view_turn_rate), "°/s", from_0,
           "How fast the lock turns the view; 0 never turns it."),
    number(KEY(lock_on.pitch_offset), "°", any, "How far below the target the view aims."),
    number(KEY(lock_on.pitch_distance), "m", from_0_001,
           "A nearer target tilts the view as if it were this far."),
    number(KEY(lock_on.max_pitch), "°", to_80,
           "The most that the lock tilts the view, up or down."),
    choice(KEY(lock_on.stick), sticks, "must be target or screen",
           "Whether up on the stick is toward the target or up the screen."),
    number(KEY(lock_on.sideways_scale), "", to_1, "Share of the speed for circling."),
    number(KEY(lock_on.back_scale), "", to_1, "Share of the speed for stepping out."),
    number(KEY(lock_on.min_distance), "m", from_0_001,
           "Stepping in stops this near the target's edge."),
    number(KEY(lock_on.view_ease), "s", from_0,
           "Time for the lock's turn to reach its full rate, and to stop."),
    number(KEY(lock_on.steady), "m", from_0,
           "How far a target's point may sway without shaking the view, for a character of a "
           "person's size."),
    number(KEY(lock_on.widen), "°", to_60,
           "How much the lens may widen to keep a target on screen."),
    number(KEY(lock_on.peek), "m", any,
           "The most that the camera shifts right to see past the character; negative is left."),
    number(KEY(lock_on.distance_weight), "°/m", from_0,
           "In a pick, each metre counts as this far off the middle."),
    flag(KEY(lock_on.on_screen_only), "A press picks only what is on screen."),
    flag(KEY(lock_on.recenter_on_miss),
         "A press with nothing to pick turns the view to the facing."),
    choice(KEY(lock_on.button), buttons, "must be toggle or hold",
           "Whether the lock lasts until a second press, or while the button is down."),

    number(KEY(soft_lock.range), "m", from_0, "How far the soft lock reaches; 0 is off."),
    number(KEY(soft_lock.angle), "°", to_180,
           "How far from the stick, or else the facing, it reaches."),

    number(KEY(assist.angle), "°", to_45, "Aim assist acts this near a target's edge; 0 is off."),
    number(KEY(assist.range), "m", from_0, "How far it reaches."),
    number(KEY(assist.slow), "", to_0_9,
           "Share of the stick's look that it takes away on a target."),
    number(KEY(assist.follow), "", to_1, "Share of a target's motion that the view follows."),

    choice(KEY(cuts.controls), rules, "must be keep, ease, switch or leave",
           "What a cut does to the control yaw."),
    number(KEY(cuts.keep_if_turned_by), "°", to_180,
           "A cut that turns less than this keeps nothing."),
    number(KEY(cuts.stopped_below), "m/s", from_0, "Slower than this counts as still."),
    number(KEY(cuts.stopped_for), "s", from_0, "Being still for this long lets kept controls go."),
    number(KEY(cuts.let_go_when_turned_by), "°", to_180,
           "Turning the stick by more than this lets them go."),
    number(KEY(cuts.let_go_over), "s", from_0, "How long they then take to come round."),
    number(KEY(cuts.keep_at_most), "s", from_0, "The longest they are kept; 0 is no limit."),
    number(KEY(cuts.ease_over), "s", from_0, "How long the ease rule takes to bring them round."),
    choice(KEY(cuts.source), sources, "must be stick or travel",
           "Judge stops and turns by the stick or by the character's movement."),
    number(KEY(cuts.border), "m", from_0, "How far outside a volume the character leaves it."),
    number(KEY(cuts.blend), "s", from_0, "How long a change of camera takes; 0 is a cut."),
    choice(KEY(cuts.blend_ease), eases, "must be in_out, in, out or linear",
           "Which ends of a blend are gentle."),
    choice(KEY(cuts.returns), comebacks, "must be along_controls or as_left",
           "Which way the follow camera looks when it comes back."),

    number(KEY(aim.distance), "m", from_0,
           "How far behind the pivot the camera sits while aiming."),
    number(KEY(aim.shoulder), "m", any, "Its shift to the right; negative is to the left."),
    number(KEY(aim.fov), "°", fovs, "Its vertical field of view."),
    number(KEY(aim.blend), "s", from_0_01, "How long it takes to get there, or to swap shoulders."),
    number(KEY(aim.look_scale), "", from_0, "Share of the look, by stick or mouse, while aiming."),
    number(KEY(aim.speed_scale), "", to_1, "Share of the speed while aiming."),
    number(KEY(aim.range), "m", from_0_001, "How far the crosshair reaches."),
    layers(KEY(aim.mask), "Layers that stop a shot."),

    number(KEY(shake.scale), "", to_1, "The player's share of every shake and kick; 0 is none."),
    number(KEY(shake.angle), "°", to_45, "How far a full shake or kick turns the picture."),
    number(KEY(shake.frequency), "Hz", to_60, "How fast it shakes."),
    number(KEY(shake.duration), "s", to_3, "How long a full shake takes to die away."),

    number(KEY(body.height), "m", sizes, "Height of the body's capsule."),
    number(KEY(body.radius), "m", sizes, "Its radius."),
    number(KEY(body.step_height), "m", from_0, "The tallest step that it walks up or down."),
    number(KEY(body.max_slope), "°", to_85, "The steepest slope that it stands on."),
    number(KEY(body.crouch_height), "m", from_0,
           "Its height in a crouch, as far as its shape allows."),
    number(KEY(body.crouch_speed), "m/s", from_0, "The most speed in a crouch."),
    number(KEY(body.swim_speed), "m/s", from_0, "Speed at full stick in water."),
    number(KEY(body.swim_depth), "m", from_0,
           "It swims in water this deep, and floats with its feet this far down."),
    number(KEY(body.fly_speed), "m/s", from_0, "Speed at full stick in flight."),
    number(KEY(body.push_force), "N", from_0, "How hard it pushes loose objects."),
    layers(KEY(body.collision_mask), "Layers that stop the body."),
    flag(KEY(body.ledge_guard), "A dodge, a lunge or root motion stops at an edge."),

    number(KEY(jump.height), "m", from_0, "How high a jump goes; 0 is no jumping."),
    number(KEY(jump.gravity), "m/s²", from_0, "The pull on the body in the air."),
    number(KEY(jump.grace), "s", from_0,
           "A press still counts this long after leaving the ground, or before landing."),
    number(KEY(jump.air_jumps), "", to_100, "How many more jumps it has in the air, rounded down."),
    number(KEY(jump.release_scale), "", to_1,
           "Share of the upward speed that is left when the button is let go."),
    number(KEY(jump.fall_scale), "", from_0_1,
           "Gravity is this many times as strong on the way down."),
    number(KEY(jump.max_fall_speed), "m/s", from_0, "The fastest fall; 0 is no limit."),
    choice(KEY(jump.floor_speed), floor_speeds, "must be all, not_downward or none",
           "How much of a moving floor's velocity the body keeps when it leaves."),
};

#undef KEY

template <class T>
T read(const Settings& settings, const SettingInfo& setting) {
  T value{};
  std::memcpy(&value, reinterpret_cast<const std::byte*>(&settings) + setting.offset, sizeof value);
  return value;
}

template <class T>
void write(Settings& settings, const SettingInfo& setting, T value) {
  std::memcpy(reinterpret_cast<std::byte*>(&settings) + setting.offset, &value, sizeof value);
}

Error check(const SettingInfo& setting, double value) {
  if (setting.type == SettingType::number) {
    const bool open = setting.max == largest;
    if (open && std::isfinite(value) &&
        (value > largest || (value < -largest && setting.min < 0))) {
      return {setting.key, "must be within 1e9 of 0"};
    }
    // Compared as the float it will be, or 0.9 would be above the float nearest to 0.9.
    if (std::abs(value) <= largest && static_cast<float>(value) >= setting.min &&
        static_cast<float>(value) <= setting.max) {
      return {};
    }
  } else {
    const double most = setting.type == SettingType::layers ? double{all_layers} : setting.max;
    if (value >= 0 && value <= most && value == static_cast<std::uint32_t>(value)) return {};
  }
  return {setting.key, setting.rule};
}

}  // namespace

std::span<const SettingInfo> settings_table() { return table; }

std::span<const SettingInfo> detail::camera_table() {
  constexpr auto of_camera = [](const SettingInfo& setting) {
    return std::string_view(setting.key).starts_with("camera.");
  };
  constexpr auto first = std::find_if(table.begin(), table.end(), of_camera) - table.begin();
  constexpr auto count = std::count_if(table.begin(), table.end(), of_camera);
  static_assert(count <= ZoneState::most_settings, "lengthen ZoneState::values");
  return std::span(table).subspan(first, count);
}

const SettingInfo* find_setting(std::string_view key) {
  for (const SettingInfo& setting : table) {
    if (key == setting.key) return &setting;
  }
  return nullptr;
}

double get(const Settings& settings, const SettingInfo& setting) {
  if (setting.type == SettingType::number) return read<float>(settings, setting);
  if (setting.type == SettingType::layers) return read<LayerMask>(settings, setting);
  return read<std::uint8_t>(settings, setting);
}

Error set(Settings& settings, const SettingInfo& setting, double value) {
  if (const Error error = check(setting, value)) return error;
  if (setting.type == SettingType::number) {
    write(settings, setting, static_cast<float>(value));
  } else if (setting.type == SettingType::layers) {
    write(settings, setting, static_cast<LayerMask>(value));
  } else {
    write(settings, setting, static_cast<std::uint8_t>(value));
  }
  return {};
}

Error validate(const Settings& settings) {
  for (const SettingInfo& setting : table) {
    if (const Error error = check(setting, get(settings, setting))) return error;
  }
  if (settings.camera.min_pitch > settings.camera.max_pitch) {
    return {"camera.min_pitch", "must be at most camera.max_pitch"};
  }
  if (settings.body.radius > settings.body.height / 2) {
    return {"body.radius", "must be at most half of body.height"};
  }
  if (settings.strafe.backpedal_off > settings.strafe.backpedal_on) {
    return {"strafe.backpedal_off", "must be at most strafe.backpedal_on"};
  }
  return {};
}

}  // namespace bearing
