#include "toml_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "bearing/settings.hpp"
#include "files.hpp"
#include "text/nearest.hpp"
#include "toml_parse.hpp"

namespace bearing::files {
namespace {

std::string folded(std::string_view word) {
  std::string plain(word);
  for (char& letter : plain) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == '-') letter = '_';
  }
  return plain;
}

// Cut at the start of a character.
std::string brief(std::string_view text) {
  std::size_t end = 60;
  if (text.size() <= end) return std::string(text);
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end;
  return std::string(text.substr(0, end)) + "...";
}

template <class Number>
std::string shortest(Number value) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

std::string described(const toml::node& node) {
  if (const auto* text = node.as_string()) return files::quoted(brief(text->get()));
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) return shortest(real->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* list = node.as_array()) return "a list of " + std::to_string(list->size());
  return node.is_table() ? "a table" : "a date or a time";
}

// The first value under this key in any table below.
const toml::node* buried(const toml::node& node, std::string_view key) {
  if (const toml::table* table = node.as_table()) {
    if (const toml::node* found = table->get(key)) return found;
    for (const auto& [name, inner] : *table) {
      if (const toml::node* found = buried(inner, key)) return found;
    }
  } else if (const toml::array* list = node.as_array()) {
    for (const toml::node& item : *list) {
      if (const toml::node* found = buried(item, key)) return found;
    }
  }
  return nullptr;
}

constexpr const char* the_top = "at the top of the file, above the first [section]";

}  // namespace

std::optional<std::size_t> match_choice(std::string_view word, const Names& choices) {
  const auto found = std::find(choices.begin(), choices.end(), folded(word));
  if (found == choices.end()) return std::nullopt;
  return found - choices.begin();
}

std::string listed(const Names& names) {
  constexpr std::size_t most = 30;
  std::string list;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
    if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
    list += printable(brief(names[i]));
  }
  return names.size() > most ? list + ", ..." : list;
}

std::string suggestion(std::string_view word, const Names& names) {
  const std::string plain = folded(brief(word));
  std::optional<std::string_view> nearest;
  std::size_t least = 3 + plain.size() / 4;
  for (const std::string_view name : names) {
    const bool part =
        plain.size() > 2 && name.size() > 2 && (name.starts_with(plain) || plain.starts_with(name));
    const std::size_t distance =
        std::min<std::size_t>(detail::edit_distance(plain, brief(name)), part ? 2 : 100);
    if (distance < least && distance < name.size()) {
      least = distance;
      nearest = name;
    }
  }
  return nearest ? "did you mean " + files::quoted(brief(*nearest)) + "?"
                 : "expected " + listed(names);
}

std::string quoted(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    const std::string shown = printable({&letter, 1});
    if (letter == '"' || letter == '\\') result += '\\';
    result += shown.size() == 1 ? shown : "\\u00" + shown.substr(2);
  }
  return result + "\"";
}

// "-0" would read back as the integer 0, and a long run of digits would overflow an integer.
std::string number_text(double value) {
  const std::string text = shortest(value);
  const bool needs_point =
      text == "-0" || (text.size() > 15 && text.find_first_of(".e") == std::string::npos);
  return needs_point ? text + ".0" : text;
}

std::string number_text(float value) {
  return value == 0 ? number_text(double{value}) : shortest(value);
}

struct Value::File {
  std::string name;
  std::vector<std::string> top_keys{};
  std::vector<Table> tables{};

  [[nodiscard]] bool is_option() const { return name.starts_with("--"); }
  [[nodiscard]] bool has_at_top(std::string_view key) const {
    return std::find(top_keys.begin(), top_keys.end(), key) != top_keys.end();
  }

  // The headers of the tables that have this key, or that are this section of the settings.
  [[nodiscard]] std::vector<std::string> homes_of(std::string_view key) const {
    std::vector<std::string> homes;
    const auto add = [&](std::string header) {
      if (std::find(homes.begin(), homes.end(), header) == homes.end())
        homes.push_back(std::move(header));
    };
    for (const Table& table : tables) {
      if (std::find(table.keys.begin(), table.keys.end(), key) != table.keys.end())
        add(std::string(table.header));
    }
    for (const SettingInfo& setting : settings_table()) {
      if (leaf_of(setting.key) == key || section_of(setting.key) == key)
        add((has_at_top("settings") ? "[settings." : "[") + std::string(section_of(setting.key)) +
            "]");
    }
    return homes;
  }
};

Value::Value(const toml::node& node, const std::string& file, std::string key,
             std::vector<Table> tables)
    : node_(&node),
      file_(std::make_shared<File>(File{file, {}, std::move(tables)})),
      key_(std::move(key)) {}

void Value::fail(const std::string& problem) const {
  const std::size_t line = std::max<std::size_t>(node_->source().begin.line, 1);
  throw BadInput(file_->name + (file_->is_option() ? "" : ":" + std::to_string(line)) + ": " +
                 (key_.empty() ? "" : key_ + " ") + problem);
}

void Value::reject(const std::string& must) const { fail(must + ", not " + described(*node_)); }

