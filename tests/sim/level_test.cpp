#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <gmock/gmock.h>
#include <meshoptimizer.h>

#include <numeric>

#include "files.hpp"
#include "sim/ending.hpp"
#include "sim/recorder.hpp"
#include "support/gltf.hpp"
#include "support/scratch.hpp"

namespace bearing::test {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;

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
    // Cornered, the camera is between the wall and the body.
    EXPECT_GT(end.camera.position.z, -4);
    EXPECT_LT(end.camera.position.z, end.position.z);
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
  EXPECT_THAT(refusal("not a level"), AllOf(HasSubstr("level.glb"), HasSubstr("not valid glTF")));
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

std::string naming(const std::string& level) {
  return "\nlevel = '" BEARING_SOURCE_DIR "/tests/sim/levels/" + level + ".gltf'\n";
}

std::string fault_in(const std::string& scenario) {
  try {
    ending(scenario);
  } catch (const files::BadInput& error) {
    return error.what();
  }
  return "";
}

// A .gltf file and its one buffer, put together piece by piece.
struct Export {
  template <class T>
  Json range(const std::vector<T>& items) {
    const std::size_t offset = bytes.size();
    bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T));
    return {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size() - offset}};
  }

  std::size_t add(const char* list, const Json& entry) {
    json[list].push_back(entry);
    return json[list].size() - 1;
  }

  template <class T>
  std::size_t view(const std::vector<T>& items) {
    return add("bufferViews", range(items));
  }

  std::size_t accessor(const Json& view, int component, const char* type, std::size_t count) {
    Json entry{{"componentType", component}, {"type", type}, {"count", count}};
    if (!view.is_null()) entry["bufferView"] = view;
    return add("accessors", entry);
  }

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }

  sim::Level load() {
    json["buffers"][0] = {{"uri", "a+b.bin"}, {"byteLength", bytes.size()}};
    write("a+b.bin", bytes);
    write("export.gltf", json.dump());
    return sim::load_level("export.gltf");
  }

  Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
  std::string bytes;
};

std::vector<Vec3> corners_of(const sim::Level& level) {
  std::vector<Vec3> corners;
  for (const std::uint32_t index : level.indices) corners.push_back(level.vertices[index].position);
  return corners;
}

// In any order, and starting at any corner, but facing the same way.
void expect_triangles(const sim::Level& level, const std::vector<Vec3>& wanted, double within) {
  const std::vector<Vec3> got = corners_of(level);
  ASSERT_EQ(got.size(), wanted.size());
  for (std::size_t i = 0; i < wanted.size(); i += 3) {
    double least = 1e9;
    for (std::size_t j = 0; j < got.size(); ++j) {
      double worst = 0;
      for (std::size_t k = 0; k < 3; ++k) {
        worst = std::max(worst, glm::distance(sim::wide(wanted[i + k]),
                                              sim::wide(got[j / 3 * 3 + (j + k) % 3])));
      }
      least = std::min(least, worst);
    }
    ASSERT_LE(least, within) << "triangle " << i / 3;
  }
}

TEST_F(Level, InstancesAreMovedTurnedAndScaledWithinTheirNode) {
  Export file;
  file.accessor(file.view<Vec3>({{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}), 5126, "VEC3", 3);
  file.json["nodes"][0]["translation"] = {0, 10, 0};
  // The second is turned a quarter about y, which takes z to x.
  file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
      {"TRANSLATION", file.accessor(file.view<Vec3>({{0, 0, 0}, {5, 0, 0}}), 5126, "VEC3", 2)},
      {"ROTATION",
       file.accessor(file.view<std::int8_t>({0, 0, 0, 127, 0, 90, 0, 90}), 5120, "VEC4", 2)},
      {"SCALE", file.accessor(file.view<Vec3>({{-1, 1, 1}, {1, 1, 2}}), 5126, "VEC3", 2)}};
  file.json["accessors"][2]["normalized"] = true;
  expect_triangles(file.load(),
                   {{0, 10, 0}, {-1, 10, 0}, {0, 10, 1}, {5, 10, 0}, {7, 10, 0}, {5, 10, -1}},
                   1e-6);
  EXPECT_NEAR(ending("duration = 1\ncharacter.position = [20, 2.2, 0]" + naming("instanced-level"))
                  .position.y,
              2, 1e-4);
}

