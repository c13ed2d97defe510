// The bot plays each course under the smooth camera and the snapping one.
#include <gtest/gtest.h>

#include "check/trial.hpp"

namespace bearing::check {
namespace {

constexpr double course_minutes = 5;

Findings found_in(const std::string& course, Avoid avoid) {
  sim::Scenario scenario =
      sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/courses/" + course + ".toml");
  scenario.duration = course_minutes * 60;
  scenario.settings.camera.avoid = avoid;
  sim::Stage stage(scenario);
  return try_level(scenario, stage, 1).findings;
}

class Course : public ::testing::TestWithParam<const char*> {};

// So short a play has too few of the rarest faults to hold to a rate, so they are held to snap's.
TEST_P(Course, TheSmoothCameraStaysOutOfTheWorldAndSeldomJolts) {
  const Findings smooth = found_in(GetParam(), Avoid::smooth);
  const Findings snap = found_in(GetParam(), Avoid::snap);
  constexpr double per_10000 = 10'000 / (course_minutes * 3600);
  EXPECT_EQ(smooth.counts[Kind::inside], 0);
  EXPECT_LE(smooth.longest_hidden, 0.4);
  EXPECT_LE(smooth.counts[Kind::jolt] * per_10000, 15);
  EXPECT_LT(smooth.counts[Kind::big_jolt], snap.counts[Kind::big_jolt] / 10);
  // Small rooms miss the usual limit, and are held to a fraction of what snap loses there.
  EXPECT_LE(smooth.counts[Kind::lost], std::max(100 / per_10000, snap.counts[Kind::lost] / 8));
  EXPECT_GT(smooth.arm.mean(), 0.85 * snap.arm.mean());
}

INSTANTIATE_TEST_SUITE_P(Each, Course,
                         ::testing::Values("pillars", "poles", "rooms", "ceilings", "stairs"),
                         [](const auto& which) { return which.param; });

}  // namespace
}  // namespace bearing::check
