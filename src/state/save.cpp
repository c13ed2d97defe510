// Every version is "BRNG", the version, the state, and a CRC-32 of all before it, in little-endian
// order. Version 2's state is the list in fields.hpp, and then zeros.
#include "bearing/save.hpp"

#include "state/bytes.hpp"

namespace bearing {

using namespace detail;

namespace {

constexpr std::uint32_t magic = 0x474E5242;
constexpr std::uint32_t newest_version = 2;
constexpr std::size_t state_at = 8;
constexpr std::size_t checksum_size = 4;
constexpr std::size_t version_1_size = 268;

struct Tally {
  std::size_t saved = 0;
  std::size_t unsaved = 0;

  constexpr void word(std::uint32_t /*value*/) { saved += 4; }
  constexpr void number(float /*value*/, Span /*span*/) { saved += 4; }
  constexpr void flag(bool /*value*/) { saved += 1; }
  constexpr void choice(auto /*value*/, auto /*last*/) { saved += 1; }
  constexpr void left_out(const auto& value) { unsaved += sizeof value; }
};

constexpr Tally tally = [] {
  Tally sizes;
  const State state;
  each_field(state, sizes);
  return sizes;
}();
static_assert(
    tally.saved + tally.unsaved == sizeof(State),
    "every member of the state must be in fields.hpp, and the state must have no padding");
static_assert(state_at + tally.saved + checksum_size <= sizeof(SavedState));

constexpr auto crc_of_byte = [] {
  std::array<std::uint32_t, 256> rows{};
  for (std::uint32_t byte = 0; byte < rows.size(); ++byte) {
    std::uint32_t& crc = rows[byte] = byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ (0xEDB88320 & (0 - (crc & 1U)));
  }
  return rows;
}();

std::uint32_t crc32(std::span<const std::byte> bytes) {
  std::uint32_t crc = 0xFFFFFFFF;
  for (const std::byte byte : bytes)
    crc = (crc >> 8U) ^ crc_of_byte[(crc ^ std::to_integer<std::uint32_t>(byte)) & 0xFFU];
  return ~crc;
}

std::uint32_t word_at(std::span<const std::byte> bytes, std::size_t offset) {
  std::uint32_t word = 0;
  Reader(bytes.subspan(offset)).word(word);
  return word;
}

}  // namespace

SavedState save_state(const State& state) {
  SavedState saved{};
  Writer writer(saved);
  writer.word(magic);
  writer.word(newest_version);
  each_field(state, writer);
  const std::size_t checksum_at = saved.size() - checksum_size;
  Writer(std::span(saved).subspan(checksum_at)).word(crc32(std::span(saved).first(checksum_at)));
  return saved;
}

Error load_state(std::span<const std::byte> bytes, State& state) {
  const auto refuse = [](const char* problem) { return Error{"saved state", problem}; };
  if (bytes.size() < state_at || word_at(bytes, 0) != magic) return refuse("is not Bearing's");
  const std::uint32_t version = word_at(bytes, 4);
  if (version < 1 || version > newest_version)
    return refuse("has a version that this library does not know");
  // A program that reads an old save into today's SavedState passes all of that.
  const std::size_t size = version == 1 ? version_1_size : sizeof(SavedState);
  if (bytes.size() != size && bytes.size() != sizeof(SavedState))
    return refuse("has the wrong length");
  const std::size_t checksum_at = size - checksum_size;
  if (word_at(bytes, checksum_at) != crc32(bytes.first(checksum_at))) return refuse("is damaged");

  State loaded;
  Reader reader(bytes.subspan(state_at));
  if (version == 1) {
    read_version_1(reader, loaded);
  } else {
    each_field(loaded, reader);
  }
  const auto [x, y, z, w] = loaded.frame;
  if (!reader.possible() || x * x + y * y + z * z + w * w < 0.5F)
    return refuse("holds values that no step could make");
  state = loaded;
  return {};
}

}  // namespace bearing
