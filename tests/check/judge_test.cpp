// The judge, on made-up frames whose faults follow from geometry. No controller takes part.
#include "check/judge.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <numbers>

#include "sim/physics.hpp"

namespace bearing::check {
namespace {

struct Judging : ::testing::Test {
  // Puts the camera `arm` behind the pivot, looking level along `yaw`.
  static void aim(Moment& now, double arm, double yaw = 0) {
    now.pose.forward = sim::narrow(sim::along_yaw(yaw));
    now.pose.yaw = static_cast<float>(std::remainder(yaw, 360));
    now.pose.position = sim::narrow(now.feet + glm::dvec3(0, 1.5, 0) - sim::along_yaw(yaw) * arm);
  }

  // `change` is given each step of a character that stands 4 m in front of a still camera.
  Findings film(double seconds, const std::function<void(Moment&)>& change, double rate = 60) {
    const sim::Physics physics(boxes, level);
    Judge judge;
    for (int step = 0; step <= std::lround(seconds * rate); ++step) {
      Moment now{.time = step / rate};
      aim(now, 4);
      change(now);
      judge.see(now, settings, physics);
    }
    return judge.findings();
  }

  Findings still() {
    return film(1, [](Moment&) {});
  }

  static double wave(const Moment& now, double size, double hertz) {
    return size * std::sin(2 * std::numbers::pi * hertz * now.time);
  }

  static bool between(const Moment& now, double from, double to) {
    return now.time > from + 1e-9 && now.time < to + 1e-9;
  }

  // A sheet across the line of sight.
  void add_sheet(float z) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    for (const Vec3 corner : {Vec3{-9, 0, z}, Vec3{9, 0, z}, Vec3{0, 20, z}})
      level.vertices.push_back({corner, {}});
    level.indices.insert(level.indices.end(), {first, first + 1, first + 2});
  }

