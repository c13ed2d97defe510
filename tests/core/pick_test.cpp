#include "support/game.hpp"

namespace bearing::test {
namespace {

// With the camera at the feet, angles at the camera are bearings.
struct Picking : ::testing::Test {
  TargetId pick() {
    why.resize(targets.size());
    const TargetId explained =
        pick_target(settings, {.targets = targets, .world = world}, why).target;
    world.rays.clear();
    EXPECT_EQ(pick_target(settings, {.targets = targets, .world = world}).target, explained);
    return explained;
  }

  Settings settings;
  std::vector<Target> targets;
  Surroundings world;
  std::vector<Candidate> why;
};

TEST_F(Picking, TakesTheMostCentralAndExplainsTheRest) {
  targets = {{1, polar(20, 2)}, {2, polar(-10, 15)}, {3, polar(0, 21)},  {4, polar(61, 5)},
             {5, polar(5, 5)},  {6, {NAN, 0, 0}},    {7, polar(10, 16)}, {8, polar(10, 15)}};
  world.hidden = {5};
  EXPECT_EQ(pick(), 2);
  const std::vector<Verdict> verdicts{Verdict::less_central, Verdict::picked,   Verdict::too_far,
                                      Verdict::too_wide,     Verdict::hidden,   Verdict::invalid,
                                      Verdict::farther,      Verdict::higher_id};
  for (std::size_t i = 0; i < why.size(); ++i) EXPECT_EQ(why[i].verdict, verdicts[i]) << i;
  EXPECT_NEAR(why[0].angle, 20, 1e-4);
  EXPECT_NEAR(why[0].distance, 2, 1e-6);
}

TEST_F(Picking, RangeAndAngleIncludeTheirEdges) {
  targets = {{1, {0, 12, -16}}};
  EXPECT_EQ(pick(), 1);
  targets = {{1, {0, 12.01F, -16}}};
  EXPECT_EQ(pick(), 0);
  targets = {{1, polar(60, 5)}};
  EXPECT_EQ(pick(), 1);
  targets = {{1, polar(60.01, 5)}};
  EXPECT_EQ(pick(), 0);
}

TEST(Pick, ByTheFacingATargetStraightOverheadIsAhead) {
  for (const double way : {0, 90, 180, -90}) {
    Game game(Settings{.soft_lock = {.range = 9}});
    game.cameras = {looking(1, 40)};
    game.cut_to = 1;
    game.targets = {{1, polar(10, 5)}, {2, polar(way, 1e-4, 4)}};
    game.step();
    EXPECT_EQ(game.motion.soft_target, 2) << way;
    game.input.lock_on = true;
    game.step();
    EXPECT_EQ(game.motion.target, 2) << way;
  }
}

TEST_F(Picking, ReachesNoFartherThanTheBreakRange) {
  settings.lock_on.break_range = 4;
  targets = {{1, polar(0, 5)}, {2, polar(30, 4)}};
  EXPECT_EQ(pick(), 2);
}

TEST_F(Picking, CastsBestFirstFromThePivotAndStopsAtTheFirstInSight) {
  settings.lock_on.sight_mask = 5;
  for (TargetId id = 50; id > 0; --id) targets.push_back({id, polar(id, 10)});
  world.hidden = {1, 2};
  EXPECT_EQ(pick(), 3);
  ASSERT_EQ(world.rays.size(), 3);
  EXPECT_EQ(world.rays[0].target, 1);
  EXPECT_EQ(world.rays[0].from, (Vec3{0, 1.5F, 0}));
  EXPECT_EQ(world.rays[0].layers, 5);
}

TEST_F(Picking, FindsTheBestBehindManyHiddenOnes) {
  for (TargetId id = 50; id > 0; --id) targets.push_back({id, polar(id, 10)});
  for (TargetId id = 1; id < 40; ++id) world.hidden.insert(id);
  EXPECT_EQ(pick(), 40);
}

TEST_F(Picking, AHitWithinACentimetreOfThePointDoesNotBlock) {
  struct HitShort {
    float by;
    [[nodiscard]] float cast_ray(const Ray& /*ray*/) const { return 1 - by / 10; }
    [[nodiscard]] static float sweep_sphere(const Sweep& /*sweep*/) { return 1; }
  };
  targets = {{1, {0, 1.5F, -10}}};
  EXPECT_EQ(pick_target(settings, {.targets = targets, .world = HitShort{0.009F}}).target, 1);
  EXPECT_EQ(pick_target(settings, {.targets = targets, .world = HitShort{0.011F}}).target, 0);
}

TEST(Pick, MeasuresTheAngleAtTheCameraAndPreviewAgrees) {
  Game game;
  game.player.set_view(0, 0);
  // From the character these lie 45 and 22 degrees off; from the camera, 10 and 16.
  game.targets = {{1, {1, 1.5F, -1}}, {2, {4, 1.5F, -10}}};
  EXPECT_EQ(game.player.preview(game.scene()).target, 1);
  game.press_lock();
  EXPECT_EQ(game.motion.target, 1);
}

Game locked_among(std::initializer_list<Vec3> others, const Settings& settings = instant()) {
  Game game(settings);
  game.lock_on_to(polar(0, 10, 1.5F));
  for (const Vec3 point : others)
    game.targets.push_back({static_cast<TargetId>(game.targets.size() + 1), point});
  game.run(1);
  return game;
}

TargetId after_mouse(Game game, Vec2 mouse) {
  game.input.mouse = mouse;
  game.step();
  return game.motion.target;
}

TEST(Flick, TakesEightDegreesAndDoesNotMoveTheView) {
  Game game = locked_among({polar(30, 10), polar(-30, 10)});
  EXPECT_EQ(after_mouse(game, {8, 0}), 2);
  EXPECT_EQ(after_mouse(game, {-8, 0}), 3);
  game.input.mouse = {7.9F, 0};
  game.step();
  EXPECT_EQ(game.motion.target, 1);
  EXPECT_EQ(game.camera.yaw, 0);
}

TEST(Flick, WithinAFifthOfASecondAlwaysCountsAndADriftNeverDoes) {
  for (int lead = 0; lead < 30; ++lead) {
    Game game = locked_among({polar(30, 10)});
    for (int i = 0; i < 300 + lead; ++i) {
      game.input.mouse = {14.9F / 60, 0};
      game.step();
    }
    ASSERT_EQ(game.motion.target, 1);
    for (int i = 0; i < 12; ++i) {
      game.input.mouse = {8.0F / 12, 0};
      game.step();
    }
    ASSERT_EQ(game.motion.target, 2);
  }
}

TEST(Flick, AStickHeldOverIsOneFlick) {
  Game game = locked_among({polar(30, 10), polar(60, 10)});
  game.input.look = {1, 0};
  game.run(3);
  EXPECT_EQ(game.motion.target, 2);
  game.input.look = {};
  game.step();
  game.input.look = {1, 0};
  game.run(0.1);
  EXPECT_EQ(game.count(EventKind::lock_switched, Reason::flick), 2);
}

TEST(Flick, InTheCooldownIsDroppedAndNotSavedUp) {
  Game game = locked_among({polar(30, 10), polar(60, 10)});
  game.input.mouse = {8, 0};
  game.run(0.15);
  game.input.mouse = {80, 0};
  game.run(0.15);
  EXPECT_EQ(game.motion.target, 2);
  EXPECT_EQ(after_mouse(game, {8, 0}), 3);
  game.run(1);
  EXPECT_EQ(game.motion.target, 2);
}

TEST(Flick, ButtonsSwitchInEitherLookMode) {
  for (const LockLook look : {LockLook::switch_targets, LockLook::free_look}) {
    Settings settings;
    settings.lock_on.look = look;
    Game game = locked_among({polar(30, 10), polar(-30, 10)}, settings);
    game.input.switch_left = true;
    game.step();
    EXPECT_EQ(game.motion.target, 3);
    EXPECT_EQ(game.count(EventKind::lock_switched, Reason::button), 1);
  }
}

TEST(Flick, TakesTheNearestOfThoseInLine) {
  EXPECT_EQ(after_mouse(locked_among({polar(20, 15), polar(28, 5), polar(29, 2)}), {8, 0}), 3);
  EXPECT_EQ(after_mouse(locked_among({polar(20, 15), polar(28.1, 5)}), {8, 0}), 2);
}

TEST(Flick, StaysWhenNothingThatWayIsInReach) {
  Game game = locked_among({polar(90.1, 5), polar(-20, 5), polar(20, 20.1), polar(30, 5)});
  game.world.hidden = {5};
  EXPECT_EQ(after_mouse(game, {8, 0}), 1);
  EXPECT_EQ(after_mouse(locked_among({polar(90, 5)}), {8, 0}), 2);
}

TEST(Flick, UpAndDownGoByHeightOnScreen) {
  const Game game = locked_among({polar(0, 10, 4), polar(0, 10, 0.2F)});
  EXPECT_EQ(after_mouse(game, {0, 8}), 2);
  EXPECT_EQ(after_mouse(game, {0, -8}), 3);
  EXPECT_EQ(after_mouse(locked_among({polar(0, 18, 1.5F)}), {0, 8}), 2);
}

}  // namespace
}  // namespace bearing::test
