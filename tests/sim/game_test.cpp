// The simulated game's share of what a script can ask for.
#include <gtest/gtest.h>

#include "sim/ending.hpp"

namespace bearing::test {
namespace {

void expect_at(const glm::dvec3& got, const glm::dvec3& wanted, double within = 1e-3) {
  EXPECT_LE(glm::distance(got, wanted), within) << got.x << ", " << got.y << ", " << got.z;
}

TEST(TimeScale, SlowsTheBoxesAndWhatTheyCarry) {
  const sim::Frame end = ending(R"(duration = 3
    character.position = [0, 1, -3]
    box = [{center = [0, 0.5, 0], size = [8, 1, 8], spin = 90}]
    at = [{time_scale = 0.5}, {time = 1, time_scale = 0}, {time = 2.75, time_scale = 2}])");
  EXPECT_NEAR(end.world_time, 1, 1e-9);
  expect_at(end.position, {3, 1, 0});
  EXPECT_NEAR(end.motion.facing, 90, 0.01);
}

TEST(TimeScale, AJumpWhileTimeStandsStillWaitsForIt) {
  const std::string script =
      "\nat = [{time_scale = 0, press = ['jump']}, {time = 1, time_scale = 1}]";
  expect_at(ending("duration = 1" + script).position, {0, 0, 0});
  expect_at(ending("duration = 1.5" + script).position, {0, std::sqrt(2 * 20 * 1.2) / 2 - 2.5, 0});
}

TEST(Floor, ThatTravelsAndTurnsLeavesNoTrail) {
  const sim::Frame end = ending(R"(duration = 2
    character = {position = [0, 1, -3], view_pitch = 0}
    box = [{center = [0, 0.5, 0], size = [8, 1, 8], velocity = [6, 0, 0], spin = 45}])");
  expect_at(end.position, {15, 1, 0});
  expect_at(sim::wide(end.camera.position), {10.5, 2.5, 0}, 0.01);
}

TEST(Impulse, UpwardLiftsTheBodyAndDownwardDoesNot) {
  const sim::Frame end =
      ending("duration = 0.5\nat = [{impulse = [0, 6, 0]}, {impulse = [0, 4, 0]}]");
  expect_at(end.position, {0, 2.5, 0});
  EXPECT_FALSE(end.grounded);
  EXPECT_TRUE(ending("duration = 0.1\nat = [{impulse = [0, -6, 0]}]").grounded);
}

TEST(SetVelocity, ReplacesAFall) {
  expect_at(ending(R"(duration = 1
    settings.move.air_control = 0
    character.position = [0, 10, 0]
    at = [{time = 0.5, set_velocity = [2, 0, 0]}])")
                .position,
            {1, 5, 0});
}

TEST(RootMotion, IsInMetresForEachSecondOfTheWorld) {
  for (const std::string rate : {"20", "200"}) {
    expect_at(ending("rate = " + rate + R"(
      duration = 2
      at = [{teleport = [5, 0, 0], facing = 90, root_motion = [1, 2], time_scale = 0.5}])")
                  .position,
              {7, 0, 1});
  }
}

TEST(HeldLock, EndsWithTheButton) {
  const std::string scene = R"(
    settings.lock_on.button = "hold"
    target = [{id = 1, position = [0, 1.5, -5]}]
    at = [{hold = ["lock"]}, {time = 1, release = ["lock"]}])";
  EXPECT_EQ(ending("duration = 1" + scene).motion.target, 1);
  EXPECT_EQ(ending("duration = 1.1" + scene).motion.target, 0);
}

TEST(Shake, FadesWithItsDistanceFromWhereTheCharacterStarts) {
  const auto yaw_after = [](const std::string& from) {
    return ending(
               "duration = 0.1\ncharacter.position = [50, 0, 0]\n"
               "at = [{kick = [1, 0, 0], shake_reach = 10, shake_from = " +
               from + "}]")
        .camera.yaw;
  };
  EXPECT_GT(yaw_after("[50, 0, 0]"), 0.5);
  EXPECT_NEAR(yaw_after("[55, 0, 0]"), yaw_after("[50, 0, 0]") / 2, 0.01);
  EXPECT_EQ(yaw_after("[0, 0, 0]"), 0);
}

TEST(View, TurnsAndZoomsOnce) {
  const sim::Frame end = ending("duration = 3\nat = [{turn_view = [90, 15], zoom = 1.5}]");
  expect_at(sim::wide(end.camera.position), {-3, 1.5, 0});
}

TEST(Camera, MovesFromWhenItIsShownAndStartsAgainNextTime) {
  const std::string scene = R"(
    camera = [{name = "crane", position = [0, 2, 9], move_to = [8, 6, 9], move_time = 2}]
    at = [{time = 1, cut_to = "crane"}, {time = 4, cut_to = "follow"}, {time = 5, cut_to = "crane"}])";
  expect_at(sim::wide(ending("duration = 2" + scene).camera.position), {4, 4, 9});
  expect_at(sim::wide(ending("duration = 4" + scene).camera.position), {8, 6, 9});
  expect_at(sim::wide(ending("duration = 6" + scene).camera.position), {4, 4, 9});
}

TEST(Camera, BlendsFromTheFloorToAFarOneAndArrivesOnTime) {
  const std::string scene = R"(
    character.view_pitch = 60
    camera = [{name = "far", position = [0, 6, 40], blend = 1}]
    at = [{time = 1, cut_to = "far"}])";
  expect_at(sim::wide(ending("duration = 2" + scene).camera.position), {0, 6, 40});
}

TEST(Aiming, AShotGoesUnderTheCrosshairUnlessCoverStopsIt) {
  const std::string scene = R"(duration = 1
    character.view_pitch = 0
    at = [{hold = ["aim"]}, {time = 0.98, press = ["fire"]}]
    target = [{id = 1, position = [0, 4, -5]}, {id = 2, position = [0, 1.5, -8]}]
    box = [{center = [0, 2, -10.5], size = [10, 4, 1]})";
  EXPECT_EQ(ending(scene + "]").shot_target, 2);
  const sim::Frame covered = ending(scene + ", {center = [0, 0.7, -1.5], size = [4, 1.4, 1]}]");
  EXPECT_EQ(covered.shot_target, 0);
  ASSERT_TRUE(covered.aim && covered.aim->blocked);
  // The line of sight runs from 0.6 m to the right, through the target, to the wall 2 m beyond.
  expect_at(sim::wide(covered.aim.value_or(AimResult{}).point), {-0.15, 1.5, -10}, 0.01);
  expect_at(sim::wide(covered.shot_at.value_or(Vec3{})), {-0.015, 1.32, -1}, 0.01);
}

TEST(Probes, AreTheStepsSweepsWithTheirAnswers) {
  const sim::Frame end =
      ending("duration = 1\nbox = [{center = [0, 20, 2.5], size = [90, 40, 1]}]");
  EXPECT_EQ(std::ssize(end.probes), end.sweeps);
  int stopped_by_wall = 0;
  for (const auto& [sweep, answer] : end.probes) {
    const double reach = glm::mix(sweep.from.z, sweep.to.z, answer) + sweep.radius;
    stopped_by_wall += static_cast<int>(answer < 1 && std::abs(reach - 2) < 0.02);
  }
  EXPECT_GT(stopped_by_wall, 0);
}

}  // namespace
}  // namespace bearing::test
