// Made by bindings/generate. Edit its sources, not this file.
// clang-format off
#pragma once

#include "values.hpp"

namespace bearing::c {

static_assert(BRG_CONTROLS_CAMERA == static_cast<int>(Controls::camera));
static_assert(BRG_CONTROLS_KEPT == static_cast<int>(Controls::kept));
static_assert(BRG_CONTROLS_TURNING == static_cast<int>(Controls::turning));
static_assert(BRG_CONTROLS_UNTOUCHED == static_cast<int>(Controls::untouched));
static_assert(BRG_CONTROLS_TARGET == static_cast<int>(Controls::target));
static_assert(BRG_STRAFE_OFF == static_cast<int>(Strafe::off));
static_assert(BRG_STRAFE_SWING == static_cast<int>(Strafe::swing));
static_assert(BRG_STRAFE_ON == static_cast<int>(Strafe::on));
static_assert(BRG_EASE_PRESET == static_cast<int>(Ease::preset));
static_assert(BRG_EASE_IN_OUT == static_cast<int>(Ease::in_out));
static_assert(BRG_EASE_IN == static_cast<int>(Ease::in));
static_assert(BRG_EASE_OUT == static_cast<int>(Ease::out));
static_assert(BRG_EASE_LINEAR == static_cast<int>(Ease::linear));
static_assert(BRG_VERDICT_PICKED == static_cast<int>(Verdict::picked));
static_assert(BRG_VERDICT_INVALID == static_cast<int>(Verdict::invalid));
static_assert(BRG_VERDICT_TOO_FAR == static_cast<int>(Verdict::too_far));
static_assert(BRG_VERDICT_TOO_WIDE == static_cast<int>(Verdict::too_wide));
static_assert(BRG_VERDICT_HIDDEN == static_cast<int>(Verdict::hidden));
static_assert(BRG_VERDICT_LESS_CENTRAL == static_cast<int>(Verdict::less_central));
static_assert(BRG_VERDICT_FARTHER == static_cast<int>(Verdict::farther));
static_assert(BRG_VERDICT_HIGHER_ID == static_cast<int>(Verdict::higher_id));
static_assert(BRG_VERDICT_BEHIND == static_cast<int>(Verdict::behind));
static_assert(BRG_VERDICT_OFF_SCREEN == static_cast<int>(Verdict::off_screen));
static_assert(BRG_VERDICT_OUTSCORED == static_cast<int>(Verdict::outscored));
static_assert(BRG_MODE_WALK == static_cast<int>(Mode::walk));
static_assert(BRG_MODE_SWIM == static_cast<int>(Mode::swim));
static_assert(BRG_MODE_FLY == static_cast<int>(Mode::fly));
static_assert(BRG_MODE_GAME == static_cast<int>(Mode::game));
static_assert(BRG_AXES_GODOT == static_cast<int>(Axes::godot));
static_assert(BRG_AXES_UNITY == static_cast<int>(Axes::unity));
static_assert(BRG_AXES_UNREAL == static_cast<int>(Axes::unreal));
static_assert(BRG_AXES_Z_UP == static_cast<int>(Axes::z_up));
static_assert(BRG_SETTING_TYPE_NUMBER == static_cast<int>(SettingType::number));
static_assert(BRG_SETTING_TYPE_FLAG == static_cast<int>(SettingType::flag));
static_assert(BRG_SETTING_TYPE_CHOICE == static_cast<int>(SettingType::choice));
static_assert(BRG_SETTING_TYPE_LAYERS == static_cast<int>(SettingType::layers));
static_assert(BRG_EVENT_KIND_LOCK_ACQUIRED == static_cast<int>(EventKind::lock_acquired));
static_assert(BRG_EVENT_KIND_LOCK_SWITCHED == static_cast<int>(EventKind::lock_switched));
static_assert(BRG_EVENT_KIND_LOCK_RELEASED == static_cast<int>(EventKind::lock_released));
static_assert(BRG_EVENT_KIND_LOCK_FAILED == static_cast<int>(EventKind::lock_failed));
static_assert(BRG_EVENT_KIND_SWING_STARTED == static_cast<int>(EventKind::swing_started));
static_assert(BRG_EVENT_KIND_SWING_ENDED == static_cast<int>(EventKind::swing_ended));
static_assert(BRG_EVENT_KIND_CUT == static_cast<int>(EventKind::cut));
static_assert(BRG_EVENT_KIND_CONTROLS_KEPT == static_cast<int>(EventKind::controls_kept));
static_assert(BRG_EVENT_KIND_CONTROLS_LET_GO == static_cast<int>(EventKind::controls_let_go));
static_assert(BRG_EVENT_KIND_STEP_CLAMPED == static_cast<int>(EventKind::step_clamped));
static_assert(BRG_EVENT_KIND_JUMPED == static_cast<int>(EventKind::jumped));
static_assert(BRG_EVENT_KIND_LANDED == static_cast<int>(EventKind::landed));
static_assert(BRG_EVENT_KIND_CRUSHED == static_cast<int>(EventKind::crushed));
static_assert(BRG_EVENT_KIND_SHOT_FAILED == static_cast<int>(EventKind::shot_failed));
static_assert(BRG_REASON_PRESS == static_cast<int>(Reason::press));
static_assert(BRG_REASON_AUTO_NEXT == static_cast<int>(Reason::auto_next));
static_assert(BRG_REASON_GAME == static_cast<int>(Reason::game));
static_assert(BRG_REASON_FLICK == static_cast<int>(Reason::flick));
static_assert(BRG_REASON_BUTTON == static_cast<int>(Reason::button));
static_assert(BRG_REASON_RANGE == static_cast<int>(Reason::range));
static_assert(BRG_REASON_SIGHT == static_cast<int>(Reason::sight));
static_assert(BRG_REASON_GONE == static_cast<int>(Reason::gone));
static_assert(BRG_REASON_NO_TARGET == static_cast<int>(Reason::no_target));
static_assert(BRG_REASON_ALIGNED == static_cast<int>(Reason::aligned));
static_assert(BRG_REASON_LOOK == static_cast<int>(Reason::look));
static_assert(BRG_REASON_TIME_LIMIT == static_cast<int>(Reason::time_limit));
static_assert(BRG_REASON_RELEASED == static_cast<int>(Reason::released));
static_assert(BRG_REASON_VOLUME == static_cast<int>(Reason::volume));
static_assert(BRG_REASON_CUT == static_cast<int>(Reason::cut));
static_assert(BRG_REASON_LOCK_ENDED == static_cast<int>(Reason::lock_ended));
static_assert(BRG_REASON_STOPPED == static_cast<int>(Reason::stopped));
static_assert(BRG_REASON_TURNED == static_cast<int>(Reason::turned));
static_assert(BRG_REASON_LONG_STEP == static_cast<int>(Reason::long_step));
static_assert(BRG_REASON_AIR == static_cast<int>(Reason::air));
static_assert(BRG_REASON_CONTACT == static_cast<int>(Reason::contact));
static_assert(BRG_CLIP_ROLE_IDLE == static_cast<int>(ClipRole::idle));
static_assert(BRG_CLIP_ROLE_WALK == static_cast<int>(ClipRole::walk));
static_assert(BRG_CLIP_ROLE_RUN == static_cast<int>(ClipRole::run));
static_assert(BRG_CLIP_ROLE_SPRINT == static_cast<int>(ClipRole::sprint));
static_assert(BRG_CLIP_ROLE_BACK == static_cast<int>(ClipRole::back));
static_assert(BRG_CLIP_ROLE_LEFT == static_cast<int>(ClipRole::left));
static_assert(BRG_CLIP_ROLE_RIGHT == static_cast<int>(ClipRole::right));
static_assert(BRG_CLIP_ROLE_JUMP == static_cast<int>(ClipRole::jump));
static_assert(BRG_CLIP_ROLE_FALL == static_cast<int>(ClipRole::fall));
static_assert(BRG_CLIP_ROLE_LAND == static_cast<int>(ClipRole::land));
static_assert(BRG_CLIP_ROLE_DODGE == static_cast<int>(ClipRole::dodge));
static_assert(BRG_CLIP_ROLE_DODGE_BACK == static_cast<int>(ClipRole::dodge_back));
static_assert(BRG_CLIP_ROLE_DODGE_LEFT == static_cast<int>(ClipRole::dodge_left));
static_assert(BRG_CLIP_ROLE_DODGE_RIGHT == static_cast<int>(ClipRole::dodge_right));
static_assert(BRG_CLIP_ROLE_CROUCH == static_cast<int>(ClipRole::crouch));
static_assert(BRG_CLIP_ROLE_CROUCH_WALK == static_cast<int>(ClipRole::crouch_walk));
static_assert(BRG_CLIP_ROLE_SWIM == static_cast<int>(ClipRole::swim));
static_assert(BRG_CLIP_ROLE_TREAD == static_cast<int>(ClipRole::tread));
static_assert(BRG_CLIP_ROLE_AIM == static_cast<int>(ClipRole::aim));
static_assert(BRG_MODEL_JOINT_HIPS == static_cast<int>(ModelJoint::hips));
static_assert(BRG_MODEL_JOINT_SPINE == static_cast<int>(ModelJoint::spine));
static_assert(BRG_MODEL_JOINT_CHEST == static_cast<int>(ModelJoint::chest));
static_assert(BRG_MODEL_JOINT_HEAD == static_cast<int>(ModelJoint::head));
static_assert(BRG_MODEL_JOINT_LEFT_THIGH == static_cast<int>(ModelJoint::left_thigh));
static_assert(BRG_MODEL_JOINT_RIGHT_THIGH == static_cast<int>(ModelJoint::right_thigh));
static_assert(BRG_MODEL_JOINT_LEFT_FOOT == static_cast<int>(ModelJoint::left_foot));
static_assert(BRG_MODEL_JOINT_RIGHT_FOOT == static_cast<int>(ModelJoint::right_foot));
static_assert(BRG_MODEL_JOINT_LEFT_TOE == static_cast<int>(ModelJoint::left_toe));
static_assert(BRG_MODEL_JOINT_RIGHT_TOE == static_cast<int>(ModelJoint::right_toe));
static_assert(BRG_MODEL_JOINT_LEFT_HAND == static_cast<int>(ModelJoint::left_hand));
static_assert(BRG_MODEL_JOINT_RIGHT_HAND == static_cast<int>(ModelJoint::right_hand));

template <>
inline constexpr std::size_t first_size<brg_settings> = 512;

template <>
inline constexpr std::size_t first_size<brg_controller> = 1280;

template <class From>
void copy_out(const From& from, brg_setting_info& to) {
  copy_out(from.type, to.type);
  copy_out(from.min, to.min);
  copy_out(from.max, to.max);
}

template <>
inline constexpr std::size_t first_size<brg_target> = offsetof(brg_target, radius);

template <class To>
void copy_in(const brg_target& from, To& to) {
  copy_in(from.id, to.id);
  copy_in(from.position, to.position);
  copy_in(from.velocity, to.velocity);
  copy_in(from.radius, to.radius);
  copy_in(from.weight, to.weight);
  copy_in(from.reach, to.reach);
  copy_in(from.group, to.group);
  copy_in(from.frame_radius, to.frame_radius);
}

template <class From>
void copy_out(const From& from, brg_ray& to) {
  copy_out(from.from, to.from);
  copy_out(from.to, to.to);
  copy_out(from.layers, to.layers);
  copy_out(from.target, to.target);
}

template <class From>
void copy_out(const From& from, brg_sweep& to) {
  copy_out(from.from, to.from);
  copy_out(from.to, to.to);
  copy_out(from.radius, to.radius);
  copy_out(from.layers, to.layers);
}

template <>
inline constexpr std::size_t first_size<brg_camera_pose> = offsetof(brg_camera_pose, hidden);

template <class To>
void copy_in(const brg_camera_pose& from, To& to) {
  copy_in(from.position, to.position);
  copy_exactly(from.forward, to.forward);
  copy_in(from.up, to.up);
  copy_in(from.yaw, to.yaw);
  copy_in(from.pitch, to.pitch);
  copy_exactly(from.fov, to.fov);
  copy_in(from.fade, to.fade);
  copy_in(from.cut, to.cut);
  static_assert(is_zero(To{}.hidden), "a program that leaves it out passes zero");
  copy_in(from.hidden, to.hidden);
  copy_in(from.inside_target, to.inside_target);
  static_assert(is_zero(To{}.first_person), "a program that leaves it out passes zero");
  copy_in(from.first_person, to.first_person);
}

template <class From>
void copy_out(const From& from, brg_camera_pose& to) {
  copy_out(from.position, to.position);
  copy_out(from.forward, to.forward);
  copy_out(from.up, to.up);
  copy_out(from.yaw, to.yaw);
  copy_out(from.pitch, to.pitch);
  copy_out(from.fov, to.fov);
  copy_out(from.fade, to.fade);
  copy_out(from.cut, to.cut);
  copy_out(from.hidden, to.hidden);
  copy_out(from.inside_target, to.inside_target);
  copy_out(from.first_person, to.first_person);
}

template <>
inline constexpr std::size_t first_size<brg_fixed_camera> = offsetof(brg_fixed_camera, blend);

template <class To>
void copy_in(const brg_fixed_camera& from, To& to, std::span<const Vec3> points) {
  copy_in(from.id, to.id);
  copy_in(from.position, to.position);
  copy_in(from.look_at, to.look_at);
  copy_in(from.up, to.up);
  copy_in(from.fov, to.fov);
  copy_in(from.volume_center, to.volume.center);
  copy_in(from.volume_size, to.volume.size);
  copy_in(from.volume_yaw, to.volume.yaw);
  copy_in(from.priority, to.priority);
  copy_in(from.controls, to.controls);
  if (from.has_own_time) copy_exactly(from.turns_round_over, to.turns_round_over);
  copy_in(from.pans, to.pans);
  copy_in(from.forward_follows_track, to.forward_follows_track);
  if (from.has_blend) copy_exactly(from.blend, to.blend);
  if (from.has_blend_out) copy_exactly(from.blend_out, to.blend_out);
  static_assert(is_zero(To{}.ease), "a program that leaves it out passes zero");
  copy_in(from.ease, to.ease);
  copy_in(from.dead_zone, to.dead_zone);
  copy_in(from.lag, to.lag);
  for (std::size_t i = 0; i < shorter(from.subjects, to.subjects); ++i) copy_in(std::begin(from.subjects)[i], to.subjects[i]);
  if (from.track_count > 0) to.track = points.subspan(from.track_start, from.track_count);
  if (from.rail_count > 0) to.rail = points.subspan(from.rail_start, from.rail_count);
}

inline auto runs_of(const brg_fixed_camera& from) { return std::array{Run{"track", from.track_start, from.track_count}, Run{"rail", from.rail_start, from.rail_count}}; }

template <class To>
void copy_in(const brg_zone& from, To& to) {
  copy_in(from.id, to.id);
  copy_in(from.volume_center, to.volume.center);
  copy_in(from.volume_size, to.volume.size);
  copy_in(from.volume_yaw, to.volume.yaw);
  copy_in(from.bounds_center, to.bounds.center);
  copy_in(from.bounds_size, to.bounds.size);
  copy_in(from.bounds_yaw, to.bounds.yaw);
  copy_in(from.priority, to.priority);
  if (from.has_blend) copy_exactly(from.blend, to.blend);
  if (from.has_yaw) copy_exactly(from.yaw, to.yaw);
  if (from.has_pitch) copy_exactly(from.pitch, to.pitch);
}

template <class To>
void copy_in(const brg_floor& from, To& to) {
  copy_in(from.velocity, to.velocity);
  copy_in(from.spin, to.spin);
}

template <class From>
void copy_out(const From& from, brg_capsule_query& to) {
  copy_out(from.from, to.from);
  copy_out(from.to, to.to);
  copy_out(from.up, to.up);
  copy_out(from.radius, to.radius);
  copy_out(from.height, to.height);
  copy_out(from.layers, to.layers);
}

template <class To>
void copy_in(const brg_hit& from, To& to) {
  copy_in(from.fraction, to.fraction);
  copy_in(from.depth, to.depth);
  copy_in(from.normal, to.normal);
  copy_in(from.velocity, to.motion.velocity);
  copy_in(from.spin, to.motion.spin);
  copy_in(from.mass, to.mass);
  copy_in(from.object, to.object);
  copy_in(from.found, to.found);
}

template <>
inline constexpr std::size_t first_size<brg_scene> = offsetof(brg_scene, target_stride);

template <class To>
void copy_in(const brg_scene& from, To& to) {
  copy_in(from.position, to.position);
  if (from.has_cut_to) copy_exactly(from.cut_to, to.cut_to);
  copy_in(from.floor, to.floor);
  copy_in(from.up, to.up);
}

template <class To>
void copy_in(const brg_lunge& from, To& to) {
  copy_in(from.distance, to.distance);
  copy_in(from.duration, to.duration);
}

template <class To>
void copy_in(const brg_forbid& from, To& to) {
  copy_in(from.jump, to.jump);
  copy_in(from.dodge, to.dodge);
  copy_in(from.sprint, to.sprint);
  copy_in(from.aim, to.aim);
  copy_in(from.lock, to.lock);
  copy_in(from.input, to.input);
}

template <>
inline constexpr std::size_t first_size<brg_input> = offsetof(brg_input, zoom);

template <class To>
void copy_in(const brg_input& from, To& to) {
  copy_in(from.move, to.move);
  copy_in(from.look, to.look);
  copy_in(from.mouse, to.mouse);
  copy_in(from.lock_to, to.lock_to);
  copy_in(from.lock_on, to.lock_on);
  copy_in(from.switch_left, to.switch_left);
  copy_in(from.switch_right, to.switch_right);
  copy_in(from.dodge, to.dodge);
  copy_in(from.sprint, to.sprint);
  copy_in(from.strafe, to.strafe);
  copy_in(from.forward_item, to.forward_item);
  copy_in(!from.strafe_forbidden, to.strafe_allowed);
  copy_in(from.unlock, to.unlock);
  copy_in(from.zoom, to.zoom);
  if (from.has_time_scale) copy_exactly(from.time_scale, to.time_scale);
  static_assert(is_zero(To{}.aim), "a program that leaves it out passes zero");
  copy_in(from.aim, to.aim);
  static_assert(is_zero(To{}.swap_shoulder), "a program that leaves it out passes zero");
  copy_in(from.swap_shoulder, to.swap_shoulder);
  static_assert(is_zero(To{}.airborne), "a program that leaves it out passes zero");
  copy_in(from.airborne, to.airborne);
  if (from.has_speed_scale) copy_exactly(from.speed_scale, to.speed_scale);
  if (from.has_turn_scale) copy_exactly(from.turn_scale, to.turn_scale);
  copy_in(from.root_motion, to.root_motion);
  copy_in(from.velocity, to.velocity);
  copy_in(from.impulse, to.impulse);
  copy_in(from.lunge, to.lunge);
  static_assert(is_zero(To{}.set_velocity), "a program that leaves it out passes zero");
  copy_in(from.set_velocity, to.set_velocity);
  static_assert(is_zero(To{}.cancel), "a program that leaves it out passes zero");
  copy_in(from.cancel, to.cancel);
  static_assert(is_zero(To{}.lock_held), "a program that leaves it out passes zero");
  copy_in(from.lock_held, to.lock_held);
  static_assert(is_zero(To{}.mode), "a program that leaves it out passes zero");
  copy_in(from.mode, to.mode);
  copy_in(from.rise, to.rise);
  if (from.has_water_level) copy_exactly(from.water_level, to.water_level);
  if (from.has_gravity) copy_exactly(from.gravity, to.gravity);
  copy_in(from.go, to.go);
  copy_in(from.forbid, to.forbid);
  static_assert(is_zero(To{}.jump), "a program that leaves it out passes zero");
  copy_in(from.jump, to.jump);
  static_assert(is_zero(To{}.jump_released), "a program that leaves it out passes zero");
  copy_in(from.jump_released, to.jump_released);
  static_assert(is_zero(To{}.crouch), "a program that leaves it out passes zero");
  copy_in(from.crouch, to.crouch);
  for (std::size_t i = 0; i < shorter(from.frame, to.frame); ++i) copy_in(std::begin(from.frame)[i], to.frame[i]);
}

template <>
inline constexpr std::size_t first_size<brg_motion> = offsetof(brg_motion, frame);

template <class From>
void copy_out(const From& from, brg_motion& to) {
  copy_out(from.displacement, to.displacement);
  copy_out(from.velocity, to.velocity);
  copy_out(from.facing, to.facing);
  copy_out(from.control_yaw, to.control_yaw);
  copy_out(from.controls, to.controls);
  copy_out(from.strafe, to.strafe);
  copy_out(from.dodge_progress, to.dodge_progress);
  copy_out(from.target, to.target);
  copy_out(from.camera, to.camera);
  copy_out(from.gait.playback_rate, to.playback_rate);
  copy_out(from.gait.hip_yaw, to.hip_yaw);
  copy_out(from.gait.spine_yaw, to.spine_yaw);
  copy_out(from.events, to.events);
  copy_out(from.strafe_button_used, to.strafe_button_used);
  copy_out(from.dodging, to.dodging);
  copy_out(from.gait.backpedal, to.backpedal);
  copy_out(from.frame, to.frame);
  copy_out(from.forward, to.forward);
  copy_out(from.aiming, to.aiming);
  copy_out(from.blending, to.blending);
  copy_out(from.lunging, to.lunging);
  copy_out(from.soft_target, to.soft_target);
  copy_out(from.assist_target, to.assist_target);
  copy_out(from.local_velocity, to.local_velocity);
  copy_out(from.turn_rate, to.turn_rate);
  copy_out(from.lean, to.lean);
  for (std::size_t i = 0; i < shorter(from.events, to.event_ids); ++i) copy_out(std::begin(from.events)[i].id, to.event_ids[i]);
  copy_out(from.move, to.move);
  copy_out(from.carry, to.carry);
  copy_out(from.vertical_speed, to.vertical_speed);
  copy_out(from.mode, to.mode);
  copy_out(from.crouching, to.crouching);
  copy_out(from.guards_ledge, to.guards_ledge);
  copy_out(from.zone, to.zone);
}

template <class To>
void copy_in(const brg_contact& from, To& to) {
  copy_in(from.feet, to.feet);
  copy_in(from.floor_normal, to.floor_normal);
  copy_in(from.floor, to.floor);
  copy_in(from.wall_normal, to.wall_normal);
  copy_in(from.grounded, to.grounded);
  copy_in(from.ceiling, to.ceiling);
  copy_in(from.cramped, to.cramped);
  copy_in(from.crushed, to.crushed);
}

template <class From>
void copy_out(const From& from, brg_body_result& to) {
  copy_out(from.feet, to.feet);
  copy_out(from.moved, to.moved);
  copy_out(from.floor_normal, to.floor_normal);
  copy_out(from.floor.velocity, to.floor_velocity);
  copy_out(from.floor.spin, to.floor_spin);
  copy_out(from.floor_object, to.floor_object);
  copy_out(from.wall_normal, to.wall_normal);
  copy_out(from.wall_object, to.wall_object);
  copy_out(from.push, to.push);
  copy_out(from.events, to.events);
  copy_out(from.vertical_speed, to.vertical_speed);
  copy_out(from.landing_speed, to.landing_speed);
  copy_out(from.smoothing, to.smoothing);
  copy_out(from.grounded, to.grounded);
  copy_out(from.ceiling, to.ceiling);
  copy_out(from.cramped, to.cramped);
  copy_out(from.crushed, to.crushed);
}

template <class To>
void copy_in(const brg_capsule_move& from, To& to) {
  copy_in(from.feet, to.feet);
  copy_in(from.move, to.move);
  copy_in(from.carry, to.carry);
  copy_in(from.up, to.up);
  copy_in(from.floor_normal, to.floor_normal);
  copy_in(from.dt, to.dt);
  copy_in(from.crouching, to.crouching);
  copy_in(from.floats, to.floats);
  copy_in(from.guards_ledge, to.guards_ledge);
}

template <class From>
void copy_out(const From& from, brg_directions& to) {
  copy_out(from.facing, to.facing);
  copy_out(from.control_yaw, to.control_yaw);
  copy_out(from.view_yaw, to.view_yaw);
  copy_out(from.view_pitch, to.view_pitch);
}

template <class From>
void copy_out(const From& from, brg_path_point& to) {
  copy_out(from.position, to.position);
  copy_out(from.velocity, to.velocity);
  copy_out(from.facing, to.facing);
}

template <class To>
void copy_in(const brg_shake& from, To& to) {
  copy_in(from.amount, to.amount);
  copy_in(from.kick, to.kick);
  copy_in(from.from, to.from);
  copy_in(from.reach, to.reach);
}

template <class From>
void copy_out(const From& from, brg_aim_result& to) {
  copy_out(from.point, to.point);
  copy_out(from.hit, to.hit);
  copy_out(from.found, to.found);
  copy_out(from.blocked, to.blocked);
}

template <>
inline constexpr std::size_t first_size<brg_candidate> = offsetof(brg_candidate, score);

template <class From>
void copy_out(const From& from, brg_candidate& to) {
  copy_out(from.id, to.id);
  copy_out(from.angle, to.angle);
  copy_out(from.distance, to.distance);
  copy_out(from.verdict, to.verdict);
  copy_out(from.score, to.score);
}

template <>
inline constexpr std::size_t first_size<brg_move_input> = offsetof(brg_move_input, speed_scale);

template <class To>
void copy_in(const brg_move_input& from, To& to) {
  copy_in(from.stick, to.stick);
  copy_in(from.control_yaw, to.control_yaw);
  copy_in(from.sprint, to.sprint);
  copy_in(from.dodge, to.dodge);
  if (from.has_speed_scale) copy_exactly(from.speed_scale, to.speed_scale);
  if (from.has_turn_scale) copy_exactly(from.turn_scale, to.turn_scale);
  copy_in(from.root_motion, to.root_motion);
  copy_in(from.velocity, to.velocity);
  copy_in(from.impulse, to.impulse);
  copy_in(from.lunge, to.lunge);
  static_assert(is_zero(To{}.set_velocity), "a program that leaves it out passes zero");
  copy_in(from.set_velocity, to.set_velocity);
  static_assert(is_zero(To{}.cancel), "a program that leaves it out passes zero");
  copy_in(from.cancel, to.cancel);
  static_assert(is_zero(To{}.airborne), "a program that leaves it out passes zero");
  copy_in(from.airborne, to.airborne);
}

template <>
inline constexpr std::size_t first_size<brg_move_result> = offsetof(brg_move_result, lunging);

template <class From>
void copy_out(const From& from, brg_move_result& to) {
  copy_out(from.displacement, to.displacement);
  copy_out(from.velocity, to.velocity);
  copy_out(from.facing, to.facing);
  copy_out(from.dodging, to.dodging);
  copy_out(from.lunging, to.lunging);
}

template <>
inline constexpr std::size_t first_size<brg_strafe_input> = offsetof(brg_strafe_input, aim);

template <class To>
void copy_in(const brg_strafe_input& from, To& to) {
  copy_in(from.facing, to.facing);
  copy_in(from.view_yaw, to.view_yaw);
  copy_in(from.look_x, to.look_x);
  copy_in(from.mouse_x, to.mouse_x);
  copy_in(from.held, to.held);
  copy_in(from.forward_item, to.forward_item);
  copy_in(!from.forbidden, to.allowed);
  copy_in(from.game_turns_view, to.game_turns_view);
  static_assert(is_zero(To{}.aim), "a program that leaves it out passes zero");
  copy_in(from.aim, to.aim);
}

template <class From>
void copy_out(const From& from, brg_strafe_result& to) {
  copy_out(from.strafe, to.strafe);
  copy_out(from.facing, to.facing);
  copy_out(from.view_yaw, to.view_yaw);
  copy_out(from.events, to.events);
  copy_out(from.button_used, to.button_used);
}

template <class To>
void copy_in(const brg_gait_input& from, To& to) {
  copy_in(from.velocity, to.velocity);
  copy_in(from.facing, to.facing);
  copy_in(from.strafing, to.strafing);
}

template <class From>
void copy_out(const From& from, brg_gait& to) {
  copy_out(from.playback_rate, to.playback_rate);
  copy_out(from.hip_yaw, to.hip_yaw);
  copy_out(from.spine_yaw, to.spine_yaw);
  copy_out(from.backpedal, to.backpedal);
}

template <class To>
void copy_in(const brg_rig& from, To& to) {
  copy_in(from.hip_yaw, to.gait.hip_yaw);
  copy_in(from.spine_yaw, to.gait.spine_yaw);
  copy_in(from.up, to.up);
  copy_in(from.pelvis, to.pelvis);
  copy_in(from.spine, to.spine);
  copy_in(from.left_handed, to.left_handed);
}

template <class From>
void copy_out(const From& from, brg_joint_turns& to) {
  copy_out(from.pelvis, to.pelvis);
  copy_out(from.spine, to.spine);
}

template <class To>
void copy_in(const brg_chooser& from, To& to) {
  copy_in(from.facing, to.facing);
  copy_in(from.fixed_camera, to.fixed_camera);
}

template <>
inline constexpr std::size_t first_size<brg_lock_result> = offsetof(brg_lock_result, soft_target);

template <class From>
void copy_out(const From& from, brg_lock_result& to) {
  copy_out(from.target, to.target);
  copy_out(from.point, to.point);
  copy_out(from.view_yaw, to.view_yaw);
  copy_out(from.view_pitch, to.view_pitch);
  copy_out(from.events, to.events);
  copy_out(from.soft_target, to.soft_target);
  for (std::size_t i = 0; i < shorter(from.events, to.event_ids); ++i) copy_out(std::begin(from.events)[i].id, to.event_ids[i]);
}

template <>
inline constexpr std::size_t first_size<brg_orbit_input> = offsetof(brg_orbit_input, radius);

template <class To>
void copy_in(const brg_orbit_input& from, To& to) {
  copy_in(from.stick, to.stick);
  copy_in(from.position, to.position);
  copy_in(from.center, to.center);
  copy_in(from.center_travel, to.center_travel);
  copy_in(from.sprint, to.sprint);
  copy_in(from.radius, to.radius);
  if (from.has_speed_scale) copy_exactly(from.speed_scale, to.speed_scale);
  copy_in(from.root_motion, to.root_motion);
}

template <class From>
void copy_out(const From& from, brg_orbit_result& to) {
  copy_out(from.displacement, to.displacement);
  copy_out(from.velocity, to.velocity);
  copy_out(from.bearing, to.bearing);
}

template <class To>
void copy_in(const brg_cut_input& from, To& to) {
  copy_in(from.camera_yaw, to.camera_yaw);
  copy_in(from.controls, to.controls);
  if (from.has_own_time) copy_exactly(from.turns_round_over, to.turns_round_over);
  copy_in(from.stick, to.stick);
  copy_in(from.velocity, to.velocity);
  copy_in(from.cut, to.cut);
}

template <class From>
void copy_out(const From& from, brg_cut_result& to) {
  copy_out(from.control_yaw, to.control_yaw);
  copy_out(from.controls, to.controls);
  copy_out(from.events, to.events);
}

template <class From>
void copy_out(const From& from, brg_camera_choice& to) {
  copy_out(from.camera, to.camera);
  copy_out(from.forward_yaw, to.forward_yaw);
}

template <>
inline constexpr std::size_t first_size<brg_follow_camera_input> = offsetof(brg_follow_camera_input, zoom);

template <class To>
void copy_in(const brg_follow_camera_input& from, To& to) {
  copy_in(from.travel, to.travel);
  copy_in(from.look, to.look);
  copy_in(from.mouse, to.mouse);
  copy_in(from.target, to.target);
  copy_in(from.strafing, to.strafing);
  copy_in(from.locked, to.locked);
  copy_in(from.zoom, to.zoom);
  static_assert(is_zero(To{}.aim), "a program that leaves it out passes zero");
  copy_in(from.aim, to.aim);
  static_assert(is_zero(To{}.swap_shoulder), "a program that leaves it out passes zero");
  copy_in(from.swap_shoulder, to.swap_shoulder);
  static_assert(is_zero(To{}.airborne), "a program that leaves it out passes zero");
  copy_in(from.airborne, to.airborne);
  copy_in(from.target_radius, to.target_radius);
}

template <class To>
void copy_in(const brg_model_fit& from, To& to) {
  copy_in(from.mesh_height, to.mesh_height);
  copy_in(from.body_height, to.body_height);
  copy_in(from.swim_depth, to.swim_depth);
  copy_in(from.forward, to.forward);
}

template <class From>
void copy_out(const From& from, brg_model_joints& to) {
  for (std::size_t i = 0; i < shorter(from.bones, to.bones); ++i) copy_out(std::begin(from.bones)[i], to.bones[i]);
}

template <class To>
void copy_in(const brg_animator_input& from, To& to) {
  copy_in(from.local_velocity, to.local_velocity);
  copy_in(from.lean, to.lean);
  copy_in(from.turn_rate, to.turn_rate);
  copy_in(from.vertical_speed, to.vertical_speed);
  copy_in(from.dodge_progress, to.dodge_progress);
  copy_in(from.aiming, to.aiming);
  copy_in(from.mode, to.mode);
  copy_in(from.dodging, to.dodging);
  copy_in(from.crouching, to.crouching);
  copy_in(from.backpedal, to.backpedal);
  copy_in(from.airborne, to.airborne);
  copy_in(from.aim_pitch, to.aim_pitch);
}

template <class To>
void copy_in(const brg_clip_action& from, To& to) {
  copy_in(from.clip, to.clip);
  copy_in(from.duration, to.duration);
  copy_in(from.rate, to.rate);
  copy_in(from.upper_body, to.upper_body);
  copy_in(from.loop, to.loop);
  copy_in(from.hold, to.hold);
}

template <class From>
void copy_out(const From& from, brg_clip_layer& to) {
  copy_out(from.clip, to.clip);
  copy_out(from.time, to.time);
  copy_out(from.rate, to.rate);
  copy_out(from.weight, to.weight);
  copy_out(from.upper_weight, to.upper_weight);
}

template <class From>
void copy_out(const From& from, brg_animated_pose& to) {
  copy_out(from.layer_count, to.layer_count);
  for (std::size_t i = 0; i < shorter(from.layers, to.layers); ++i) copy_out(std::begin(from.layers)[i], to.layers[i]);
  copy_out(from.scale, to.scale);
  copy_out(from.rotation, to.rotation);
  copy_out(from.offset, to.offset);
  copy_out(from.spine_turn, to.spine_turn);
  copy_out(from.chest_turn, to.chest_turn);
  copy_out(from.head_turn, to.head_turn);
  copy_out(from.acting, to.acting);
}

}  // namespace bearing::c
