// For a game, or a binding, that does not keep its targets and cameras as arrays of Bearing's.
#pragma once

#include <cstddef>

namespace bearing {

/// Items that are read one at a time, and only when needed.
template <class T>
struct List {
  std::size_t count = 0;
  const void* source = nullptr;
  T (*read)(const void* source, std::size_t index) = nullptr;
};

/// Room for items that are written one at a time.
template <class T>
struct Sink {
  std::size_t count = 0;
  void* target = nullptr;
  void (*write)(void* target, std::size_t index, const T& item) = nullptr;
};

}  // namespace bearing
