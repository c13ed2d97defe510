// Reads a scenario's [[at]] entries.
#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "files.hpp"
#include "sim/keys.hpp"
#include "sim/reading.hpp"

namespace bearing::sim {
namespace {

unsigned read_buttons(const Value& entry, std::string_view key, InputKind kind) {
  unsigned bits = 0;
  for (const Value& name : entry.all(key)) bits |= 1U << name.choice(button_names(kind));
  return bits;
}

Forbid read_forbid(const Value& entry) {
  Names words;
  for (const auto& [word, member] : forbid_table) words.push_back(word);
  Forbid forbid;
  for (const Value& word : entry.all("forbid"))
    forbid.*forbid_table[word.choice(words)].second = true;
  return forbid;
}

// The keys of [[at]] under "", and those of each table within it under its name.
std::map<std::string_view, Names> keys_by_table() {
  std::map<std::string_view, Names> keys{
      {"",
       {"time", "press", "hold", "release", "cut_to", "teleport", "lock_to", "remove_target",
        "add_target", "move_target", "rate", "settings", "mode", "forbid", "frame"}}};
  for (const InputRow& row : input_table) {
    if (row.is_button()) continue;
    const std::string_view first = row.name.substr(0, row.name.find('.'));
    if (!keys.contains(first)) keys[""].push_back(first);
    if (first != row.name) keys[first].push_back(row.name.substr(first.size() + 1));
  }
  return keys;
}

void check_keys(const Value& entry) {
  static const auto all = keys_by_table();
  for (const auto& [name, keys] : all) {
    if (const auto table = name.empty() ? entry : entry.find(name)) table->allow(keys);
  }
}

std::optional<Value> find_input(const Value& entry, std::string_view name) {
  const std::size_t dot = name.find('.');
  auto first = entry.find(name.substr(0, dot));
  if (!first || dot == std::string_view::npos) return first;
  return first->find(name.substr(dot + 1));
}

InputValue read_input(const Value& value, const InputRow& row) {
  const InputValue usual = row.usual();
  if (std::holds_alternative<bool>(usual)) return value.flag();
  if (std::holds_alternative<float>(usual)) return value.real(row.options.min, row.options.max);
  const InputValue vector = width_of(usual) == 2 ? InputValue(value.vec2()) : value.vec3();
  for (const Value& part : value.items())
    static_cast<void>(part.number(row.options.min, row.options.max));
  return vector;
}

class ActionReader {
 public:
  explicit ActionReader(Scenario& scenario) : scenario_(scenario), settings_(scenario.settings) {
    for (const TargetPath& target : scenario.targets) ids_.insert(target.id);
    for (const Camera& camera : scenario.cameras) cameras_[camera.name] = camera.fixed.id;
  }

  Action read(const Value& entry, double time) {
    Action action{.time = time};
    action.press = read_buttons(entry, "press", InputKind::press);
    action.hold = read_buttons(entry, "hold", InputKind::hold);
    action.release = read_buttons(entry, "release", InputKind::hold);
    for (const InputRow& row : input_table) {
      if (row.is_button()) continue;
      const auto value = find_input(entry, row.name);
      if (!value) continue;
      action.set(row.name, read_input(*value, row));
      if (const auto other = row.options.needs; !other.empty() && !find_input(entry, other))
        value->fail("needs " + std::string(other));
    }
    if (const auto camera = entry.find("cut_to")) action.cut_to = read_camera(*camera);
    if (const auto mode = entry.find("mode"))
      action.mode = static_cast<Mode>(mode->choice(enum_names<Mode>()));
    if (entry.find("forbid")) action.forbid = read_forbid(entry);
    if (const auto place = entry.find("teleport")) action.teleport = place->vec3();
    if (const auto target = entry.find("add_target")) {
      static_cast<void>(target->need("id"));
      read_keys(*target, action.add_target.emplace());
      ids_.insert(action.add_target->id);
    }
    if (const auto ids = entry.find("frame")) {
      read_ids(*ids, action.frame.emplace());
      check_known(*ids);
    }
    if (const auto id = entry.find("lock_to")) action.lock_to = known_id(*id, 0);
    if (const auto id = entry.find("remove_target")) action.remove_target = known_id(*id, 1);
    if (const auto target = entry.find("move_target")) {
      target->allow({"id", "position", "velocity", "sway", "period"});
      action.move_target = {{}, !target->find("position")};
      read_keys(*target, action.move_target->path);
      action.move_target->path.id = known_id(target->need("id"), 1);
    }
    if (const auto rate = entry.find("rate")) {
      action.rate = rate->number(lowest_rate, highest_rate);
      if (*action.rate * scenario_.duration > most_steps)
        rate->fail("makes more than 100 million steps");
    }
    if (const auto sections = entry.find("settings")) {
      action.settings = files::read_changes(*sections);
      files::apply(settings_, action.settings);
      files::check_pairs(settings_, *sections);
    }
    return action;
  }

  void check_known(const Value& ids) {
    for (const Value& id : ids.items()) known_id(id, 1);
  }

  // An id that is left to the level is checked once that has been loaded.
  bool may_exist(TargetId id, const Value& where) {
    FromLevel& from_level = scenario_.from_level;
    if (id == 0 || ids_.contains(id)) return true;
    if (scenario_.level.empty() || !from_level.targets) return false;
    if (id > from_level.highest_id) {
      from_level.highest_id = id;
      from_level.line = line_of(where);
    }
    return true;
  }

 private:
  TargetId known_id(const Value& value, std::int64_t least) {
    const auto id = static_cast<TargetId>(value.whole(least, UINT32_MAX));
    if (!may_exist(id, value)) value.reject("must be the id of a [[target]]");
    return id;
  }

  [[nodiscard]] CameraId read_camera(const Value& value) const {
    if (const auto found = cameras_.find(value.text()); found != cameras_.end())
      return found->second;
    if (const auto word = files::match_choice(value.text(), {"follow", "volumes"}))
      return *word == 0 ? follow_camera : by_volumes;
    Names names = camera_names(scenario_);
    names.insert(names.begin(), "volumes");
    value.fail(files::quoted(value.text()) + " is not a camera; " +
               files::suggestion(value.text(), names));
  }

  Scenario& scenario_;
  Settings settings_;
  std::set<TargetId> ids_;
  std::unordered_map<std::string_view, CameraId> cameras_;
};

}  // namespace

Names script_keys() { return keys_by_table()[""]; }

void read_script(const Value& root, Scenario& scenario) {
  const std::vector<Value> entries = root.all("at");
  std::vector<std::pair<double, const Value*>> timed;
  for (const Value& entry : entries) {
    check_keys(entry);
    const auto time = entry.find("time");
    timed.emplace_back(time ? time->number(0) : 0, &entry);
  }
  std::sort(timed.begin(), timed.end());
  ActionReader reader(scenario);
  for (const auto& [time, entry] : timed) scenario.actions.push_back(reader.read(*entry, time));
  for (const Value& camera : root.all("camera")) {
    if (const auto subjects = camera.find("subjects")) reader.check_known(*subjects);
  }
  if (const auto samples = root.find("samples")) read_samples(*samples, scenario);
  if (const auto rows = root.find("steering"))
    read_steering(*rows, scenario, [&](TargetId id) { return reader.may_exist(id, *rows); });
}

}  // namespace bearing::sim
