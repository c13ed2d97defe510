// Zones, framing, conversations and first person.
#include "support/bot.hpp"
#include "support/game.hpp"

namespace bearing::test {
namespace {

constexpr Vec3 to_pivot{0, 1.5F, 0};

double arm_of(const Game& game) {
  return apart(game.camera.position, plus(game.position, to_pivot));
}

Settings rigid() {
  Settings settings = instant();
  settings.camera.lag = 0;
  return settings;
}

// All that lies north of z = -2.
Zone north(std::span<const SettingChange> settings, float blend) {
  return {.id = 1, .volume = {{0, 0, -52}, {100, 10, 100}}, .blend = blend, .settings = settings};
}

constexpr std::array<SettingChange, 2> far_and_wide{{{"camera.distance", 8.5}, {"camera.fov", 80}}};

TEST(Zone, EasesItsSettingsInAndOutOverItsBlendAtAnyRate) {
  for (const int rate : {30, 240}) {
    Game game(rigid());
    game.zones = {north(far_and_wide, 2)};
    game.step();
    game.position.z = -10;
    game.run(1, rate);
    EXPECT_EQ(game.motion.zone, 1);
    // Half-way, less what the arm's own half-life of 0.12 s holds back at 2 m/s.
    EXPECT_NEAR(arm_of(game), 6.5 - 2 * 0.12 / std::numbers::ln2, 0.05) << rate;
    game.run(3, rate);
    EXPECT_NEAR(arm_of(game), 8.5, 1e-3);
    EXPECT_NEAR(game.camera.fov, 80, 1e-3);
    EXPECT_EQ(game.player.settings().camera.distance, 4.5F);

    game.position.z = 0;
    game.run(1, rate);
    EXPECT_EQ(game.motion.zone, 0);
    EXPECT_NEAR(arm_of(game), 6.5 + 2 * 0.12 / std::numbers::ln2, 0.05) << rate;
    game.run(3, rate);
    EXPECT_NEAR(arm_of(game), 4.5, 1e-3);
  }
}

TEST(Zone, IsInForceAtOnceWherePlayBeginsOrATeleportArrives) {
  Game game(rigid());
  game.zones = {north(far_and_wide, 2)};
  for (const float z : {-10.0F, 0.0F, -10.0F}) {
    game.player.teleport(game.position = {0, 0, z});
    game.step();
    EXPECT_NEAR(arm_of(game), z < 0 ? 8.5 : 4.5, 1e-3);
  }
}

TEST(Zone, NeverMovesTheCameraFasterThanItsBlendOnABorderOrAmongOthers) {
  const std::array<std::array<SettingChange, 1>, 3> changes{
      {{{{"camera.distance", 8.5}}}, {{{"camera.distance", 2.5}}}, {{{"camera.fov", 40}}}}};
  Game game(rigid());
  for (ZoneId id = 1; id <= 3; ++id) {
    game.zones.push_back({.id = id,
                          .volume = {{0, 0, -2.0F * static_cast<float>(id)}, {9, 9, 3}},
                          .priority = static_cast<std::int32_t>(id),
                          .blend = id == 3 ? 0.05F : 2,
                          .settings = changes.at(id - 1)});
  }
  game.step();
  Dice dice(1);
  std::set<ZoneId> seen;
  for (int step = 0; step < 3000; ++step) {
    const double before = arm_of(game);
    if (dice.chance(step % 600 < 300 ? 0.5 : 0.01)) game.position.z = dice.between(-9, 1);
    game.step();
    seen.insert(game.motion.zone);
    // The widest change is 6 m, and each zone that changes the distance asks for 2 s.
    ASSERT_LE(std::abs(arm_of(game) - before), 3 * tick + 1e-4) << step;
  }
  EXPECT_EQ(seen.size(), 4);
}

TEST(Zone, TheHighestPriorityAppliesAndTheActiveOneKeepsATieAndItsBorder) {
  Game game;
  game.zones = {north({}, 0), north({}, 0)};
  game.zones[0].id = 2;
  game.zones[1].volume.center.z = -55;
  const auto zone_at = [&](float z) {
    game.position.z = z;
    game.step();
    return game.motion.zone;
  };
  EXPECT_EQ(zone_at(-1.9F), 0);
  EXPECT_EQ(zone_at(-2.1F), 2);
  EXPECT_EQ(zone_at(-1.9F), 2);
  EXPECT_EQ(zone_at(-9), 2);
  game.zones[1].priority = 1;
  EXPECT_EQ(zone_at(-9), 1);
  EXPECT_EQ(zone_at(0), 0);
}

TEST(Zone, TheViewDriftsToItsYawAndPitchOnlyWhileThePlayerIsNotLooking) {
  for (const int rate : {30, 240}) {
    Game game(rigid());
    game.zones = {north({}, 1)};
    game.zones[0].yaw = 90;
    game.zones[0].pitch = -40;
    game.position.z = -10;
    game.input.look = {0, 0.2F};
    game.run(1, rate);
    game.input.look = {};
    game.run(1.5, rate);
    EXPECT_NEAR(game.camera.yaw, 0, 1e-2);
    // Nine tenths of the way in 2 s.
    game.run(2, rate);
    EXPECT_NEAR(game.camera.yaw, 81, 0.1) << rate;
    game.run(8, rate);
    EXPECT_NEAR(game.camera.yaw, 90, 1e-3);
    EXPECT_NEAR(game.camera.pitch, -40, 1e-3);
    EXPECT_NEAR(game.motion.control_yaw, 90, 1e-3);
  }
}

TEST(Zone, DoesNotTurnTheViewOfAPlayerWhoHasTurnedAutomaticOff) {
  Settings settings;
  settings.camera.automatic = false;
  Game game(settings);
  game.zones = {north({}, 1)};
  game.zones[0].yaw = game.zones[0].pitch = 40;
  game.position.z = -10;
  game.run(4);
  EXPECT_EQ(game.camera.yaw, 0);
  EXPECT_NEAR(game.camera.pitch, -15, 1e-4);
}

TEST(Zone, BringsTheCameraInsideItsBoundsOverItsBlendAndKeepsItThere) {
  Game game(rigid());
  game.zones = {north({}, 1)};
  game.zones[0].bounds = {{0, 0, -5}, {4, 20, 4}};
  game.nudge.z = -5;
  game.step();
  for (int step = 0; step < 60; ++step) {
    const double before = arm_of(game);
    game.step();
    ASSERT_LE(std::abs(arm_of(game) - before), 1.5 * 2.5 * tick);
  }
  EXPECT_NEAR(game.camera.position.z, -3, 1e-3);
  EXPECT_NEAR(game.camera.pitch, -15, 1e-3);
  game.input.look = {1, 0};
  for (int step = 0; step < 120; ++step) {
    game.step();
    ASSERT_NEAR(std::max(std::abs(game.camera.position.x), std::abs(game.camera.position.z + 5)), 2,
                1e-3);
  }
}

TEST(Zone, KeepsThePlayersZoomAsAShareOfTheDistance) {
  for (const float zoom : {2.25F, 4.5F}) {
    Settings settings = rigid();
    settings.camera.zoom_min = 0;
    Game game(settings);
    game.zones = {north(far_and_wide, 0.5F)};
    game.input.zoom = zoom;
    game.run(1);
    game.position.z = -10;
    game.run(3);
    EXPECT_EQ(game.camera.first_person, zoom == 4.5F);
    EXPECT_NEAR(arm_of(game), zoom == 4.5F ? 0.15 : 4.25, 1e-3);
  }
}

TEST(Zone, ABadOneRefusesTheStepByName) {
  const auto refusal = [](SettingChange change, float blend = 1) {
    const std::array zones{north({&change, 1}, blend)};
    Controller player;
    const Error error = player.step(tick, {}, {.position = {0, 0, -9}, .zones = zones}).error;
    EXPECT_EQ(save_state(player.state()), save_state({}));
    return std::string(error ? error.field : "");
  };
  EXPECT_EQ(refusal({"camera.fov", 500}), "camera.fov");
  EXPECT_EQ(refusal({"camera.min_pitch", 80}), "camera.min_pitch");
  EXPECT_EQ(refusal({"camera.distnace", 5}), "zone.settings");
  EXPECT_EQ(refusal({"move.speed", 5}), "zone.settings");
  EXPECT_EQ(refusal({}), "zone.settings");
  EXPECT_EQ(refusal({"camera.fov", 50}, -1), "zone.blend");
}

Game among(std::span<const Vec3> points, Settings settings = rigid()) {
  Game game(settings);
  for (const Vec3 point : points) {
    game.targets.push_back({static_cast<TargetId>(game.targets.size() + 1), point});
    game.input.frame.at(game.targets.size() - 1) = game.targets.back().id;
  }
  return game;
}

bool pictured(const Game& game, Vec3 point) {
  return in_frame(game.camera, game.player.settings().camera.aspect, point);
}

TEST(Framing, HoldsSixteenTargetsOnAScreenOfAnyShapeAndLeavesTheViewAlone) {
  Dice dice(1);
  for (const float aspect : {0.45F, 1.0F, 1.7778F, 3.5F}) {
    std::array<Vec3, most_framed> points;
    for (Vec3& point : points) point = plus(dice.point(6, 1), to_pivot);
    Settings settings = rigid();
    settings.camera.aspect = aspect;
    settings.camera.max_distance = 60;
    Game game = among(points, settings);
    game.input.look = {0.3F, 0};
    Game plain(settings);
    plain.input.look = game.input.look;
    for (int step = 0; step < 600; ++step) {
      game.step();
      plain.step();
      ASSERT_EQ(game.camera.forward, plain.camera.forward);
      ASSERT_TRUE(pictured(game, to_pivot));
      for (const Vec3 point : points) ASSERT_TRUE(pictured(game, point)) << aspect << " " << step;
    }
  }
}

TEST(Framing, DoesNotMoveForATargetThatIsWellInThePictureOrIsNotListed) {
  Game game = among(std::array{Vec3{1, 1.5F, -6}});
  game.input.frame[5] = 99;
  Game plain(rigid());
  game.run(2);
  plain.run(2);
  EXPECT_EQ(game.camera.position, plain.camera.position);
}

TEST(Framing, WithNoRoomForAllItShowsTheLockedTargetAndThenTheHeaviest) {
  Settings settings = rigid();
  settings.camera.max_distance = 6;
  settings.lock_on.view_turn_rate = 0;
  Game game = among(std::array{Vec3{-7, 1.5F, -1}, Vec3{7, 1.5F, -1}}, settings);
  game.targets[1].weight = 2;
  game.run(3);
  EXPECT_FALSE(pictured(game, game.targets[0].position));
  EXPECT_TRUE(pictured(game, game.targets[1].position));
  game.input.lock_to = 1;
  game.run(3);
  EXPECT_TRUE(pictured(game, game.targets[0].position));
  EXPECT_FALSE(pictured(game, game.targets[1].position));
}

TEST(Framing, WithAWallBehindItShiftsForTheHeaviest) {
  Game game = among(std::array{Vec3{-6.2F, 1.5F, -1}, Vec3{6.2F, 1.5F, -1}});
  game.targets[1].weight = 2;
  game.world.wall_z = 4.7F;
  game.run(4);
  EXPECT_LE(game.camera.position.z, 4.7F);
  EXPECT_TRUE(pictured(game, game.targets[1].position));
  EXPECT_TRUE(pictured(game, to_pivot));
}

TEST(Framing, ComesToRestBesideAWallWhenNothingMoves) {
  for (int yaw = -60; yaw <= -30; ++yaw) {
    Game game = among(std::array{Vec3{1, 3, -8}});
    game.player.set_view(static_cast<float>(yaw), -13);
    game.world.wall_z = 0.95F;
    game.run(15);
    const Vec3 rest = game.camera.position;
    for (int step = 0; step < 120; ++step) {
      game.step();
      ASSERT_LT(apart(game.camera.position, rest), 0.01) << yaw;
    }
  }
}

TEST(Framing, DoesNotShiftAsideWhenAWallBringsTheLensPastTheWaist) {
  Settings settings = rigid();
  settings.camera.avoid = Avoid::snap;
  settings.camera.max_pitch = 60;
  Game game = among(std::array{Vec3{0, 70, -40}}, settings);
  game.player.set_view(0, 60);
  game.world.wall_z = 0.35F;
  game.run(4);
  EXPECT_NEAR(game.camera.position.x, 0, 1e-4);
}

TEST(Framing, DoesNotPumpAsATargetComesAndGoesAndThenComesBackIn) {
  Game game = among(std::array{Vec3{-5, 1.5F, 0}, Vec3{5, 1.5F, 0}});
  const std::vector<Target> both = game.targets;
  game.run(2);
  const double out = game.camera.position.z;
  ASSERT_GT(out, 6);
  for (int second = 0; second < 6; ++second) {
    game.targets.assign(both.begin(), both.end() - (second + 1) % 2);
    for (int step = 0; step < 60; ++step) {
      game.step();
      ASSERT_NEAR(game.camera.position.z, out, 0.01);
    }
  }
  game.input.frame = {};
  game.run(15);
  EXPECT_NEAR(arm_of(game), 4.5, 1e-4);
}

TEST(Framing, StaysWithinTheMostDistanceAfterAiming) {
  Game game = among(std::array{Vec3{-7, 1.5F, 1}, Vec3{7, 1.5F, 1}, Vec3{0, 1.5F, 3}});
  for (int step = 0; step < 400; ++step) {
    game.input.aim = step < 200;
    game.step();
    const Vec3 to = minus(to_pivot, game.camera.position);
    const Vec3 ahead = game.camera.forward;
    ASSERT_LE(to.x * ahead.x + to.y * ahead.y + to.z * ahead.z, 9.001);
  }
}

TEST(Framing, AFrameRadiusBacksOffFromABossAndLeavesHowNearOneMayCome) {
  const auto walked_up = [](float radius, float frame_radius) {
    Settings settings = rigid();
    settings.camera.max_distance = 20;
    Game game(settings);
    game.targets = {
        {.id = 1, .position = {0, 2, -9}, .radius = radius, .frame_radius = frame_radius}};
    game.input = {.move = {0, 1}, .lock_to = 1};
    game.run(4);
    return game;
  };
  const Game game = walked_up(2, 4);
  EXPECT_NEAR(ground(game.to_target()), 2.8, 1e-3);
  EXPECT_TRUE(pictured(game, {0, 6, -9}));
  EXPECT_FALSE(pictured(walked_up(2, 0), {0, 6, -9}));
}

Game talking(float view_yaw, Settings settings = rigid()) {
  Game game(settings);
  game.player.set_view(view_yaw, -15);
  game.targets = {{7, {0, 1.5F, -2}}};
  game.cameras = {{.id = 1, .subjects = {7}}};
  game.step();
  game.cut_to = 1;
  return game;
}

TEST(Conversation, ShowsBothFromTheSideOfTheirLineThatTheViewWasOn) {
  for (const float aspect : {0.5F, 1.7778F}) {
    for (const float view_yaw : {-150.0F, -40.0F, 40.0F, 150.0F}) {
      Settings settings = rigid();
      settings.camera.aspect = aspect;
      Game game = talking(view_yaw, settings);
      const float side = game.camera.position.x;
      game.step();
      EXPECT_EQ(game.motion.camera, 1);
      EXPECT_GT(game.camera.position.x * side, 0);
      EXPECT_TRUE(pictured(game, to_pivot));
      EXPECT_TRUE(pictured(game, game.targets[0].position));
    }
  }
}

TEST(Conversation, ChoosesOnceAndAgainOnlyWhenSomeoneLeavesThePicture) {
  Game game = talking(-40);
  game.step();
  const Vec3 place = game.camera.position;
  game.world.sweeps = 0;
  game.targets[0].position.z -= 0.3F;
  game.run(2);
  EXPECT_EQ(game.camera.position, place);
  EXPECT_EQ(game.world.sweeps, 0);
  game.targets[0].position = {6, 1.5F, 3};
  game.run(1);
  EXPECT_EQ(game.count(EventKind::cut, Reason::game), 2);
  EXPECT_TRUE(pictured(game, to_pivot));
  EXPECT_TRUE(pictured(game, game.targets[0].position));
}

TEST(Conversation, LeavesAPlayerWhoWalksOffToTheFollowCameraUntilTheyStop) {
  Game game = talking(-40);
  game.step();
  for (int step = 0; step < 180; ++step) {
    game.input.go = {1, 0, 0};
    game.step();
  }
  EXPECT_EQ(game.count(EventKind::cut, Reason::game), 2);
  EXPECT_EQ(game.count(EventKind::shot_failed, Reason::range), 1);
  EXPECT_EQ(game.motion.camera, follow_camera);
  game.run(0.6);
  EXPECT_EQ(game.motion.camera, 1);
}

TEST(Conversation, RidesTheCharactersFloor) {
  Game game = talking(-40);
  game.step();
  const Vec3 place = game.camera.position;
  game.floor = {{4, 0, 0}};
  for (int step = 0; step < 180; ++step) {
    game.nudge.x = 4 * tick;
    game.targets[0].position.x += 4 * tick;
    game.step();
  }
  EXPECT_EQ(game.count(EventKind::cut, Reason::game), 1);
  EXPECT_LT(apart(game.camera.position, plus(place, {12, 0, 0})), 1e-3);
}

TEST(Conversation, MovesWhenSomethingComesBetween) {
  Game game = talking(-40);
  game.run(3);
  const Vec3 between = times(plus(game.camera.position, game.targets[0].position), 0.5);
  game.world.boxes = {{between, {0.1F, 2, 0.1F}}};
  game.run(0.6);
  EXPECT_EQ(game.motion.camera, 1);
  EXPECT_EQ(game.world.first_box(game.camera.position, game.targets[0].position, 0), 1);
}

TEST(Conversation, StaysInsideACorridorAndLooksPastWhatHidesItsSubject) {
  Game game = talking(-20);
  game.world.boxes = {{{1.5F, 2, 0}, {0.5F, 9, 9}},
                      {{-1.5F, 2, 0}, {0.5F, 9, 9}},
                      {{0.5F, 0.9F, -1.2F}, {0.2F, 0.9F, 0.1F}}};
  game.step();
  ASSERT_EQ(game.motion.camera, 1);
  EXPECT_GT(game.camera.position.x, 0);
  EXPECT_LT(game.camera.position.x, 0.75);
  EXPECT_EQ(game.world.first_box(game.camera.position, game.targets[0].position, 0), 1);
  EXPECT_TRUE(pictured(game, to_pivot));
  EXPECT_TRUE(pictured(game, game.targets[0].position));
}

TEST(Conversation, WithNoPlaceOrNoSubjectItKeepsTheFollowCameraAndSaysWhyOnce) {
  Game game = talking(-40);
  game.world.hidden = {7};
  game.run(2);
  EXPECT_EQ(game.motion.camera, follow_camera);
  EXPECT_EQ(game.events, (std::vector<Event>{{EventKind::shot_failed, Reason::sight}}));
  EXPECT_EQ(game.events[0].id, 1);
  game.world.hidden.clear();
  game.run(0.6);
  EXPECT_EQ(game.motion.camera, 1);
  game.targets.clear();
  game.run(2);
  EXPECT_EQ(game.motion.camera, follow_camera);
  EXPECT_EQ(game.count(EventKind::shot_failed, Reason::no_target), 1);
}

TEST(Conversation, AHeldStickKeepsItsWayAcrossTheCut) {
  Game game = talking(-90);
  game.input.move = {0, raw(0.3)};
  game.cut_to = by_volumes;
  game.step();
  game.cut_to = 1;
  game.run(0.3);
  EXPECT_EQ(game.motion.camera, 1);
  EXPECT_NEAR(yaw_of(game.motion.velocity), -90, 1e-3);
}

Settings in_first_person(Settings settings = instant()) {
  settings.camera.first_person = true;
  return settings;
}

TEST(FirstPerson, TheEyeIsAtTheHeadNothingTrailsOrTowsAndTheBodyFacesTheView) {
  for (const Preset& preset : preset_table()) {
    SCOPED_TRACE(preset.name);
    Game game(in_first_person(preset.settings));
    game.player.set_view(30, 20);
    game.input.move = {1, 0};
    const float eyes = 1.1F * preset.settings.camera.height;
    for (int step = 0; step < 180; ++step) {
      game.step();
      ASSERT_LT(apart(game.camera.position, plus(game.position, {0, eyes, 0})), 1e-4);
      ASSERT_TRUE(game.camera.first_person);
      ASSERT_EQ(game.camera.fade, 1);
    }
    EXPECT_NEAR(game.camera.yaw, 30, 1e-3);
    EXPECT_NEAR(game.camera.pitch, 20, 1e-3);
    EXPECT_NEAR(game.motion.facing, 30, 1e-3);
    EXPECT_NEAR(yaw_of(game.motion.velocity), 120, 1e-2);
  }
}

TEST(FirstPerson, GoingInAndOutIsSmoothAndDoesNotTurnTheView) {
  Game game(presets::shooter());
  game.step();
  const CameraPose first = game.camera;
  const double arm = arm_of(game);
  for (const bool inside : {true, false}) {
    game.player.set_settings(inside ? in_first_person(presets::shooter()) : presets::shooter());
    for (int step = 0; step < 180; ++step) {
      const Vec3 before = game.camera.position;
      game.step();
      // An eased move peaks at 1.5 times its mean speed, and this one takes 0.6 s.
      ASSERT_LE(apart(game.camera.position, before), 1.5 * arm / 0.6 * tick);
      ASSERT_EQ(game.camera.forward, first.forward);
      ASSERT_FALSE(game.camera.cut);
    }
    EXPECT_EQ(game.camera.first_person, inside);
  }
  EXPECT_LT(apart(game.camera.position, first.position), 1e-4);
}

TEST(FirstPerson, ABlendToAHeadThatLooksUpTurnsTheViewEvenly) {
  Settings settings = in_first_person();
  settings.cuts.blend = 1;
  settings.cuts.blend_ease = BlendEase::linear;
  Game game(settings);
  game.cameras = {{.id = 1, .position = {0, 3, 9}, .look_at = {0, 3, 0}}};
  game.player.set_view(0, 45);
  game.step();
  for (const CameraId next : {CameraId{1}, follow_camera}) {
    game.cut_to = next;
    for (int step = 0; step < 90; ++step) {
      const float before = game.camera.pitch;
      game.step();
      // Directions are mixed along their chord, which is 6% quicker in the middle.
      ASSERT_LT(std::abs(game.camera.pitch - before), 1.1 * 45 * tick);
    }
    EXPECT_NEAR(game.camera.pitch, next == 1 ? 0 : 45, 1e-3);
  }
}

TEST(FirstPerson, IsReachedByZoomingInToNothingButNotByADistanceOfNothing) {
  Settings settings;
  settings.camera.zoom_min = 0;
  Game game(settings);
  game.input.zoom = 9;
  game.run(1);
  EXPECT_TRUE(game.camera.first_person);
  game.input.zoom = -2;
  game.run(2);
  EXPECT_FALSE(game.camera.first_person);
  EXPECT_NEAR(arm_of(game), 2, 1e-3);

  settings.camera.distance = 0;
  Game old(settings);
  old.run(1);
  EXPECT_FALSE(old.camera.first_person);
  EXPECT_EQ(old.motion.strafe, Strafe::off);
}

TEST(FirstPerson, ALockLooksStraightAtItsTarget) {
  Game game(in_first_person());
  game.lock_on_to({3, 2.65F, -4});
  game.run(2);
  EXPECT_NEAR(game.camera.yaw, std::atan2(3, 4) / degree, 0.01);
  EXPECT_NEAR(game.camera.pitch, std::atan2(1, 5) / degree, 0.01);
}

TEST(FirstPerson, ALockLooksStraightAtATargetAlmostOverheadAtAnySize) {
  Settings settings = in_first_person();
  settings.camera.max_pitch = 89;
  for (const float size : {0.02F, 1.0F, 50.0F}) {
    Game game(scaled(settings, size));
    game.lock_on_to(times({0, 3.15F, -0.03F}, size));
    game.run(3);
    EXPECT_NEAR(game.camera.pitch, std::atan2(1.5, 0.03) / degree, 0.01) << size;
  }
}

}  // namespace
}  // namespace bearing::test