TEST_F(Level, QuantizedPositionsAreReadWholeOrAsFractions) {
  Export file;
  file.json["extensionsRequired"] = {"KHR_mesh_quantization"};
  file.accessor(file.view<std::int16_t>({-32768, 0, 0, 9, 0, 0, 32767, 9, 32767, 0, 0, 9}), 5122,
                "VEC3", 3);
  file.json["bufferViews"][0]["byteStride"] = 8;
  expect_triangles(file.load(), {{-32768, 0, 0}, {0, 0, 32767}, {32767, 0, 0}}, 0);
  file.json["accessors"][0]["normalized"] = true;
  expect_triangles(file.load(), {{-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}, 0);
}

TEST_F(Level, SparseElementsLieOverABufferOrOverZeros) {
  Export file;
  file.accessor(file.view<Vec3>({{1, 1, 1}, {2, 2, 2}, {3, 3, 3}}), 5126, "VEC3", 3);
  file.json["accessors"][0]["sparse"] = {
      {"count", 2},
      {"indices", {{"bufferView", file.view<std::uint16_t>({0, 2})}, {"componentType", 5123}}},
      {"values", {{"bufferView", file.view<Vec3>({{7, 0, 0}, {0, 0, 7}})}}}};
  expect_triangles(file.load(), {{7, 0, 0}, {2, 2, 2}, {0, 0, 7}}, 0);
  file.json["accessors"][0].erase("bufferView");
  expect_triangles(file.load(), {{7, 0, 0}, {0, 0, 0}, {0, 0, 7}}, 0);
  file.json["accessors"][0]["count"] = 2;
  EXPECT_THROW(file.load(), files::BadInput);
}

TEST_F(Level, StripsAndFansKeepTheirFacing) {
  const Vec3 a{0, 0, 0};
  const Vec3 b{0, 0, 1};
  const Vec3 c{1, 0, 0};
  const Vec3 d{1, 0, 1};
  Export file;
  file.accessor(file.view<Vec3>({a, b, c, d}), 5126, "VEC3", 4);
  file.primitive()["mode"] = 5;
  expect_triangles(file.load(), {a, b, c, b, d, c}, 0);
  file.primitive()["mode"] = 6;
  expect_triangles(file.load(), {a, b, c, a, c, d}, 0);
}

TEST_F(Level, DracoMeshesAreUnpacked) {
  const std::vector<Vec3> corners = hills(8).corners;
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(static_cast<int>(corners.size() / 3));
  const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  for (std::uint32_t i = 0; i < corners.size(); i += 3) {
    builder.SetAttributeValuesForFace(id, draco::FaceIndex(i / 3), &corners[i], &corners[i + 1],
                                      &corners[i + 2]);
  }
  draco::Encoder encoder;
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
  draco::EncoderBuffer packed;
  ASSERT_TRUE(encoder.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());

  Export file;
  file.json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
  file.accessor(nullptr, 5126, "VEC3", 81);
  file.primitive()["indices"] = file.accessor(nullptr, 5123, "SCALAR", corners.size());
  file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", file.view(*packed.buffer())}, {"attributes", {{"POSITION", id}}}};
  expect_triangles(file.load(), corners, 100.0 / (1 << 14));
  EXPECT_THAT(fault_in("duration = 1" + naming("packed-level")),
              AllOf(HasSubstr("packed-level.gltf"), HasSubstr("KHR_draco_mesh_compression")));
}

TEST_F(Level, DracoIntegersAreNormalizedOnceAndOnlyIfTheAccessorSaysSo) {
  using Stored = std::array<std::int16_t, 3>;
  const std::array<Stored, 3> stored{{{-32768, 0, 0}, {0, 0, 32767}, {32767, 0, 0}}};
  for (const bool flagged_in_draco : {false, true}) {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_INT16,
                                        flagged_in_draco);
    builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), stored[0].data(), stored[1].data(),
                                      stored[2].data());
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());

    Export file;
    file.accessor(nullptr, 5122, "VEC3", 3);
    file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
        {"bufferView", file.view(*packed.buffer())}, {"attributes", {{"POSITION", id}}}};
    expect_triangles(file.load(), {{-32768, 0, 0}, {0, 0, 32767}, {32767, 0, 0}}, 0);
    file.json["accessors"][0]["normalized"] = true;
    expect_triangles(file.load(), {{-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}, 0);
  }
}

