#include "settings_toml.hpp"

#include <algorithm>
#include <limits>

#include "files.hpp"
#include "toml_parse.hpp"
#include "toml_reader.hpp"

namespace bearing::files {
namespace {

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
  if (!value.node().is_number())
    value.reject_kind("must be a number, and " + std::string(setting.rule));
  constexpr double any = std::numeric_limits<double>::max();
  const double number = value.number(-any, any);
  Settings trial;
  if (const Error error = set(trial, setting, number)) value.reject(error.problem);
  return number;
}

// The other setting of a pair at odds: the one that could give way.
const SettingInfo* partner(const SettingInfo& first, const Settings& settings) {
  for (const SettingInfo& other : settings_table()) {
    for (const double value : {get(settings, first), double{other.min}, double{other.max}}) {
      Settings trial = settings;
      if (&other != &first && !set(trial, other, value) && !validate(trial)) return &other;
    }
  }
  return nullptr;
}

std::string setting_suggestion(std::string_view key) {
  Names keys;
  Names namesakes;
  for (const SettingInfo& known : settings_table()) {
    keys.emplace_back(known.key);
    if (leaf_of(known.key) == leaf_of(key)) namesakes.emplace_back(known.key);
  }
  return namesakes.empty() ? suggestion(key, keys) : "did you mean " + listed(namesakes) + "?";
}

}  // namespace

Names section_names() {
  Names names;
  for (const SettingInfo& setting : settings_table()) {
    if (std::find(names.begin(), names.end(), section_of(setting.key)) == names.end())
      names.push_back(section_of(setting.key));
  }
  return names;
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
  const auto written = [&](const SettingInfo& setting) {
    const auto section = sections.find(section_of(setting.key));
    return section ? section->find(leaf_of(setting.key)) : std::nullopt;
  };
  const auto now = [&](const SettingInfo& setting) {
    return value_toml(setting, get(settings, setting));
  };
  const SettingInfo& first = *find_setting(error.field);
  const SettingInfo* second = partner(first, settings);
  if (const auto value = written(first))
    value->reject(error.problem + (second != nullptr ? " (" + now(*second) + ")" : ""));
  if (const auto value = second != nullptr ? written(*second) : std::nullopt)
    value->fail("is " + now(*second) + ", but " + first.key + " (" + now(first) + ") " +
                error.problem);
  sections.fail(sentence(error));
}

Settings read_preset(const Value& root) {
  const auto preset = root.find("preset");
  if (!preset) return {};
  Names names;
  for (const Preset& known : preset_table()) names.emplace_back(known.name);
  return preset_table()[preset->choice(names)].settings;
}

Settings read_settings_file(std::string_view bytes, const std::string& name,
                            const std::optional<Settings>& under) {
  const toml::table table = parse_toml(bytes, name);
  const Value root(table, name, "");
  check_format(root);
  Settings settings = under ? *under : read_preset(root);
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
  if (setting == nullptr)
    throw BadInput("--set: " + printable(key) + " is not a setting; " + setting_suggestion(key));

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
  for (const std::string_view section : section_names()) {
    std::string lines;
    for (const auto& [setting, value] : changes) {
      if (section_of(setting->key) == section)
        lines.append(leaf_of(setting->key)).append(" = " + value_toml(*setting, value) + "\n");
    }
    if (!lines.empty()) text.append("\n[").append(prefix).append(section).append("]\n" + lines);
  }
  return text;
}

std::vector<Change> every_setting(const Settings& settings) {
  std::vector<Change> all;
  for (const SettingInfo& setting : settings_table())
    all.push_back({&setting, get(settings, setting)});
  return all;
}

std::string settings_toml(const Settings& settings, std::string_view prefix) {
  return changes_toml(every_setting(settings), prefix);
}

}  // namespace bearing::files
