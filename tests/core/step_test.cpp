#include <functional>
#include <stdexcept>

#include "support/game.hpp"

namespace bearing::test {
namespace {

Game busy() {
  Game game(presets::shooter());
  game.lock_on_to({2, 1, -6});
  game.input.move = {1, 0.3F};
  game.run(0.1);
  return game;
}

SavedState bytes(const Game& game) { return save_state(game.player.state()); }

TEST(Step, APauseMovesNothingAndRunsNoTimer) {
  Game game = busy();
  game.world.hidden = {1};
  game.input.dodge = true;
  game.step();
  const Game before = game;
  for (int i = 0; i < 1000; ++i) {
    game.input.mouse = {3, 3};
    game.step(0);
  }
  EXPECT_LT(apart(game.position, before.position), 1e-9);
  EXPECT_EQ(game.camera.position, before.camera.position);
  EXPECT_EQ(game.motion.dodge_progress, before.motion.dodge_progress);
  EXPECT_EQ(game.motion.target, 1);
}

TEST(Step, AnEventUnpacksAsItsKindAndReason) {
  static_assert(Event{EventKind::cut, Reason::game, 1} == Event{EventKind::cut, Reason::game});
  Event event{EventKind::cut, Reason::game, 7};
  auto& [kind, reason] = event;
  reason = Reason::volume;
  EXPECT_EQ(kind, EventKind::cut);
  EXPECT_EQ(event.reason, Reason::volume);
}

TEST(Step, ALongOneCountsAsAQuarterSecond) {
  for (const float dt : {0.25F, 0.26F, 1e30F}) {
    Game game;
    game.input.move = {0, 1};
    game.step(dt);
    EXPECT_EQ(game.position.z, -1.25);
    EXPECT_EQ(game.count(EventKind::step_clamped, Reason::long_step), dt > 0.25 ? 1 : 0);
  }
}

TEST(Step, BadInputIsRefusedByNameAndChangesNothing) {
  Game game = busy();
  const SavedState before = bytes(game);
  const auto refused = [&](Error error, const char* field) {
    EXPECT_STREQ(error.field, field);
    EXPECT_EQ(bytes(game), before);
  };
  Controller& player = game.player;
  for (const float bad : {NAN, INFINITY, -INFINITY}) {
    refused(player.step(bad, {}, game.scene()).error, "dt");
    refused(player.step(tick, {.move = {bad, 0}}, game.scene()).error, "input.move");
    refused(player.step(tick, {.look = {0, bad}}, game.scene()).error, "input.look");
    refused(player.step(tick, {.mouse = {bad, 0}}, game.scene()).error, "input.mouse");
    refused(player.step(tick, {}, {.position = {0, bad, 0}}).error, "scene.position");
    refused(player.place_camera({bad, 0, 0}).error, "position");
    refused(player.teleport({0, 0, bad}), "position");
    refused(player.shift_origin({0, 0, bad}), "shift");
    refused(player.set_facing(bad), "facing");
    refused(player.set_view(0, bad), "pitch");
    const std::vector<FixedCamera> cameras{{.id = 1, .position = {bad, 0, 0}}};
    refused(player.step(tick, {}, {.cameras = cameras, .cut_to = 1}).error, "camera.position");
  }
  refused(player.step(-1e-9F, {}, game.scene()).error, "dt");
  refused(player.step(tick, {}, {.cut_to = 4}).error, "cut_to");
}

TEST(Step, EachFeatureAloneRefusesBadInputByName) {
  State state;
  const SavedState before = save_state(state);
  const Vec3 bad{NAN, 0, 0};
  EXPECT_STREQ(step_move({}, state.move, tick, {.control_yaw = NAN}).error.field,
               "input.control_yaw");
  EXPECT_STREQ(step_strafe({}, state.strafe, tick, {.facing = NAN}).error.field, "input.facing");
  EXPECT_STREQ(step_gait({}, state.gait, tick, {.velocity = bad}).error.field, "input.velocity");
  EXPECT_STREQ(step_lock({}, state.lock, tick, {}, {.position = bad}).error.field,
               "scene.position");
  EXPECT_STREQ(step_orbit({}, state.orbit, tick, {.center = bad}).error.field, "input.center");
  EXPECT_STREQ(step_cuts({}, state.cuts, tick, {.camera_yaw = NAN}).error.field,
               "input.camera_yaw");
  EXPECT_STREQ(step_fixed_cameras({}, state.fixed, {.travel = bad}).error.field, "input.travel");
  EXPECT_STREQ(step_follow_camera({}, state.follow, -1, {}).error.field, "dt");
  EXPECT_EQ(save_state(state), before);
}

TEST(Step, BadSettingsNameTheKeyAndTheRange) {
  Settings settings;
  settings.lock_on.max_pitch = 80.01F;
  Controller player(settings);
  const Error error = player.step(tick, {}, {}).error;
  EXPECT_STREQ(error.field, "lock_on.max_pitch");
  EXPECT_STREQ(error.problem, "must be 0 to 80");
  EXPECT_FALSE(player.set_settings({}));
  EXPECT_TRUE(player.set_settings(settings));
  EXPECT_FALSE(player.step(tick, {}, {}).error);
  EXPECT_STREQ(validate({.strafe = {.backpedal_off = 111}}).field, "strafe.backpedal_off");
}

TEST(Step, EverySettingTakesBothEndsOfItsRangeAndNothingBeyond) {
  for (const SettingInfo& setting : settings_table()) {
    Settings settings;
    const double most = setting.type == SettingType::layers ? double{all_layers} : setting.max;
    for (const double end : {double{setting.min}, most}) {
      EXPECT_FALSE(set(settings, setting, end)) << setting.key;
      EXPECT_EQ(get(settings, setting), end) << setting.key;
    }
    for (const double beyond :
         {setting.min - 1e-3 * (1 + std::abs(setting.min)), most * 1.001, double{NAN}})
      EXPECT_STREQ(set(settings, setting, beyond).field, setting.key);
    EXPECT_EQ(get(settings, setting), most);
  }
}

struct Throws {
  [[nodiscard]] static float cast_ray(const Ray& /*ray*/) { throw std::runtime_error("ray"); }
  [[nodiscard]] static float sweep_sphere(const Sweep& /*sweep*/) {
    throw std::runtime_error("sweep");
  }
};

TEST(Step, AQueryThatThrowsDuringACutLeavesTheCameraWhereItWas) {
  Game game = busy();
  game.cameras = {looking(1, 0), looking(2, 90)};
  game.cut_to = 1;
  game.step();
  EXPECT_THROW(game.player.step(tick, {}, {game.position, game.targets, Throws{}, game.cameras, 2}),
               std::runtime_error);
  EXPECT_EQ(game.player.place_camera(game.position).position, game.cameras[0].position);
}

TEST(Step, AQueryThatThrowsLeavesTheStateAsItWas) {
  Game game = busy();
  const SavedState before = bytes(game);
  EXPECT_THROW(game.player.step(tick, {}, {.targets = game.targets, .world = Throws{}}),
               std::runtime_error);
  EXPECT_THROW(game.player.place_camera({}, Throws{}), std::runtime_error);
  EXPECT_EQ(bytes(game), before);
}

TEST(Step, ATeleportIsACutWithNoSwoopAndNoFalseTravel) {
  Settings settings = instant();
  settings.cuts.source = CutSource::travel;
  Game game(settings);
  game.step();
  const Vec3 offset = game.camera.position;
  game.position = {100, 0, 0};
  game.player.teleport(game.position);
  game.step();
  EXPECT_TRUE(game.camera.cut);
  EXPECT_LT(apart(game.camera.position, plus(game.position, offset)), 1e-4);

  game.cameras = {looking(1, 180)};
  game.input.move = {0, 1};
  game.run(0.5);
  game.cut_to = 1;
  game.run(0.5);
  game.position.x += 50;
  game.player.teleport(game.position);
  game.run(0.5);
  EXPECT_EQ(game.motion.controls, Controls::kept);
}

TEST(Step, ShiftingTheOriginChangesNothingElse) {
  Game plain = busy();
  Game shifted = plain;
  const Vec3 shift{0.25F, 64, -0.125F};
  shifted.position = plus(shifted.position, shift);
  shifted.targets[0].position = plus(shifted.targets[0].position, shift);
  shifted.player.shift_origin(shift);
  plain.step();
  shifted.step();
  EXPECT_LT(apart(minus(shifted.camera.position, shift), plain.camera.position), 1e-4);
  EXPECT_FALSE(shifted.camera.cut);
}

TEST(Step, TheRulesHoldTenKilometresOut) {
  Game game;
  game.position = {10'000, 0, -10'000};
  game.lock_on_to({10'000, 1, -10'005});
  game.input.move = {1, 0};
  game.run(600);
  // A float resolves a millimetre there.
  EXPECT_NEAR(ground(game.to_target()), 5, 0.002);
  EXPECT_LT(yaw_gap(game.camera.yaw, yaw_of(game.to_target())), 0.002 / 5 / degree);
  EXPECT_NEAR(ground(game.motion.velocity), 3.25, 1e-4);
}

TEST(Step, TheRulesHoldAfterADay) {
  Settings settings = instant();
  settings.lock_on.lost_sight_time = 86'400;
  Game game(settings);
  game.lock_on_to({0, 1, -5});
  game.world.hidden = {1};
  game.input.move = {1, 0};
  for (int minute = 1; minute < 24 * 60; ++minute) {
    game.run(60, 16);
    game.world.rays.clear();
  }
  game.run(60 - 1.0 / 16, 16);
  EXPECT_NEAR(ground(game.to_target()), 5, 1e-5);
  EXPECT_EQ(game.motion.target, 1);
  game.run(1.0 / 16, 16);
  EXPECT_EQ(game.motion.target, 0);
}

}  // namespace
}  // namespace bearing::test
