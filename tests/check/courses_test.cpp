// The bot plays each course, and the camera is held to every default limit.
#include <gtest/gtest.h>

#include "check/report.hpp"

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

TEST_P(Course, TheSmoothCameraPassesEveryLimitAndSnapDoesNot) {
  const Findings smooth = found_in(GetParam(), Avoid::smooth);
  const Findings snap = found_in(GetParam(), Avoid::snap);
  EXPECT_EQ(Limits().passed_by(smooth), std::vector<std::string>{});
  EXPECT_NE(Limits().passed_by(snap), std::vector<std::string>{});
  EXPECT_LE(smooth.sweeps.most, 24);
  EXPECT_LE(smooth.sweeps.mean(), 10);
  // A camera that stayed close would have few faults.
  EXPECT_GT(smooth.arm.mean(), 0.85 * snap.arm.mean());
}

INSTANTIATE_TEST_SUITE_P(Each, Course,
                         ::testing::Values("pillars", "poles", "rooms", "ceilings", "stairs",
                                           "corridors"),
                         [](const auto& which) { return which.param; });

}  // namespace
}  // namespace bearing::check
