#include <fmt/format.h>

#include "files.hpp"
#include "sim/keys.hpp"
#include "sim/toml_text.hpp"

namespace bearing::sim {
namespace {

class Writer {
 public:
  void line(std::string_view raw) { out.append(raw).append("\n"); }

  template <class T>
  void key(std::string_view name, const T& value) {
    line(fmt::format("{} = {}", name, toml_text(value)));
  }

  template <class T>
  void key(std::string_view name, const std::optional<T>& value) {
    if (value) key(name, *value);
  }

  void buttons(std::string_view name, unsigned bits, InputKind kind) {
    std::vector<std::string_view> names = button_names(kind);
    std::erase_if(names, [&](auto one) { return (bits & button(one, kind)) == 0; });
    if (!names.empty()) key(name, std::span<const std::string_view>(names));
  }

  template <class Thing>
  void table(std::string_view header, const Thing& thing) {
    line(fmt::format("\n{}", header));
    out += keys_toml(thing);
  }

  std::string out;
};

void write_action(Writer& file, const Scenario& scenario, const Action& action) {
  file.line("\n[[at]]");
  file.key("time", action.time);
  for (const Given& given : action.inputs)
    std::visit([&](const auto& value) { file.key(given.row->name, value); }, given.value);
  file.buttons("press", action.press, InputKind::press);
  file.buttons("hold", action.hold, InputKind::hold);
  file.buttons("release", action.release, InputKind::hold);
  if (action.cut_to) file.key("cut_to", scenario.camera_name(*action.cut_to));
  if (action.mode) file.key("mode", std::string(name(*action.mode)));
  if (action.forbid) {
    std::vector<std::string_view> names;
    for (const auto& [word, member] : forbid_table) {
      if (*action.forbid.*member) names.push_back(word);
    }
    file.key("forbid", std::span<const std::string_view>(names));
  }
  if (action.frame) file.line("frame = " + ids_toml(*action.frame));
  file.key("teleport", action.teleport);
  file.key("lock_to", action.lock_to);
  if (action.remove_target != 0) file.key("remove_target", action.remove_target);
  file.key("rate", action.rate);
  if (action.add_target) file.table("[at.add_target]", *action.add_target);
  if (action.move_target) {
    auto [path, from_where_it_is] = *action.move_target;
    path.traits = {};
    if (from_where_it_is) path.position = {};
    file.table("[at.move_target]", path);
    if (!from_where_it_is && keys_toml(TargetPath{.position = path.position}).empty())
      file.key("position", path.position);
  }
  file.out += files::changes_toml(action.settings, "at.settings.");
}

void write_samples(Writer& file, const std::deque<Sample>& samples) {
  file.line(fmt::format("\n# Microseconds since the row before, then {} in thousandths.",
                        sampled_names()));
  file.line("samples = '''");
  std::int64_t before = 0;
  for (const auto& [now, columns] : samples) {
    std::span<const std::int32_t> used = columns;
    while (!used.empty() && used.back() == 0) used = used.first(used.size() - 1);
    file.line(fmt::format("{}{}{}", now - before, used.empty() ? "" : " ", fmt::join(used, " ")));
    before = now;
  }
  file.line("'''");
}

void write_steering(Writer& file, const std::deque<Steer>& steering) {
  file.line(fmt::format("\n# Microseconds since the row before, then {}.", steering_columns));
  file.line("steering = '''");
  std::int64_t before = 0;
  for (const auto& [now, id, velocity] : steering) {
    file.line(fmt::format("{} {} {}", now - before, id, fmt::join(velocity, " ")));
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
  if (scenario.targets.empty() && !scenario.from_level.targets) file.line("target = []");
  if (!scenario.samples.empty()) write_samples(file, scenario.samples);
  if (!scenario.steering.empty()) write_steering(file, scenario.steering);
  file.out += files::settings_toml(scenario.settings, "settings.");

  file.table("[character]", scenario.character);
  // Left out, it would be the level's.
  const Vec3 start = scenario.character.position;
  if (!scenario.from_level.start && keys_toml(Character{.position = start}).empty())
    file.key("position", start);
  for (const TargetPath& target : scenario.targets) file.table("[[target]]", target);
  for (const Box& box : scenario.boxes) file.table("[[box]]", box);
  for (const Volume& water : scenario.waters) file.table("[[water]]", water);
  for (const Camera& camera : scenario.cameras) file.table("[[camera]]", camera);
  for (const ZoneEntry& zone : scenario.zones) file.table("[[zone]]", zone);
  for (const Action& action : scenario.actions) write_action(file, scenario, action);
  return std::move(file.out);
}

}  // namespace bearing::sim
