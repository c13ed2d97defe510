// Walks a glTF scene's nodes, and puts their meshes and markers in world space.
#pragma once

#include "sim/level.hpp"

namespace bearing::sim::gltf {

/// Throws a std::exception that gives the cause.
Level read_scene(const std::filesystem::path& path, const Progress& progress);

}  // namespace bearing::sim::gltf
