// Makes levels to load.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <vector>

#include "bearing/types.hpp"

namespace bearing::test {

struct Gltf {
  std::vector<Vec3> corners;  ///< Three to a triangle.

  void add_quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    corners.insert(corners.end(), {a, b, c, a, c, d});
  }

  [[nodiscard]] nlohmann::json json() const {
    auto all = nlohmann::json::parse(R"({
      "asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1, 2]}],
      "nodes": [{"mesh": 0}, {"name": "Start", "translation": [0, 2, 1]},
                {"name": "Target.001", "translation": [1, 3, -3]}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0}], "buffers": [{}]})");
    all["accessors"][0]["count"] = corners.size();
    all["bufferViews"][0]["byteLength"] = all["buffers"][0]["byteLength"] = data().size();
    return all;
  }

  [[nodiscard]] std::string_view data() const {
    return {reinterpret_cast<const char*>(corners.data()), corners.size() * sizeof(Vec3)};
  }

  [[nodiscard]] std::string glb(const nlohmann::json& description) const {
    std::string text = description.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
      return std::string(reinterpret_cast<const char*>(&value), 4);
    };
    return "glTF" + word(2) + word(28 + text.size() + data().size()) + word(text.size()) + "JSON" +
           text + word(data().size()) + std::string("BIN\0", 4) + std::string(data());
  }
  [[nodiscard]] std::string glb() const { return glb(json()); }
};

/// Hills 100 m square, of twice `cells` squared triangles.
inline Gltf hills(int cells) {
  const auto point = [cells](int column, int row) {
    const float x = 100 * static_cast<float>(column) / static_cast<float>(cells) - 50;
    const float z = 100 * static_cast<float>(row) / static_cast<float>(cells) - 50;
    return Vec3{x, 1.5F + 1.5F * std::sin(x / 4) * std::cos(z / 5), z};
  };
  Gltf level;
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column)
      level.add_quad(point(column, row), point(column, row + 1), point(column + 1, row + 1),
                     point(column + 1, row));
  }
  return level;
}

}  // namespace bearing::test
