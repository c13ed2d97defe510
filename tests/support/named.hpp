#pragma once

#include <cstddef>

#include "bearing/events.hpp"

namespace bearing::test {

/// How many values an enum has, by those that the library names.
template <class Enum>
std::size_t named_values() {
  std::size_t count = 0;
  while (name(static_cast<Enum>(count)) != nullptr) ++count;
  return count;
}

}  // namespace bearing::test
