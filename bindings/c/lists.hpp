// The core takes only spans as yet, so a caller's lists are copied for it.
#pragma once

#include <cstdlib>

#include "call.hpp"

namespace bearing::c {

template <class T>
struct Source {
  std::size_t count = 0;
  const void* source = nullptr;
  T (*read)(const void* source, std::size_t index) = nullptr;
};

struct ListedScene : Scene {
  ListedScene() = default;
  ListedScene(const ListedScene&) = delete;
  ListedScene& operator=(const ListedScene&) = delete;
  ~ListedScene() {
    std::free(const_cast<Target*>(targets.data()));
    std::free(const_cast<FixedCamera*>(cameras.data()));
    std::free(why.data());
  }

  template <class T>
  static std::span<T> room(std::size_t count) {
    return {count > 0 ? static_cast<T*>(std::calloc(count, sizeof(T))) : nullptr, count};
  }
  template <class T>
  static std::span<const T> copied(const Source<T>& list) {
    const std::span<T> all = room<T>(list.count);
    for (std::size_t i = 0; i < list.count; ++i) all[i] = list.read(list.source, i);
    return all;
  }
  bool copy_lists() {
    targets = copied(target_list);
    cameras = copied(camera_list);
    why = room<Candidate>(why_list.count);
    return true;
  }
  [[nodiscard]] Pick explained(Pick pick) const {
    for (std::size_t i = 0; i < why.size() && !pick.error; ++i)
      why_list.write(why_list.target, i, why[i]);
    return pick;
  }

  Source<Target> target_list;
  Source<FixedCamera> camera_list;
  struct {
    std::size_t count = 0;
    void* target = nullptr;
    void (*write)(void* target, std::size_t index, const Candidate& item) = nullptr;
  } why_list;
  std::span<Candidate> why;
};

}  // namespace bearing::c