TEST_F(Level, NewerMeshoptThatCannotBeReadIsRefusedUnlessItHasPlainDataToo) {
  const std::vector<Vec3> corners{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}};
  std::vector<unsigned char> stream(meshopt_encodeVertexBufferBound(3, sizeof(Vec3)));
  stream.resize(
      meshopt_encodeVertexBuffer(stream.data(), stream.size(), corners.data(), 3, sizeof(Vec3)));
  Export file;
  Json packed = file.range(stream);
  packed.update({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}, {"filter", "COLOR"}});
  file.accessor(file.view(corners), 5126, "VEC3", 3);
  file.json["bufferViews"][0]["extensions"]["KHR_meshopt_compression"] = packed;
  file.json["extensionsRequired"] = {"KHR_meshopt_compression"};
  const auto load = [&] { file.load(); };
  EXPECT_THAT(load, ::testing::ThrowsMessage<files::BadInput>(HasSubstr("COLOR filter")));
  file.bytes[0] = '\xA1';
  EXPECT_THAT(load, ::testing::ThrowsMessage<files::BadInput>(HasSubstr("version 1")));
  file.json.erase("extensionsRequired");
  expect_triangles(file.load(), corners, 0);
}

TEST_F(Level, MeshoptViewsAreUnpackedInEveryModeUnderEitherName) {
  const std::vector<Vec3> corners = hills(8).corners;
  const std::size_t count = corners.size();
  std::vector<Vec3> filtered(count);
  meshopt_encodeFilterExp(filtered.data(), count, sizeof(Vec3), 16, &corners[0].x);
  std::vector<unsigned> indices(count);
  std::iota(indices.begin(), indices.end(), 0U);

  for (const int kind : {0, 1, 2, 3}) {
    const std::string name = kind < 2 ? "EXT_meshopt_compression" : "KHR_meshopt_compression";
    const std::string mode = kind % 2 == 0 ? "TRIANGLES" : "INDICES";
    Export file;
    file.json["extensionsRequired"] = {name};
    file.json["buffers"][1] = {{"byteLength", 16 * count}};
    std::vector<unsigned char> room_to_pack(32 * count);
    const auto view = [&](std::size_t size, std::size_t stride, Json packed) {
      packed.update(file.range(std::vector(room_to_pack.data(), room_to_pack.data() + size)));
      packed.update({{"count", count}, {"byteStride", stride}});
      return file.add(
          "bufferViews",
          {{"buffer", 1}, {"byteLength", count * stride}, {"extensions", {{name, packed}}}});
    };
    std::size_t size = meshopt_encodeVertexBuffer(room_to_pack.data(), room_to_pack.size(),
                                                  filtered.data(), count, sizeof(Vec3));
    file.accessor(view(size, sizeof(Vec3), {{"mode", "ATTRIBUTES"}, {"filter", "EXPONENTIAL"}}),
                  5126, "VEC3", count);
    size = mode == "INDICES" ? meshopt_encodeIndexSequence(room_to_pack.data(), room_to_pack.size(),
                                                           indices.data(), count)
                             : meshopt_encodeIndexBuffer(room_to_pack.data(), room_to_pack.size(),
                                                         indices.data(), count);
    file.primitive()["indices"] =
        file.accessor(view(size, 2, {{"mode", mode}}), 5123, "SCALAR", count);
    expect_triangles(file.load(), corners, 0.002);

    file.bytes[0] = 0;
    EXPECT_THAT([&] { file.load(); }, ::testing::ThrowsMessage<files::BadInput>(HasSubstr(name)));
  }
}

TEST_F(Level, LooseExportsThatTheFirstReleaseOpenedStillOpen) {
  Json loose = room.json();
  loose["scene"] = -1;
  loose["asset"]["minVersion"] = "";
  loose["nodes"][0].update(Json::parse(R"({"name": null, "matrix": [], "rotation": []})"));
  loose["nodes"][2]["mesh"] = -1;
  loose["meshes"][0]["primitives"][0].update({{"indices", -1}, {"material", nullptr}});
  loose["accessors"][0].update({{"byteOffset", nullptr}, {"normalized", nullptr}});
  loose["buffers"][0]["uri"] = "my+room.bin";
  write("my room.bin", room.data());
  write("loose.gltf", loose.dump());
  const sim::Level level = sim::load_level("loose.gltf");
  EXPECT_EQ(corners_of(level), room.corners);
  EXPECT_THAT(level.targets, ::testing::ElementsAre(Vec3{1, 3, -3}));
}

TEST_F(Level, WhatCannotBeReadIsRefusedByName) {
  const auto with = [&](const Json& patch) {
    Json description = room.json();
    description.merge_patch(patch);
    return refusal(room.glb(description));
  };
  EXPECT_THAT(with({{"extensionsRequired", {"ACME_bent_space"}}}), HasSubstr("ACME_bent_space"));
  EXPECT_EQ(with({{"extensionsUsed", {"ACME_bent_space"}}}), "");
  EXPECT_EQ(with({{"extensionsRequired", {"KHR_texture_basisu"}}}), "");
  EXPECT_THAT(with({{"asset", {{"version", "1.0"}}}}), HasSubstr("glTF 1.0"));
  EXPECT_THAT(with({{"asset", {{"minVersion", "2.1"}}}}), HasSubstr("glTF 2.1"));
  EXPECT_THAT(refusal(R"({"scenes": {"main": {"nodes": []}}})"), HasSubstr("glTF 1.0"));
  EXPECT_THAT(refusal(room.glb().replace(4, 1, "\1")), HasSubstr("glTF 1.0"));
  EXPECT_THAT(with({{"buffers", {{{"uri", "gone.bin"}}}}}), HasSubstr("gone.bin"));
}

