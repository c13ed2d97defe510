// Targets with a size, a weight and a group, and the choices that are made among them.
#include "support/bot.hpp"
#include "support/rates.hpp"

namespace bearing::test {
namespace {

Game among(std::vector<Target> targets, const Settings& settings = instant()) {
  Game game(settings);
  game.targets = std::move(targets);
  game.step(0);
  return game;
}

std::vector<Candidate> explained(const Game& game) {
  std::vector<Candidate> why(game.targets.size());
  static_cast<void>(game.player.preview(game.scene(), why));
  return why;
}

TargetId picked(const Game& game) { return game.player.preview(game.scene()).target; }

TargetId flicked(Game& game, Vec2 mouse) {
  game.input.mouse = mouse;
  game.run(0.5);
  return game.motion.target;
}

TEST(Behind, LosesToAnyInFrontButCanStillBePicked) {
  for (const Vec3 front : {Vec3{0, 1.5F, -5}, polar(50, 18, 1), {3, 1, -0.1F}}) {
    for (const Vec3 back : {Vec3{0.3F, 1.5F, 1.2F}, {0, 1.6F, 0.4F}}) {
      const Game game = among({{1, back}, {2, front}});
      EXPECT_EQ(picked(game), 2);
      EXPECT_EQ(explained(game)[0].verdict, Verdict::behind);
      EXPECT_EQ(picked(among({{1, back}})), 1);
    }
  }
}

TEST(Score, WeighsDistanceInMeleeAndNotByDefault) {
  const std::vector<Target> targets{{1, {1.5F, 1.5F, -2}}, {2, {0, 1.5F, -19}}};
  EXPECT_EQ(picked(among(targets)), 2);
  const Game game = among(targets, presets::melee());
  EXPECT_EQ(picked(game), 1);
  const Candidate far = explained(game)[1];
  EXPECT_EQ(far.verdict, Verdict::outscored);
  EXPECT_NEAR(far.score, far.angle + 3 * std::hypot(19, 1.5), 1e-3);
}

TEST(Score, IsDividedByTheWeight) {
  const Game game =
      among({{1, polar(5, 9, 1)}, {.id = 2, .position = polar(40, 9, 1), .weight = 5}});
  EXPECT_EQ(picked(game), 2);
  EXPECT_NEAR(explained(game)[1].score, explained(game)[1].angle / 5, 1e-4);
}

TEST(Score, PicksTheLeastThatItExplainsInACrowd) {
  Dice dice(3);
  for (int round = 0; round < 20; ++round) {
    std::vector<Target> targets;
    for (TargetId id = 1; id <= 200; ++id) {
      const Vec3 traits = dice.point(1, 1);
      targets.push_back(
          {id, dice.point(25, 6), {}, std::abs(traits.x), 0.2F + 3 * std::abs(traits.z)});
    }
    const Game game = among(
        targets,
        {.lock_on = {.acquire_angle = 120, .distance_weight = static_cast<float>(round % 3)}});
    const std::vector<Candidate> why = explained(game);
    const float best = why[picked(game) - 1].score;
    for (const Candidate& each : why) {
      const Target& target = targets[each.id - 1];
      if (each.distance < 20 && each.angle < 120 && target.position.z < target.radius) {
        ASSERT_GE(each.score, best - 1e-3);
      }
    }
  }
}

TEST(OnScreenOnly, LeavesOutWhatDoesNotShowByItsEdge) {
  std::vector<Target> targets{{1, {11, 1, -4}}};
  EXPECT_EQ(picked(among(targets)), 1);
  EXPECT_EQ(explained(among(targets, presets::melee()))[0].verdict, Verdict::off_screen);
  targets[0].radius = 2;
  EXPECT_EQ(picked(among(targets, presets::melee())), 1);
}

TEST(Radius, MovesTheRangesAndTheLeastDistanceToTheEdge) {
  Game game = among({{.id = 1, .position = {0, 0, -23}, .radius = 4}});
  EXPECT_NEAR(explained(game)[0].distance, 19, 1e-4);
  game.press_lock();
  game.input.move = {0, 1};
  game.run(4, 10);
  EXPECT_NEAR(ground(game.to_target()), 4.8, 1e-3);
  game.input.move = {0, -1};
  game.run(9.6, 10);
  EXPECT_EQ(game.motion.target, 1);
  game.run(0.2, 10);
  EXPECT_EQ(game.count(EventKind::lock_released, Reason::range), 1);
}

TEST(Radius, IsKeptInThePicture) {
  Game game = among({{.id = 1, .position = {0, 3, -4.5F}, .radius = 3}});
  game.input.lock_to = 1;
  game.run(3);
  EXPECT_TRUE(in_frame(game.camera, 1.7778F, {0, 6, -4.5F}));
}

TEST(Reach, ReplacesTheRangeForOneTarget) {
  Game game = among({{.id = 1, .position = {0, 1, -5}, .reach = 3},
                     {.id = 2, .position = {3, 1, -50}, .reach = 60}});
  game.press_lock();
  game.run(0.2);
  EXPECT_EQ(game.motion.target, 2);
}

TEST(Traits, ThatAreBadSkipTheTarget) {
  const Vec3 at{0, 1, -5};
  const Game game =
      among({{1, at, {}, -1}, {2, at, {}, NAN}, {3, at, {}, 0, 0}, {4, at, {}, 0, 1, -1}});
  for (const Candidate& each : explained(game)) EXPECT_EQ(each.verdict, Verdict::invalid);
}

TEST(Group, IsLeftSidewaysAndGoneThroughUpAndDown) {
  Game game = among({{.id = 1, .position = {0, 1, -10}, .group = 7},
                     {.id = 2, .position = {1, 5, -10}, .group = 7},
                     {3, {6, 2.5F, -10}}});
  game.input.lock_to = 1;
  game.run(0.5);
  Game sideways = game;
  EXPECT_EQ(flicked(sideways, {10, 0}), 3);
  EXPECT_EQ(flicked(game, {0, 10}), 2);
  EXPECT_EQ(flicked(game, {0, -10}), 1);
}

TEST(Crowd, AFlickFindsTheNearestInLineWithTheSmallestTurn) {
  Dice dice(5);
  for (int round = 0; round < 20; ++round) {
    std::vector<Target> targets{{1, polar(round * 37, 5, 1)}};
    for (TargetId id = 2; id <= 100; ++id) targets.push_back({id, dice.point(13, 3)});
    const float way = round % 2 == 0 ? 1 : -1;
    const auto turn = [&](const Target& each) {
      return std::remainder(way * (yaw_of(each.position) - yaw_of(targets[0].position)), 360.0);
    };
    double smallest = 90;
    for (const Target& each : targets) {
      if (turn(each) > 0) smallest = std::min(smallest, turn(each));
    }
    Target nearest{0, {99, 0, 0}};
    for (const Target& each : targets) {
      const bool in_line = turn(each) > 0 && turn(each) <= smallest + 8;
      if (in_line && apart(each.position, {}) < apart(nearest.position, {})) nearest = each;
    }
    Game game = among(targets);
    game.input.lock_to = 1;
    game.step();
    EXPECT_EQ(flicked(game, {10 * way, 0}), nearest.id);
  }
}

TEST(Crowd, IsJudgedAsItStandsWhenTheStepBeginsOnATurningFloor) {
  // The floor turns 25 degrees in the step, which brings the second target to the middle.
  Game game = among({{1, polar(0, 8, 1)}, {2, polar(25, 8, 1)}});
  game.floor.spin = 100;
  game.input.lock_on = true;
  game.step(0.25F);
  EXPECT_EQ(game.motion.target, 1);
}

TEST(Duplicates, AreFollowedAlikeAfterSavingAndReordering) {
  Game game = among({{1, {6, 1, -6}}, {1, {0, 1, -6}}});
  game.press_lock();
  Game loaded = game;
  State state;
  ASSERT_FALSE(load_state(save_state(game.player.state()), state));
  loaded.player.restore(state);
  Game reordered = game;
  std::swap(reordered.targets[0], reordered.targets[1]);
  for (Game* each : {&game, &loaded, &reordered}) {
    each->run(0.5);
    EXPECT_EQ(each->motion.facing, 0);
    EXPECT_EQ(save_state(each->player.state()), save_state(game.player.state()));
  }
}

TEST(Duplicates, ThatStandCloseAreNotSwappedByLoading) {
  Game game = among({{1, {0.4F, 1, -6}}, {1, {0, 1, -6}}});
  game.press_lock();
  State state;
  ASSERT_FALSE(load_state(save_state(game.player.state()), state));
  game.player.restore(state);
  game.run(0.5);
  EXPECT_EQ(game.motion.facing, 0);
}

TEST(HeldLock, LastsWhileTheButtonIsDown) {
  Game game = among({{1, {0, 1, -6}}}, {.lock_on = {.button = LockButton::hold}});
  game.input = {.lock_on = true, .lock_held = true};
  game.run(0.5);
  EXPECT_EQ(game.motion.target, 1);
  game.input.lock_held = false;
  game.step();
  EXPECT_EQ(game.count(EventKind::lock_released, Reason::released), 1);
  game.input.lock_to = 1;
  game.run(0.5);
  EXPECT_EQ(game.motion.target, 1);
}

TEST(FailedPress, NeedNotTurnTheView) {
  Game game({.lock_on = {.recenter_on_miss = false}});
  game.player.set_facing(90);
  game.press_lock();
  game.run(0.5);
  EXPECT_EQ(game.player.get_directions().view_yaw, 0);
}

// The sidestep turns the view to hold the mark, so the view is never at rest on the facing.
TEST(FailedPress, LetsGoOfTheViewOnArrivingDuringASwapOfShoulders) {
  const auto turn_after = [](bool pressed) {
    Game game({.camera = {.shoulder = 0.8F}, .aim = {.blend = 0.1F}});
    game.world.boxes.push_back({{0, 0, -1.5F}, {9, 9, 0.1F}});
    game.step();
    game.player.set_facing(5);
    game.input.swap_shoulder = true;
    game.input.lock_on = pressed;
    game.step(0.05F);
    const float before = game.player.get_directions().view_yaw;
    game.run(1);
    return game.player.get_directions().view_yaw - before;
  };
  EXPECT_GT(std::abs(turn_after(false)), 10);
  EXPECT_NEAR(turn_after(true), turn_after(false), 0.01);
}

TEST(EventIds, SayWhichTargetOrCamera) {
  Game game = among({{4, {0, 1, -6}}, {5, {3, 1, -6}}});
  game.press_lock();
  flicked(game, {10, 0});
  game.press_lock();
  game.input.lock_to = 9;
  game.cameras = {looking(8, 0)};
  game.step();
  game.cut_to = 8;
  game.step();
  std::vector<std::uint32_t> ids;
  for (const Event& event : game.events) {
    if (event.kind <= EventKind::cut) ids.push_back(event.id);
  }
  EXPECT_EQ(ids, (std::vector<std::uint32_t>{4, 5, 5, 9, 8}));
  const auto [kind, reason] = game.events[0];
  EXPECT_EQ(game.events[0], (Event{kind, reason}));
}

TEST(LockedStep, ReadsOneTarget) {
  static int reads = 0;
  const Scene scene{.target_list = {1000, nullptr, [](const void*, std::size_t index) {
                                      ++reads;
                                      return Target{static_cast<TargetId>(index + 1), {0, 1, -5}};
                                    }}};
  Controller player(presets::melee());
  player.step(tick, {.lock_to = 700}, scene);
  reads = 0;
  EXPECT_EQ(player.step(tick, {}, scene).target, 700);
  EXPECT_EQ(reads, 1);
}

TargetId soft_among(std::vector<Target> targets) {
  return among(std::move(targets), presets::melee()).motion.soft_target;
}

TEST(SoftLock, ReachesSixtyDegreesAndFiveMetresInMelee) {
  EXPECT_EQ(soft_among({{1, polar(59, 4.9)}}), 1);
  EXPECT_EQ(soft_among({{1, polar(61, 3)}, {2, polar(0, 5.1)}}), 0);
  EXPECT_EQ(soft_among({{.id = 1, .position = polar(80, 7), .radius = 3}}), 1);
  EXPECT_EQ(among({{1, polar(0, 2)}}).motion.soft_target, 0);
}

TEST(SoftLock, GoesByTheStickOrElseTheFacingAndYieldsToALock) {
  Game game = among({{1, polar(0, 3, 1)}, {2, polar(170, 3, 1)}}, presets::melee());
  EXPECT_EQ(game.motion.soft_target, 1);
  game.input = {.move = {0, -1}, .speed_scale = 0, .turn_scale = 0};
  game.run(0.5);
  EXPECT_EQ(game.motion.soft_target, 2);
  EXPECT_EQ(game.player.get_directions().view_yaw, 0);
  game.press_lock();
  EXPECT_EQ(game.motion.soft_target, 0);
}

TEST(SoftLock, DoesNotFlickerBetweenTwo) {
  Game between = among({{1, polar(-20, 3)}, {2, polar(20, 3)}}, presets::melee());
  Game edge = among({{1, polar(50, 3)}, {2, polar(0, 5.05)}}, presets::melee());
  for (int i = 0; i < 30; ++i) {
    between.input = {.move = stick_at(i % 2 == 0 ? 4 : -4), .speed_scale = 0};
    edge.targets[1].position = polar(0, i % 2 == 0 ? 4.95 : 5.05);
    for (Game* game : {&between, &edge}) {
      game->step();
      ASSERT_EQ(game->motion.soft_target, 1);
    }
  }
}

TEST(SoftLock, FindsOneInSightAmongManyHiddenAtTwoRaysAStep) {
  Game game(presets::melee());
  for (TargetId id = 1; id <= 8; ++id) {
    game.targets.push_back({id, polar(id * 5, 3)});
    if (id != 6) game.world.hidden.insert(id);
  }
  for (int i = 0; i < 20; ++i) {
    game.world.rays.clear();
    game.step();
    ASSERT_LE(game.world.rays.size(), 2);
    ASSERT_EQ(game.motion.soft_target, i < 4 ? 0 : 6);
  }
}

// The view is level, so a target at the pivot's height is under the crosshair.
Game sighted(const AssistSettings& assist) {
  Game game =
      among({{.id = 1, .position = {0, 1.5F, -10}, .radius = 1}}, instant({.assist = assist}));
  game.player.set_view(0, 0);
  game.step(0);
  return game;
}

TEST(AimAssist, SlowsTheStickOnATargetInSight) {
  const auto turn = [](Game game) {
    game.input.look = {raw(0.1), 0};
    game.run(0.1);
    return game.player.get_directions().view_yaw;
  };
  Game game = sighted({.angle = 5, .slow = 0.6F});
  EXPECT_NEAR(turn(game), 1.8 * 0.4, 1e-3);
  game.world.hidden = {1};
  EXPECT_NEAR(turn(game), 1.8, 1e-3);
  EXPECT_NEAR(turn(sighted({.angle = 5, .range = 8})), 1.8, 1e-3);
}

TEST(AimAssist, FollowsAShareOfTheMotionOnlyWhileAStickIsPushed) {
  const auto turn = [](const Input& input) {
    Game game = sighted({.angle = 5, .follow = 0.5F});
    game.input = input;
    game.input.speed_scale = 0;
    game.step();
    for (int i = 0; i < 30; ++i) {
      game.targets[0].position.x += 1.0F / 30;
      game.step();
    }
    return game.player.get_directions().view_yaw;
  };
  EXPECT_NEAR(turn({.move = {0, 1}}), 0.5 * std::atan(0.1) / degree, 0.01);
  EXPECT_EQ(turn({}), 0);
  EXPECT_EQ(turn({.move = {0, 1}, .mouse = {1, 0}}), 1);
}

TEST(AimAssist, NeverPullsTowardAStillTarget) {
  Game game = sighted({.angle = 10, .follow = 1});
  game.player.set_view(8, 0);
  game.input = {.move = {0, 1}, .speed_scale = 0};
  game.run(0.5);
  EXPECT_EQ(game.motion.assist_target, 1);
  EXPECT_EQ(game.player.get_directions().view_yaw, 8);
}

TEST(AimAssist, SweepsAcrossATargetAlikeAtAnyRate) {
  expect_same_at_any_rate([](int rate) {
    Game game = sighted({.angle = 5});
    game.player.set_view(-30, 0);
    game.input.look = {raw(0.5), 0};
    game.run(1, rate);
    EXPECT_LT(game.player.get_directions().view_yaw, 50);
    return game;
  });
}

}  // namespace
}  // namespace bearing::test
