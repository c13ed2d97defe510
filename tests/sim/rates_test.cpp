// What the manual claims of frame rates. bench/rates.cpp measures it with more plays.
#include <gtest/gtest.h>

#include <map>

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

// From above, a circle that is pushed past a square of 1 m, in steps of a quarter of a millimetre.
glm::dvec3 pushed_past_a_pillar(glm::dvec3 feet, const glm::dvec3& way) {
  constexpr int parts = 20'000;
  for (int part = 0; part < parts; ++part) {
    feet += way / double{parts};
    const glm::dvec3 nearest = glm::clamp(feet, -0.5, 0.5);
    if (glm::distance(feet, nearest) < 0.35) feet = nearest + glm::normalize(feet - nearest) * 0.35;
  }
  return feet;
}

// A corner that is met head on magnifies any difference, so this is a share too.
TEST(Rates, TheMoverEnds19In20RunsAtAPillarWithinItsSkinOfWhereGeometrySays) {
  constexpr int runs = 60;
  const sim::Level no_meshes;
  const sim::Physics pillar({{{0, 2, 0}, {1, 4, 1}}}, no_meshes);
  Dice dice(1);
  std::map<int, int> missed{{30, 0}, {60, 0}, {240, 0}};
  for (int run = 0; run < runs; ++run) {
    const double yaw = dice.between(0, 360);
    const glm::dvec3 way = sim::along_yaw(yaw) * 5.0;
    const glm::dvec3 start = way * -0.3 + sim::along_yaw(yaw + 90) * double{dice.between(-1, 1)};
    const glm::dvec3 end = pushed_past_a_pillar(start, way);
    for (auto& [rate, count] : missed) {
      BodyResult body{{.feet = sim::narrow(start), .floor_normal = {0, 1, 0}}};
      const Vec3 move = sim::narrow(way / static_cast<double>(rate));
      for (int step = 0; step < rate; ++step)
        body = move_capsule(
            {}, {.feet = body.feet, .move = move, .floor_normal = body.floor_normal}, pillar);
      if (glm::distance(sim::wide(body.feet), end) > 0.007) ++count;
    }
  }
  for (const auto& [rate, count] : missed) EXPECT_LE(20 * count, runs) << rate;
}

}  // namespace
}  // namespace bearing::test