TEST_F(Level, GivesAScenarioTheStartAndTargetsThatItLacks) {
  const std::string scene =
      "duration = 1\nat = [{time = 0, lock_to = 1}]" + naming("level-markers");
  sim::Frame end = ending(scene);
  EXPECT_NEAR(glm::distance(end.position, {10, 2, 0}), 0, 1e-4);
  EXPECT_EQ(end.target, (Vec3{10, 3.5, -5}));

  end = ending(scene + "character.position = [0, 0, 0]");
  EXPECT_EQ(end.position, glm::dvec3(0));
  EXPECT_EQ(end.target, (Vec3{10, 3.5, -5}));

  end = ending(scene + "character.facing = 90\ntarget = [{position = [10, 3, 5]}]");
  EXPECT_NEAR(end.position.x, 10, 1e-4);
  EXPECT_EQ(end.target, (Vec3{10, 3, 5}));

  EXPECT_THAT(fault_in(scene + "target = []"), HasSubstr("[[target]]"));
  EXPECT_THAT(fault_in("duration = 1\nat = [{remove_target = 2}]" + naming("level-markers")),
              AllOf(HasSubstr("test.toml:3"), HasSubstr("no target 2")));
}

TEST_F(Level, ARecordingKeepsTheStartAndTargetsThatItWasPlayedWith) {
  const std::string level = naming("level-markers");
  const std::string top = "duration = 1" + level;
  for (const std::string own : {"", "target = []\ncharacter.position = [0, 0, 0]"}) {
    const sim::Scenario scenario = sim::parse_scenario(top + own, "a.toml");
    const sim::Stage stage(scenario);
    sim::Recorder(scenario, stage).save("saved.toml");
    const sim::Scenario saved = sim::load_scenario("saved.toml");
    EXPECT_EQ(saved.targets.size(), own.empty() ? 1 : 0);
    EXPECT_EQ(stage.targets_of(saved).size(), saved.targets.size());
    EXPECT_EQ(stage.start_of(saved), own.empty() ? (Vec3{10, 2, 0}) : Vec3{});
  }

  const sim::Scenario early = sim::parse_scenario(
      "name = 'Played'\nformat = 1\nduration = 1\nrate = 60" + level +
          "character = {position = [0, 0, 0], facing = 0, view_yaw = 0, view_pitch = -15}\n" +
          files::settings_toml({}, "settings."),
      "early.toml");
  EXPECT_TRUE(sim::Stage(early).targets_of(early).empty());
}

TEST_F(Level, WithNoStartOneStandsOnItAndNotUnderIt) {
  EXPECT_NEAR(ending("duration = 1" + naming("start-under-ground")).position.y, 5, 1e-4);

  struct Sheet {
    float x;
    float y;
    bool faces_up;
  };
  const auto start = [](const std::vector<Sheet>& sheets) {
    Gltf level;
    for (const auto& [x, y, up] : sheets) {
      const float side = up ? 3 : -3;
      level.add_quad({x - side, y, -3}, {x - side, y, 3}, {x + side, y, 3}, {x + side, y, -3});
    }
    Json description = level.json();
    description["scenes"][0]["nodes"] = {0};
    write("level.glb", level.glb(description));
    return sim::load_level("level.glb").start.value_or(Vec3{0, -99, 0});
  };
  EXPECT_EQ(start({{0, 0, false}, {0, 5, true}}).y, 5) << "a thick slab";
  EXPECT_EQ(start({{0, 4, false}, {0, 5, true}}).y, 5) << "a floating slab";
  EXPECT_EQ(start({{0, -7, false}}).y, -7) << "a sheet wound the wrong way";
  EXPECT_EQ(start({{0, 1, true}, {0, 4, false}, {0, 5, true}}).y, 1) << "a room with a roof";
  EXPECT_EQ(start({{20, 0, true}, {0, 4, false}, {0, 5, true}}), Vec3{}) << "an arch";
  const Vec3 island = start({{50, 8, true}});
  EXPECT_EQ(island.y, 8);
  EXPECT_NEAR(island.x, 50, 3);
}

}  // namespace
}  // namespace bearing::test
