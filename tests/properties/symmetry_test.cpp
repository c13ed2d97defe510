// No rule favours a side, a direction or a size.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>

#include "properties/likeness.hpp"

namespace bearing::test {
namespace {

using Outcome = Comparison::Outcome;

// The share of the plays that had each outcome.
template <class Choose>
std::map<Outcome, double> expect_alike(const Choose& choose) {
  std::map<Outcome, double> shares;
  int plays = 0;
  const bool alike = rc::check([&] {
    const std::uint32_t seed = any_seed();
    Dice dice(~seed);
    const auto [outcome, step] = compare(seed, choose(dice));
    RC_LOG() << "step " << step;
    RC_ASSERT_FALSE(outcome == Outcome::unlike);
    RC_CLASSIFY(outcome == Outcome::exact, "exact");
    RC_CLASSIFY(outcome == Outcome::ill_conditioned, "ill-conditioned");
    ++shares[outcome];
    ++plays;
  });
  EXPECT_TRUE(alike);
  for (auto& [outcome, share] : shares) share /= plays;
  EXPECT_LT(shares[Outcome::ill_conditioned], 0.1) << "too few plays were compared to the end";
  return shares;
}

// Floats are mirrored without rounding.
TEST(Any, MirrorOfTheWorldMirrorsThePlay) {
  EXPECT_GT(expect_alike([](Dice&) { return Likeness{.side = -1}; })[Outcome::exact], 0.9);
}

TEST(Any, TurnOfTheWorldTurnsThePlay) {
  expect_alike([](Dice& dice) { return Likeness{.turn = dice.between(-180, 180)}; });
}

TEST(Any, TiltOfTheWorldWithItsUpTiltsThePlay) {
  expect_alike([](Dice& dice) {
    return Likeness{.tilt_axis = polar(dice.between(-180, 180), 1),
                    .tilt = dice.between(-180, 180)};
  });
}

TEST(Any, MousePlaysAsAPersonDoes) {
  expect_alike([](Dice& dice) { return Likeness{.size = dice.between(0.02, 0.05)}; });
}

TEST(Any, GiantPlaysAsAPersonDoes) {
  expect_alike([](Dice& dice) { return Likeness{.size = dice.between(20, 50)}; });
}

TEST(Likeness, AnImageThatRunsALittleFasterIsNotPutDownToATie) {
  constexpr int plays = 5;
  int found = 0;
  for (std::uint32_t seed = 0; seed < plays; ++seed) {
    const Comparison result = compare(seed, {.side = -1}, [](Controller& player) {
      Settings settings = player.settings();
      settings.move.speed *= 1.05F;
      player.set_settings(settings);
    });
    found += result.outcome == Outcome::unlike ? 1 : 0;
  }
  EXPECT_GT(found, plays / 2);
}

TEST(Likeness, ATrackThatDoublesBackIsATieAndOneThatBendsIsNot) {
  for (const float aside : {0.0F, 5.0F}) {
    const std::array<Vec3, 3> track{{{0, 0, 10}, {0, 0, 1}, {aside, 0, 10}}};
    RandomPlay play(0, Manner::usual);
    play.game.cameras = {
        {.id = 1, .position = {0, 5, 5}, .track = track, .forward_follows_track = true}};
    play.game.cut_to = 1;
    EXPECT_EQ(a_twin_parts(play, 0), aside == 0);
  }
}

}  // namespace
}  // namespace bearing::test
