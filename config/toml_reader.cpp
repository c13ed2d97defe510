#include "toml_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

#include "files.hpp"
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

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t best =
          std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1] ? 1 : 0)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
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
        std::min<std::size_t>(edit_distance(plain, brief(name)), part ? 2 : 100);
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

void Value::fail(const std::string& problem) const {
  const std::size_t line = std::max<std::size_t>(node_->source().begin.line, 1);
  const bool from_flag = file_->starts_with("--");
  throw BadInput(*file_ + (from_flag ? "" : ":" + std::to_string(line)) + ": " +
                 (key_.empty() ? "" : key_ + " ") + problem);
}

void Value::reject(const std::string& must) const { fail(must + ", not " + described(*node_)); }

double Value::number(double min, double max) const {
  if (!node_->is_number()) reject("must be a number");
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
    reject("must be a whole number from " + std::to_string(min) + " to " + std::to_string(max));
  }
  return static_cast<std::int64_t>(value);
}

bool Value::flag() const {
  if (!node_->is_boolean()) reject("must be true or false");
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
  if (list == nullptr)
    reject(node_->is_table() ? "must be a list, with each entry under [[" + key_ + "]]"
                             : "must be a list in [brackets]");
  if (list->size() > most_entries) fail("has more than 100,000 entries");
  std::vector<Value> values;
  values.reserve(list->size());
  for (const toml::node& item : *list) values.emplace_back(item, *file_, key_);
  return values;
}

const toml::table& Value::table() const {
  if (!node_->is_table()) reject("must be a table");
  return *node_->as_table();
}

Value Value::child(const toml::node& node, std::string_view key) const {
  return {node, *file_, (key_.empty() ? "" : key_ + ".") + printable(brief(key))};
}

void Value::allow(const Names& keys) const {
  for (const auto& [key, node] : table()) {
    if (std::find(keys.begin(), keys.end(), key.str()) == keys.end()) {
      child(node, key.str()).fail("is not a known key; " + suggestion(key.str(), keys));
    }
  }
}

std::optional<Value> Value::find(std::string_view key) const {
  const toml::node* node = table().get(key);
  if (node == nullptr) return std::nullopt;
  return child(*node, key);
}

Value Value::need(std::string_view key) const {
  const auto value = find(key);
  if (!value) child(*node_, key).fail("is missing");
  return *value;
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
