#include <fmt/format.h>

#include "files.hpp"
#include "sim/scenario.hpp"
#include "toml_reader.hpp"

namespace bearing::sim {
namespace {

using files::number_text;

std::string text(float value) { return number_text(value); }
std::string text(double value) { return number_text(value); }
std::string text(bool value) { return value ? "true" : "false"; }
std::string text(int value) { return std::to_string(value); }
std::string text(std::uint32_t value) { return std::to_string(value); }
std::string text(const std::string& value) { return files::quoted(value); }
std::string text(Vec2 v) { return fmt::format("[{}, {}]", text(v.x), text(v.y)); }
std::string text(Vec3 v) { return fmt::format("[{}, {}, {}]", text(v.x), text(v.y), text(v.z)); }

template <class T>
std::string text(const std::vector<T>& items) {
  std::string list;
  for (const T& item : items) list += (list.empty() ? "" : ", ") + text(item);
  return "[" + list + "]";
}

class Writer {
 public:
  void line(std::string_view raw) { out.append(raw).append("\n"); }

  template <class T>
  void key(std::string_view name, const T& value) {
    line(fmt::format("{} = {}", name, text(value)));
  }

  template <class T>
  void key(std::string_view name, const std::optional<T>& value) {
    if (value) key(name, *value);
  }

  template <class T>
  void unless(std::string_view name, const T& value, const T& usual = {}) {
    if (value != usual) key(name, value);
  }

  void buttons(std::string_view name, unsigned bits, std::span<const char* const> names) {
    std::vector<std::string> list;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if ((bits >> i & 1U) != 0) list.emplace_back(names[i]);
    }
    unless(name, list);
  }

  std::string out;
};

void write_target(Writer& file, const TargetPath& target, bool with_position) {
  file.key("id", target.id);
  if (with_position) file.key("position", target.position);
  file.unless("velocity", target.velocity);
  file.unless("sway", target.sway);
  file.unless("period", target.period, TargetPath{}.period);
}

void write_camera(Writer& file, const Camera& camera) {
  const FixedCamera& fixed = camera.fixed;
  file.line("\n[[camera]]");
  file.key("name", camera.name);
  file.key("position", fixed.position);
  if (!fixed.pans) file.key("look_at", fixed.look_at);
  file.unless("up", fixed.up, FixedCamera{}.up);
  file.unless("fov", fixed.fov);
  if (fixed.volume.size != Vec3{}) {
    file.line(fmt::format("volume = {{ center = {}, size = {}, yaw = {} }}",
                          text(fixed.volume.center), text(fixed.volume.size),
                          text(fixed.volume.yaw)));
  }
  file.unless("priority", fixed.priority);
  file.key("controls", std::string(rule_names[static_cast<std::size_t>(fixed.controls)]));
  file.unless("turns_round_over", fixed.turns_round_over, FixedCamera{}.turns_round_over);
  file.unless("track", camera.track);
  file.unless("forward_follows_track", fixed.forward_follows_track);
}

void write_action(Writer& file, const Scenario& scenario, const Action& action) {
  file.line("\n[[at]]");
  file.key("time", action.time);
  file.key("move", action.move);
  file.key("look", action.look);
  file.unless("mouse", action.mouse);
  file.buttons("press", action.press, button_names);
  file.buttons("hold", action.hold, held_names);
  file.buttons("release", action.release, held_names);
  file.key("forward_item", action.forward_item);
  file.key("strafe_allowed", action.strafe_allowed);
  if (action.cut_to) file.key("cut_to", scenario.camera_name(*action.cut_to));
  file.key("teleport", action.teleport);
  file.key("lock_to", action.lock_to);
  file.unless("remove_target", action.remove_target);
  file.key("rate", action.rate);
  if (action.move_target) {
    file.line("[at.move_target]");
    write_target(file, action.move_target->path, !action.move_target->from_where_it_is);
  }
  file.out += files::changes_toml(action.settings, "at.settings.");
}

void write_samples(Writer& file, const std::deque<Sample>& samples) {
  file.line(
      "\n# Microseconds since the row before, then move, look and mouse in thousandths.\nsamples = "
      "'''");
  std::int64_t before = 0;
  for (const auto& [now, sticks, mouse] : samples) {
    const std::array<std::int64_t, 7> row{now - before, sticks[0], sticks[1], sticks[2],
                                          sticks[3],    mouse[0],  mouse[1]};
    std::size_t used = row.size();
    while (used > 1 && row[used - 1] == 0) --used;
    file.line(fmt::format("{}", fmt::join(std::span(row).first(used), " ")));
    before = now;
  }
  file.line("'''");
}

}  // namespace

std::string scenario_toml(const Scenario& scenario, const std::filesystem::path& path) {
  Writer file;
  file.key("name", scenario.name);
  file.key("format", 1);
  file.key("duration", scenario.duration);
  file.key("rate", scenario.rate);
  if (!scenario.level.empty()) {
    const auto level =
        std::filesystem::proximate(scenario.level, std::filesystem::absolute(path).parent_path());
    file.key("level", files::display(level.generic_u8string()));
  }
  if (!scenario.samples.empty()) write_samples(file, scenario.samples);
  file.out += files::settings_toml(scenario.settings, "settings.");

  file.line("\n[character]");
  file.key("position", scenario.character.position);
  file.key("facing", scenario.character.facing);
  file.key("view_yaw", scenario.character.view_yaw);
  file.key("view_pitch", scenario.character.view_pitch);
  for (const TargetPath& target : scenario.targets) {
    file.line("\n[[target]]");
    write_target(file, target, true);
  }
  for (const Box& box : scenario.boxes) {
    file.line("\n[[box]]");
    file.key("center", box.center);
    file.key("size", box.size);
    file.unless("yaw", box.yaw);
    file.unless("pitch", box.pitch);
    file.unless("layer", box.layer);
    file.unless("color", box.color, Box{}.color);
  }
  for (const Camera& camera : scenario.cameras) write_camera(file, camera);
  for (const Action& action : scenario.actions) write_action(file, scenario, action);
  return std::move(file.out);
}

}  // namespace bearing::sim
