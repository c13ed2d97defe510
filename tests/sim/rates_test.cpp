// What the manual claims of frame rates. bench/rates.cpp measures it with more plays.
#include <gtest/gtest.h>

#include "support/random_scripts.hpp"

namespace bearing::test {
namespace {

TEST(Rates, OnOpenGround97PlaysIn100EndWithinTheLimitAndMostWithinAMillimetre) {
  std::ptrdiff_t plays = 0;
  std::ptrdiff_t missed = 0;
  for (std::size_t feature = 0; feature < features.size(); ++feature) {
    SCOPED_TRACE(features.at(feature).name);
    OpenGround ground;
    ground.play(feature, 5);
    ASSERT_GT(ground.untouched.all.size(), 2 * ground.touched.all.size());
    EXPECT_LT(ground.untouched.median(), 0.001);
    plays += std::ssize(ground.untouched.all);
    missed += ground.untouched.over_the_limit();
  }
  EXPECT_LE(100 * missed, 3 * plays) << missed << " of " << plays;
}

// Bearing plays on open ground, where the rates agree, and a second body takes the same steps among
// the pillars. Nothing goes back to Bearing, so any spread is the body's.
sim::Spread spread_of_body_alone(sim::Scenario scenario) {
  const sim::Stage pillars(scenario);
  scenario.boxes.clear();
  const sim::Stage open(scenario);
  std::vector<sim::Ending> all;
  for (const double rate : {30, 60, 144, 240}) {
    BodyResult body{{.floor_normal = {0, 1, 0}}};
    for (sim::Playback play(scenario, open, {.rate = rate, .land_on_times = true});
         !play.finished();) {
      const Vec3 move = play.advance().motion.displacement;
      body = move_capsule({}, {.feet = body.feet, .move = move, .floor_normal = body.floor_normal},
                          pillars.physics);
    }
    all.emplace_back().frame.position = sim::wide(body.feet);
  }
  return sim::spread_of(all);
}

TEST(Rates, TheBodyAloneEndsMostPlaysAmongPillarsTogether) {
  const Spreads spreads = measure_among_pillars(5, spread_of_body_alone);
  EXPECT_LT(4 * spreads.over(sim::Spread::metres_allowed), std::ssize(spreads.all));
}

}  // namespace
}  // namespace bearing::test
