// The judge, on made-up frames whose faults follow from geometry. No controller takes part.
#include "check/judge.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <numbers>

#include "check/limits.hpp"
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

  // The same, as something that the player or the game asked for.
  static void ask(Moment& now, double arm, double yaw = 0) {
    aim(now, arm, yaw);
    now.ghost = now.pose;
  }

  // `change` is given each step of a character that stands 4 m in front of a still camera.
  Findings film(double seconds, const std::function<void(Moment&)>& change, double rate = 60) {
    const sim::Physics physics(boxes, level);
    Judge judge;
    for (int step = 0; step <= std::lround(seconds * rate); ++step) {
      Moment now{.time = step / rate};
      aim(now, 4);
      now.ghost = now.pose;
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
    ask(now, 4, 40 * now.time);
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
    ask(now, 4);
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

TEST_F(Judging, CutsTeleportsAndWhatTheGhostDoesTooAreNoJolts) {
  const auto jump = [&](const std::function<void(Moment&)>& besides) {
    return film(1,
                [&](Moment& now) {
                  if (now.time >= 0.5) aim(now, 2);
                  besides(now);
                })
        .faults.size();
  };
  EXPECT_EQ(jump([](Moment&) {}), 1);
  EXPECT_EQ(jump([](Moment& now) { now.pose.cut = now.time == 0.5; }), 0);
  EXPECT_EQ(jump([](Moment& now) { now.teleported = now.time == 0.5; }), 0);
  EXPECT_EQ(jump([](Moment& now) { now.ghost = now.pose; }), 0);
  EXPECT_EQ(jump([](Moment& now) { now.aiming = true; }), 1);
}

TEST_F(Judging, ACameraThatIsHeldStillWhileItsGhostZoomsHasNotMoved) {
  const Findings found = film(1, [](Moment& now) {
    ask(now, now.time < 0.5 ? 4 : 8);
    aim(now, 2);
  });
  EXPECT_TRUE(found.faults.empty());
  EXPECT_EQ(found.comfort()[Measure::travel], 0);
}

TEST_F(Judging, PopsRushesAndKicksCountOnceABout) {
  // In every second the camera slides in for 0.1 s, and later as fast back out.
  const auto slides = [&](double speed) {
    return film(30,
                [=](Moment& now) {
                  const double phase = std::fmod(now.time, 1);
                  aim(now, 4 - speed * (std::clamp(phase - 0.2, 0.0, 0.1) -
                                        std::clamp(phase - 0.7, 0.0, 0.1)));
                })
        .comfort();
  };
  for (const auto& [measure, speed] :
       {std::pair{Measure::pops, 18.0}, {Measure::rushes, 8.0}, {Measure::kicks, 3.0}}) {
    EXPECT_EQ(slides(speed * 0.98).rate(measure), 0) << speed;
    EXPECT_NEAR(slides(speed * 1.02).rate(measure), 120, 1e-6) << speed;
  }
  EXPECT_NEAR(slides(5).rate(Measure::travel), 60, 1e-3);
  EXPECT_EQ(slides(5).rate(Measure::sideways), 0);
}

TEST_F(Judging, AReversalIsALongLegSoonAfterTheLast) {
  const auto reversals = [&](double size, double hertz) {
    return film(10, [=](Moment& now) { aim(now, 3 + wave(now, size, hertz)); })
        .comfort()[Measure::reversals];
  };
  EXPECT_EQ(reversals(0.5, 1), 20);  // 21 legs, and the first follows none.
  EXPECT_EQ(reversals(0.14, 1), 0);
  EXPECT_EQ(reversals(0.5, 0.25), 0);
}

TEST_F(Judging, TheMeasuresAreKeptApartByWhatThePlayerIsDoing) {
  const Findings found = film(6, [](Moment& now) {
    now.target = now.time > 1 ? 1 : 0;
    now.target_point = {0, 1.5, -3};
    now.aiming = now.time > 3;
    now.pose.fade = between(now, 2, 3) ? 0.6F : 0.4F;
  });
  const auto& [free, locked, aiming] = found.modes;
  EXPECT_NEAR(free.seconds, 1, 1e-6);
  EXPECT_NEAR(locked.rate(Measure::gone), 50, 1e-6);
  EXPECT_NEAR(aiming.seconds, 3, 1e-6);
  EXPECT_NEAR(found.comfort().rate(Measure::gone), 100 / 6.0, 1e-6);
}

TEST_F(Judging, ThePictureIsAskewOrSteepOnlyBesideItsGhost) {
  const auto turned = [&](float yaw, float pitch, float asked_pitch) {
    return film(1, [=](Moment& now) {
      now.pose.yaw = yaw;
      now.pose.pitch = pitch;
      now.ghost.pitch = asked_pitch;
    });
  };
  EXPECT_TRUE(turned(14, -49, 0).faults.empty());
  EXPECT_TRUE(turned(0, -60, -51).faults.empty());
  EXPECT_EQ(turned(-16, 0, 0).faults.at(0).kind, Kind::askew);
  EXPECT_EQ(turned(0, -51, -40).faults.at(0).kind, Kind::steep);
  EXPECT_NEAR(turned(16, 0, 0).comfort().rate(Measure::askew), 100, 1e-6);
}

TEST_F(Judging, AShortPlayIsAllowedAsMuchAsAMinute) {
  Limits limits;
  limits.set("rushes=2");
  const auto over = [&](double seconds, double rushes) {
    Comfort found{seconds};
    found[Measure::rushes] = rushes;
    return limits.passed_by(found, Measure::rushes);
  };
  EXPECT_FALSE(over(3, 2));
  EXPECT_TRUE(over(3, 3));
  EXPECT_FALSE(over(120, 4));
  EXPECT_TRUE(over(120, 5));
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
      ask(now, 4);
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

TEST_F(Judging, TheCharacterIsLostBeyondThePicturesEdgeUnlessTheCameraIsBesideIt) {
  // At 4 m the picture reaches 4.106 m to each side, and 2.309 m up and down.
  const auto lost = [&](glm::dvec3 feet) {
    return film(1, [=](Moment& now) { now.feet = feet; }).counts[Kind::lost];
  };
  EXPECT_EQ(lost({4.05, 0, 0}), 0);
  EXPECT_NEAR(lost({4.15, 0, 0}), 60, 1e-6);
  EXPECT_EQ(lost({0, 2.55, 0}), 0);
  EXPECT_NEAR(lost({0, 2.65, 0}), 60, 1e-6);
  EXPECT_NEAR(lost({0, 0, 8}), 60, 1e-6);
  EXPECT_EQ(lost({0.5, 0, 4}), 0);
  const Findings beside = film(1, [](Moment& now) { now.feet = {0.5, 0, 4}; });
  EXPECT_NEAR(beside.comfort().rate(Measure::gone), 100, 1e-6);
}

TEST_F(Judging, ATargetIsOffScreenWhateverTheCauseAndLostIfTheGhostShowsIt) {
  const auto lock_right = [&](double asked_yaw) {
    return film(1, [=](Moment& now) {
      now.target = 7;
      now.target_point = {10, 1.6, 0};
      ask(now, 4, asked_yaw);
      aim(now, 4);
    });
  };
  EXPECT_NEAR(lock_right(0).comfort().rate(Measure::target_off), 100, 1e-6);
  EXPECT_EQ(lock_right(0).counts[Kind::target_lost], 0);
  EXPECT_NEAR(lock_right(90).counts[Kind::target_lost], 60, 1e-6);
}

TEST_F(Judging, AFastTurnIsAWhipUnlessTheGhostTurnsToo) {
  const auto spin = [&](double rate, double asked) {
    return film(0.1, [=](Moment& now) {
      ask(now, 4, asked * now.time);
      now.pose.yaw = static_cast<float>(rate * now.time);
      now.looking = true;
    });
  };
  EXPECT_TRUE(spin(115, 0).faults.empty());
  EXPECT_TRUE(Limits().turns_too_fast(spin(65, 0)));
  EXPECT_FALSE(Limits().turns_too_fast(spin(500, 445)));
  const Findings found = spin(500, 375);
  ASSERT_EQ(found.faults.size(), 1);
  EXPECT_EQ(found.faults[0].kind, Kind::whip);
  EXPECT_NEAR(found.faults[0].size, 125, 0.01);
  EXPECT_EQ(found.comfort()[Measure::whips], 1);
  EXPECT_NEAR(found.comfort()[Measure::turned], 12.5, 0.01);
}

TEST_F(Judging, TremblingIsWideOrFast) {
  const auto shakes = [&](double size, double hertz, bool asked = false) {
    return film(3, [=](Moment& now) {
             aim(now, 4, wave(now, size, hertz));
             if (asked) now.ghost = now.pose;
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
                  ask(now, 4);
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
