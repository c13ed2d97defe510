#include "toml_parse.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "files.hpp"
#include "text.hpp"

namespace bearing::files {
namespace {

// toml++'s test for spaces is undefined for many letters, such as an accented e, and sound above
// U+FEFF. So letters go through it moved up to a plane that the file makes no use of.
std::string moved(std::string text, char32_t from, char32_t to) {
  if (std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; }))
    return text;
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (letter > from + 0xA0 && letter < from + 0xFEFF) letter = letter - from + to;
  }
  return utf8_of(letters);
}

// How an escape of a letter in this plane begins.
std::string escape_in(char32_t plane) {
  const char32_t number = plane >> 16U;
  return {'\\', 'U', '0', '0', number < 16 ? '0' : '1', "0123456789ABCDEF"[number % 16]};
}

char32_t spare_plane(std::string_view text, const std::string& name) {
  std::array<bool, 17> used{true};
  if (std::any_of(text.begin(), text.end(), [](char byte) { return (byte & 0xF0) == 0xF0; })) {
    for (const char32_t letter : letters_of(text)) used.at(letter >> 16U) = true;
  }
  for (auto at = text.find("\\U00"); at != std::string::npos; at = text.find("\\U00", at + 1)) {
    const std::string_view digits = text.substr(at + 4, 2);
    std::size_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    if (number < used.size()) used.at(number) = true;
  }
  const auto spare = std::find(used.begin(), used.end(), false);
  if (spare == used.end()) throw BadInput(name + ": has letters from all 17 planes of Unicode");
  return static_cast<char32_t>(spare - used.begin()) << 16U;
}

std::string_view first_lines(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count)
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  return text.substr(0, end);
}

// A failed assertion has no place, so this finds the fewest lines that make it fail.
std::size_t line_given_up_at(std::string_view text) {
  std::size_t good = 0;
  std::size_t bad = 1 + std::count(text.begin(), text.end(), '\n');
  while (bad - good > 1) {
    const std::size_t middle = (good + bad) / 2;
    try {
      static_cast<void>(toml::parse(first_lines(text, middle)));
      good = middle;
    } catch (const toml::parse_error&) {
      good = middle;
    } catch (const std::domain_error&) {
      bad = middle;
    }
  }
  return bad;
}

[[noreturn]] void refuse_line(std::string_view text, char32_t plane, const std::string& name,
                              toml::source_position at, std::string why) {
  text.remove_prefix(first_lines(text, at.line - 1).size());
  std::u32string line = letters_of(text.substr(0, text.find_first_of("\r\n")));
  std::replace(line.begin(), line.end(), U'\t', U' ');
  const bool in_value = line.find(U'=') < at.column - 1;
  if (at.column > 80 && line.size() > 80) line.replace(0, at.column - 60, U"...");
  if (line.size() > 100) line.replace(97, line.size(), U"...");
  const std::string shown = printable(moved(utf8_of(line), plane, 0));

  if (const auto escape = why.find(escape_in(plane)); escape != std::string::npos)
    why.replace(escape, 6, "\\u");
  const char* help = "Each line is key = value, a [section] or a # comment.";
  if (in_value) {
    help = R"(Text goes in straight quotes, as in "shooter". Numbers are plain, as in 0.5 or 12. )"
           "Flags are true or false.";
  }
  if (why.find("redefine") != std::string::npos) help = "Give each key and each [section] once.";
  if (why.find("nested") != std::string::npos) help = "It is nested more than 16 deep.";
  throw BadInput(name + ":" + std::to_string(at.line) + ": " + printable(moved(why, plane, 0)) +
                 (shown.empty() ? "" : "\n    " + shown) + "\n" + help);
}

void restore(toml::node& node, char32_t plane) {
  if (auto* text = node.as_string()) text->get() = moved(std::move(text->get()), plane, 0);
  if (auto* list = node.as_array()) {
    for (toml::node& item : *list) restore(item, plane);
  }
  toml::table* table = node.as_table();
  if (table == nullptr) return;
  std::vector<std::pair<std::string, std::string>> renamed;
  for (auto&& [key, value] : *table) {
    restore(value, plane);
    if (std::string spelt = moved(std::string(key.str()), plane, 0); spelt != key.str())
      renamed.emplace_back(key.str(), std::move(spelt));
  }
  for (const auto& [key, spelt] : renamed) {
    table->insert(spelt, std::move(*table->get(key)));
    table->erase(key);
  }
}

}  // namespace

toml::table parse_toml(std::string_view bytes, const std::string& name) {
  if (bytes.size() > largest_text) throw BadInput(name + ": is larger than the limit of 16 MiB");
  std::string text = decode(bytes, name).utf8;
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  for (auto at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  check_limits(text, name);
  const char32_t plane = spare_plane(text, name);
  text = moved(std::move(text), 0, plane);
  try {
    toml::table table = toml::parse(text);
    restore(table, plane);
    return table;
  } catch (const toml::parse_error& error) {
    refuse_line(text, plane, name, error.source().begin, std::string(error.description()));
  } catch (const std::domain_error&) {
    const auto line = static_cast<toml::source_index>(line_given_up_at(text));
    refuse_line(text, plane, name, {line, 1}, "this is not TOML");
  }
}

}  // namespace bearing::files
