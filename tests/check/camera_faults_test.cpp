// Each scenario of scenarios/camera/, and its relatives at other sizes and speeds.
#include "take.hpp"

namespace bearing::check {
namespace {

void expect_through_door(const Take& take) {
  EXPECT_LT(take.moments.back().feet.z, -10) << "the character must get through";
  EXPECT_GT(take.least(Take::arm), 1.2);
}

TEST(Doorway, AsFiled) { expect_through_door(Take("doorway")); }

TEST(Doorway, Relatives) {
  for (const Gait& gait : gaits) {
    for (const auto& [width, height] : {std::pair{0.9, 2.0}, {1.2, 2.1}, {1.2, 2.6}, {2.4, 2.1}}) {
      for (const double shoulder : {0.0, 0.5, -0.5}) {
        expect_through_door(Take(
            fmt::format("{} through {} by {} m, shoulder {}", gait.name, width, height, shoulder),
            gait.go(0, 1, 14) + fmt::format("settings.camera.shoulder = {}\n", shoulder) +
                box({-3 - width / 2, 2, -3}, {6, 4, 0.3}) +
                box({3 + width / 2, 2, -3}, {6, 4, 0.3}) +
                box({0, 2 + height / 2, -3}, {width, 4 - height, 0.3})));
      }
    }
  }
}

TEST(ThinPoles, AsFiled) { Take("thin-poles").expect_none({Kind::pump}); }

TEST(ThinPoles, Relatives) {
  for (const Gait& gait : gaits) {
    for (const double thickness : {0.05, 0.1, 0.3}) {
      for (const auto& [spacing, back] : {std::pair{1.0, 1.5}, {3.0, 1.5}, {-2.0, 3.0}}) {
        const double way = spacing > 0 ? 1 : -1;
        std::string text = gait.go(way, 0, 6 + 4 * std::abs(spacing));
        for (int i = 0; i < 4; ++i)
          text += box({3 * way + i * spacing, 2, back}, {thickness, 4, thickness});
        Take(fmt::format("{} past {} m poles, every {} m, {} m back", gait.name, thickness, spacing,
                         back),
             text)
            .expect_none({Kind::pump});
      }
    }
  }
}

TEST(Stairs, AsFiled) { EXPECT_LE(Take("stairs-down").arm_changes_over(0.05), 1); }

// At a run, or on taller steps, the trail alone changes the arm by 5 cm in a step. So the measure
// of shaking here is the judge's.
TEST(Stairs, Relatives) {
  constexpr int steps = 24;
  for (const Gait& gait : gaits) {
    for (const auto& [rise, tread] :
         {std::pair{0.12, 0.4}, {0.15, 0.3}, {0.18, 0.3}, {0.2, 0.32}}) {
      for (const bool down : {true, false}) {
        const double run = steps * tread;
        std::string text = gait.go(0, 1, run + 2);
        if (down) {
          text +=
              fmt::format("character = {{position = [0, {}, {}], facing = 180, view_yaw = 180}}\n",
                          steps * rise, -1 - run + tread / 2);
        }
        for (int i = 1; i <= steps; ++i)
          text += box({0, i * rise / 2, -1 - (i - 0.5) * tread}, {3, i * rise, tread});
        text += box({0, steps * rise / 2, -6 - run}, {3, steps * rise, 10});
        const Take take(
            fmt::format("{} {} steps of {} by {} m", gait.name, down ? "down" : "up", rise, tread),
            text);
        EXPECT_NEAR(take.moments.back().feet.y, down ? 0 : steps * rise, 0.5);
        take.expect_none({Kind::pump, Kind::lurch, Kind::lost});
      }
    }
  }
}

void expect_well_back(const Take& take) {
  EXPECT_GE(take.least([](const Moment& now) { return now.pose.position.z - now.feet.z; }), 3);
}

TEST(ShoulderByWall, AsFiled) { expect_well_back(Take("shoulder-by-wall")); }

TEST(ShoulderByWall, Relatives) {
  for (const Gait& gait : gaits) {
    for (const double shoulder : {0.5, -0.5, 0.9, -0.9}) {
      for (const double gap : {0.36, 0.6}) {
        expect_well_back(
            Take(fmt::format("{} {} m from a wall, shoulder {}", gait.name, gap, shoulder),
                 gait.go(0, 1, 10) +
                     fmt::format("preset = 'shooter'\nsettings.camera.shoulder = {}\n", shoulder) +
                     box({std::copysign(gap + 0.5, shoulder), 2, 0}, {1, 4, 40})));
      }
    }
  }
}

void expect_both_shown(const Take& take) {
  EXPECT_EQ(take.moments.back().target, 1);
  take.expect_none({Kind::lost, Kind::target_lost});
}

TEST(WallBack, AsFiled) { expect_both_shown(Take("wall-back")); }

TEST(WallBack, Relatives) {
  for (const double ahead : {1.5, 3.0, 8.0}) {
    for (const double behind : {2.0, 5.0}) {
      for (const char* stick : {"0, -1", "0, -0.6", "0.4, -0.9", "-0.4, -0.9"}) {
        expect_both_shown(
            Take(fmt::format("target {} m ahead, wall {} m behind, stick {}", ahead, behind, stick),
                 fmt::format("duration = 5\ntarget = [{{id = 1, position = [0, 1.5, {}]}}]\n"
                             "at = [{{time = 0, press = ['lock_on'], move = [{}]}}]\n",
                             -ahead, stick) +
                     box({0, 3, behind}, {60, 6, 0.2})));
      }
    }
  }
}

// Once the character slides evenly along the wall, so should the camera.
void expect_steady(const Take& take) {
  take.expect_none({Kind::lurch, Kind::pump, Kind::tremble});
  double wobble = 0;
  for (std::size_t i = 120; i < take.moments.size(); ++i) {
    const auto offset = [&](std::size_t step) {
      return sim::wide(take.moments[step].pose.position) - take.moments[step].feet;
    };
    wobble = std::max(wobble, glm::distance(offset(i), offset(i - 1)));
  }
  EXPECT_LT(wobble, 0.02);
}

TEST(RadiusFlicker, AsFiled) { expect_steady(Take("radius-flicker")); }

TEST(RadiusFlicker, Relatives) {
  for (const Gait& gait : gaits) {
    for (const double radius : {0.35, 0.4, 0.5}) {
      for (const double yaw : {-20, 10, 40}) {
        expect_steady(Take(
            fmt::format("{} into a wall at {} degrees, radius {}", gait.name, yaw, radius),
            gait.go(0, 1, 4 * gait.speed) +
                fmt::format("settings.camera.radius = {}\ncharacter.view_yaw = {}\n", radius, yaw) +
                box({std::copysign(0.6, yaw), 3, 0}, {0.2, 6, 100})));
      }
    }
  }
}

void expect_head_shown(const Take& take) {
  EXPECT_EQ(take.moments.back().feet.y, 0);
  const auto unseen = std::ranges::count_if(take.moments, [](const Moment& now) {
    return !Sight(now.pose, CameraSettings{}.aspect, {}, 0).in_picture(now.feet + to_head);
  });
  EXPECT_EQ(unseen, 0);
}

TEST(LongFall, AsFiled) { expect_head_shown(Take("long-fall")); }

TEST(LongFall, Relatives) {
  for (const double height : {5, 15, 40, 150}) {
    for (const double lag : {0.08, 0.3}) {
      for (const int stick : {0, 1}) {
        expect_head_shown(Take(fmt::format("{} m, lag {}, stick {}", height, lag, stick),
                               fmt::format("duration = {}\ncharacter.position = [0, {}, 0]\n"
                                           "settings.camera.lag = {}\nat = [{{move = [0, {}]}}]\n",
                                           std::sqrt(height / 10) + 1, height, lag, stick)));
      }
    }
  }
}

void expect_still_view(const Take& take) {
  expect_both_shown(take);
  const double left = take.least([](const Moment& now) { return now.pose.yaw; }, 1);
  const double right = -take.least([](const Moment& now) { return -now.pose.yaw; }, 1);
  EXPECT_LT(right - left, 2);
}

TEST(SwayingPoint, AsFiled) { expect_still_view(Take("swaying-point")); }

TEST(SwayingPoint, Relatives) {
  for (const auto& [ahead, sway] :
       {std::pair{0.9, 0.05}, {1.2, 0.05}, {1.2, 0.1}, {2.0, 0.15}, {4.0, 0.2}}) {
    for (const double period : {0.3, 0.5, 1.0}) {
      const Take take(
          fmt::format("{} m away, swaying {} m every {} s", ahead, sway, period),
          fmt::format("duration = 4\nat = [{{time = 0, press = ['lock_on']}}]\n[[target]]\nid = 1\n"
                      "position = [0, 1.5, {0}]\nsway = [{1}, {2}, 0]\nperiod = {3}\n",
                      -ahead, sway, sway / 2, period));
      expect_still_view(take);
      take.expect_none({Kind::tremble});
    }
  }
}

void expect_boss_shown(const Take& take) {
  EXPECT_EQ(take.moments.back().target, 1);
  const auto unseen = std::ranges::count_if(take.moments, [](const Moment& now) {
    return now.time >= 1 &&
           !Sight(now.pose, CameraSettings{}.aspect, {}, 0).in_picture(now.target_point);
  });
  EXPECT_EQ(unseen, 0);
}

TEST(TallBossCornered, AsFiled) { expect_boss_shown(Take("tall-boss-cornered")); }

TEST(TallBossCornered, Relatives) {
  for (const auto& [height, ahead] : {std::pair{3.0, 1.0}, {4.0, 1.5}, {5.0, 2.0}, {7.0, 3.5}}) {
    for (const double behind : {0.4, 0.8, 2.0}) {
      expect_boss_shown(
          Take(fmt::format("{} m up and {} m away, wall {} m behind", height, ahead, behind),
               fmt::format("duration = 3\ntarget = [{{id = 1, position = [0, {}, {}]}}]\n"
                           "at = [{{time = 0, lock_to = 1}}]\n",
                           height, -ahead) +
                   box({0, 5, behind + 0.5}, {20, 10, 1})));
    }
  }
}

}  // namespace
}  // namespace bearing::check
