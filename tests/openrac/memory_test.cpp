#include <gmock/gmock.h>

#include "openrac/play.hpp"

namespace bearing::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(MemoryDeathTest, TheStandInCrashesOnAStrayAccess) {
  Host game;
  game.at<int>(0x1FFFFFC) = 7;
  EXPECT_EQ(game.at<int>(0x21FFFFFC), 7);
  EXPECT_EQ(game.at<int>(0x31FFFFFC), 7);
  for (const std::uint32_t stray : {0x2000000U, 0x22000000U, 0xE0100000U, 0xE0600000U})
    EXPECT_DEATH(game.at<volatile char>(stray) = 1, "");
}

TEST(Memory, HipsAndBackpedalWorkWhereverTheMobyLies) {
  for (const auto& [ram, heap] : {std::pair{64U, 0x2000000U},
                                  {256U, 0xFFF0000U},
                                  {32U, 0x20400000U},
                                  {32U, 0x31FF0000U},
                                  {256U, 0x3FFF0000U},
                                  {32U, AddressSpace::statics}}) {
    SCOPED_TRACE(heap);
    Host game({.ram_size = ram * mebibyte, .heap = heap});
    ASSERT_TRUE(game.load());
    arm(game);
    push(game, 135, 100);
    EXPECT_LT(cycle_step(game), 0);
    EXPECT_EQ(game.at<std::int16_t>(game.camera_data + 0x12), 0);
    EXPECT_THAT(game.log, ElementsAre());
    ASSERT_EQ(game.joints.size(), 3);
    EXPECT_NEAR(game.joints[1][2], std::sin(45 * degree / 2), 1e-4);
  }
}

TEST(Memory, AMobyOutsideItIsLeftAloneAndLoggedOnce) {
  // Each lies beyond a region, or across its end.
  for (const auto& [ram, moby] : {std::pair{32U, "0x0"},
                                  {32U, "0x1FFFFF0"},
                                  {32U, "0x7000000"},
                                  {64U, "0x3FFFFF0"},
                                  {256U, "0xFFFFFF0"},
                                  {256U, "0x1FFFFFF0"},
                                  {32U, "0x22000000"},
                                  {256U, "0x3FFFFFF0"},
                                  {32U, "0xDFFFFFF0"},
                                  {32U, "0xE00FFFF0"},
                                  {32U, "0xE05FFFF0"},
                                  {32U, "0xFFFFFFF0"}}) {
    SCOPED_TRACE(moby);
    Host game({.ram_size = ram * mebibyte});
    ASSERT_TRUE(game.load());
    game.hero<std::uint32_t>(0x2080) = std::stoul(moby, nullptr, 16);
    arm(game);
    push(game, 135, 100);
    EXPECT_GT(cycle_step(game), 0);
    EXPECT_EQ(game.joint_calls, 0);
    EXPECT_THAT(game.log, ElementsAre(AllOf(HasSubstr("moby"), HasSubstr(moby))));
  }
}

TEST(Memory, ASwingWithNoRoomOnTheStackIsLoggedOnce) {
  Host game;
  ASSERT_TRUE(game.load());
  game.stack = AddressSpace::stack_bottom;
  game.facing() = 2.5F;
  game.buttons = r2;
  game.tick(10);
  EXPECT_EQ(game.looks_along, 0);
  EXPECT_EQ(game.stack, AddressSpace::stack_bottom);
  EXPECT_THAT(game.log, ElementsAre(AllOf(HasSubstr("swing"), HasSubstr("0xDFFFFFF0"))));
}

TEST(Memory, ACameraOutsideItIsLoggedButHavingNoneIsNot) {
  Host game;
  ASSERT_TRUE(game.load());
  arm(game);
  game.camera_in_use() = 0;
  EXPECT_FALSE(strafes_left(game));
  EXPECT_THAT(game.log, ElementsAre());
  game.camera_in_use() = 0x7000000;
  EXPECT_FALSE(strafes_left(game));
  EXPECT_THAT(game.log, ElementsAre(HasSubstr("camera")));
}

}  // namespace
}  // namespace bearing::test
