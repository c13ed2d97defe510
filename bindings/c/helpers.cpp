// Settings, blending, axes and names.
#include <algorithm>

#include "bearing/axes.hpp"
#include "convert.hpp"

using namespace bearing;
using namespace bearing::c;

namespace {

// Edits to turn one word into another. Only a key's length of the first is looked at.
std::size_t edits(std::string_view word, std::string_view key) {
  std::array<std::size_t, 64> row{};
  word = {word.data(), std::min(word.size(), row.size() - 1)};
  for (std::size_t i = 0; i <= word.size(); ++i) row[i] = i;
  for (const char letter : key) {
    std::size_t corner = row[0]++;
    for (std::size_t i = 1; i <= word.size(); ++i) {
      const std::size_t above = row[i];
      row[i] = std::min({above + 1, row[i - 1] + 1, corner + (word[i - 1] == letter ? 0 : 1)});
      corner = above;
    }
  }
  return row[word.size()];
}

template <class Row>
const Row* find(Call& call, std::span<const Row> table, const char* Row::*name, const char* word,
                const char* problem) {
  const Row* nearest = table.data();
  for (const Row& row : table) {
    if (std::string_view(word) == row.*name) return &row;
  }
  for (const Row& row : table) {
    if (edits(word, row.*name) < edits(word, nearest->*name)) nearest = &row;
  }
  call.fail(BRG_STATUS_UNKNOWN_NAME, word, problem, nearest->*name);
  return nullptr;
}

const SettingInfo* find_key(Call& call, const brg_settings* settings, const char* key) {
  if (!call.ready(settings, "settings") || !call.given(key, "key")) return nullptr;
  return find(call, settings_table(), &SettingInfo::key, key, "is not a setting; the nearest is ");
}

}  // namespace

brg_status brg_settings_init(brg_settings* settings, const char* preset, brg_error* error) {
  Call call(error);
  if (!call.sized(settings, "settings")) return call.status();
  const Preset* found =
      find(call, preset_table(), &Preset::name, preset != nullptr ? preset : "default",
           "is not a preset; the nearest is ");
  if (found != nullptr) store(*settings, found->settings);
  return call.status();
}

brg_status brg_settings_set(brg_settings* settings, const char* key, double value,
                            brg_error* error) {
  Call call(error);
  if (const SettingInfo* setting = find_key(call, settings, key)) {
    Settings changed = held(*settings);
    if (call.accepted(set(changed, *setting, value))) store(*settings, changed);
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
  *info = {info->size,        static_cast<brg_setting_type>(row.type),
           row.min,           row.max,
           row.key,           row.unit,
           row.rule,          row.help,
           row.choices.data()};
  return true;
}

const char* brg_preset_name(uint32_t index) {
  return index < preset_table().size() ? preset_table()[index].name : nullptr;
}

brg_status brg_blend(const brg_camera_pose* before, const brg_camera_pose* after, float fraction,
                     brg_camera_pose* pose, brg_error* error) {
  Call call(error);
  if (call.sized(before, "before") && call.sized(after, "after") && call.sized(pose, "pose"))
    *pose = out(blend(in(*before), in(*after), fraction));
  return call.status();
}

float brg_blend_yaw(float before, float after, float fraction) {
  return blend_yaw(before, after, fraction);
}

brg_status brg_in_frame(const brg_camera_pose* pose, float aspect, const brg_vec3* point,
                        bool* shows, brg_error* error) {
  Call call(error);
  if (call.sized(pose, "pose") && call.given(point, "point") && call.given(shows, "shows"))
    *shows = in_frame(in(*pose), aspect, in(*point));
  return call.status();
}

brg_vec3 brg_to_engine(brg_axes axes, brg_vec3 vector) {
  return out(to_engine(static_cast<Axes>(axes), in(vector)));
}
brg_vec3 brg_from_engine(brg_axes axes, brg_vec3 vector) {
  return out(from_engine(static_cast<Axes>(axes), in(vector)));
}
float brg_yaw_to_engine(brg_axes axes, float yaw) {
  return yaw_to_engine(static_cast<Axes>(axes), yaw);
}
float brg_yaw_from_engine(brg_axes axes, float angle) {
  return yaw_from_engine(static_cast<Axes>(axes), angle);
}
brg_quat brg_rotation_to_engine(brg_axes axes, brg_vec3 forward, brg_vec3 up) {
  return out(rotation_to_engine(static_cast<Axes>(axes), in(forward), in(up)));
}

const char* brg_event_kind_name(brg_event_kind kind) { return name(static_cast<EventKind>(kind)); }
const char* brg_reason_name(brg_reason reason) { return name(static_cast<Reason>(reason)); }
