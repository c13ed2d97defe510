// The triangles of one part of a mesh, in the mesh's own space.
#pragma once

#include <glm/vec4.hpp>
#include <vector>

#include "sim/gltf/document.hpp"

namespace bearing::sim::gltf {

struct Shape {
  std::vector<glm::vec4> points;
  std::vector<std::uint32_t> corners;  ///< Three to a triangle, anticlockwise from the front.
};

/// Refuses more than a level may have.
void check_size(std::size_t triangles, std::size_t vertices);

/// Points and lines give an empty one.
Shape read_shape(Document& document, const Json& primitive);

}  // namespace bearing::sim::gltf