  Settings settings;
  std::vector<sim::Box> boxes;
  sim::Level level;
};

TEST_F(Judging, ASteadyCameraHasNoFaults) {
  const Findings found = film(2, [](Moment& now) {
    now.feet.z = -5 * now.time;
    now.sweeps = between(now, 1, 2) ? 6 : 2;
    now.rays = 1;
    aim(now, 4, 40 * now.time);
  });
  EXPECT_TRUE(found.faults.empty());
  EXPECT_NEAR(found.seconds, 2, 1e-9);
  EXPECT_NEAR(found.arm.mean(), 4, 1e-5);
  EXPECT_EQ(found.sweeps.mean(), 4);
  EXPECT_EQ(found.sweeps.most, 6);
  EXPECT_EQ(found.rays.mean(), 1);
}

TEST_F(Judging, JoltsAreSortedBySizeAndPlaced) {
  const Findings found = film(10, [](Moment& now) {
    now.feet.x = now.time;
    aim(now, 4 - (now.time >= 2 ? 0.29 : 0) - (now.time >= 4 ? 2 : 0) + (now.time >= 6 ? 0.31 : 0));
  });
  ASSERT_EQ(found.faults.size(), 2);
  EXPECT_EQ(found.faults[0].kind, Kind::big_jolt);
  EXPECT_EQ(found.faults[0].time, 4);
  EXPECT_NEAR(found.faults[0].size, 2, 1e-5);
  EXPECT_EQ(found.faults[0].feet.x, 4);
  EXPECT_EQ(found.faults[1].kind, Kind::jolt);
  EXPECT_NEAR(found.rate(Kind::big_jolt), 10'000 / 600.0, 1e-6);
  EXPECT_NEAR(found.rate(Kind::jolt), 2 * 10'000 / 600.0, 1e-6);
}

TEST_F(Judging, AJoltIsMeasuredOverASixtiethOfASecondAtAnyRate) {
  for (const double rate : {30, 60, 144, 240}) {
    const auto slide = [](Moment& now) { aim(now, 30 - 12 * now.time); };
    EXPECT_NEAR(film(1, slide, rate).largest_jolt, 0.2, 1e-4) << rate;
  }
  const auto snap = [](Moment& now) { aim(now, now.time < 0.5 ? 4 : 3.5); };
  const Findings fast = film(1, snap, 240);
  EXPECT_NEAR(fast.largest_jolt, 0.5, 1e-5);
  EXPECT_NEAR(fast.counts[Kind::jolt], 1, 1e-6);
  EXPECT_EQ(fast.faults.size(), 1);
}

TEST_F(Judging, CutsTeleportsAndDeliberateChangesAreNoJolts) {
  const auto jump = [&](const std::function<void(Moment&)>& excuse) {
    return film(1, [&](Moment& now) {
      if (now.time >= 0.5) aim(now, 2);
      if (now.time == 0.5) excuse(now);
    });
  };
  EXPECT_EQ(jump([](Moment&) {}).faults.size(), 1);
  EXPECT_TRUE(jump([](Moment& now) { now.pose.cut = true; }).faults.empty());
  EXPECT_TRUE(jump([](Moment& now) { now.teleported = true; }).faults.empty());
  EXPECT_TRUE(jump([](Moment& now) { now.arm_on_purpose = true; }).faults.empty());
  EXPECT_TRUE(jump([](Moment& now) { now.camera = 1; }).faults.empty());
}

TEST_F(Judging, AJumpAcrossTheArmIsALurchUnlessOnlyTheCharacterMoved) {
  const Findings found =
      film(1, [](Moment& now) { now.pose.position.y -= now.time < 0.5 ? 0.0F : 0.5F; });
  ASSERT_EQ(found.faults.size(), 1);
  EXPECT_EQ(found.faults[0].kind, Kind::lurch);
  EXPECT_NEAR(found.faults[0].size, 0.5, 1e-5);
  EXPECT_TRUE(film(1, [](Moment& now) { now.feet.y = now.time < 0.5 ? 0 : 0.5; }).faults.empty());
}

TEST_F(Judging, PumpingIsBothQuickAndDeep) {
  const auto swell = [&](double size, double hertz) {
    return film(4, [=](Moment& now) { aim(now, 4 + wave(now, size, hertz)); });
  };
  const Findings found = swell(0.25, 3);
  EXPECT_EQ(found.counts[Kind::pump], 6);  // 25 legs, the first and the last being halves.
  EXPECT_NEAR(found.faults.at(0).size, 0.5, 0.05);
  EXPECT_TRUE(swell(0.07, 3).faults.empty());
  EXPECT_TRUE(swell(0.25, 1).faults.empty());
}

TEST_F(Judging, ACameraInABoxOrUnderTheGroundIsInside) {
  const auto sunk = [](Moment& now) { now.pose.position.y = -0.5F; };
  EXPECT_NEAR(film(1, sunk).counts[Kind::inside], 60, 1e-6);
  boxes = {{{0, 2, 4}, {4, 4, 2}}};
  EXPECT_NEAR(still().counts[Kind::inside], 60, 1e-6);
  boxes.push_back({{0, 2, 1.5}, {4, 4, 0.2F}});
  EXPECT_NEAR(still().counts[Kind::inside], 60, 1e-6);
  boxes.erase(boxes.begin());
  EXPECT_EQ(still().counts[Kind::inside], 0);
}

TEST_F(Judging, ACameraBetweenAMeshsFacesIsInsideAndOneBeyondThemIsNot) {
  add_sheet(2);
  add_sheet(6);
  EXPECT_NEAR(still().counts[Kind::inside], 60, 1e-6);
  add_sheet(2.3F);
  EXPECT_EQ(still().counts[Kind::inside], 0);
  EXPECT_NEAR(still().counts[Kind::hidden], 60, 1e-6);
}

TEST_F(Judging, TheNearPlaneCounts) {
  // It reaches 0.1 * tan(30) * 16 / 9 = 0.1026 m to each side.
  boxes = {{{0.595F, 2, 4}, {1, 4, 2}}};
  EXPECT_NEAR(still().counts[Kind::inside], 60, 1e-6);
  boxes[0].center.x = 0.61F;
  EXPECT_TRUE(still().faults.empty());
  EXPECT_NEAR(film(1, [](Moment& now) { now.near_plane = 0.2; }).counts[Kind::inside], 60, 1e-6);
}

TEST_F(Judging, WhatTheCameraIgnoresIsNoFault) {
  boxes = {{.center = {0, 2, 4}, .size = {4, 4, 2}, .layer = 3}};
  settings.camera.collision_mask = 1;
  EXPECT_TRUE(still().faults.empty());
}

TEST_F(Judging, APillarHidesTheCharacterForItsWidthOverTheSpeed) {
  boxes = {{{0, 2, 2}, {1, 4, 1}}};
  const auto pass = [&](double speed) {
    return film(2, [=](Moment& now) {
      now.feet.x = speed * (now.time - 1 - 1 / 120.0);
      aim(now, 4);
    });
  };
  const Findings quick = pass(5);
  EXPECT_NEAR(quick.longest_hidden, 0.2, 1e-6);
  EXPECT_NEAR(quick.counts[Kind::hidden], 12, 1e-6);
  EXPECT_TRUE(quick.faults.empty());
  const Findings slow = pass(1);
  ASSERT_EQ(slow.faults.size(), 1);
  EXPECT_EQ(slow.faults[0].kind, Kind::hidden);
  EXPECT_NEAR(slow.faults[0].time, 0.5 + 1 / 60.0, 1e-6);
  EXPECT_NEAR(slow.faults[0].size, 1, 1e-6);
}

TEST_F(Judging, ACharacterWhoseHeadShowsOverAWallIsNotHidden) {
  boxes = {{{0, 0.725F, 1}, {4, 1.45F, 0.2F}}};
  EXPECT_EQ(still().counts[Kind::hidden], 0);
}

TEST_F(Judging, TheCharacterIsLostBeyondThePicturesEdgeOrWhenFaded) {
  // At 4 m the picture reaches 4.106 m to each side, and 2.309 m up and down.
  const auto lost = [&](glm::dvec3 feet, float fade = 0) {
    return film(1,
                [=](Moment& now) {
                  now.feet = feet;
                  now.pose.fade = fade;
                })
        .counts[Kind::lost];
  };
  EXPECT_EQ(lost({4.05, 0, 0}), 0);
  EXPECT_NEAR(lost({4.15, 0, 0}), 60, 1e-6);
  EXPECT_EQ(lost({0, 2.55, 0}), 0);
  EXPECT_NEAR(lost({0, 2.65, 0}), 60, 1e-6);
  EXPECT_NEAR(lost({0, 0, 8}), 60, 1e-6);
  EXPECT_EQ(lost({0, 0, 0}, 0.7F), 0);
  EXPECT_NEAR(lost({0, 0, 0}, 0.8F), 60, 1e-6);
}

TEST_F(Judging, ATargetIsLostOnlyInSightAndAfterTimeToTurn) {
  settings.lock_on.view_turn_rate = 180;
  const auto lock_right = [](Moment& now) {
    now.target = now.time >= 1 ? 7 : 0;
    now.target_point = {10, 1.6, 0};
  };
  const Findings found = film(3, lock_right);
  ASSERT_EQ(found.faults.size(), 1);
  EXPECT_EQ(found.faults[0].kind, Kind::target_lost);
  EXPECT_NEAR(found.faults[0].time, 1 + 90 / 180.0 + 0.15, 0.02);
  boxes = {{{5, 2, 0}, {1, 4, 1}}};
  EXPECT_TRUE(film(3, lock_right).faults.empty());
}

TEST_F(Judging, AFastTurnIsAWhipUnlessItWasAskedFor) {
  const auto spin = [&](double rate, bool Moment::*excuse = nullptr) {
    return film(0.4, [=](Moment& now) {
      aim(now, 4, rate * now.time);
      if (excuse != nullptr) now.*excuse = true;
    });
  };
  EXPECT_TRUE(spin(350).faults.empty());
  const Findings found = spin(500);
  ASSERT_EQ(found.faults.size(), 1);
  EXPECT_EQ(found.faults[0].kind, Kind::whip);
  EXPECT_NEAR(found.faults[0].size, 500, 0.01);
  for (const auto excuse : {&Moment::looking, &Moment::recentering, &Moment::view_on_purpose})
    EXPECT_TRUE(spin(500, excuse).faults.empty());
}

TEST_F(Judging, GoingRoundATargetAsksForTheTurnButATargetThatGoesRoundDoesNot) {
  const auto circle = [&](double own_share) {
    return film(1, [=](Moment& now) {
      const glm::dvec3 ahead = sim::along_yaw(500 * now.time);
      now.feet = -ahead * own_share;
      now.target = 1;
      now.target_point = now.feet + ahead + to_head;
      aim(now, 4, 500 * now.time);
    });
  };
  EXPECT_TRUE(circle(1).faults.empty());
  EXPECT_EQ(circle(0).faults.at(0).kind, Kind::whip);
}

TEST_F(Judging, TremblingIsWideOrFast) {
  const auto shakes = [&](double size, double hertz, bool looking = false) {
    return film(3, [=](Moment& now) {
             aim(now, 4, 180 + wave(now, size, hertz));
             now.looking = looking;
           }).counts[Kind::tremble] > 0;
  };
  EXPECT_TRUE(shakes(1.5, 2));
  EXPECT_FALSE(shakes(0.9, 2));
  EXPECT_FALSE(shakes(5, 0.5));
  EXPECT_TRUE(shakes(0.2, 15));
  EXPECT_FALSE(shakes(0.05, 15));
  EXPECT_FALSE(shakes(1.5, 2, true));
}

TEST_F(Judging, ACutTurnsTheTravelOnlyIfNothingElseDid) {
  const auto after_cut = [&](double yaw, double speed, Vec2 stick, CameraId camera = 1) {
    return film(1,
                [=](Moment& now) {
                  const double since = now.time - 0.5;
                  now.feet = since > 0 ? sim::along_yaw(yaw) * speed * since
                                       : sim::along_yaw(0) * 5.0 * since;
                  now.camera = since > 0 ? camera : follow_camera;
                  now.stick = since > 0 ? stick : Vec2{0, 1};
                  aim(now, 4);
                })
        .faults;
  };
  const std::vector<Fault> found = after_cut(90, 5, {0, 1});
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].kind, Kind::cut_turn);
  EXPECT_NEAR(found[0].size, 90, 1e-6);
  EXPECT_TRUE(after_cut(20, 5, {0, 1}).empty());
  EXPECT_TRUE(after_cut(90, 5, {1, 0}).empty());
  EXPECT_TRUE(after_cut(60, 2.5, {0, 1}).empty());  // Along a wall.
  EXPECT_TRUE(after_cut(90, 5, {0, 1}, follow_camera).empty());
}

TEST_F(Judging, GoingBackInTimeIsNoFault) {
  Judge judge;
  for (const double time : {1.0, 1.01, 1.01, 0.5, 0.51}) {
    Moment now{.time = time};
    aim(now, time < 1 ? 2 : 4);
    judge.see(now, settings, {});
  }
  EXPECT_TRUE(judge.findings().faults.empty());
  EXPECT_NEAR(judge.findings().seconds, 0.02, 1e-9);
}

}  // namespace
}  // namespace bearing::check
