#include "toml_limits.hpp"

#include <algorithm>
#include <map>

#include "files.hpp"

namespace bearing::files {
namespace {

// Marks are counted without knowing what they mean, so every count errs on the high side.
struct Tally {
  std::size_t values = 0;
  std::size_t most_dots = 0;
  std::size_t most_repeats = 0;
  std::map<std::string_view, std::size_t> headers;

  void add(std::string_view line) {
    // After a line's last quote mark, a # begins a comment or lies in a long string.
    line = line.substr(0, line.find('#', line.find_last_of("\"'") + 1));
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const bool header = line.starts_with('[') && (line.find(',') == std::string_view::npos ||
                                                  line.find_first_of("\"'") < line.find(','));
    if (header) most_repeats = std::max(most_repeats, ++headers[line.substr(0, line.find(']'))]);

    std::size_t dots = 0;
    std::size_t dots_to_quote = 0;  // A quoted part of a key may hold the marks that end a key.
    char before = 0;
    for (const char mark : line) {
      if (mark == ' ' || mark == '\t') continue;
      if (mark == '.' && before != '.') most_dots = std::max(most_dots, ++dots);
      if ((mark == '"' || mark == '\'') && before == '.') dots_to_quote = dots;
      // Each dot in a key makes a table, which takes about twice the memory of a value.
      if (mark == '=' || (mark == ']' && header)) values += 1 + 2 * dots;
      if (mark == ',' || mark == '[' || mark == '{') ++values;
      if (mark == ',' || mark == '=') dots = dots_to_quote;
      before = mark;
    }
  }
};

}  // namespace

void check_limits(std::string_view text, const std::string& name) {
  Tally tally;
  for (std::size_t line = 1, at = 0; at < text.size(); ++line) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    tally.add(text.substr(at, end - at));
    at = end + 1;
    const auto refuse = [&](const char* why) {
      return BadInput(name + ":" + std::to_string(line) + ": " + why);
    };
    if (tally.most_dots > 128) throw refuse("nested too deep, with more than 128 dots in a key");
    if (tally.values > 2'000'000) throw refuse("more than 2,000,000 values");
    if (tally.most_repeats > most_entries) throw refuse("more than 100,000 entries of one kind");
    if (tally.headers.size() > 1000) throw refuse("more than 1,000 differently named tables");
  }
}

}  // namespace bearing::files
