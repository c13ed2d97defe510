// Every decision, with its reason. New kinds and reasons are added at the end of their lists.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "bearing/types.hpp"

namespace bearing {

enum class EventKind : std::uint8_t {
  lock_acquired,
  lock_switched,
  lock_released,
  lock_failed,
  swing_started,
  swing_ended,
  cut,
  controls_kept,
  controls_let_go,
  step_clamped,
  jumped,
  landed,
  crushed,
  shot_failed,
};

enum class Reason : std::uint8_t {
  press,
  auto_next,
  game,
  flick,
  button,
  range,
  sight,
  gone,
  no_target,
  aligned,
  look,
  time_limit,
  released,
  volume,
  cut,
  lock_ended,
  stopped,
  turned,
  long_step,
  air,
  contact,
};

struct Event {
  EventKind kind{};
  Reason reason{};
  /// The target that was taken, switched to, let go or not found, or the camera that was cut to.
  std::uint32_t id = 0;

  // An event compares and unpacks as its kind and reason, as released programs expect.
  friend constexpr bool operator==(const Event& a, const Event& b) {
    return a.kind == b.kind && a.reason == b.reason;
  }
  template <std::size_t Index>
  [[nodiscard]] constexpr auto get() const& {
    return std::get<Index>(std::tuple{kind, reason});
  }
  template <std::size_t Index>
  [[nodiscard]] constexpr auto& get() & {
    return std::get<Index>(std::tie(kind, reason));
  }
};

/// One step's events in the order they happened. No step makes more than `capacity`.
class Events {
 public:
  static constexpr std::size_t capacity = 24;

  [[nodiscard]] const Event* begin() const { return items_.data(); }
  [[nodiscard]] const Event* end() const { return items_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool has(EventKind kind) const {
    bool found = false;
    for (const Event& event : *this) found = found || event.kind == kind;
    return found;
  }
  void add(EventKind kind, Reason reason, std::uint32_t id = 0) {
    if (size_ < capacity) items_[size_++] = {kind, reason, id};
  }

 private:
  std::array<Event, capacity> items_{};
  std::uint8_t size_ = 0;
};

/// The name as traces write it, or null for a value that is not in the list.
BEARING_API const char* name(EventKind kind);
BEARING_API const char* name(Reason reason);

}  // namespace bearing

template <>
struct std::tuple_size<bearing::Event> : std::integral_constant<std::size_t, 2> {};
template <std::size_t Index>
struct std::tuple_element<Index, bearing::Event>
    : std::tuple_element<Index, std::tuple<bearing::EventKind, bearing::Reason>> {};
