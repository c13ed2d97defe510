// Reading and writing the game's memory without ever leaving it.
#pragma once

#include <cstring>

#include "log.hpp"

namespace bearing::openrac {

/// A member of one of the game's structures.
template <class T>
struct Field {
  Address offset;
};

/// One of the game's structures. One that is not there reads as zeros and takes no writes.
class Block {
 public:
  explicit Block(std::uint8_t* start = nullptr) : start_(start) {}

  explicit operator bool() const { return start_ != nullptr; }

  template <class T>
  T operator[](Field<T> field) const {
    T value{};
    if (start_ != nullptr) std::memcpy(&value, start_ + field.offset, sizeof value);
    return value;
  }

  template <class T>
  void set(Field<T> field, T value) const {
    if (start_ != nullptr) std::memcpy(start_ + field.offset, &value, sizeof value);
  }

 private:
  std::uint8_t* start_;
};

class Memory {
 public:
  Memory(std::uint8_t* base, Log& log) : base_(base), log_(log) {}

  /// If the address is null or outside the game's memory, the log is told so under `name`.
  [[nodiscard]] Block at(Address address, std::size_t size, const char* name) const;

 private:
  std::uint8_t* base_;
  Log& log_;
};

}  // namespace bearing::openrac
