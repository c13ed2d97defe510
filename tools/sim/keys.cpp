#include "sim/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "sim/toml_text.hpp"

namespace bearing::sim {
namespace {

using files::Value;

// For a number, for each part of a vector, or for an enum, whose names are in its order.
struct Allowed {
  double min = -1e9;
  double max = 1e9;
  std::span<const char* const> names{};
};

template <class Thing>
struct Key {
  std::string_view name;
  void (*read)(const Value& value, Thing& thing);
  std::string (*text)(const Thing& thing);
};

template <class T, class Thing>
void read_member(const Value& value, T& member, Thing& thing, const Allowed& allowed) {
  if constexpr (std::is_same_v<T, bool>) {
    member = value.flag();
  } else if constexpr (std::is_enum_v<T>) {
    member = static_cast<T>(value.choice({allowed.names.begin(), allowed.names.end()}));
  } else if constexpr (std::is_integral_v<T>) {
    using Limits = std::numeric_limits<T>;
    member = static_cast<T>(
        value.whole(static_cast<std::int64_t>(std::max<double>(allowed.min, Limits::min())),
                    static_cast<std::int64_t>(std::min<double>(allowed.max, Limits::max()))));
  } else if constexpr (std::is_floating_point_v<T>) {
    member = static_cast<T>(value.number(allowed.min, allowed.max));
  } else if constexpr (std::is_same_v<T, std::string>) {
    member = value.text();
  } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>) {
    if constexpr (std::is_same_v<T, Vec2>) member = value.vec2();
    if constexpr (std::is_same_v<T, Vec3>) member = value.vec3();
    for (const Value& part : value.items())
      static_cast<void>(part.number(allowed.min, allowed.max));
  } else if constexpr (std::is_same_v<T, std::span<const Vec3>>) {
    std::vector<Vec3> points;
    for (const Value& point : value.items()) points.push_back(point.vec3());
    member = thing.keep(std::move(points));
  } else if constexpr (std::is_same_v<T, std::optional<float>>) {
    read_member(value, member.emplace(), thing, allowed);
  } else if constexpr (std::is_same_v<T, decltype(FixedCamera::subjects)>) {
    read_ids(value, member);
  } else {
    read_keys(value, member);
  }
}

template <class T>
std::string member_text(const T& member, const Allowed& allowed) {
  if constexpr (std::is_enum_v<T>) {
    return files::quoted(allowed.names[static_cast<std::size_t>(member)]);
  } else if constexpr (std::is_same_v<T, std::optional<float>>) {
    return member ? toml_text(*member) : "";
  } else if constexpr (std::is_same_v<T, decltype(FixedCamera::subjects)>) {
    return ids_toml(member);
  } else if constexpr (requires { toml_text(member); }) {
    return toml_text(member);
  } else {
    std::string lines = keys_toml(member);
    if (!lines.empty()) lines.pop_back();
    std::replace(lines.begin(), lines.end(), '\n', ',');
    return "{" + lines + "}";
  }
}

#define KEY(Thing, name, member, ...)                                          \
  (Key<Thing>{name,                                                            \
              [](const Value& value, Thing& thing) {                           \
                read_member(value, thing.member, thing, Allowed{__VA_ARGS__}); \
              },                                                               \
              [](const Thing& thing) { return member_text(thing.member, Allowed{__VA_ARGS__}); }})

template <class Thing>
constexpr std::nullptr_t key_table{};

template <>
constexpr std::array key_table<Volume>{
    KEY(Volume, "center", center),
    KEY(Volume, "size", size),
    KEY(Volume, "yaw", yaw),
};

template <>
constexpr std::array key_table<Character>{
    KEY(Character, "position", position),
    KEY(Character, "facing", facing),
    KEY(Character, "view_yaw", view_yaw),
    KEY(Character, "view_pitch", view_pitch, .min = -90, .max = 90),
    KEY(Character, "up", up),
};

// A member of Target that does not change with time is reached as traits.member.
template <>
constexpr std::array key_table<TargetPath>{
    KEY(TargetPath, "id", id, .min = 1, .max = UINT32_MAX),
    KEY(TargetPath, "position", position),
    KEY(TargetPath, "velocity", velocity),
    KEY(TargetPath, "sway", sway),
    KEY(TargetPath, "period", period, .min = 0.01),
    KEY(TargetPath, "radius", traits.radius, .min = 0),
    KEY(TargetPath, "frame_radius", traits.frame_radius, .min = 0),
    KEY(TargetPath, "weight", traits.weight, .min = 0.001),
    KEY(TargetPath, "reach", traits.reach, .min = 0),
    KEY(TargetPath, "group", traits.group, .min = 0, .max = UINT32_MAX),
};

template <>
constexpr std::array key_table<Box>{
    KEY(Box, "center", center),
    KEY(Box, "size", size),
    KEY(Box, "yaw", yaw),
    KEY(Box, "pitch", pitch, .min = -90, .max = 90),
    KEY(Box, "roll", roll, .min = -180, .max = 180),
    KEY(Box, "layer", layer, .min = 0, .max = 31),
    KEY(Box, "color", color, .min = 0, .max = 1),
    KEY(Box, "velocity", velocity, .min = -1000, .max = 1000),
    KEY(Box, "spin", spin, .min = -3600, .max = 3600),
    KEY(Box, "sway", sway, .min = -1000, .max = 1000),
    KEY(Box, "period", period, .min = 0.1),
    KEY(Box, "mass", mass, .min = 0),
};

constexpr std::array rule_names{"keep", "ease", "switch", "leave", "preset"};
constexpr std::array ease_names{"preset", "in_out", "in", "out", "linear"};

template <>
constexpr std::array key_table<Camera>{
    KEY(Camera, "name", name),
    KEY(Camera, "position", fixed.position),
    Key<Camera>{"look_at",
                [](const Value& value, Camera& camera) {
                  camera.fixed.look_at = value.vec3();
                  camera.fixed.pans = false;
                },
                [](const Camera& camera) {
                  return camera.fixed.pans ? "" : toml_text(camera.fixed.look_at);
                }},
    KEY(Camera, "up", fixed.up),
    KEY(Camera, "fov", fixed.fov, .min = 1, .max = 179),
    KEY(Camera, "volume", fixed.volume),
    KEY(Camera, "priority", fixed.priority, .min = INT32_MIN, .max = INT32_MAX),
    KEY(Camera, "controls", fixed.controls, .names = rule_names),
    KEY(Camera, "turns_round_over", fixed.turns_round_over),
    KEY(Camera, "track", fixed.track),
    KEY(Camera, "forward_follows_track", fixed.forward_follows_track),
    KEY(Camera, "blend", fixed.blend, .min = 0),
    KEY(Camera, "blend_out", fixed.blend_out, .min = 0),
    KEY(Camera, "ease", fixed.ease, .names = ease_names),
    KEY(Camera, "rail", fixed.rail),
    KEY(Camera, "dead_zone", fixed.dead_zone, .min = 0, .max = 80),
    KEY(Camera, "lag", fixed.lag, .min = 0),
    KEY(Camera, "move_to", move_to),
    KEY(Camera, "move_time", move_time, .min = 0.001),
    KEY(Camera, "subjects", fixed.subjects),
};

std::vector<files::Change> read_camera_changes(const Value& sections) {
  sections.allow({"camera"});
  return files::read_changes(sections);
}

std::string camera_changes_toml(const std::vector<files::Change>& changes) {
  std::string text;
  for (const auto& [setting, value] : changes)
    text +=
        (text.empty() ? "" : ", ") + (setting->key + (" = " + files::value_toml(*setting, value)));
  return "{" + text + "}";
}

template <>
constexpr std::array key_table<ZoneEntry>{
    KEY(ZoneEntry, "volume", zone.volume),
    KEY(ZoneEntry, "priority", zone.priority, .min = INT32_MIN, .max = INT32_MAX),
    KEY(ZoneEntry, "blend", zone.blend, .min = 0),
    KEY(ZoneEntry, "yaw", zone.yaw),
    KEY(ZoneEntry, "pitch", zone.pitch, .min = -90, .max = 90),
    KEY(ZoneEntry, "bounds", zone.bounds),
    Key<ZoneEntry>{
        "settings",
        [](const Value& value, ZoneEntry& entry) { entry.settings = read_camera_changes(value); },
        [](const ZoneEntry& entry) { return camera_changes_toml(entry.settings); }},
};

#undef KEY

}  // namespace

