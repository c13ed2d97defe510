// What the opaque structs hold: a mark, a bit for each word of the object, and then only those
// words that differ from a default one's. A feature that a program never uses takes no room, so the
// boxes of an older header go on holding objects that have outgrown them.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "sized.hpp"

namespace bearing::c {

// Padding holds anything at all, so only the bytes that these mark are compared. A state has none.
inline void mark_fields(const Settings& /*settings*/, std::byte* bytes) {
  for (const SettingInfo& setting : settings_table()) {
    const bool wide = setting.type == SettingType::number || setting.type == SettingType::layers;
    bytes[setting.offset] = std::byte{0xFF};
    if (wide) std::memset(bytes + setting.offset, 0xFF, sizeof(float));
  }
}

inline void mark_fields(const Controller& player, std::byte* bytes) {
  const auto place_of = [&](const auto& part) {
    return bytes + (reinterpret_cast<const std::byte*>(&part) -
                    reinterpret_cast<const std::byte*>(&player));
  };
  std::memset(place_of(player.state()), 0xFF, sizeof(State));
  mark_fields(player.settings(), place_of(player.settings()));
}

template <class T>
class Packing {
 public:
  template <class Box>
  static bool holds_one(const Box& box) {
    std::uint32_t first = 0;
    std::memcpy(&first, opaque(&box), sizeof first);
    return first == mark;
  }

  template <class Box>
  static T unpack(const Box& box) {
    Packed packed{};
    std::memcpy(packed.data(), opaque(&box), std::min(room_in(box), sizeof packed));
    T value = usual;
    std::size_t next = head;
    for (std::size_t row = 0; row + 1 < head; ++row) {
      for (std::uint32_t bits = packed[1 + row]; bits != 0; bits &= bits - 1) {
        const std::size_t word = 32 * row + static_cast<std::size_t>(std::countr_zero(bits));
        if (word >= count) break;
        std::memcpy(reinterpret_cast<std::byte*>(&value) + word * sizeof mark, &packed[next++],
                    sizeof mark);
      }
    }
    return value;
  }

  /// Leaves the box alone, and says so, if it is too small.
  template <class Box>
  static bool pack(const T& value, Box& box) {
    static_assert(sizeof(Packed) <= sizeof box.opaque, "lengthen the box in bearing.h");
    Words fields{};
    mark_fields(value, reinterpret_cast<std::byte*>(fields.data()));
    const Words plain = words_of(usual);
    const Words words = words_of(value);
    Packed packed{mark};
    std::size_t next = head;
    for (std::size_t row = 0; row + 1 < head; ++row) {
      std::uint32_t bits = 0;
      for (std::size_t word = 32 * row; word < std::min(32 * row + 32, count); ++word) {
        if (((words[word] ^ plain[word]) & fields[word]) == 0) continue;
        bits |= 1U << word % 32;
        packed[next++] = words[word] & fields[word];
      }
      packed[1 + row] = bits;
    }
    const std::size_t used = next * sizeof mark;
    if (used > room_in(box)) return false;
    std::memset(opaque(&box), 0, room_in(box));
    std::memcpy(opaque(&box), packed.data(), used);
    return true;
  }

 private:
  static constexpr T usual{};
  static constexpr std::uint32_t mark = 0x42524732;
  static constexpr std::size_t count = sizeof(T) / sizeof mark;
  static constexpr std::size_t head = 1 + (count + 31) / 32;
  using Words = std::array<std::uint32_t, count>;
  using Packed = std::array<std::uint32_t, head + count>;
  static_assert(std::is_trivially_copyable_v<T> && sizeof(T) == sizeof(Words));

  static Words words_of(const T& value) {
    Words words;
    std::memcpy(words.data(), &value, sizeof words);
    return words;
  }

  // By bytes, since the caller's struct may be shorter than today's.
  template <class Box>
  static auto* opaque(Box* box) {
    using Byte = std::conditional_t<std::is_const_v<Box>, const std::byte, std::byte>;
    return reinterpret_cast<Byte*>(box) + offsetof(Box, opaque);
  }

  template <class Box>
  static std::size_t room_in(const Box& box) {
    return size_of(&box) - offsetof(Box, opaque);
  }
};

template <class Box>
using PackingOf =
    Packing<std::conditional_t<std::is_same_v<Box, brg_settings>, Settings, Controller>>;

template <class Box>
auto held(const Box& box) {
  return PackingOf<Box>::unpack(box);
}

}  // namespace bearing::c
