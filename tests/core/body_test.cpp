// The body's rules, in a game whose own mover knows one level floor.
#include <gmock/gmock.h>

#include <cmath>

#include "bearing/bearing.hpp"

namespace bearing::test {
namespace {

using ::testing::HasSubstr;

struct OwnMover {
  explicit OwnMover(const Settings& settings = {}, float step_time = 1.0F / 60)
      : player(settings), dt(step_time) {
    player.report({.grounded = true});
  }

  void step() {
    motion = player.step(dt, input, {.position = feet, .targets = targets});
    ASSERT_FALSE(motion.error) << motion.error.field;
    feet = {feet.x + motion.move.x + motion.carry.x, feet.y + motion.move.y + motion.carry.y,
            feet.z + motion.move.z + motion.carry.z};
    met.grounded = feet.y <= floor;
    met.feet = feet = {feet.x, std::max(feet.y, floor), feet.z};
    body = player.report(met);
    camera = player.place_camera(feet);
    jumps += motion.events.has(EventKind::jumped) ? 1 : 0;
    if (body.events.has(EventKind::landed)) landings.push_back(body.landing_speed);
    peak = std::max(peak, feet.y);
    input.jump = input.jump_released = input.dodge = input.lock_on = input.set_velocity = false;
    input.impulse = {};
  }
  void run(float seconds) {
    for (long steps = std::lround(seconds / dt); steps > 0; --steps) step();
  }
  void jump(float then_run) {
    input.jump = true;
    run(then_run);
  }

