// What the opaque structs hold. A box that is large enough holds a mark and then the object itself.
// An older header's box may not be. It holds the part of the state that its programs can change,
// which is always the same size, and then only those settings that differ from the defaults. So
// settings can be refused for lack of room, and a step never is.
#pragma once

#include <array>
#include <cstddef>

#include "sized.hpp"

namespace bearing::c {

inline constexpr std::size_t common_state = offsetof(State, body);

/// Settings as a bit for each row of their table, and then the value of each row that has one.
class PackedSettings {
 public:
  explicit PackedSettings(const Settings& settings) {
    each_row([&](std::size_t row, std::size_t offset, std::size_t width) {
      if (std::memcmp(bytes_of(settings) + offset, bytes_of(usual) + offset, width) == 0) return;
      bytes_[row / 8] |= bit_of(row);
      std::memcpy(&bytes_[size_], bytes_of(settings) + offset, width);
      size_ += width;
    });
  }

  static Settings read(const std::byte* packed) {
    Settings settings;
    const std::byte* next = packed + head();
    each_row([&](std::size_t row, std::size_t offset, std::size_t width) {
      if ((packed[row / 8] & bit_of(row)) == std::byte{}) return;
      std::memcpy(reinterpret_cast<std::byte*>(&settings) + offset, next, width);
      next += width;
    });
    return settings;
  }

  [[nodiscard]] std::span<const std::byte> bytes() const { return {bytes_.data(), size_}; }

 private:
  static constexpr Settings usual{};

  static const std::byte* bytes_of(const Settings& settings) {
    return reinterpret_cast<const std::byte*>(&settings);
  }
  static std::byte bit_of(std::size_t row) { return std::byte{1} << row % 8; }
  static std::size_t head() { return (settings_table().size() + 7) / 8; }
  static void each_row(auto visit) {
    std::size_t row = 0;
    for (const SettingInfo& setting : settings_table()) {
      const bool wide = setting.type == SettingType::number || setting.type == SettingType::layers;
      visit(row++, setting.offset, wide ? sizeof(float) : 1);
    }
  }

  std::array<std::byte, sizeof(Settings) + sizeof(Settings) / 8 + 1> bytes_{};
  std::size_t size_ = head();
};

/// Reads and writes a brg_settings or a brg_controller, by bytes, since the caller's struct may be
/// shorter than today's.
template <class Given>
class Box {
  static constexpr bool of_controller = std::is_same_v<Given, brg_controller>;
  using Held = std::conditional_t<of_controller, Controller, Settings>;
  static constexpr std::uint32_t mark = 0x42524733;
  static constexpr std::size_t mark_at = offsetof(Given, opaque);
  static constexpr std::size_t held_at = mark_at + sizeof(Given::opaque[0]);
  static constexpr std::size_t settings_at = held_at + (of_controller ? common_state : 0);

 public:
  /// The least size that needs no packing.
  static constexpr std::uint32_t whole =
      std::max(first_size<Given>,
               held_at + (sizeof(Held) + alignof(Given) - 1) / alignof(Given) * alignof(Given));
  static_assert(whole <= sizeof(Given), "lengthen the box in bearing.h; older ones will be packed");
  static_assert(std::is_trivially_copyable_v<Held>);

  static bool holds_one(const Given& box) {
    return std::memcmp(start_of(box) + mark_at, &mark, sizeof mark) == 0;
  }

  static Held read(const Given& box) {
    const std::byte* start = start_of(box);
    Held held;
    if (size_of(&box) >= whole) {
      std::memcpy(static_cast<void*>(&held), start + held_at, sizeof held);
    } else if constexpr (of_controller) {
      State state;
      std::memcpy(static_cast<void*>(&state), start + held_at, common_state);
      held.set_settings(PackedSettings::read(start + settings_at));
      held.restore(state);
    } else {
      held = PackedSettings::read(start + settings_at);
    }
    return held;
  }

  /// Leaves the box alone, and says so, if it is too small for the settings.
  static bool write(const Held& held, Given& box) {
    auto* start = reinterpret_cast<std::byte*>(&box);
    if (size_of(&box) >= whole) {
      std::memcpy(start + held_at, &held, sizeof held);
    } else {
      const PackedSettings settings(settings_of(held));
      if (settings_at + settings.bytes().size() > size_of(&box)) return false;
      if constexpr (of_controller) std::memcpy(start + held_at, &held.state(), common_state);
      std::memcpy(start + settings_at, settings.bytes().data(), settings.bytes().size());
    }
    std::memcpy(start + mark_at, &mark, sizeof mark);
    return true;
  }

 private:
  static const std::byte* start_of(const Given& box) {
    return reinterpret_cast<const std::byte*>(&box);
  }
  static const Settings& settings_of(const Settings& settings) { return settings; }
  static const Settings& settings_of(const Controller& player) { return player.settings(); }
};

template <class Given>
auto held(const Given& box) {
  return Box<Given>::read(box);
}

}  // namespace bearing::c
