#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>
#include <sstream>
#include <vector>

#include "bearing/controller.hpp"
#include "bearing_config.h"
#include "box.hpp"

namespace bearing::test {
namespace {

using ::testing::HasSubstr;

template <class T>
T sized() {
  T value{};
  value.size = sizeof value;
  return value;
}

struct C : ::testing::Test {
  C() {
    brg_settings_init(&settings, "shooter", nullptr);
    brg_init(&player, &settings, nullptr);
    target.id = 7;
    target.position = {0, 1, -5};
    scene.targets = &target;
    scene.target_count = 1;
    input.lock_on = true;
    EXPECT_EQ(step(), BRG_STATUS_OK);
    input.lock_on = false;
    input.move.x = 1;
    before = player;
  }

  brg_status step() { return brg_step(&player, 0.1F, &input, &scene, &motion, &error); }

  void refused(brg_status got, brg_status status, const char* cause) {
    EXPECT_EQ(got, status) << cause;
    EXPECT_THAT(error.message, HasSubstr(cause));
    EXPECT_THAT(player.opaque, ::testing::ElementsAreArray(before.opaque)) << cause;
  }

  brg_settings settings = sized<brg_settings>();
  brg_controller player = sized<brg_controller>();
  brg_controller before{};
  brg_input input = sized<brg_input>();
  brg_scene scene = sized<brg_scene>();
  brg_motion motion = sized<brg_motion>();
  brg_camera_pose pose = sized<brg_camera_pose>();
  brg_target target{};
  brg_error error{};
};

TEST_F(C, NullPointersAndWrongSizesAreNamed) {
  refused(brg_step(nullptr, 0.1F, &input, &scene, &motion, &error), BRG_STATUS_NULL_POINTER,
          "controller");
  refused(brg_step(&player, 0.1F, nullptr, &scene, &motion, &error), BRG_STATUS_NULL_POINTER,
          "input");
  refused(brg_step(&player, 0.1F, &input, nullptr, &motion, &error), BRG_STATUS_NULL_POINTER,
          "scene");
  refused(brg_step(&player, 0.1F, &input, &scene, nullptr, &error), BRG_STATUS_NULL_POINTER,
          "motion");
  EXPECT_EQ(brg_step(&player, 0.1F, nullptr, &scene, &motion, nullptr), BRG_STATUS_NULL_POINTER);
  for (const auto& [size, name] : {std::pair{&input.size, "input"},
                                   {&scene.size, "scene"},
                                   {&motion.size, "motion"},
                                   {&player.size, "controller"}}) {
    *size += 8;
    refused(step(), BRG_STATUS_WRONG_SIZE, name);
    *size -= 8;
  }
  scene.targets = nullptr;
  refused(step(), BRG_STATUS_NULL_POINTER, "scene.targets");
  auto unready = sized<brg_controller>();
  refused(brg_set_facing(&unready, 0, &error), BRG_STATUS_NOT_INITIALISED, "initialised");
}

TEST_F(C, BadValuesAreNamed) {
  refused(brg_settings_set(&settings, "move.sped", 1, &error), BRG_STATUS_UNKNOWN_NAME,
          "nearest is move.speed");
  refused(brg_settings_set(&settings, std::string(5000, 'x').c_str(), 1, &error),
          BRG_STATUS_UNKNOWN_NAME, "xxx");
  refused(brg_settings_set(&settings, BRG_MOVE_DEAD_ZONE, 1, &error), BRG_STATUS_BAD_VALUE,
          "0 to 0.9");
  refused(brg_settings_init(&settings, "dual", &error), BRG_STATUS_UNKNOWN_NAME, "duel");
  refused(brg_settings_parse(&settings, "\nx = 1", 6, &error), BRG_STATUS_BAD_FILE, "settings:2");
  refused(brg_load(&player, "junk", 4, &error), BRG_STATUS_BAD_VALUE, "saved state");
  refused(brg_save(&player, &motion, 4, &error), BRG_STATUS_WRONG_SIZE, "room");
  double mode = 0;
  EXPECT_EQ(brg_settings_get(&settings, BRG_STRAFE_MODE, &mode, &error), BRG_STATUS_OK);
  EXPECT_EQ(mode, BRG_STRAFE_MODE_LOCK);

  auto camera = sized<brg_fixed_camera>();
  camera.track_count = 1;
  scene.cameras = &camera;
  scene.camera_count = 1;
  scene.track_points = &target.position;
  refused(step(), BRG_STATUS_BAD_VALUE, "track");
  scene.camera_count = 0;
  input.look.y = NAN;
  refused(step(), BRG_STATUS_BAD_VALUE, "input.look");
}

TEST_F(C, AQueryThatAnswersNaNFailsTheCall) {
  scene.cast_ray = [](void*, const brg_ray*) { return NAN; };
  scene.sweep_sphere = [](void*, const brg_sweep*) { return NAN; };
  refused(step(), BRG_STATUS_QUERY_FAILED, "cast_ray");
  refused(brg_place_camera(&player, &scene, &pose, &error), BRG_STATUS_QUERY_FAILED,
          "sweep_sphere");
  const auto follow = sized<brg_follow_camera_input>();
  refused(brg_step_follow_camera(&player, 0.1F, &follow, &scene, &pose, &error),
          BRG_STATUS_QUERY_FAILED, "sweep_sphere");
}

TEST_F(C, ALateFailureUndoesAllThatCameBeforeIt) {
  // The first sweep goes straight up, and is answered.
  scene.sweep_sphere = [](void*, const brg_sweep* sweep) {
    return sweep->from.z == sweep->to.z ? 0.5F : NAN;
  };
  refused(brg_place_camera(&player, &scene, &pose, &error), BRG_STATUS_QUERY_FAILED,
          "sweep_sphere");

  // The cut comes before the ray.
  auto camera = sized<brg_fixed_camera>();
  camera.id = 1;
  camera.position = {5, 5, 5};
  camera.volume_size = {9, 9, 9};
  scene.cameras = &camera;
  scene.camera_count = 1;
  scene.cast_ray = [](void*, const brg_ray*) { return NAN; };
  refused(step(), BRG_STATUS_QUERY_FAILED, "cast_ray");
}

TEST_F(C, TheHighestPriorityOfManyVolumesWins) {
  std::vector<brg_fixed_camera> cameras(100, sized<brg_fixed_camera>());
  for (std::uint32_t i = 0; i < 100; ++i) {
    cameras[i].id = i + 1;
    cameras[i].priority = static_cast<std::int32_t>(i % 40);
    cameras[i].volume_size = {i == 39 ? 0.0F : 9.0F, 9, 9};
    cameras[i].volume_center.x = 1;
  }
  scene.cameras = cameras.data();
  scene.camera_count = 100;
  ASSERT_EQ(step(), BRG_STATUS_OK);
  EXPECT_EQ(motion.camera, 80);
}

TEST_F(C, AFailedQueryLeavesTheResultAlone) {
  scene.cast_ray = [](void*, const brg_ray*) { return NAN; };
  motion.facing = 123;
  refused(step(), BRG_STATUS_QUERY_FAILED, "cast_ray");
  EXPECT_EQ(motion.facing, 123);
}

TEST_F(C, NothingPastAnOlderScenesSizeIsRead) {
  scene.size = offsetof(brg_scene, target_stride);
  scene.target_stride = 1;
  ASSERT_EQ(step(), BRG_STATUS_OK);
  EXPECT_EQ(motion.target, 7);
}

TEST_F(C, SizesAndStridesThatNoHeaderHadAreRefused) {
  scene.size = offsetof(brg_scene, sweep_sphere);
  refused(step(), BRG_STATUS_WRONG_SIZE, "scene");
  scene.size = sizeof scene;
  for (const std::uint32_t stride : {24U, 29U, std::uint32_t{sizeof target + 4}}) {
    scene.target_stride = stride;
    refused(step(), BRG_STATUS_WRONG_SIZE, "scene.target_stride");
  }
  scene.target_stride = sizeof target;
  scene.candidate_stride = 12;
  brg_candidate why{};
  std::uint32_t picked = 0;
  refused(brg_preview(&player, &scene, &picked, &why, &error), BRG_STATUS_WRONG_SIZE,
          "scene.candidate_stride");

  const std::array cameras{sized<brg_fixed_camera>(), brg_fixed_camera{}};
  scene.cameras = cameras.data();
  scene.camera_count = cameras.size();
  refused(step(), BRG_STATUS_WRONG_SIZE, "a camera");
}

// A box of the first release's size, with bytes after it that are not the library's.
template <class Box>
struct Older {
  explicit Older(std::uint32_t size) {
    std::memset(&box, 0xA5, sizeof box);
    box.size = size;
  }
  [[nodiscard]] bool kept_within() const {
    const auto* bytes = reinterpret_cast<const unsigned char*>(&box);
    return std::all_of(bytes + box.size, bytes + sizeof box,
                       [](auto byte) { return byte == 0xA5; });
  }
  Box box;
};

// Gives each of the settings that a release's header names some value in its range that is not the
// default, and is at odds with no other setting. Returns the first refusal.
brg_status change_every_setting(brg_settings& settings, const std::string& header) {
  std::stringstream text;
  text << std::ifstream(BEARING_SOURCE_DIR "/" + header + "/include/bearing_settings.h").rdbuf();
  Settings changed;
  int count = 0;
  for (const SettingInfo& row : settings_table()) {
    if (text.view().find('"' + std::string(row.key) + '"') == std::string::npos) continue;
    const double usual = get(changed, row);
    for (const double value : {usual * 1.01, usual * 0.99, usual + 0.25, usual + 1, 0.0, 1.0}) {
      Settings tried = changed;
      if (get(changed, row) == usual && !set(tried, row, value) && !validate(tried))
        changed = tried;
    }
    EXPECT_NE(get(changed, row), usual) << row.key;
    if (const brg_status status = brg_settings_set(&settings, row.key, get(changed, row), nullptr))
      return status;
    ++count;
  }
  EXPECT_GT(count, 50);
  return BRG_STATUS_OK;
}

struct Sizes {
  std::string header;
  std::uint32_t settings;
  std::uint32_t controller;
  std::uint32_t save;
};

struct Boxes : C, ::testing::WithParamInterface<Sizes> {};

TEST_P(Boxes, PlayAsTodaysDoWithEverySettingOfTheirHeaderChanged) {
  Older<brg_settings> old_settings(GetParam().settings);
  Older<brg_controller> old_player(GetParam().controller);
  for (brg_settings* each : {&settings, &old_settings.box}) {
    ASSERT_EQ(brg_settings_init(each, nullptr, nullptr), BRG_STATUS_OK);
    ASSERT_EQ(change_every_setting(*each, GetParam().header), BRG_STATUS_OK);
  }
  ASSERT_EQ(brg_init(&player, &settings, nullptr), BRG_STATUS_OK);
  ASSERT_EQ(brg_init(&old_player.box, &old_settings.box, nullptr), BRG_STATUS_OK);
  std::vector<std::byte> saved(GetParam().save);
  for (int frame = 0; frame < 200; ++frame) {
    input.lock_on = frame % 50 == 0;
    input.dodge = frame % 30 == 7;
    input.aim = frame % 80 > 60;
    input.look = {0.5F, frame % 20 < 10 ? 0.4F : -0.4F};
    auto old_motion = motion;
    auto old_pose = pose;
    ASSERT_EQ(brg_step(&old_player.box, 0.1F, &input, &scene, &old_motion, &error), BRG_STATUS_OK);
    ASSERT_EQ(step(), BRG_STATUS_OK);
    scene.position.x += motion.displacement.x;
    scene.position.z += motion.displacement.z;
    ASSERT_EQ(brg_place_camera(&old_player.box, &scene, &old_pose, &error), BRG_STATUS_OK);
    ASSERT_EQ(brg_place_camera(&player, &scene, &pose, &error), BRG_STATUS_OK);
    ASSERT_EQ(old_motion.displacement.x, motion.displacement.x) << frame;
    ASSERT_EQ(old_pose.position.z, pose.position.z) << frame;
    ASSERT_EQ(brg_save(&old_player.box, saved.data(), GetParam().save, &error), BRG_STATUS_OK);
    ASSERT_EQ(brg_load(&old_player.box, saved.data(), GetParam().save, &error), BRG_STATUS_OK);
  }
  EXPECT_TRUE(old_settings.kept_within());
  EXPECT_TRUE(old_player.kept_within());
}

INSTANTIATE_TEST_SUITE_P(C, Boxes,
                         ::testing::Values(Sizes{"tests/released/0.1.0/c", 512, 1280, 768},
                                           Sizes{"tests/released/0.1.0-7490bbc/c", 1024, 2048, 768},
                                           Sizes{"bindings/c", brg_settings_size(),
                                                 brg_controller_size(), brg_saved_size()}),
                         [](const auto& tested) { return "Of" + std::to_string(tested.index); });

TEST_F(C, SettingsThatAnOldBoxCannotHoldAreRefusedAndChangeNothing) {
  ASSERT_EQ(change_every_setting(settings, "bindings/c"), BRG_STATUS_OK);
  Older<brg_settings> tiny(64);
  EXPECT_FALSE(c::Box<brg_settings>::write(c::held(settings), tiny.box));
  EXPECT_EQ(tiny.box.opaque[0], 0xA5A5A5A5);
  EXPECT_TRUE(c::Box<brg_settings>::write(presets::shooter(), tiny.box));
  EXPECT_EQ(c::held(tiny.box).strafe.mode, StrafeMode::lock);
  EXPECT_TRUE(tiny.kept_within());
}

TEST_F(C, TheFirstReleaseGetsOnlyVerdictsThatItsHeaderNames) {
  ASSERT_EQ(brg_settings_init(&settings, "melee", nullptr), BRG_STATUS_OK);
  ASSERT_EQ(brg_settings_set(&settings, BRG_LOCK_ON_ACQUIRE_ANGLE, 90, nullptr), BRG_STATUS_OK);
  ASSERT_EQ(brg_init(&player, &settings, nullptr), BRG_STATUS_OK);
  // The pick, one behind the back, one off the screen, and one more central but far away.
  const std::array<brg_target, 4> targets{{{1, {1, 1.5F, -3}, {}, 0, 0, 0, 0, 0},
                                           {2, {0.5F, 1.5F, 2}, {}, 0, 0, 0, 0, 0},
                                           {3, {12, 1.5F, -1}, {}, 0, 0, 0, 0, 0},
                                           {4, {0, 0, -18}, {}, 0, 0, 0, 0, 0}}};
  scene.targets = targets.data();
  scene.target_count = targets.size();
  const auto verdicts = [&](std::uint32_t stride) {
    std::array<brg_candidate, 4> why{};
    std::uint32_t picked = 0;
    scene.candidate_stride = stride;
    EXPECT_EQ(brg_preview(&player, &scene, &picked, why.data(), &error), BRG_STATUS_OK);
    std::array<brg_verdict, 4> found{};
    for (std::size_t i = 0; i < found.size(); ++i) {
      const auto* item = reinterpret_cast<const std::byte*>(why.data()) + i * stride;
      std::memcpy(&found[i], item + offsetof(brg_candidate, verdict), sizeof found[i]);
    }
    return found;
  };
  EXPECT_THAT(verdicts(sizeof(brg_candidate)),
              ::testing::ElementsAre(BRG_VERDICT_PICKED, BRG_VERDICT_BEHIND, BRG_VERDICT_OFF_SCREEN,
                                     BRG_VERDICT_OUTSCORED));
  EXPECT_THAT(verdicts(16), ::testing::ElementsAre(BRG_VERDICT_PICKED, BRG_VERDICT_LESS_CENTRAL,
                                                   BRG_VERDICT_TOO_WIDE, BRG_VERDICT_FARTHER));
}

TEST_F(C, TargetsMayComeFromACallback) {
  scene.targets = nullptr;
  scene.target_count = 3;
  scene.read_target = [](void*, std::uint32_t, brg_target*) { return false; };
  refused(step(), BRG_STATUS_QUERY_FAILED, "read_target");

  scene.read_target = [](void*, std::uint32_t index, brg_target* wanted) {
    wanted->id = 20 + index;
    wanted->position = {0, 1, index == 1 ? -5.0F : -500.0F};
    return true;
  };
  std::array<brg_candidate, 3> why{};
  std::uint32_t picked = 0;
  ASSERT_EQ(brg_preview(&player, &scene, &picked, why.data(), &error), BRG_STATUS_OK);
  EXPECT_EQ(picked, 21);
  EXPECT_EQ(why[1].verdict, BRG_VERDICT_PICKED);
  EXPECT_EQ(why[2].id, 22);
  EXPECT_EQ(why[2].verdict, BRG_VERDICT_TOO_FAR);
}

TEST_F(C, DescribesEverySettingAndPreset) {
  auto info = sized<brg_setting_info>();
  std::uint32_t count = 0;
  while (brg_describe_setting(count, &info)) EXPECT_STREQ(info.key, settings_table()[count++].key);
  EXPECT_EQ(count, settings_table().size());
  EXPECT_STREQ(brg_preset_name(5), "tank");
  EXPECT_EQ(brg_preset_name(preset_table().size()), nullptr);
}

}  // namespace
}  // namespace bearing::test
