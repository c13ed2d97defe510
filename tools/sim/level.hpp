// A designer's meshes, from glTF.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "bearing/types.hpp"

namespace bearing::sim {

inline constexpr std::size_t most_triangles = 2'000'000;

/// Called with what is being done, and the share of the whole load that is behind.
using Progress = std::function<void(const char* doing, float done)>;

struct LevelVertex {
  Vec3 position;
  std::array<std::uint8_t, 4> color;  ///< Linear.
};

struct Level {
  std::vector<LevelVertex> vertices;  ///< In world space.
  std::vector<std::uint32_t> indices;
  std::optional<Vec3> start;  ///< A node named "start", or else a place to stand on the level.
  std::vector<Vec3> targets;  ///< Nodes with no mesh whose names begin with "target".
};

/// Throws files::BadInput.
Level load_level(const std::filesystem::path& path, const Progress& progress = {});

}  // namespace bearing::sim
