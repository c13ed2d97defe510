// A save is "BRNG", its version, the state, and a CRC-32 of all before it, in little-endian order.
// Versions 1 and 2 have fixed lengths. Version 3 gives its own after the version, and holds the
// list in fields.hpp as far as the last byte that is not the default's. So the list can grow with
// no new version, and a feature that is not in use takes no room.
#include "bearing/save.hpp"

#include <algorithm>

#include "state/bytes.hpp"

namespace bearing {

using namespace detail;

namespace {

constexpr std::uint32_t magic = 0x474E5242;
constexpr std::uint32_t newest_version = 3;
constexpr std::size_t version_at = 4;
constexpr std::size_t length_at = 8;
constexpr std::size_t fields_at = 12;
constexpr std::size_t checksum_size = 4;
constexpr std::size_t version_1_size = 268;
constexpr std::size_t version_2_size = 768;

struct Tally {
  Place last;
  std::size_t saved = 0;
  std::size_t unsaved = 0;
  std::size_t gone = 0;

  constexpr void word(std::uint32_t /*value*/) { saved += 4; }
  constexpr void number(float /*value*/, Span /*span*/) { saved += 4; }
  constexpr void flag(bool /*value*/) { saved += 1; }
  constexpr void choice(auto /*value*/, auto /*last*/) { saved += 1; }
  constexpr void left_out(const auto& value) { unsaved += sizeof value; }
  constexpr void retired(std::size_t count) { gone += count; }
  [[nodiscard]] constexpr bool stops_at(Place place) const { return place == last; }
};

constexpr Tally tally(Place last) {
  Tally sizes{last};
  const State state;
  each_field(state, sizes);
  return sizes;
}

using Fields = std::array<std::byte, tally(Place::end).saved>;

static_assert(
    sizeof(Fields) + tally(Place::end).unsaved == sizeof(State),
    "every member of the state must be in fields.hpp, and the state must have no padding");
static_assert(tally(Place::version_2).saved + tally(Place::version_2).gone == 733,
              "version 2's part of fields.hpp is fixed; use `retired`, or add after it");
static_assert(fields_at + tally(Place::common).saved + checksum_size <= version_2_size,
              "a program with room for a version 2 save must be able to save");
static_assert(fields_at + sizeof(Fields) + checksum_size <= sizeof(SavedState) &&
              version_2_size <= sizeof(SavedState));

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

Fields fields_of(const State& state) {
  Fields fields{};
  Writer writer(fields);
  each_field(state, writer);
  return fields;
}

// Says whether every value is one that a step could have left.
bool read_state(std::uint32_t version, std::span<const std::byte> save, State& state) {
  Fields fields = fields_of({});
  Reader reader(save.subspan(length_at), Place::version_2);
  if (version == newest_version) {
    std::copy(save.begin() + fields_at, save.end(), fields.begin());
    reader = Reader(fields);
  }
  if (version == 1) {
    read_version_1(reader, state);
  } else {
    each_field(state, reader);
  }
  const auto [x, y, z, w] = state.frame;
  return reader.possible() && x * x + y * y + z * z + w * w >= 0.5F;
}

}  // namespace

std::size_t detail::saved_length(std::span<const std::byte> bytes) {
  if (bytes.size() < fields_at) return fields_at;
  const std::uint32_t version = word_at(bytes, version_at);
  if (version == 1) return version_1_size;
  if (version == 2) return version_2_size;
  return std::max<std::size_t>(word_at(bytes, length_at), fields_at + checksum_size);
}

SavedState save_state(const State& state) {
  const Fields fields = fields_of(state);
  const Fields usual = fields_of({});
  const auto end = std::mismatch(fields.rbegin(), fields.rend(), usual.rbegin()).first.base();
  const std::size_t checksum_at = fields_at + static_cast<std::size_t>(end - fields.begin());

  SavedState saved{};
  Writer head(saved);
  head.word(magic);
  head.word(newest_version);
  head.word(static_cast<std::uint32_t>(checksum_at + checksum_size));
  std::copy(fields.begin(), end, saved.begin() + fields_at);
  Writer(std::span(saved).subspan(checksum_at)).word(crc32(std::span(saved).first(checksum_at)));
  return saved;
}

Error load_state(std::span<const std::byte> bytes, State& state) {
  const auto refuse = [](const char* problem) { return Error{"saved state", problem}; };
  if (bytes.size() < length_at || word_at(bytes, 0) != magic) return refuse("is not Bearing's");
  const std::uint32_t version = word_at(bytes, version_at);
  if (version < 1 || version > newest_version)
    return refuse("has a version that this library does not know");
  if (bytes.size() < saved_length(bytes)) return refuse("has the wrong length");
  const auto save = bytes.first(saved_length(bytes) - checksum_size);
  if (word_at(bytes, save.size()) != crc32(save)) return refuse("is damaged");
  if (version == newest_version && save.size() > fields_at + sizeof(Fields))
    return refuse("uses a feature of a newer version of this library");

  State loaded;
  if (!read_state(version, save, loaded)) return refuse("holds values that no step could make");
  state = loaded;
  return {};
}

}  // namespace bearing
