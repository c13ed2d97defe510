// The words in the name of a clip or a bone.
#pragma once

#include <algorithm>
#include <string_view>

namespace bearing::detail::animation {

inline bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
inline bool is_small(char letter) { return letter >= 'a' && letter <= 'z'; }

/// Takes the first word off a name, and is empty at its end. A word is a run of letters, and a
/// capital begins a new one: "DEF-upperArm.L2" has DEF, upper, Arm and L.
inline std::string_view take_word(std::string_view& name) {
  while (!name.empty() && !is_capital(name[0]) && !is_small(name[0])) name.remove_prefix(1);
  std::size_t end = 0;
  while (end < name.size() && is_capital(name[end])) ++end;
  if (end > 1 && end < name.size() && is_small(name[end])) {
    --end;
  } else {
    while (end < name.size() && is_small(name[end])) ++end;
  }
  const std::string_view word(name.data(), end);
  name.remove_prefix(end);
  return word;
}

/// Whether a word, in any case, is in a list of small words.
inline bool is_among(std::string_view word, std::string_view list) {
  const auto same = [](char given, char small) {
    return (is_capital(given) ? given - 'A' + 'a' : given) == small;
  };
  for (auto each = take_word(list); !each.empty(); each = take_word(list)) {
    if (std::equal(word.begin(), word.end(), each.begin(), each.end(), same)) return true;
  }
  return false;
}

inline bool has_word(std::string_view name, std::string_view list) {
  for (auto word = take_word(name); !word.empty(); word = take_word(name)) {
    if (is_among(word, list)) return true;
  }
  return false;
}

}  // namespace bearing::detail::animation
