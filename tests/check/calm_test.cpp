// At walls the picture looks where it was pointed, and the camera moves no more than it must.
#include "check/trial.hpp"
#include "take.hpp"

namespace bearing::check {
namespace {

std::string room(double side) {
  const double wall = side / 2 + 0.1;
  return box({0, 1.5, wall}, {side, 3, 0.2}) + box({0, 1.5, -wall}, {side, 3, 0.2}) +
         box({wall, 1.5, 0}, {0.2, 3, side}) + box({-wall, 1.5, 0}, {0.2, 3, side}) +
         box({0, 3.1, 0}, {side, 0.2, side});
}

void expect_calm(const Take& take) {
  EXPECT_LT(take.found.largest_turn, 0.5);
  EXPECT_EQ(take.found.comfort()[Measure::pops], 0);
  take.expect_none({Kind::lost, Kind::target_lost, Kind::tremble});
}

TEST(CirclingInARoom, AsFiled) { expect_calm(Take("circling-in-a-room")); }

TEST(CirclingInARoom, Relatives) {
  for (const auto& [side, radius] : {std::pair{4.0, 1.5}, {5.0, 1.2}, {7.0, 3.0}}) {
    for (const double stick : {1.0, -1.0, 0.6}) {
      expect_calm(Take(fmt::format("{} m room, radius {}, stick {}", side, radius, stick),
                       fmt::format("duration = 6\ntarget = [{{id = 1, position = [0, 1.4, 0]}}]\n"
                                   "character.position = [0, 0, {}]\n"
                                   "at = [{{lock_to = 1}}, {{time = 0.5, move = [{}, 0]}}]\n",
                                   radius, stick) +
                           room(side)));
    }
  }
}

TEST(BackToAWall, AsFiled) { expect_calm(Take("back-to-a-wall")); }

TEST(BackToAWall, WithAnyNearPlaneOrRadius) {
  for (const Gait& gait : gaits) {
    for (const char* setting :
         {"near_plane = 0.05", "near_plane = 0.3", "radius = 0.1", "radius = 1.5"}) {
      expect_calm(Take(fmt::format("{}, {}", gait.name, setting),
                       gait.go(0, -1, 9) + fmt::format("settings.camera.{}\n", setting) +
                           box({0, 3, 7.5}, {20, 6, 1})));
    }
  }
}

TEST(Doorway, WithANearPlaneOf30Centimetres) {
  for (const Gait& gait : gaits) {
    const Take take(gait.name, gait.go(0, 1, 14) + "settings.camera.near_plane = 0.3\n" +
                                   box({-3.6, 2, -3}, {6, 4, 0.3}) +
                                   box({3.6, 2, -3}, {6, 4, 0.3}) +
                                   box({0, 3.05, -3}, {1.2, 1.9, 0.3}));
    expect_calm(take);
  }
}

TEST(LargeRadius, LeavesTheArmWholeInTheOpen) {
  for (const double radius : {1.0, 1.5, 3.0}) {
    const Take take(fmt::format("radius {}", radius),
                    walk.go(0, 1, 5) + fmt::format("settings.camera.radius = {}\n", radius));
    EXPECT_GT(take.least(Take::arm), 4.4);
  }
}

void expect_distance_kept(const Take& take) {
  expect_calm(take);
  EXPECT_GT(take.least(Take::arm), 0.9 * CameraSettings{}.distance);
}

TEST(FalseAlarm, AsFiled) {
  const Take take("false-alarm");
  expect_distance_kept(take);
  EXPECT_EQ(take.found.comfort()[Measure::rushes], 0);
}

TEST(JumpUnderACeiling, AsFiled) { expect_distance_kept(Take("jump-under-a-ceiling")); }

TEST(JumpUnderACeiling, Relatives) {
  for (const double height : {2.6, 3.4}) {
    for (const int stick : {0, 1}) {
      expect_distance_kept(
          Take(fmt::format("{} m, stick {}", height, stick),
               fmt::format("duration = 2.5\n"
                           "at = [{{move = [0, {}]}}, {{time = 0.5, press = ['jump']}}]\n",
                           stick) +
                   box({0, height + 0.15, 0}, {40, 0.3, 40})));
    }
  }
}

TEST(LockToAWall, LettingGoMovesNothing) {
  const Take take("lock-to-wall-and-release");
  expect_calm(take);
  EXPECT_LT(take.drift(2.4, 4), 0.02);
}

TEST(MovingWall, NeverHasTheCameraInside) {
  for (const double speed : {1.0, 3.0, 8.0}) {
    for (const double pitch : {-15, 20}) {
      sim::Scenario scenario =
          sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/camera/moving-wall.toml");
      scenario.boxes[0].velocity.x = static_cast<float>(speed);
      scenario.character.view_pitch = static_cast<float>(pitch);
      const Findings found = try_script(scenario, sim::Stage(scenario)).findings;
      EXPECT_EQ(found.counts[Kind::inside], 0) << speed << " m/s, pitch " << pitch;
      EXPECT_LE(found.longest_hidden, usual_hidden_time);
    }
  }
}

// It has 3.3 m to come in before the character fades, at 14 m/s, after 0.06 s of speeding up.
TEST(HalfTurnAtAWall, LosesTheCharacterOnlyWhileItHurriesIn) {
  const sim::Scenario scenario =
      sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/camera/half-turn-at-a-wall.toml");
  const Findings found = try_script(scenario, sim::Stage(scenario)).findings;
  EXPECT_LE(found.counts[Kind::lost] / 60, 3.3 / 14 + 0.06);
}

TEST(MovingWall, IsNotTakenForInsideWhereBulletsRayOnlyPassesNearABox) {
  const sim::Scenario scenario = sim::parse_scenario(R"(duration = 2
    box = [{center = [0, 2, 2.15], size = [8, 4, 0.3]},
           {center = [-2, 2, 1.7], size = [1.5, 4, 0.6], velocity = [2, 0, 0]}])",
                                                     "wall.toml");
  EXPECT_EQ(try_script(scenario, sim::Stage(scenario)).findings.counts[Kind::inside], 0);
}

TEST(AimFromAWall, IsStillAndTrueOnceTheAimIsUp) {
  const Take take("aim-from-a-wall");
  expect_calm(take);
  // Across the picture, the camera is where it would be in the open.
  const auto off_line = [](const Moment& now) {
    const glm::dvec3 off = sim::wide(now.pose.position) - sim::wide(now.ghost.position);
    return now.time > 2 ? 0 : glm::length(glm::cross(off, sim::wide(now.ghost.forward)));
  };
  EXPECT_LT(take.most(off_line, 1.2), 0.01);
}

TEST(AimBesideAWall, LeavesTheControlsAsTheyWere) {
  const Take take("aim-beside-a-wall");
  expect_calm(take);
  EXPECT_NEAR(take.moments.back().pose.yaw, 0, 0.5);
  EXPECT_NEAR(take.moments.back().pose.position.x, 0, 0.05);
}

TEST(NewSettings, AreEasedTo) {
  // With a half-life of 0.12 s, a tenth of a change comes in one step. None here is of over 1.5 m.
  for (const char* change :
       {"radius = 0.5", "near_plane = 0.3", "avoid = 'snap'", "trail_limit = 0.05"}) {
    const Take take(change,
                    fmt::format("duration = 2\ncharacter.view_pitch = 55\n"
                                "at = [{{move = [1, 0]}}, {{time = 1, settings.camera.{}}}]\n",
                                change));
    for (std::size_t i = 50; i < take.moments.size(); ++i) {
      const auto arm = [&](std::size_t step) {
        return sim::wide(take.moments[step].pose.position) - take.moments[step].feet;
      };
      ASSERT_LT(glm::distance(arm(i), arm(i - 1)), 0.15) << i;
    }
  }
  EXPECT_LT(Take("setting-jump").found.largest_jolt, 0.15);
}

TEST(Crouching, TheCameraFollowsThroughATunnelAtAUsableDistance) {
  const Take take("../body/tunnel");
  expect_calm(take);
  EXPECT_EQ(take.most([](const Moment& now) { return now.pose.fade; }), 0);
  // The pivot drops by 0.58 m, which must take several steps.
  for (std::size_t i = 1; i < take.moments.size(); ++i)
    ASSERT_LT(std::abs(take.moments[i].pose.position.y - take.moments[i - 1].pose.position.y), 0.25)
        << i;
}

}  // namespace
}  // namespace bearing::check
