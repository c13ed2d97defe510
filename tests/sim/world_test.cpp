#include <gmock/gmock.h>

#include "files.hpp"
#include "sim/playback.hpp"
#include "support/gltf.hpp"
#include "support/scratch.hpp"

namespace bearing::test {
namespace {

using ::testing::HasSubstr;

sim::Frame ending(const std::string& text) {
  const sim::Scenario scenario =
      sim::parse_scenario("settings.move.acceleration = 0\n" + text, "test.toml");
  const sim::Stage stage(scenario);
  sim::Playback playback(scenario, stage);
  while (!playback.finished()) playback.advance();
  return playback.simulation().frame();
}

TEST(Body, SlidesAlongAWall) {
  const sim::Frame end = ending(R"(duration = 2
    box = [{center = [0, 1, -1.5], size = [40, 2, 1]}]
    at = [{time = 0, move = [1, 1]}])");
  EXPECT_NEAR(end.position.x, 10 * std::sqrt(0.5), 0.01);
  EXPECT_NEAR(end.position.z, -(1 - 0.35), 0.005);
  EXPECT_NEAR(end.velocity.z, 0, 0.05);
}

TEST(Body, JumpsAndFallsOnAParabola) {
  EXPECT_NEAR(ending("duration = 0.35\nat = [{time = 0, press = ['jump']}]").position.y,
              7.0 * 7 / 40, 1e-5);
  EXPECT_NEAR(ending("duration = 0.5\ncharacter.position = [0, 10, 0]").position.y, 7.5, 1e-5);
  EXPECT_EQ(ending("duration = 2\ncharacter.position = [0, 10, 0]").position.y, 0);
}

TEST(Body, ClimbsAStepButNotALedge) {
  const auto height_on = [](const std::string& top) {
    return ending(
               "duration = 1\nat = [{time = 0, move = [0, 1]}]\nbox = [{center = [0, 0, -5], size "
               "= [4, " +
               top + ", 4]}]")
        .position.y;
  };
  EXPECT_NEAR(height_on("0.5"), 0.25, 1e-4);
  EXPECT_EQ(height_on("1"), 0);
}

TEST(World, OnlyTheMasksLayersBlockSight) {
  const std::string scene = R"(duration = 0.1
    target = [{id = 1, position = [0, 1.5, -5]}]
    box = [{center = [0, 1, -3], size = [2, 4, 1], layer = 31}]
    at = [{time = 0, press = ["lock_on"]}]
  )";
  EXPECT_EQ(ending(scene + "settings.lock_on.sight_mask = [31]").motion.target, 0);
  EXPECT_EQ(ending(scene + "settings.lock_on.sight_mask = [0, 30]").motion.target, 1);
}

TEST(World, AShotTargetComesBackAfterThreeSeconds) {
  const std::string scene = R"(
    target = [{id = 1, position = [0, 1.5, -5]}]
    at = [{time = 0, press = ["fire"], forward_item = true}, {time = 2.9, press = ["lock_on"]}, {time = 3.1, press = ["lock_on"]}])";
  EXPECT_EQ(ending("duration = 3" + scene).motion.target, 0);
  EXPECT_EQ(ending("duration = 3.2" + scene).motion.target, 1);
}

TEST(World, AHoldAndReleaseAtOneInstantStillCounts) {
  EXPECT_NEAR(ending("duration = 0.1\nrate = 10\nat = [{time = 0, move = [0, 1], hold = "
                     "['sprint'], release = ['sprint']}]")
                  .position.z,
              -0.8, 1e-6);
}

struct Level : ::testing::Test {
  Level() {
    room.add_quad({-9, 2, -9}, {-9, 2, 9}, {9, 2, 9}, {9, 2, -9});
    room.add_quad({-9, 2, -4}, {9, 2, -4}, {9, 6, -4}, {-9, 6, -4});
  }

  static std::string refusal(std::string_view bytes) {
    write("level.glb", bytes);
    try {
      sim::load_level("level.glb");
    } catch (const files::BadInput& error) {
      return error.what();
    }
    return "";
  }

  Scratch scratch;
  Gltf room;
};

TEST_F(Level, IsCollisionForTheBodyAndTheCameraInEitherFormat) {
  write("room.glb", room.glb());
  auto text = room.json();
  text["buffers"][0]["uri"] = "r%C3%A9union%20room.bin";
  write("réunion room.bin", room.data());
  write("room.gltf", "\xEF\xBB\xBF" + text.dump(2));
  for (const std::string name : {"room.glb", "room.gltf"}) {
    const sim::Frame end = ending("level = '" + name + R"('
      duration = 2
      character = {position = [0, 3, 0], view_yaw = 180, view_pitch = 0}
      at = [{time = 0, move = [0, -1]}])");
    EXPECT_NEAR(end.position.y, 2, 1e-4);
    EXPECT_NEAR(end.position.z, -3.65, 0.005);
    EXPECT_NEAR(end.camera.position.z, -3.75, 0.005);
  }
}

TEST_F(Level, TakesNodesTransformsMarkersAndReportsProgress) {
  auto description = room.json();
  description["nodes"][0]["scale"] = {2, 1, 1};
  description["nodes"][0]["translation"] = {1, 0, 0};
  write("room.glb", room.glb(description));
  std::vector<float> shares;
  const sim::Level level =
      sim::load_level("room.glb", [&](const char*, float done) { shares.push_back(done); });
  EXPECT_EQ(level.vertices[0].position, (Vec3{-17, 2, -9}));
  EXPECT_EQ(level.start, (Vec3{0, 2, 1}));
  EXPECT_THAT(level.targets, ::testing::ElementsAre(Vec3{1, 3, -3}));
  EXPECT_GE(shares.size(), 2);
}

TEST_F(Level, BrokenEmptyAndOversizedOnesGetAClearMessage) {
  const auto with = [&](const char* pointer, const nlohmann::json& value) {
    auto description = room.json();
    description[nlohmann::json::json_pointer(pointer)] = value;
    return refusal(room.glb(description));
  };
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
  EXPECT_THAT(refusal("not a level"), HasSubstr("level.glb"));
  EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("level.glb"));
  EXPECT_THAT(with("/scenes/0/nodes", {1}), HasSubstr("no triangles"));
  EXPECT_THAT(with("/nodes/0/children", {0}), HasSubstr("ancestor"));
  EXPECT_THAT(with("/nodes/0/mesh", 7), HasSubstr("mesh"));
  EXPECT_THAT(with("/accessors/0/count", 1000), HasSubstr("level.glb"));
  EXPECT_THAT(with("/nodes/0/scale", {1e30, 1, 1}), HasSubstr("1,000 km"));
  const std::string whole = room.glb();
  for (std::size_t size = 1; size < whole.size(); size += 7)
    EXPECT_NE(refusal(whole.substr(0, size)), "") << size;

  room = hills(100);
  const auto part = room.json()["meshes"][0]["primitives"][0];
  EXPECT_THAT(with("/meshes/0/primitives", std::vector(101, part)),
              HasSubstr("2,000,000 triangles"));
}

}  // namespace
}  // namespace bearing::test
