#include "toml_limits.hpp"

#include <algorithm>
#include <map>

#include "files.hpp"

namespace bearing::files {
namespace {

// The length of the comment, the quoted text or the single mark that `rest` begins with.
std::size_t length_of_first(std::string_view rest) {
  const char first = rest.front();
  if (first == '#') return std::min(rest.find('\n'), rest.size());
  if (first != '"' && first != '\'') return 1;
  const std::string quotes(rest.starts_with(std::string(3, first)) ? 3 : 1, first);
  std::size_t at = quotes.size();
  while (at < rest.size() && !rest.substr(at).starts_with(quotes)) {
    if (rest[at] == '\n' && quotes.size() == 1) return at;
    at += first == '"' && rest[at] == '\\' ? 2 : 1;
  }
  return std::min(rest.find_first_not_of(first, at), rest.size());
}

struct Tally {
  std::size_t values = 0;
  std::size_t dots = 0;
  std::size_t repeats = 0;
  std::ptrdiff_t open = 0;
  bool in_value = false;
  std::map<std::string_view, std::size_t> headers;

  void add(std::string_view rest) {
    const char mark = rest.front();
    if (mark == '[' && open == 0 && !in_value) {
      const std::string_view header = rest.substr(0, 200);
      repeats = ++headers[header.substr(0, header.find_first_of("]\n"))];
    }
    if (mark == '[' || mark == '{') ++open;
    if (mark == ']' || mark == '}') --open;
    if (mark == '.') ++dots;
    // Each dot in a key makes a table, which takes about twice the memory of a value.
    if (mark == '=' || (mark == ']' && !in_value)) values += 1 + 2 * dots;
    if (mark == ',' || mark == '[' || mark == '{') ++values;
    if (mark == '=' || (mark == '\n' && open == 0)) in_value = mark == '=';
    if (mark == '=' || mark == ',' || mark == ']' || mark == '\n') dots = 0;
  }
};

}  // namespace

void check_limits(std::string_view text, const std::string& name) {
  Tally tally;
  for (std::size_t at = 0; at < text.size(); at += length_of_first(text.substr(at))) {
    tally.add(text.substr(at));
    const auto refuse = [&](const char* why) {
      const std::string_view before = text.substr(0, at);
      const auto line = 1 + std::count(before.begin(), before.end(), '\n');
      return BadInput(name + ":" + std::to_string(line) + ": " + why);
    };
    if (tally.dots > 16) throw refuse("nested more than 16 deep");
    if (tally.values > 2'000'000) throw refuse("more than 2,000,000 values");
    if (tally.repeats > most_entries) throw refuse("more than 100,000 entries of one kind");
    if (tally.headers.size() > 1000) throw refuse("more than 1,000 differently named tables");
  }
}

}  // namespace bearing::files