void read_ids(const Value& list, std::span<TargetId> ids) {
  const std::vector<Value> items = list.items();
  if (items.size() > ids.size()) list.fail(fmt::format("must hold at most {} ids", ids.size()));
  for (std::size_t i = 0; i < items.size(); ++i)
    ids[i] = static_cast<TargetId>(items[i].whole(1, UINT32_MAX));
}

std::string ids_toml(std::span<const TargetId> ids) {
  return fmt::format("[{}]", fmt::join(ids.begin(), std::ranges::find(ids, 0), ", "));
}

template <class Thing>
files::Names key_names() {
  files::Names names;
  for (const Key<Thing>& key : key_table<Thing>) names.push_back(key.name);
  return names;
}

template <class Thing>
void read_keys(const Value& table, Thing& thing) {
  table.allow(key_names<Thing>());
  for (const Key<Thing>& key : key_table<Thing>) {
    if (const auto value = table.find(key.name)) key.read(*value, thing);
  }
}

template <class Thing>
std::string keys_toml(const Thing& thing) {
  std::string lines;
  for (const Key<Thing>& key : key_table<Thing>) {
    if (const std::string text = key.text(thing); text != key.text(Thing{}))
      lines.append(key.name).append(" = ").append(text).append("\n");
  }
  return lines;
}

template files::Names key_names<Character>();
template files::Names key_names<TargetPath>();
template files::Names key_names<Box>();
template files::Names key_names<Camera>();
template files::Names key_names<Volume>();
template files::Names key_names<ZoneEntry>();
template void read_keys(const Value&, Character&);
template void read_keys(const Value&, TargetPath&);
template void read_keys(const Value&, Box&);
template void read_keys(const Value&, Camera&);
template void read_keys(const Value&, Volume&);
template void read_keys(const Value&, ZoneEntry&);
template std::string keys_toml(const Character&);
template std::string keys_toml(const TargetPath&);
template std::string keys_toml(const Box&);
template std::string keys_toml(const Camera&);
template std::string keys_toml(const Volume&);
template std::string keys_toml(const ZoneEntry&);

}  // namespace bearing::sim
