// A caller's structs, which are shorter than today's if it was built against an older header.
#pragma once

#include <cstring>

#include "fields.hpp"

namespace bearing::c {

template <class T>
concept Sized = requires(T value) {
  value.size;
};

/// Whether some version of the header may have given the struct this size.
template <class T>
bool is_size_of(std::size_t size) {
  return size >= first_size<T> && size <= sizeof(T) && size % alignof(T) == 0;
}

template <class T>
std::size_t size_of(const T* value) {
  if constexpr (Sized<T>) {
    std::uint32_t size = 0;
    std::memcpy(&size, value, sizeof size);
    return size;
  } else {
    return sizeof(T);
  }
}

/// The struct as today's header has it, with zeros for what the caller's lacks.
template <class T>
T whole(const void* given, std::size_t size) {
  T value{};
  std::memcpy(&value, given, size);
  return value;
}

template <class T>
T whole(const T* given) {
  return whole<T>(given, size_of(given));
}

/// The core's form of a C value, over the core's defaults.
template <class To, class From>
To as(const From& from) {
  To to{};
  copy_in(from, to);
  return to;
}

template <class From>
struct Argument {
  template <class To>
  operator To() const {
    return as<To>(from);
  }
  From from;
};

/// The same, as whatever type the function that it is passed to takes.
template <class From>
Argument<From> argument(const From& from) {
  return {from};
}

/// The C form of one of the core's values.
template <class To, class From>
To as_c(const From& from) {
  To to{};
  copy_out(from, to);
  return to;
}

/// Writes as much of a result as the caller has room for, and leaves its size alone.
template <class T>
void give(T value, T* result) {
  const std::size_t size = size_of(result);
  if constexpr (Sized<T>) value.size = static_cast<std::uint32_t>(size);
  std::memcpy(result, &value, size);
}

}  // namespace bearing::c
