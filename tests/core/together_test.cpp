#include "support/game.hpp"

namespace bearing::test {
namespace {

Game under_camera(double yaw, const Settings& settings = instant()) {
  Game game(settings);
  game.cameras = {looking(1, yaw), looking(2, yaw + 180)};
  game.cut_to = 1;
  game.run(1);
  return game;
}

TEST(Together, LockComesBeforeStrafeWhichResumesWithNoFreshSwing) {
  Game game(instant(presets::platformer()));
  game.input.strafe = true;
  game.step();
  game.lock_on_to(polar(50, 5));
  game.run(1);
  EXPECT_NEAR(game.motion.facing, 50, 1e-3);
  EXPECT_EQ(game.motion.strafe, Strafe::off);
  game.press_lock();
  game.run(1);
  EXPECT_EQ(game.motion.strafe, Strafe::on);
  EXPECT_EQ(game.count(EventKind::swing_started, Reason::press), 1);
  EXPECT_NEAR(game.motion.facing, 50, 1e-3);
}

TEST(Together, DodgeComesBeforeStrafeWhichTurnsTheBodyBackAtItsRate) {
  Game game(instant(presets::shooter()));
  game.input = {.move = {1, 0}, .dodge = true, .forward_item = true};
  game.run(0.4);
  EXPECT_NEAR(game.motion.facing, 90, 1e-3);
  game.step();
  EXPECT_NEAR(game.motion.facing, 78, 1e-2);
}

TEST(Together, UnderAFixedCameraAPressGoesByTheFacingAndAFlickByTheScreen) {
  Game game = under_camera(180);
  game.targets = {{1, polar(180, 5)}, {2, polar(5, 5)}, {3, polar(-40, 5)}, {4, polar(40, 5)}};
  game.press_lock();
  EXPECT_EQ(game.motion.target, 2);
  game.targets.erase(game.targets.begin());
  game.input.mouse = {10, 0};
  game.run(1);
  EXPECT_EQ(game.motion.target, 3);
  EXPECT_NEAR(game.motion.facing, -40, 1e-3);
  EXPECT_EQ(game.camera.position, game.cameras[0].position);
  EXPECT_LT(yaw_gap(game.camera.yaw, 180), 1e-3);
}

TEST(Together, ACutWhileLockedChangesNothingAndTheLocksEndIsACut) {
  Game plain = under_camera(90);
  plain.lock_on_to({0, 1, -5});
  plain.input.move = {1, 0};
  Game cut = plain;
  cut.cut_to = 2;
  plain.run(1);
  cut.run(1);
  EXPECT_EQ(cut.position, plain.position);
  const float way = cut.motion.control_yaw;
  cut.press_lock();
  cut.run(1);
  EXPECT_EQ(cut.count(EventKind::controls_kept, Reason::lock_ended), 1);
  EXPECT_EQ(cut.motion.control_yaw, way);
}

TEST(Together, StrafingThroughACutDoesNotSpinTheBody) {
  Game game = under_camera(90, instant(presets::shooter()));
  game.input = {.move = {1, 0}, .forward_item = true};
  game.run(1);
  game.cut_to = 2;
  game.run(1);
  EXPECT_NEAR(game.motion.facing, 90, 1e-3);
}

TEST(Together, FollowCameraComesBackAlongTheControlYaw) {
  Game game = under_camera(70);
  game.cut_to = follow_camera;
  game.step();
  EXPECT_NEAR(game.camera.yaw, 70, 1e-3);
  EXPECT_TRUE(game.camera.cut);
}

TEST(Together, AGameWithItsOwnCameraPassesItsPoseAndItsCuts) {
  Controller player(instant());
  CameraPose own{.forward = {1, 0, 0}};
  const auto velocity = [&] {
    const Motion motion = player.step(tick, {.move = {0, 1}}, {.own_camera = &own});
    player.place_camera({});
    return motion.velocity;
  };
  EXPECT_EQ(velocity(), (Vec3{5, 0, 0}));
  own = {.forward = {0, 0, 1}};
  EXPECT_EQ(velocity(), (Vec3{0, 0, 5}));
  own = {.forward = {0, 0, -1}, .cut = true};
  EXPECT_EQ(velocity(), (Vec3{0, 0, 5}));
}

TEST(Presets, ThoseOfTheFirstReleaseDifferFromTheDefaultsAsTheyDid) {
  using Changes = std::vector<std::pair<std::string, float>>;
  const std::vector<std::pair<std::string, Changes>> expected{
      {"default", {}},
      {"platformer", {{"move.travel", 1}, {"camera.swing", 1}, {"strafe.mode", 2}}},
      {"shooter",
       {{"move.travel", 1}, {"camera.shoulder", 0.5F}, {"camera.swing", 1}, {"strafe.mode", 1}}},
      {"action_rpg", {{"camera.swing", 0.3F}, {"lock_on.auto_next", 1}}},
      {"duel", {{"lock_on.sideways_scale", 1}, {"lock_on.back_scale", 1}}},
      {"tank", {{"move.turn_rate", 180}, {"move.travel", 2}, {"cuts.controls", 3}}}};
  std::vector<std::pair<std::string, Changes>> found;
  for (const Preset& preset : preset_table()) {
    Changes& changes = found.emplace_back(preset.name, Changes{}).second;
    for (const SettingInfo& setting : settings_table()) {
      if (get(preset.settings, setting) != get({}, setting))
        changes.emplace_back(setting.key, get(preset.settings, setting));
    }
  }
  found.resize(expected.size());
  EXPECT_EQ(found, expected);
}

}  // namespace
}  // namespace bearing::test
