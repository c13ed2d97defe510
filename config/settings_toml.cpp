#include "settings_toml.hpp"

#include <algorithm>
#include <limits>

#include "files.hpp"
#include "toml_parse.hpp"
#include "toml_reader.hpp"

namespace bearing::files {
namespace {

std::string_view section_of(std::string_view key) { return key.substr(0, key.find('.')); }
std::string_view leaf_of(std::string_view key) { return key.substr(key.find('.') + 1); }

Names section_names() {
  Names names;
  for (const SettingInfo& setting : settings_table()) {
    if (names.empty() || names.back() != section_of(setting.key))
      names.push_back(section_of(setting.key));
  }
  return names;
}

double read_value(const SettingInfo& setting, const Value& value) {
  if (setting.type == SettingType::flag) return value.flag() ? 1 : 0;
  if (setting.type == SettingType::choice) {
    return static_cast<double>(value.choice({setting.choices.begin(), setting.choices.end()}));
  }
  if (setting.type == SettingType::layers) {
    if (!value.node().is_array()) value.reject(setting.rule);
    LayerMask mask = 0;
    for (const Value& layer : value.items()) mask |= LayerMask{1} << layer.whole(0, 31);
    return mask;
  }
  if (!value.node().is_number()) value.reject("must be a number, and " + std::string(setting.rule));
  constexpr double any = std::numeric_limits<double>::max();
  const double number = value.number(-any, any);
  Settings trial;
  if (const Error error = set(trial, setting, number)) value.reject(error.problem);
  return number;
}

}  // namespace

void write_settings_file(const std::filesystem::path& path, const Settings& settings) {
  if (const Error error = validate(settings)) throw BadInput(sentence(error));
  write_file(path, "format = 1\n" + settings_toml(settings, ""));
}

std::string sentence(Error error) { return std::string(error.field) + " " + error.problem; }

void apply(Settings& settings, const std::vector<Change>& changes) {
  for (const Change& change : changes) set(settings, *change.setting, change.value);
}

std::vector<Change> differences(const Settings& from, const Settings& to) {
  std::vector<Change> changes;
  for (const SettingInfo& setting : settings_table()) {
    if (get(from, setting) != get(to, setting)) changes.push_back({&setting, get(to, setting)});
  }
  return changes;
}

std::vector<Change> read_changes(const Value& sections, const Names& other_keys) {
  Names allowed = section_names();
  allowed.insert(allowed.end(), other_keys.begin(), other_keys.end());
  sections.allow(allowed);

  std::vector<Change> changes;
  for (const std::string_view name : section_names()) {
    const auto section = sections.find(name);
    if (!section) continue;
    Names keys;
    for (const SettingInfo& setting : settings_table()) {
      if (section_of(setting.key) != name) continue;
      keys.push_back(leaf_of(setting.key));
      if (const auto value = section->find(keys.back()))
        changes.push_back({&setting, read_value(setting, *value)});
    }
    section->allow(keys);
  }
  return changes;
}

void check_pairs(const Settings& settings, const Value& sections) {
  const Error error = validate(settings);
  if (!error) return;
  const std::string_view problem = error.problem;
  const std::string_view other = problem.substr(problem.rfind(' ') + 1);
  const auto now = [&](std::string_view key) {
    return value_toml(*find_setting(key), get(settings, *find_setting(key)));
  };
  const auto section = sections.find(section_of(error.field));
  if (const auto value = section ? section->find(leaf_of(error.field)) : std::nullopt) {
    value->reject(std::string(problem) + " (" + now(other) + ")");
  }
  if (const auto value = section ? section->find(leaf_of(other)) : std::nullopt) {
    value->reject("must be at least " + std::string(error.field) + " (" + now(error.field) + ")");
  }
  sections.fail(sentence(error));
}

Settings read_preset(const Value& root) {
  const auto preset = root.find("preset");
  if (!preset) return {};
  Names names;
  for (const Preset& known : preset_table()) names.emplace_back(known.name);
  return preset_table()[preset->choice(names)].settings;
}

Settings read_settings_file(std::string_view bytes, const std::string& name) {
  const toml::table table = parse_toml(bytes, name);
  const Value root(table, name, "");
  check_format(root);
  Settings settings = read_preset(root);
  files::apply(settings, read_changes(root, {"format", "preset"}));
  check_pairs(settings, root);
  return settings;
}

Change read_assignment(const std::string& assignment) {
  const std::string source = "--set";
  const auto trimmed = [](std::string text) {
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
  };
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos) {
    throw BadInput("--set: expected KEY=VALUE, such as move.speed=6, not " +
                   files::quoted(assignment));
  }
  std::string key = trimmed(assignment.substr(0, equals));
  if (key.starts_with("settings.")) key = std::string(leaf_of(key));
  const SettingInfo* setting = find_setting(key);
  if (setting == nullptr) {
    Names keys;
    for (const SettingInfo& known : settings_table()) keys.emplace_back(known.key);
    throw BadInput("--set: " + printable(key) + " is not a setting; " + suggestion(key, keys));
  }

  std::string text = trimmed(assignment.substr(equals + 1));
  if (text.starts_with('.')) text.insert(0, "0");
  toml::table table;
  try {
    table = parse_toml("value = " + text, source);
  } catch (const BadInput&) {
    table.clear();
  }
  if (table.size() != 1) table.insert_or_assign("value", text);
  return {setting, read_value(*setting, Value(*table.get("value"), source, key))};
}

std::string value_toml(const SettingInfo& setting, double value) {
  if (setting.type == SettingType::number) return number_text(static_cast<float>(value));
  if (setting.type == SettingType::flag) return value != 0 ? "true" : "false";
  if (setting.type == SettingType::choice)
    return files::quoted(setting.choices[static_cast<std::size_t>(value)]);
  std::string list;
  for (unsigned layer = 0; layer < 32; ++layer) {
    if ((static_cast<LayerMask>(value) >> layer & 1U) != 0)
      list += (list.empty() ? "" : ", ") + std::to_string(layer);
  }
  return "[" + list + "]";
}

std::string changes_toml(const std::vector<Change>& changes, std::string_view prefix) {
  std::string text;
  std::string_view section;
  for (const auto& [setting, value] : changes) {
    if (section != section_of(setting->key)) {
      section = section_of(setting->key);
      text.append("\n[").append(prefix).append(section).append("]\n");
    }
    text.append(leaf_of(setting->key))
        .append(" = ")
        .append(value_toml(*setting, value))
        .append("\n");
  }
  return text;
}

std::string settings_toml(const Settings& settings, std::string_view prefix) {
  std::vector<Change> all;
  for (const SettingInfo& setting : settings_table())
    all.push_back({&setting, get(settings, setting)});
  return changes_toml(all, prefix);
}

}  // namespace bearing::files
