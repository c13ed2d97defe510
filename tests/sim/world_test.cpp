#include <gtest/gtest.h>

#include "sim/ending.hpp"

namespace bearing::test {
namespace {

TEST(Body, SlidesAlongAWall) {
  const sim::Frame end = ending(R"(duration = 2
    box = [{center = [0, 1, -1.5], size = [40, 2, 1]}]
    at = [{time = 0, move = [1, 1]}])");
  EXPECT_NEAR(end.position.x, 10 * std::sqrt(0.5), 0.01);
  EXPECT_NEAR(end.position.z, -(1 - 0.35), 0.005);
  EXPECT_NEAR(end.velocity.z, 0, 0.05);
}

TEST(Body, JumpsAndFallsOnAParabola) {
  EXPECT_NEAR(ending("duration = 0.35\nat = [{time = 0, press = ['jump']}]").position.y,
              std::sqrt(2 * 20 * 1.2) * 0.35 - 10 * 0.35 * 0.35, 1e-5);
  EXPECT_NEAR(ending("duration = 0.5\ncharacter.position = [0, 10, 0]").position.y, 7.5, 1e-5);
  EXPECT_EQ(ending("duration = 2\ncharacter.position = [0, 10, 0]").position.y, 0);
}

TEST(Body, ClimbsAStepButNotALedge) {
  const auto height_on = [](const std::string& top) {
    return ending(
               "duration = 1\nat = [{time = 0, move = [0, 1]}]\nbox = [{center = [0, 0, -5], size "
               "= [4, " +
               top + ", 4]}]")
        .position.y;
  };
  EXPECT_NEAR(height_on("0.5"), 0.25, 1e-4);
  EXPECT_EQ(height_on("1"), 0);
}

TEST(Body, ClimbsAKerbHoweverLittleItMovesInAStep) {
  for (const std::string speed : {"0.1", "0.4", "1"}) {
    const sim::Frame end = ending("settings.move.speed = " + speed + R"(
      duration = 5
      rate = 240
      box = [{center = [0, 0.09, -5.35], size = [4, 0.18, 10]}]
      at = [{time = 0, move = [0, 1]}])");
    EXPECT_NEAR(end.position.y, 0.18, 1e-3) << speed;
  }
}

TEST(Body, AJumpIntoTheRoofOfALiftIsTheSameHoweverItMoves) {
  const auto landing = [](const std::string& speed) {
    return ending(R"(duration = 2
      rate = 240
      character.position = [0, 30.5, 0]
      at = [{time = 1, press = ["jump"]}]
      box = [{center = [0, 30.25, 0], size = [4, 0.5, 4], velocity = [0, )" +
                  speed + R"(, 0]},
             {center = [0, 32.9, 0], size = [4, 0.2, 4], velocity = [0, )" +
                  speed + ", 0]}]")
        .landing_speed;
  };
  // It falls the 0.5 m between its head and the roof.
  for (const std::string speed : {"0", "6", "-6"})
    EXPECT_NEAR(landing(speed), std::sqrt(2 * 20 * 0.5), 0.15) << speed;
}

TEST(World, OnlyTheMasksLayersBlockSight) {
  const std::string scene = R"(duration = 0.1
    target = [{id = 1, position = [0, 1.5, -5]}]
    box = [{center = [0, 1, -3], size = [2, 4, 1], layer = 31}]
    at = [{time = 0, press = ["lock_on"]}]
  )";
  EXPECT_EQ(ending(scene + "settings.lock_on.sight_mask = [31]").motion.target, 0);
  EXPECT_EQ(ending(scene + "settings.lock_on.sight_mask = [0, 30]").motion.target, 1);
}

TEST(World, AShotTargetComesBackAfterThreeSeconds) {
  const std::string scene = R"(
    target = [{id = 1, position = [0, 1.5, -5]}]
    at = [{time = 0, press = ["fire"], forward_item = true}, {time = 2.9, press = ["lock_on"]}, {time = 3.1, press = ["lock_on"]}])";
  EXPECT_EQ(ending("duration = 3" + scene).motion.target, 0);
  EXPECT_EQ(ending("duration = 3.2" + scene).motion.target, 1);
}

TEST(World, AHoldAndReleaseAtOneInstantStillCounts) {
  EXPECT_NEAR(ending("duration = 0.1\nrate = 10\nat = [{time = 0, move = [0, 1], hold = "
                     "['sprint'], release = ['sprint']}]")
                  .position.z,
              -0.8, 1e-6);
}

// Pushed straight on against a round edge of radius r, the angle round it obeys
// d(angle)/ds = sin(angle) / r, so the body is clear of it after r * -ln(tan(first angle / 2)).
TEST(Body, RoundsACornerAsGeometrySaysAtAnyRate) {
  const double radius = 0.35;
  const double first = std::asin(0.1 / radius);
  const double lost = radius * (-std::log(std::tan(first / 2)) - std::cos(first));
  for (const std::string rate : {"15", "30", "240"}) {
    const sim::Frame end = ending("rate = " + rate + R"(
      duration = 1
      box = [{center = [-1.1, 1, -3], size = [2, 2, 2]}]
      at = [{time = 0, move = [0, 1]}])");
    EXPECT_NEAR(end.position.x, radius - 0.1, 0.001) << rate;
    EXPECT_NEAR(end.position.z, lost - 5, 0.003) << rate;
  }
}

// Each step's slide is then only a few millimetres, as it is on a corner.
TEST(Body, SlidesAtItsTrueSpeedWhenItMeetsAWallAllButHeadOn) {
  for (const std::string rate : {"15", "60", "240"}) {
    const sim::Frame end = ending("rate = " + rate + R"(
      duration = 2
      box = [{center = [0, 1, -1], size = [40, 2, 1]}]
      at = [{time = 0, go = [0.1, 0, -0.99]}])");
    EXPECT_NEAR(end.position.x, 1, 0.003) << rate;
  }
}

TEST(Body, StopsInANarrowWedgeAndCanLeaveIt) {
  const std::string wedge = R"(
    box = [{center = [-1, 1, -2], size = [0.01, 2, 12], yaw = 15},
           {center = [1, 1, -2], size = [0.01, 2, 12], yaw = -15}]
    at = [{time = 0, move = [0, 1]}, {time = 2, move = [0, -1]}])";
  const double half = glm::radians(15.0);
  const double stop = -2 - 1 / std::tan(half) + 0.355 / std::sin(half);
  EXPECT_NEAR(ending("duration = 2" + wedge).position.z, stop, 0.005);
  EXPECT_NEAR(ending("duration = 3" + wedge).position.z, stop + 5, 0.005);
}

TEST(MovingBox, CarriesACharacterWhoseOwnSpeedIsNothing) {
  for (const std::string climb : {"1", "-0.25"}) {
    const sim::Frame end = ending(R"(duration = 2
      character.position = [0, 2, 0]
      box = [{center = [0, 1.5, 0], size = [2, 1, 2], velocity = [3, )" +
                                  climb + ", 0]}]");
    EXPECT_NEAR(glm::distance(end.position, {6, 2 + 2 * std::stod(climb), 0}), 0, 1e-4);
    EXPECT_NEAR(glm::length(end.velocity), 0, 1e-6);
    EXPECT_NEAR(end.floor.shift.x, 3.0 / 60, 1e-6);
    EXPECT_TRUE(end.grounded);
  }
}

TEST(MovingBox, SpinsToTheRightAsYawDoes) {
  const sim::Frame end = ending(R"(duration = 1
    character.position = [0, 1, -3]
    box = [{center = [0, 0.5, 0], size = [8, 1, 8], spin = 90}])");
  EXPECT_NEAR(glm::distance(end.position, {3, 1, 0}), 0, 1e-4);
  EXPECT_NEAR(end.floor.turn, 1.5, 1e-6);
}

TEST(MovingBox, ShovesACharacterInItsWayAndBlocksSightWhereItIsNow) {
  EXPECT_NEAR(
      ending("duration = 2\nbox = [{center = [-2, 1, 0], size = [1, 2, 4], velocity = [2, 0, 0]}]")
          .position.x,
      2.85, 0.005);
  const std::string scene = R"(
    duration = 3
    target = [{id = 1, position = [0, 1.5, -5]}]
    box = [{center = [0, 1, -3], size = [2, 4, 1], velocity = [2, 0, 0]}])";
  EXPECT_EQ(ending("at = [{time = 0, press = ['lock_on']}]" + scene).motion.target, 0);
  EXPECT_EQ(ending("at = [{time = 2, press = ['lock_on']}]" + scene).motion.target, 1);
}

}  // namespace
}  // namespace bearing::test
