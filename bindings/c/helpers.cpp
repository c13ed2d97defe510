// Settings, blending, axes and names.
#include "call.hpp"
#include "text/nearest.hpp"

using namespace bearing;
using namespace bearing::c;

namespace {

template <class Row>
const Row* find(Call& call, std::span<const Row> table, const char* Row::*name, const char* word,
                const char* problem) {
  for (const Row& row : table) {
    if (std::string_view(word) == row.*name) return &row;
  }
  const auto name_of = [name](const Row& row) { return row.*name; };
  call.fail(BRG_STATUS_UNKNOWN_NAME, word, problem,
            name_of(*detail::nearest(word, table, name_of)));
  return nullptr;
}

const SettingInfo* find_key(Call& call, const brg_settings* settings, const char* key) {
  if (!call.ready(settings, "settings") || !call.given(key, "key")) return nullptr;
  return find(call, settings_table(), &SettingInfo::key, key, "is not a setting; the nearest is ");
}

}  // namespace

uint32_t brg_settings_size() { return Box<brg_settings>::whole; }

brg_status brg_settings_init(brg_settings* settings, const char* preset, brg_error* error) {
  Call call(error);
  if (!call.sized(settings, "settings")) return call.status();
  const Preset* found =
      find(call, preset_table(), &Preset::name, preset != nullptr ? preset : "default",
           "is not a preset; the nearest is ");
  if (found != nullptr) call.store(*settings, found->settings, "settings");
  return call.status();
}

brg_status brg_settings_set(brg_settings* settings, const char* key, double value,
                            brg_error* error) {
  Call call(error);
  if (const SettingInfo* setting = find_key(call, settings, key)) {
    Settings changed = held(*settings);
    if (call.accepted(set(changed, *setting, value))) call.store(*settings, changed, "settings");
  }
  return call.status();
}

brg_status brg_settings_get(const brg_settings* settings, const char* key, double* value,
                            brg_error* error) {
  Call call(error);
  const SettingInfo* setting = find_key(call, settings, key);
  if (setting != nullptr && call.given(value, "value")) *value = get(held(*settings), *setting);
  return call.status();
}

bool brg_describe_setting(uint32_t index, brg_setting_info* info) {
  if (index >= settings_table().size() || !Call(nullptr).sized(info, "info")) return false;
  const SettingInfo& row = settings_table()[index];
  auto made = as_c<brg_setting_info>(row);
  made.key = row.key;
  made.unit = row.unit;
  made.rule = row.rule;
  made.help = row.help;
  made.choices = row.choices.data();
  give(made, info);
  return true;
}

const char* brg_preset_name(uint32_t index) {
  return index < preset_table().size() ? preset_table()[index].name : nullptr;
}

brg_status brg_blend(const brg_camera_pose* before, const brg_camera_pose* after, float fraction,
                     brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  if (call.sized(before, "before") && call.sized(after, "after") && call.sized(pose, "pose"))
    call.deliver(blend(as<CameraPose>(whole(before)), as<CameraPose>(whole(after)), fraction),
                 pose);
  return call.status();
}

float brg_blend_yaw(float before, float after, float fraction) {
  return blend_yaw(before, after, fraction);
}

brg_status brg_in_frame(const brg_camera_pose* pose, float aspect, const brg_vec3* point,
                        bool* shows, brg_error* error) {
  Call call(error);
  if (call.sized(pose, "pose") && call.given(point, "point") && call.given(shows, "shows"))
    *shows = in_frame(as<CameraPose>(whole(pose)), aspect, as<Vec3>(*point));
  return call.status();
}

brg_vec3 brg_to_engine(brg_axes axes, brg_vec3 vector) {
  return as_c<brg_vec3>(to_engine(static_cast<Axes>(axes), as<Vec3>(vector)));
}
brg_vec3 brg_from_engine(brg_axes axes, brg_vec3 vector) {
  return as_c<brg_vec3>(from_engine(static_cast<Axes>(axes), as<Vec3>(vector)));
}
float brg_yaw_to_engine(brg_axes axes, float yaw) {
  return yaw_to_engine(static_cast<Axes>(axes), yaw);
}
float brg_yaw_from_engine(brg_axes axes, float angle) {
  return yaw_from_engine(static_cast<Axes>(axes), angle);
}
brg_quat brg_rotation_to_engine(brg_axes axes, brg_vec3 forward, brg_vec3 up) {
  return as_c<brg_quat>(
      rotation_to_engine(static_cast<Axes>(axes), as<Vec3>(forward), as<Vec3>(up)));
}

const char* brg_event_kind_name(brg_event_kind kind) { return name(static_cast<EventKind>(kind)); }
const char* brg_reason_name(brg_reason reason) { return name(static_cast<Reason>(reason)); }
