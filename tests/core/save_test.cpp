#include <gmock/gmock.h>

#include <cstring>

#include "support/game.hpp"

namespace bearing::test {
namespace {

State played() {
  Game game;
  game.lock_on_to({1, 1, -4});
  game.input.move = {1, 0};
  game.run(1);
  return game.player.state();
}

// The third word of a save is its length.
std::span<const std::byte> without_padding(const SavedState& saved) {
  std::uint32_t length = 0;
  std::memcpy(&length, &saved[8], sizeof length);
  return std::span(saved).first(length);
}

TEST(Save, RefusesEveryFlippedBitAndEveryShorterLength) {
  const SavedState good = save_state(played());
  State state;
  for (std::size_t bit = 0; bit < without_padding(good).size() * 8; ++bit) {
    SavedState bad = good;
    bad[bit / 8] ^= std::byte{1} << (bit % 8);
    ASSERT_TRUE(load_state(bad, state)) << bit;
    ASSERT_TRUE(load_state(std::span(good).first(bit / 8), state));
  }
  EXPECT_EQ(save_state(state), save_state({}));
  EXPECT_FALSE(load_state(good, state));
  EXPECT_EQ(save_state(state), good);
}

std::uint32_t crc_remainder(std::span<const std::byte> bytes) {
  std::uint32_t crc = 0xFFFFFFFF;
  for (const std::byte byte : bytes) {
    crc ^= std::to_integer<std::uint32_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc & 1U) != 0 ? (crc >> 1U) ^ 0xEDB88320 : crc >> 1U;
  }
  return crc;
}

// Bytes followed by their own CRC-32 always leave this remainder.
TEST(Save, EndsWithTheUsualCrc32) {
  EXPECT_EQ(crc_remainder(without_padding(save_state(played()))), 0xDEBB20E3);
}

std::vector<std::byte> version_3(std::vector<std::byte> fields) {
  const std::array<std::uint32_t, 3> head{0x474E5242, 3,
                                          static_cast<std::uint32_t>(fields.size() + 16)};
  const auto head_bytes = std::as_bytes(std::span(head));
  fields.insert(fields.begin(), head_bytes.begin(), head_bytes.end());
  const std::array crc{~crc_remainder(fields)};
  const auto crc_bytes = std::as_bytes(std::span(crc));
  fields.insert(fields.end(), crc_bytes.begin(), crc_bytes.end());
  return fields;
}

TEST(Save, FieldsThatASaveLacksHaveTheirDefaults) {
  State state = played();
  // The facing comes first, and 0x42B40000 is 90.
  ASSERT_FALSE(load_state(version_3({{}, {}, std::byte{0xB4}, std::byte{0x42}}), state));
  EXPECT_EQ(save_state(state), save_state({.move = {.facing = 90}}));
}

TEST(Save, SaysWhenItHoldsFieldsOfANewerRelease) {
  State state;
  EXPECT_THAT(load_state(version_3(std::vector<std::byte>(sizeof state + 1)), state).problem,
              ::testing::HasSubstr("newer"));
}

TEST(Save, SaysWhenTheVersionIsNewer) {
  SavedState saved = save_state({});
  saved[4] = std::byte{4};
  State state;
  EXPECT_THAT(load_state(saved, state).problem, ::testing::HasSubstr("version"));
}

TEST(Save, RefusesANaNBehindAGoodChecksum) {
  State state;
  state.follow.arm.trail.x = NAN;
  EXPECT_TRUE(load_state(save_state(state), state));
}

TEST(Save, LoadsAfterTheWildestMouseInASwingOrALock) {
  for (const bool locked : {false, true}) {
    Game game(Settings{.look = {.mouse_scale = 1e9F}, .strafe = {.mode = StrafeMode::hold}});
    game.player.set_facing(90);
    if (locked) game.lock_on_to({1, 1, -4});
    game.input.strafe = !locked;
    game.input.mouse = {-1e15F, 1e15F};
    game.step();
    State state;
    EXPECT_FALSE(load_state(save_state(game.player.state()), state)) << locked;
  }
}

// Version 1 was the bytes of the state as it then lay in memory, and these are its places.
TEST(Save, ReadsVersionOneFromItsPlaces) {
  std::vector<std::byte> bytes(268);
  const auto put = [&](std::size_t offset, auto value) { std::memcpy(&bytes[offset], &value, 4); };
  put(0, std::array{'B', 'R', 'N', 'G'});
  put(4, 1U);
  for (const std::size_t offset : {8, 40, 52, 108, 128, 152, 164, 232, 252})
    put(offset, static_cast<float>(offset) / 1024);
  put(264, ~crc_remainder(std::span(bytes).first(264)));
  State state;
  ASSERT_FALSE(load_state(bytes, state));
  const std::array found{state.move.facing,       state.strafe.latched,     state.gait.hip_yaw,
                         state.lock.flick_age,    state.orbit.bearing,      state.cuts.still_for,
                         state.fixed.track_place, state.follow.arm.framing, state.last_dt};
  std::vector<float> offsets;
  offsets.reserve(found.size());
  for (const float value : found) offsets.push_back(value * 1024);
  EXPECT_THAT(offsets, ::testing::ElementsAre(8, 40, 52, 108, 128, 152, 164, 232, 252));
}

}  // namespace
}  // namespace bearing::test
