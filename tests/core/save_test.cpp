#include <gmock/gmock.h>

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

TEST(Save, RefusesEveryFlippedBitAndEveryOtherLength) {
  const SavedState good = save_state(played());
  State state;
  for (std::size_t bit = 0; bit < good.size() * 8; ++bit) {
    SavedState bad = good;
    bad[bit / 8] ^= std::byte{1} << (bit % 8);
    ASSERT_TRUE(load_state(bad, state)) << bit;
    ASSERT_TRUE(load_state(std::span(good).first(bit / 8), state));
  }
  EXPECT_EQ(save_state(state), save_state({}));
  EXPECT_FALSE(load_state(good, state));
  EXPECT_EQ(save_state(state), good);
}

TEST(Save, EndsWithTheUsualCrc32) {
  // Bytes followed by their own CRC-32 always leave this remainder.
  std::uint32_t crc = 0xFFFFFFFF;
  for (const std::byte byte : save_state(played())) {
    crc ^= std::to_integer<std::uint32_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc & 1U) != 0 ? (crc >> 1U) ^ 0xEDB88320 : crc >> 1U;
  }
  EXPECT_EQ(crc, 0xDEBB20E3);
}

TEST(Save, SaysWhenTheVersionIsNewer) {
  SavedState saved = save_state({});
  saved[4] = std::byte{2};
  State state;
  EXPECT_THAT(load_state(saved, state).problem, ::testing::HasSubstr("version"));
}

TEST(Save, RefusesANaNBehindAGoodChecksum) {
  State state;
  state.follow.arm.trail.x = NAN;
  EXPECT_TRUE(load_state(save_state(state), state));
}

// Stored bytes depend on these places. Moving a member needs a new version and a migration.
TEST(Save, VersionOneKeepsItsLayout) {
  const auto word = [](const State& state, std::size_t offset) {
    const SavedState saved = save_state(state);
    return std::bit_cast<float>(
        std::array{saved[offset], saved[offset + 1], saved[offset + 2], saved[offset + 3]});
  };
  EXPECT_EQ(word({.move = {.facing = 12}}, 8), 12);
  EXPECT_EQ(word({.strafe = {.latched = 12}}, 40), 12);
  EXPECT_EQ(word({.gait = {.hip_yaw = 12}}, 52), 12);
  EXPECT_EQ(word({.lock = {.flick_age = 12}}, 108), 12);
  EXPECT_EQ(word({.orbit = {.bearing = 12}}, 128), 12);
  EXPECT_EQ(word({.cuts = {.still_for = 12}}, 152), 12);
  EXPECT_EQ(word({.fixed = {.track_place = 12}}, 164), 12);
  EXPECT_EQ(word({.follow = {.arm = {.framing = 12}}}, 232), 12);
  EXPECT_EQ(word({.last_dt = 12}, 252), 12);
}

}  // namespace
}  // namespace bearing::test
