// Fields as bytes, lowest first, whatever the machine.
#pragma once

#include <bit>
#include <cstddef>
#include <span>

#include "state/fields.hpp"

namespace bearing::detail {

/// The caller has seen that the bytes are long enough.
class Reader {
 public:
  explicit Reader(std::span<const std::byte> bytes, Place last = Place::end)
      : rest_(bytes), last_(last) {}

  void word(std::uint32_t& value) { value = take(4); }
  void number(float& value, Span span) {
    value = std::bit_cast<float>(take(4));
    possible_ = possible_ && value >= span.low && value <= span.high;
  }
  void flag(bool& value) { choice(value, true); }
  template <class Choice>
  void choice(Choice& value, Choice last) {
    const std::uint32_t index = take(1);
    possible_ = possible_ && index <= static_cast<std::uint32_t>(last);
    if (possible_) value = static_cast<Choice>(index);
  }
  void left_out(const auto& /*unsaved*/) {}
  void retired(std::size_t count) { skip(last_ == Place::version_2 ? count : 0); }
  [[nodiscard]] bool stops_at(Place place) const { return place == last_; }
  void skip(std::size_t count) { rest_ = rest_.subspan(count); }

  /// A checksum stops accidents. This stops bytes made on purpose from putting a NaN in the game.
  [[nodiscard]] bool possible() const { return possible_; }

 private:
  std::uint32_t take(std::size_t count) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < count; ++i)
      value |= std::to_integer<std::uint32_t>(rest_[i]) << (8 * i);
    skip(count);
    return value;
  }

  std::span<const std::byte> rest_;
  Place last_;
  bool possible_ = true;
};

class Writer {
 public:
  explicit Writer(std::span<std::byte> bytes) : rest_(bytes) {}

  void word(std::uint32_t value) { put(value, 4); }
  void number(float value, Span /*span*/) { word(std::bit_cast<std::uint32_t>(value)); }
  void flag(bool value) { choice(value, true); }
  template <class Choice>
  void choice(Choice value, Choice /*last*/) {
    put(static_cast<std::uint32_t>(value), 1);
  }
  void left_out(const auto& /*unsaved*/) {}
  void retired(std::size_t /*count*/) {}
  static bool stops_at(Place /*place*/) { return false; }

 private:
  void put(std::uint32_t value, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) rest_[i] = static_cast<std::byte>(value >> (8 * i));
    rest_ = rest_.subspan(count);
  }

  std::span<std::byte> rest_;
};

/// How many of these bytes the save at their start says that it takes. The rest are padding.
std::size_t saved_length(std::span<const std::byte> bytes);

/// Reads the 256 bytes of state that version 1 holds.
void read_version_1(Reader& reader, State& state);

}  // namespace bearing::detail
