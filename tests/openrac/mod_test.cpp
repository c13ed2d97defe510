#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <optional>

#include "openrac/play.hpp"

namespace bearing::test {
namespace {

using ::testing::HasSubstr;

class Mod : public ::testing::TestWithParam<const char*> {
 protected:
  Host& start(PortSetup setup = {}) {
    setup.disc = GetParam();
    host_.reset();
    EXPECT_TRUE(host_.emplace(setup).load()) << host_->failure;
    host_->enter_level(1);
    return *host_;
  }

  Host& start_swing() {
    Host& game = start();
    game.facing() = 2.5F;
    game.buttons = r2;
    return game;
  }

 private:
  std::optional<Host> host_;
};

INSTANTIATE_TEST_SUITE_P(Discs, Mod, ::testing::Values("pal", "ntsc"),
                         [](const auto& disc) { return disc.param; });

TEST_P(Mod, StrafesWithTheEightWeaponsAndNoOtherItem) {
  Host& game = start();
  EXPECT_EQ(game.id, "bearing-strafe");
  EXPECT_EQ(game.hooks_taken.size(), 6);
  std::vector<int> strafing;
  for (int item = 0; item < 0x30; ++item) {
    arm(game, item);
    if (strafes_left(game)) strafing.push_back(item);
  }
  EXPECT_THAT(strafing, ::testing::ElementsAre(0x09, 0x0A, 0x0B, 0x0F, 0x10, 0x13, 0x15, 0x17));
  arm(game);
  game.hero<int>(0x10B4) = 1;
  EXPECT_FALSE(strafes_left(game));
}

TEST_P(Mod, HoldModeNeedsTheButtonEvenWithAWeapon) {
  Host& game = start({.mode = "hold"});
  arm(game);
  EXPECT_FALSE(strafes_left(game));
  game.buttons = l2;
  EXPECT_TRUE(strafes_left(game));
}

TEST_P(Mod, StrafesRunningAndJumpingInEveryLevel) {
  Host& game = start();
  arm(game);
  int level = 2;
  for (const int state : {2, 0x73, 7, 9, 0xE}) {
    game.enter_level(level++);
    game.state() = state;
    game.camera_yaw() = static_cast<float>(level) / 3;
    game.pan_weight() = 0.5F;
    EXPECT_TRUE(strafes_left(game)) << state;
    EXPECT_EQ(game.camera_yaw(), static_cast<float>(level) / 3);
    EXPECT_EQ(game.pan_weight(), 0.5F);
    EXPECT_THAT(game.spring, ::testing::ElementsAre(0.04F, 0.2F));
    EXPECT_THAT((game.at<std::array<std::int16_t, 3>>(game.camera_data + 0x12)),
                ::testing::Each(0));
  }
}

TEST_P(Mod, StandingTurnsHimToTheCameraAtTheDiscsPace) {
  Host& game = start();
  arm(game);
  game.camera_yaw() = -2;
  game.tick(game.rate() / 5);
  EXPECT_NEAR(game.facing(), -4.712 / 5, 1e-4);
  const float scale = game.pal() ? 1.44F : 1;
  EXPECT_FLOAT_EQ(game.last_turn[0], 0.017F * scale);
  EXPECT_FLOAT_EQ(game.last_turn[1], 0.3F * scale);
}

TEST_P(Mod, SwingEndsWhenTheCameraIsBehindHim) {
  Host& game = start_swing();
  game.tick(100);
  EXPECT_EQ(game.looks_along, 12) << "2.5 radians at 0.2094 a tick";
  EXPECT_NEAR(game.camera_yaw(), 2.5, 1e-4);
  EXPECT_NEAR(game.facing(), 2.5, 1e-4);
  EXPECT_EQ(game.stack, AddressSpace::stack_top);
}

TEST_P(Mod, SwingEndsOnTheRightStickAndNeverPullsBack) {
  Host& game = start_swing();
  game.right_x = 0.29F;
  game.tick(3);
  EXPECT_EQ(game.facing(), 2.5F);
  game.right_x = 0.3F;
  game.tick();
  game.right_x = 0;
  const float left_at = game.camera_yaw();
  game.tick(100);
  // A spell in a state that cannot strafe does not start another swing either.
  game.state() = 0x20;
  game.buttons = l2;
  game.tick();
  game.state() = 0;
  game.tick(50);
  EXPECT_EQ(game.looks_along, 3);
  EXPECT_NEAR(game.camera_yaw(), left_at, 1e-3);
  EXPECT_NEAR(game.facing(), left_at, 1e-3);
}

TEST_P(Mod, SwingEndsAfter120Ticks) {
  Host& game = start_swing();
  game.camera_is_stuck = true;
  push(game, 90, 120);
  EXPECT_NEAR(game.facing(), 2.5, 1e-4);
  EXPECT_NEAR(game.travel, pi / 2, 1e-4);
  game.tick(100);
  EXPECT_EQ(game.looks_along, 120);
  EXPECT_NEAR(game.facing(), 0, 1e-3);
}

TEST_P(Mod, BackpedalStartsPast110AndEndsUnder100) {
  Host& game = start();
  arm(game);
  for (const auto& [angle, reversed] :
       {std::pair{109.9F, false}, {110.1F, true}, {-100.1F, true}, {99.9F, false}}) {
    push(game, angle, 5);
    EXPECT_EQ(cycle_step(game) < 0, reversed) << angle;
  }
}

TEST_P(Mod, ReversedCycleWrapsPastKey0AndRunsAsFastAsTheForwardOne) {
  for (const float speed : {0.37F, 1.2F, 6.1F}) {
    Host& game = start();
    arm(game);
    game.hero<float>(0xA90) = speed;
    game.at<std::array<std::uint8_t, 2>>(game.moby + 0x52).fill(speed < 1 ? 3 : 4);
    push(game, 180, 1);
    double total = 0;
    for (int tick = 0; tick < 1000; ++tick) {
      total += cycle_step(game);
      const std::uint32_t key = game.at<std::uint8_t>(game.moby + 0x50);
      ASSERT_EQ(game.at<std::uint8_t>(game.moby + 0x51), (key + 1) % 5);
      ASSERT_EQ(game.at<std::uint32_t>(game.moby + 0x68), game.records + 16 * key);
      ASSERT_EQ(game.at<std::uint32_t>(game.moby + 0x6C), game.records + 16 * ((key + 1) % 5));
      ASSERT_EQ(game.hero<float>(0xA94), Host::key_rates[key]);
    }
    EXPECT_NEAR(total, -1000, 5);
  }
}

TEST_P(Mod, NoLurchOnStoppingOrOnLettingGo) {
  for (const auto& [lets_go_of_stick, lets_go_of_button] :
       {std::pair{true, false}, {false, true}, {true, true}}) {
    Host& game = start();
    game.buttons = l2;
    push(game, 150, 30);
    game.stick_pushed = !lets_go_of_stick;
    game.buttons = lets_go_of_button ? 0U : l2;
    for (int tick = 0; tick < 40; ++tick) {
      const float asked = 150 * degree + (lets_go_of_stick ? 0 : game.camera_yaw());
      game.tick();
      // The game's own run trails a turning stick by a little more than the 3 degrees.
      ASSERT_LT(gap(game.travel, asked), 4 * degree) << tick;
    }
  }
}

TEST_P(Mod, HipsTurnTowardTheTravelAndTheSpineBack) {
  Host& game = start();
  arm(game);
  for (const auto& [way, left] : {std::pair{45.0F, 45.0F}, {-90.0F, -70.0F}, {135.0F, -45.0F}}) {
    push(game, way, 100);
    ASSERT_EQ(game.joints.size(), 3);
    const float half = left * degree / 2;
    using ::testing::FloatNear;
    EXPECT_THAT(game.joints[1], ::testing::Pointwise(FloatNear(1e-4F), {0.0F, 0.0F, -std::sin(half),
                                                                        std::cos(half)}));
    EXPECT_THAT(game.joints[2], ::testing::Pointwise(FloatNear(1e-4F),
                                                     {0.0F, 0.0F, std::sin(half), std::cos(half)}));
  }
  game.game_mode() = 3;
  game.tick();
  EXPECT_TRUE(game.joints.empty());
}

TEST_P(Mod, StrafesWithoutHipsWhenTheyAreOffMissingOrRefused) {
  for (const PortSetup& setup :
       {PortSetup{.hips = false}, PortSetup{.minor = 11}, PortSetup{.refuses_joints = true}}) {
    Host& game = start(setup);
    arm(game);
    EXPECT_TRUE(strafes_left(game));
    EXPECT_TRUE(game.joints.empty());
    EXPECT_EQ(game.joint_calls > 0, setup.refuses_joints);
    EXPECT_EQ(game.log.size(), setup.hips ? 1 : 0) << "one line says why";
  }
}

TEST_P(Mod, HipsTurnOnceThePortStopsRefusing) {
  Host& game = start({.refuses_joints = true});
  arm(game);
  push(game, 45, 100);
  game.setup.refuses_joints = false;
  game.tick();
  ASSERT_EQ(game.joints.size(), 3);
  EXPECT_NEAR(game.joints[1][2], -std::sin(45 * degree / 2), 1e-4);
}

TEST_P(Mod, HipsComeStraightOnceThePortStopsRefusing) {
  for (const bool in_a_menu : {false, true}) {
    Host& game = start();
    arm(game);
    push(game, 45, 100);
    game.setup.refuses_joints = true;
    arm(game, 0);
    game.game_mode() = in_a_menu ? 3 : 0;
    game.tick(200);
    ASSERT_EQ(game.joints.size(), 3);
    game.setup.refuses_joints = false;
    game.tick();
    EXPECT_TRUE(game.joints.empty());
  }
}

TEST_P(Mod, SaysOnceWhyANumberThatMakesNoSenseStopsIt) {
  using Fault = std::function<void(Host&)>;
  for (const auto& [fault, reason] : std::vector<std::pair<Fault, std::string>>{
           {[](Host& game) { game.in_level<float>(0x15EE6C, 0x15ED6C) = 0; }, "tick's length"},
           {[](Host& game) { game.camera_yaw() = NAN; }, "view_yaw"}}) {
    Host& game = start();
    arm(game);
    fault(game);
    game.tick(10);
    EXPECT_THAT(game.log, ::testing::ElementsAre(HasSubstr(reason)));
  }
}

TEST_P(Mod, L1StillLooksAndR1StillCrouches) {
  Host& game = start();
  for (const std::uint32_t button : {l1, r1, l2, r2}) {
    game.buttons = button;
    game.tick();
    EXPECT_EQ(game.looked, button == l1);
    EXPECT_EQ(game.crouched, button == r1);
  }
}

TEST_P(Mod, WhenHeIsNotStrafingMemoryIsTheGamesOwnButForL2AndR2) {
  struct Case {
    const char* name;
    std::function<void(Host&)> set;
    bool mod_takes_buttons;
  };
  for (const auto& [name, set, takes] : std::vector<Case>{
           {"unarmed",
            [](Host& game) {
              arm(game, 8);
              game.buttons = cross;
            },
            true},
           {"menu", [](Host& game) { game.game_mode() = 3; }, false},
           {"vehicle", [](Host& game) { game.hero<std::uint8_t>(0x20A4) = 1; }, false},
           {"hoverboard", [](Host& game) { game.hero<int>(0x208C) = 0x16; }, false},
           {"own strafe", [](Host& game) { game.state() = 0x81; }, false},
           {"other state", [](Host& game) { game.state() = 0x20; }, true},
           {"magnetic floor", [](Host& game) { game.hero<std::uint8_t>(0x20B3) = 1; }, true},
           {"level's camera", [](Host& game) { game.at<std::int16_t>(game.camera + 0x86) = 4; },
            true},
           {"no camera", [](Host& game) { game.camera_in_use() = 0; }, true},
           {"camera outside memory", [](Host& game) { game.camera_in_use() = 0xFFFFFFF0; },
            true}}) {
    const auto play = [&, set = set, takes = takes](bool with_mod) {
      Host game({.disc = GetParam()});
      EXPECT_TRUE(!with_mod || game.load());
      arm(game);
      game.buttons = l2 | r2 | cross;
      set(game);
      if (takes && !with_mod) game.buttons = cross;
      for (int tick = 0; tick < 70; ++tick) push(game, static_cast<float>(tick * 7), 1);
      EXPECT_EQ(game.joint_calls, 0);
      // The second pad is not the mod's, and the plain game was given other buttons.
      EXPECT_EQ(game.at<std::uint32_t>(game.pad() + 0x5A0), game.buttons);
      std::fill_n(game.memory.data() + game.pad() + 0x400, 0x400, 0);
      return std::vector(game.memory.data(), game.memory.data() + game.setup.ram_size);
    };
    EXPECT_TRUE(play(true) == play(false)) << name;
  }
}

TEST_P(Mod, ABrokenAnimationIsLeftToTheGame) {
  using Fault = std::function<void(Host&)>;
  const std::vector<Fault> ordinary{[](Host& game) { game.at<std::uint8_t>(game.moby + 0x53) = 3; },
                                    [](Host& game) { game.hero<int>(0xAB0) = 2; },
                                    [](Host& game) { game.hero<int>(0xAB8) = 1; }};
  std::vector<Fault> faults{
      [](Host& game) { game.hero<std::uint32_t>(0x2080) = 0; },
      [](Host& game) { game.hero<std::uint32_t>(0x2080) = 0x1FFFFF0; },
      [](Host& game) { game.at<std::uint32_t>(game.moby + 0x24) = 0xFFFFFFFF; },
      [](Host& game) { game.at<std::uint32_t>(game.moby + 0x1058) = 0x7000000; },
      [](Host& game) { game.at<std::uint32_t>(game.sequence + 0x2C) = 0x7000000; },
      [](Host& game) { game.at<std::uint8_t>(game.sequence + 0x10) = 0; },
      [](Host& game) { game.at<std::uint8_t>(game.moby + 0x51) = 5; },
      [](Host& game) { game.at<float>(game.records + 64) = 0; },
      [](Host& game) { game.at<float>(game.records + 64) = NAN; },
      [](Host& game) { game.hero<float>(0xA94) = 0; }};
  faults.insert(faults.begin(), ordinary.begin(), ordinary.end());
  for (std::size_t number = 0; number < faults.size(); ++number) {
    Host& game = start();
    arm(game);
    faults[number](game);
    const float step = game.hero<float>(0xA90) * game.hero<float>(0xA94);
    push(game, 180, 1);
    EXPECT_EQ(game.at<std::uint8_t>(game.moby + 0x50), 0) << number;
    EXPECT_EQ(game.at<float>(game.moby + 0x54), step) << number;
    EXPECT_EQ(game.log.empty(), number < ordinary.size()) << number;
  }
}

TEST_P(Mod, AnotherModRunsHookedBeforeOrAfter) {
  for (const bool before : {true, false}) {
    Host game({.disc = GetParam()});
    if (before) game.add_other_mod();
    ASSERT_TRUE(game.load());
    if (!before) game.add_other_mod();
    arm(game);
    game.state() = 2;
    EXPECT_TRUE(strafes_left(game));
    EXPECT_EQ(game.other_mod_calls, 40 * 7) << "two pads and five other points a tick";
  }
}

TEST_P(Mod, TracesALineForEachReportOnlyWhenAsked) {
  Host& quiet = start();
  quiet.tick();
  EXPECT_TRUE(quiet.log.empty());
  Host& game = start({.trace = true});
  game.facing() = 2;
  game.buttons = l2;
  game.tick(2);
  ASSERT_EQ(game.log.size(), 2);
  EXPECT_THAT(
      game.log[1],
      HasSubstr(
          "strafe=swing state=0x0 item=0x0 buttons=0x1 latched=1 swinging=1 latched_yaw=2.0000"));
}

TEST(Load, FailsWithTheReasonAndLeavesTheGameAsItWas) {
  for (const auto& [setup, reason] : std::vector<std::pair<PortSetup, std::string>>{
           {{.game = "rac2"}, "rac2"},
           {{.disc = "japan"}, "japan"},
           {{.mode = "toggle"}, "toggle"},
           {{.minor = 0}, "1.1"},
           {{.missing_function = "func_L00_002E9AF8"}, "func_L00_002E9AF8"},
           {{.refused_hook = "rac1.player.advance_animation"},
            "advance_animation: it has another signature"}}) {
    Host game(setup);
    EXPECT_FALSE(game.load());
    EXPECT_THAT(game.failure, HasSubstr(reason));
    game.buttons = l2;
    game.tick();
    EXPECT_TRUE(game.looked);
  }
}

}  // namespace
}  // namespace bearing::test
