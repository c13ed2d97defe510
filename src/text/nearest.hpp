// The name that a misspelt word was meant to be.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <utility>

namespace bearing::detail {

/// The letters to add, drop or change to turn `word` into `name`. No name is as long as 63 letters,
/// so no more of the word is looked at.
constexpr std::size_t edit_distance(std::string_view word, std::string_view name) {
  std::array<std::size_t, 64> row{};
  const std::size_t length = std::min(word.size(), row.size() - 1);
  for (std::size_t i = 0; i <= length; ++i) row[i] = i;
  for (const char letter : name) {
    std::size_t corner = row[0]++;
    for (std::size_t i = 1; i <= length; ++i) {
      const std::size_t changed = corner + (word[i - 1] == letter ? 0 : 1);
      corner = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, changed}));
    }
  }
  return row[length];
}

/// The first of the rows whose name is nearest to the word, or the end if there are none. A name
/// that starts with the word is nearer than any that does not.
template <class Rows, class NameOf>
constexpr auto nearest(std::string_view word, const Rows& rows, NameOf name_of) {
  const auto farness = [&](std::string_view name) {
    return std::pair(!name.starts_with(word), edit_distance(word, name));
  };
  return std::min_element(std::begin(rows), std::end(rows), [&](const auto& a, const auto& b) {
    return farness(name_of(a)) < farness(name_of(b));
  });
}

template <class Names>
constexpr auto nearest(std::string_view word, const Names& names) {
  return nearest(word, names, [](std::string_view name) { return name; });
}

}  // namespace bearing::detail