  Controller player;
  float dt;
  Input input;
  std::vector<Target> targets;
  Contact met;
  float floor = 0;
  Vec3 feet;
  Motion motion;
  BodyResult body;
  CameraPose camera;
  int jumps = 0;
  float peak = 0;
  std::vector<float> landings;
};

constexpr Settings at_once{.move = {.acceleration = 0}};

TEST(Rules, AGameThatReportsNothingGetsNoRiseAndNoNewEvent) {
  Controller player;
  for (int step = 0; step < 10; ++step) {
    const Motion motion = player.step(0.1F, {.move = {1, 0}, .impulse = {0, 5, 0}}, {});
    EXPECT_EQ(motion.move, motion.displacement);
    EXPECT_EQ(motion.events.size(), 0);
  }
  State without_body = player.state();
  without_body.body = {};
  EXPECT_EQ(save_state(without_body), save_state(player.state()));
}

TEST(Jump, ReachesItsHeightAndLandsAtItsRealSpeedAtAnyRate) {
  for (const float rate : {20.0F, 60.0F, 240.0F}) {
    OwnMover game({.jump = {.height = 2.5F, .fall_scale = 2}}, 1 / rate);
    game.jump(2);
    EXPECT_NEAR(game.peak, 2.5, 1e-4);
    EXPECT_THAT(game.landings,
                ::testing::ElementsAre(::testing::FloatNear(std::sqrt(2 * 40 * 2.5F), 1e-2F)));
  }
}

TEST(Jump, LettingGoKeepsAShareOfTheRiseOnce) {
  OwnMover game({.jump = {.height = 2.5F, .release_scale = 0.5F}});
  game.jump(0.1F);
  for (int again = 0; again < 2; ++again) {
    game.input.jump_released = true;
    game.step();
  }
  game.run(1);
  // From 10 m/s it has risen 0.9 m and slowed to 8. Half of that rises 4 * 4 / 40 more.
  EXPECT_NEAR(game.peak, 0.9 + 0.4, 1e-3);
}

TEST(Jump, ATapBeforeLandingIsAShortJumpAfterIt) {
  OwnMover game({.jump = {.height = 2.5F, .release_scale = 0.4F}});
  game.jump(0.95F);
  game.input.jump_released = true;
  game.jump(0.1F);
  game.peak = 0;
  game.run(1);
  EXPECT_EQ(game.jumps, 2);
  EXPECT_NEAR(game.peak, 0.4, 1e-3);
}

TEST(Jump, GraceCountsAfterLeavingAndBeforeLandingAndNoLonger) {
  for (const float late : {0.1F, 0.15F}) {
    OwnMover off_a_ledge;
    off_a_ledge.floor = -50;
    off_a_ledge.run(late);
    off_a_ledge.jump(0.5F);
    EXPECT_EQ(off_a_ledge.jumps, late > 0.1F ? 0 : 1);

    OwnMover landing({.jump = {.height = 2.5F}});
    landing.jump(1.0167F - late);
    landing.jump(0.5F);
    EXPECT_EQ(landing.jumps, late > 0.1F ? 1 : 2);
  }
}

TEST(Jump, AirJumpsAreCountedAndComeBackOnTheGround) {
  OwnMover game({.jump = {.height = 2.5F, .air_jumps = 1}});
  for (int round = 1; round <= 2; ++round) {
    for (int press = 0; press < 3; ++press) game.jump(0.5F);
    game.run(1);
    EXPECT_EQ(game.jumps, 2 * round);
    EXPECT_NEAR(game.peak, 5, 1e-3);
  }
}

TEST(Fall, IsNoFasterThanTheLimit) {
  OwnMover game({.jump = {.max_fall_speed = 10}});
  game.floor = -100;
  game.step();
  game.run(2);
  EXPECT_NEAR(game.feet.y, -(2.5 + 15), 1e-3);
}

TEST(Boost, CountsHoweverSmallAndLiftsOnlyWhatItCan) {
  OwnMover game;
  game.jump(0.1F);
  const float before = game.motion.vertical_speed;
  game.input.impulse = {0, 0.001F, 0};
  game.step();
  EXPECT_NEAR(game.motion.vertical_speed, before + 0.001 - 20.0 / 60, 1e-5);

  for (const float thrust : {15.0F, 25.0F}) {
    OwnMover rocket;
    for (int step = 0; step < 60; ++step) {
      rocket.input.impulse = {0, thrust / 60, 0};
      rocket.step();
    }
    EXPECT_EQ(rocket.peak > 0, thrust > 20);
  }
}

TEST(Floor, GivesWhatTheSettingsKeep) {
  for (const auto& [kept, along, up] : {std::tuple{FloorSpeed::all, 4.0F, -3.0F},
                                        {FloorSpeed::not_downward, 4, 0},
                                        {FloorSpeed::none, 0, 0}}) {
    OwnMover game({.jump = {.height = 2.5F, .floor_speed = kept}});
    game.floor = -100;
    game.player.report({.grounded = true, .floor = {{4, -3, 0}}});
    game.jump(0.1F);
    EXPECT_NEAR(game.motion.move.x * 60, along, 1e-4);
    EXPECT_NEAR(game.motion.vertical_speed, 10 + up - 2, 1e-4);
    EXPECT_EQ(game.motion.velocity, Vec3{});
  }
}

TEST(Wall, AReportedOneIsKnownInTheVeryNextStep) {
  OwnMover game(at_once);
  game.input.move = {0.6F, 0.8F};
  game.met.wall_normal = {-1, 0, 0};
  game.run(0.5F);
  // The body has gone all the way that it was sent, so only the report can have told of the wall.
  EXPECT_NEAR(std::hypot(game.motion.local_velocity.x, game.motion.local_velocity.y), 4, 1e-4);
}

TEST(Crouch, SlowsTheBodyLowersThePivotAndEndsOnlyWhereThereIsRoom) {
  OwnMover game(at_once);
  game.run(1);
  const float standing = game.camera.position.y;
  game.input = {.move = {0, 1}, .sprint = true, .crouch = true};
  game.met.cramped = true;
  game.run(2);
  EXPECT_NEAR(game.feet.z, -5, 1e-3);
  EXPECT_NEAR(standing - game.camera.position.y, 1.5 * (1 - 1.1 / 1.8), 0.01);
  game.input.crouch = false;
  game.run(1);
  EXPECT_TRUE(game.motion.crouching);
  game.met.cramped = false;
  game.run(0.05F);
  EXPECT_FALSE(game.motion.crouching);
}

TEST(Fly, FollowsTheViewsPitchAtItsOwnSpeed) {
  OwnMover game(at_once);
  game.player.set_view(90, 30);
  game.input = {.move = {0, 1}, .mode = Mode::fly};
  game.run(1);
  EXPECT_NEAR(game.feet.x, 8 * std::sqrt(0.75), 1e-3);
  EXPECT_NEAR(game.feet.y, 4, 1e-3);
  game.input.mode = Mode::walk;
  game.step();
  EXPECT_NEAR(game.motion.vertical_speed, 4 - 20.0 / 60, 1e-4);
}

TEST(Swim, BeginsInDeepWaterStaysAtTheSurfaceDivesAndJumpsOut) {
  OwnMover game;
  game.floor = -20;
  game.input.water_level = -1;
  game.input.move = {0, 1};
  game.run(3);
  EXPECT_EQ(game.motion.mode, Mode::swim);
  EXPECT_NEAR(game.feet.y, -2.3, 1e-4);
  EXPECT_NEAR(game.motion.velocity.z, -3, 1e-4);

  game.input.rise = -1;
  game.run(2);
  EXPECT_LT(game.feet.y, -6);
  game.jump(0.5F);
  EXPECT_EQ(game.jumps, 0);
  game.input.rise = 1;
  game.peak = game.floor;
  game.run(4);
  EXPECT_NEAR(game.peak, -2.3, 1e-4);

  game.jump(2);
  EXPECT_NEAR(game.peak, -2.3 + 1.2 + 1.3 / 2, 0.01);
  EXPECT_EQ(game.motion.mode, Mode::swim);
  EXPECT_THAT(game.landings, ::testing::IsEmpty());
}

TEST(GameMode, LeavesTheBodyAloneKeepsTheLockAndGivesItsSpeedBack) {
  OwnMover game;
  game.targets = {{1, {0, 1.5F, -5}}};
  game.input = {.move = {1, 0}, .lock_on = true, .dodge = true, .mode = Mode::game};
  for (int step = 0; step < 30; ++step) {
    game.step();
    EXPECT_EQ(game.motion.move, Vec3{});
    EXPECT_NEAR(game.motion.facing, 0, 1e-6);
    game.feet = {game.feet.x + 3.0F / 60, game.feet.y + 2.0F / 60, 0};
  }
  EXPECT_EQ(game.motion.target, 1);
  game.input = {};
  game.step();
  EXPECT_NEAR(game.motion.velocity.x, 3 - 40.0 / 60, 1e-2);
  EXPECT_NEAR(game.motion.vertical_speed, 2 - 20.0 / 60, 1e-2);
}

TEST(GameMode, ABodyThatIsSetDownElsewhereTakesNoSpeedFromThat) {
  OwnMover game;
  game.input.mode = Mode::game;
  game.run(0.5F);
  game.feet.x += 1.5F;
  game.input = {};
  game.run(1);
  EXPECT_EQ(game.feet.x, 1.5F);
}

TEST(Jump, LettingGoTakesNothingFromWhatTheGameAdded) {
  OwnMover game({.jump = {.release_scale = 0}});
  game.jump(0.1F);
  game.input.impulse = {0, 15, 0};
  game.step();
  game.input.jump_released = true;
  game.step();
  EXPECT_NEAR(game.motion.vertical_speed, 15 - 20.0 / 60, 1e-3);
}

TEST(Fly, UnderALockForwardIsTowardTheTarget) {
  OwnMover game(at_once);
  game.targets = {{1, {0, 11.5F, -10}}};
  game.input = {.move = {0, 1}, .lock_to = 1, .mode = Mode::fly};
  game.run(3);
  EXPECT_NEAR(game.feet.y, 10, 0.8);
}

TEST(Forbid, DropsEachActionAndSavesNoPress) {
  const Input all{.move = {0, 1}, .lock_on = true, .dodge = true, .aim = true, .jump = true};
  const auto played = [&](Forbid forbid) {
    OwnMover game(at_once);
    game.targets = {{1, {0, 1.5F, -15}}};
    game.input = all;
    game.input.forbid = forbid;
    game.step();
    const Motion first = game.motion;
    game.input.forbid = {};
    game.step();
    return std::array{game.jumps > 0, first.dodging, first.aiming > 0, first.target != 0};
  };
  EXPECT_EQ(played({}), (std::array{true, true, true, true}));
  EXPECT_EQ(played({.jump = true}), (std::array{false, true, true, true}));
  EXPECT_EQ(played({.dodge = true}), (std::array{true, false, true, true}));
  EXPECT_EQ(played({.aim = true}), (std::array{true, true, false, true}));
  EXPECT_EQ(played({.lock = true}), (std::array{true, true, true, false}));
  EXPECT_EQ(played({.input = true}), (std::array{false, false, false, false}));

  OwnMover game(at_once);
  game.input = {.move = {0, 1}, .sprint = true, .forbid = {.sprint = true}};
  game.run(1);
  EXPECT_NEAR(game.feet.z, -5, 1e-3);
}

TEST(Forbid, AStunKeepsTheLockAndTheKnockBack) {
  OwnMover game({.move = {.acceleration = 10}});
  game.targets = {{1, {0, 1.5F, -5}}};
  game.input.lock_on = true;
  game.step();
  game.input = {.move = {1, 0}, .lock_on = true, .impulse = {0, 0, 5}, .forbid = {.input = true}};
  game.run(1);
  EXPECT_EQ(game.motion.target, 1);
  EXPECT_NEAR(game.feet.z, 5.0 * 5 / 20, 1e-3);
  EXPECT_NEAR(game.feet.x, 0, 1e-6);
}

TEST(Dodge, ASettingKeepsItOnTheGround) {
  OwnMover game({.dodge = {.in_air = false}});
  game.jump(0.1F);
  game.input.dodge = true;
  game.step();
  EXPECT_FALSE(game.motion.dodging);
  game.run(1);
  game.input.dodge = true;
  game.step();
  EXPECT_TRUE(game.motion.dodging);
}

TEST(Go, IsBentByNoViewTowTankLockOrStrafe) {
  for (const Preset& preset : preset_table()) {
    for (const int way : {0, 1, 2}) {
      Settings settings = preset.settings;
      settings.move.acceleration = settings.move.turn_rate = 0;
      settings.lock_on.sideways_scale = settings.lock_on.back_scale = 1;
      OwnMover game(settings);
      game.targets = {{1, {0, 1.5F, -5}}};
      game.input = {.move = {-1, 0},
                    .look = {way == 1 ? 0.0F : 1.0F, 0},
                    .lock_on = way == 1,
                    .strafe = way == 2,
                    .go = {0.6F, 0, 0.8F}};
      game.run(1);
      EXPECT_NEAR(game.feet.x, 3, 0.01) << preset.name << way;
      EXPECT_NEAR(game.feet.z, 4, 0.01) << preset.name << way;
    }
  }
}

struct Liar {
  [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& /*capsule*/) const { return swept; }
  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& /*capsule*/) const { return overlap; }
  Hit swept{};
  Hit overlap{};
};

TEST(Mover, BadAnswersShapesAndReportsAreNamedAndChangeNothing) {
  OwnMover game;
  game.player.step(0.1F, {.move = {1, 0}}, {});
  const SavedState before = save_state(game.player.state());
  const auto refused = [&](const BodyResult& result, const char* field, const char* problem) {
    EXPECT_STREQ(result.error.field, field);
    EXPECT_THAT(result.error.problem, HasSubstr(problem));
    EXPECT_EQ(result.feet, Vec3{});
    EXPECT_EQ(save_state(game.player.state()), before);
  };
  const Vec3 up{0, 1, 0};
  const auto moved = [&](const Liar& world) { return game.player.move_body({}, world); };
  refused(moved({{true, NAN, 0, up}}), "world.sweep_capsule", "fraction");
  refused(moved({{true, 1.5F, 0, up}}), "world.sweep_capsule", "fraction");
  refused(moved({{true, 0.5F, 0, {}}}), "world.sweep_capsule", "normal");
  refused(moved({{true, 0.5F, 0, up, {}, -1}}), "world.sweep_capsule", "mass");
  refused(moved({{}, {true, 0, -1, up}}), "world.overlap_capsule", "depth");
  refused(game.player.move_body({}, {}), "world", "must answer sweep_capsule");
  refused(game.player.move_body({NAN, 0, 0}, Liar{}), "position", "finite");
  refused(game.player.report({.wall_normal = {NAN, 0, 0}}), "contact.wall_normal", "finite");
  refused(move_capsule({}, {.up = {}}, Liar{}), "move.up", "zero");
  refused(move_capsule({.body = {.radius = 1}}, {}, Liar{}), "body.radius", "half of body.height");
}

}  // namespace
}  // namespace bearing::test