void Value::reject_kind(const std::string& must) const {
  const bool in_quotes = node_->is_string() && !file_->is_option();
  fail(must + ", not " + described(*node_) + (in_quotes ? "; only text goes in quotes" : ""));
}

double Value::number(double min, double max) const {
  if (!node_->is_number()) reject_kind("must be a number");
  const auto* whole = node_->as_integer();
  const double value =
      whole != nullptr ? static_cast<double>(whole->get()) : node_->as_floating_point()->get();
  if (!std::isfinite(value)) reject("must be a finite number");
  if (value < min && max >= 1e9 && min > -1e9) reject("must be " + shortest(min) + " or more");
  if (value < min || value > max) reject("must be " + shortest(min) + " to " + shortest(max));
  return value;
}

std::int64_t Value::whole(std::int64_t min, std::int64_t max) const {
  const double value = node_->is_number() ? number(-1e300, 1e300) : 0.5;
  if (value != std::floor(value) || value < static_cast<double>(min) ||
      value > static_cast<double>(max)) {
    reject_kind("must be a whole number from " + std::to_string(min) + " to " +
                std::to_string(max));
  }
  return static_cast<std::int64_t>(value);
}

bool Value::flag() const {
  if (!node_->is_boolean()) reject_kind("must be true or false");
  return node_->as_boolean()->get();
}

const std::string& Value::text() const {
  if (!node_->is_string()) reject("must be text in quotes");
  return node_->as_string()->get();
}

std::size_t Value::choice(const Names& choices) const {
  const auto index = node_->is_string() ? match_choice(text(), choices) : std::nullopt;
  if (!index) reject("must be " + listed(choices));
  return *index;
}

std::vector<Value> Value::numbers(std::size_t count, const char* must) const {
  if (!node_->is_array() || node_->as_array()->size() != count) reject(must);
  return items();
}

Vec2 Value::vec2() const {
  const auto parts = numbers(2, "must be 2 numbers, [x, y]");
  return {parts[0].real(), parts[1].real()};
}

Vec3 Value::vec3() const {
  const auto parts = numbers(3, "must be 3 numbers, [x, y, z]");
  return {parts[0].real(), parts[1].real(), parts[2].real()};
}

std::vector<Value> Value::items() const {
  const toml::array* list = node_->as_array();
  if (node_->is_table()) {
    const bool section = std::any_of(settings_table().begin(), settings_table().end(),
                                     [&](const auto& one) { return section_of(one.key) == key_; });
    fail("must be a list, with each entry under [[" + key_ + "]], not a table" +
         (section ? "; its settings belong under [settings." + key_ + "]" : ""));
  }
  if (list == nullptr) reject("must be a list in [brackets]");
  if (list->size() > most_entries) fail("has more than 100,000 entries");
  std::vector<Value> values;
  values.reserve(list->size());
  for (const toml::node& item : *list) values.push_back(Value(item, *this, key_));
  return values;
}

const toml::table& Value::table() const {
  if (!node_->is_table()) reject("must be a table");
  return *node_->as_table();
}

Value Value::child(const toml::node& node, std::string_view key) const {
  return {node, *this, (key_.empty() ? "" : key_ + ".") + printable(brief(key))};
}

void Value::allow(const Names& keys) const {
  if (key_.empty()) file_->top_keys.assign(keys.begin(), keys.end());
  for (const auto& [key, node] : table()) {
    if (std::find(keys.begin(), keys.end(), key.str()) == keys.end())
      child(node, key.str()).fail("is not a known key; " + advice(key.str(), keys));
  }
}

std::string Value::advice(std::string_view key, const Names& keys) const {
  if (key == "settings" && key_.empty())
    return "only a scenario has that, and a settings file writes [move] for [settings.move]";
  const std::vector<std::string> homes = file_->homes_of(folded(key));
  std::string home = homes.empty() ? "" : "under " + listed({homes.begin(), homes.end()});
  if (file_->has_at_top(key) && (home.empty() || !table().get(key)->is_table()))
    home = home.empty() ? the_top : home + ", or " + the_top;
  if (home.empty() || match_choice(key, keys)) return suggestion(key, keys);
  const auto closest = detail::nearest(key, keys);
  const bool slip = closest != keys.end() && detail::edit_distance(key, *closest) <= key.size() / 5;
  return "it belongs " + home + (slip ? ", or did you mean " + files::quoted(*closest) + "?" : "");
}

std::optional<Value> Value::find(std::string_view key) const {
  const toml::node* node = table().get(key);
  if (node == nullptr) return std::nullopt;
  return child(*node, key);
}

Value Value::need(std::string_view key) const {
  const auto value = find(key);
  if (value) return *value;
  if (const toml::node* lower = key_.empty() ? buried(*node_, key) : nullptr)
    child(*lower, key).fail(std::string("is missing ") + the_top + "; this one is in a section");
  child(*node_, key).fail("is missing");
}

std::vector<Value> Value::all(std::string_view key) const {
  const auto list = find(key);
  return list ? list->items() : std::vector<Value>{};
}

void check_format(const Value& root) {
  const auto format = root.find("format");
  if (format && format->number() != 1) format->reject("must be 1 for this version of Bearing");
}

}  // namespace bearing::files
