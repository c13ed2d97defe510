// The game's lists come as a span or as a List. The stages read the one form.
#pragma once

#include <span>

#include "bearing/list.hpp"

namespace bearing::detail {

template <class T>
List<T> either(const List<T>& list, std::span<const T> items) {
  if (list.count > 0 && list.read != nullptr) return list;
  return {items.size(), items.data(), [](const void* source, std::size_t index) {
            return static_cast<const T*>(source)[index];
          }};
}

template <class T>
Sink<T> either(const Sink<T>& sink, std::span<T> items) {
  if (items.empty() && sink.write != nullptr) return sink;
  return {items.size(), items.data(), [](void* target, std::size_t index, const T& item) {
            static_cast<T*>(target)[index] = item;
          }};
}

template <class T>
T item(const List<T>& list, std::size_t index) {
  return list.read(list.source, index);
}

}  // namespace bearing::detail
