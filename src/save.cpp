// Version 1 is "BRNG", the version, the 256 bytes of State, and a CRC-32 of all before it, in
// little-endian order. A change to State's layout needs a new version and a migration from this.
#include "bearing/save.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <initializer_list>

namespace bearing {
namespace {

static_assert(std::endian::native == std::endian::little, "saved state is little-endian");

constexpr std::uint32_t magic = 0x474E5242;
constexpr std::uint32_t version = 1;
constexpr std::size_t state_at = 8;
constexpr std::size_t checksum_at = state_at + sizeof(State);
static_assert(checksum_at + 4 == sizeof(SavedState));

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
  std::memcpy(&word, bytes.data() + offset, sizeof word);
  return word;
}

bool within(float low, float high, std::initializer_list<float> values) {
  return std::all_of(values.begin(), values.end(),
                     [=](float value) { return value >= low && value <= high; });
}

// Read as bytes, since a bool that holds anything but 0 or 1 cannot be read as a bool.
bool flags(std::initializer_list<const bool*> values) {
  return std::all_of(values.begin(), values.end(), [](const bool* value) {
    return *reinterpret_cast<const unsigned char*>(value) <= 1;
  });
}

// A checksum stops accidents. This stops bytes made on purpose from putting a NaN in the game.
bool possible(const State& state) {
  const auto& [move, strafe, gait, lock, orbit, cuts, fixed, follow, position, dt, placed, spare] =
      state;
  const auto& [view, arm] = follow;
  constexpr float huge = 1e20F;
  return flags({&move.keeps_to_stick, &strafe.wanted, &gait.backpedal, &lock.hidden, &cuts.moving,
                &cuts.easing, &cuts.started, &view.recentering, &arm.started, &arm.cut,
                &arm.new_subject, &placed}) &&
         move.dodge <= detail::Dodge::backstep && strafe.phase <= Strafe::on &&
         lock.stick_spent <= detail::Way::up && cuts.phase <= Controls::target &&
         within(-181, 181,
                {move.facing, move.dodge_yaw, strafe.latched, gait.hip_yaw, orbit.bearing,
                 cuts.control_yaw, cuts.turn_left, cuts.heading_at_cut, view.yaw, view.pitch,
                 view.recenter_yaw}) &&
         within(0, 179, {arm.fov}) && within(0, 1, {arm.extension, arm.framing}) &&
         within(0, 0.25F, {dt, lock.flick_age}) &&
         within(0, huge,
                {move.dodge_left, strafe.swing_time.seconds, lock.unseen.seconds, lock.cooldown,
                 orbit.radius, cuts.timer.seconds, cuts.still_for, view.rested, arm.distance,
                 arm.wanted_distance, arm.height, arm.lag, arm.side_lag}) &&
         within(-huge, huge, {move.velocity_x,   move.velocity_z,     strafe.swing_time.rest,
                              strafe.mouse_turn, lock.point.x,        lock.point.y,
                              lock.point.z,      lock.unseen.rest,    lock.flick_now.x,
                              lock.flick_now.y,  lock.flick_before.x, lock.flick_before.y,
                              orbit.inward,      orbit.around,        cuts.timer.rest,
                              fixed.track_place, arm.trail.x,         arm.trail.y,
                              arm.trail.z,       arm.shoulder,        position.x,
                              position.y,        position.z});
}

}  // namespace

SavedState save_state(const State& state) {
  State porrows = state;
  porrows.lock.last_index = 0;  // A shortcut into this machine's list, in this machine's order.
  SavedState saved{};
  std::memcpy(saved.data(), &magic, 4);
  std::memcpy(saved.data() + 4, &version, 4);
  std::memcpy(saved.data() + state_at, &porrows, sizeof porrows);
  const std::uint32_t checksum = crc32(std::span(saved).first(checksum_at));
  std::memcpy(saved.data() + checksum_at, &checksum, 4);
  return saved;
}

Error load_state(std::span<const std::byte> bytes, State& state) {
  const auto refuse = [](const char* problem) { return Error{"saved state", problem}; };
  if (bytes.size() < state_at || word_at(bytes, 0) != magic) return refuse("is not Bearing's");
  if (word_at(bytes, 4) != version) return refuse("has a version that this library does not know");
  if (bytes.size() != sizeof(SavedState)) return refuse("has the wrong length");
  if (word_at(bytes, checksum_at) != crc32(bytes.first(checksum_at))) return refuse("is damaged");
  State loaded;
  std::memcpy(&loaded, bytes.data() + state_at, sizeof loaded);
  if (!possible(loaded)) return refuse("holds values that no step could make");
  state = loaded;
  return {};
}

}  // namespace bearing
