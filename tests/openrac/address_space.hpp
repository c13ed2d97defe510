// The port's 4 GiB of game memory. Only its mapped parts can be touched; any other access crashes.
#pragma once

#include <cstdint>

namespace bearing::test {

inline constexpr std::uint32_t mebibyte = 1U << 20U;

class AddressSpace {
 public:
  static constexpr std::uint32_t stack_bottom = 0xE0000000;
  static constexpr std::uint32_t stack_top = 0xE0100000;
  static constexpr std::uint32_t statics = 0xE0200000;

  /// RAM starts at 0, and shows again at 0x20000000 and 0x30000000.
  explicit AddressSpace(std::uint32_t ram_size);
  AddressSpace(const AddressSpace&) = delete;
  AddressSpace& operator=(const AddressSpace&) = delete;
  ~AddressSpace();

  [[nodiscard]] std::uint8_t* data() const { return base_; }

 private:
  std::uint8_t* base_;
};

}  // namespace bearing::test
