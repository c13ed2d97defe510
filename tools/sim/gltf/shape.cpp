#include "sim/gltf/shape.hpp"

#include <numeric>

#include "sim/gltf/accessor.hpp"
#include "sim/gltf/compression.hpp"
#include "sim/level.hpp"

namespace bearing::sim::gltf {
namespace {

enum Mode : std::size_t { list = 4, strip = 5, fan = 6 };

std::vector<std::uint32_t> as_list(std::vector<std::uint32_t> corners, std::size_t mode) {
  if (mode == Mode::list) {
    corners.resize(corners.size() / 3 * 3);
    return corners;
  }
  std::vector<std::uint32_t> all;
  for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
    const std::size_t odd = mode == Mode::strip ? i % 2 : 0;
    all.insert(all.end(),
               {corners[mode == Mode::fan ? 0 : i], corners[i + 1 + odd], corners[i + 2 - odd]});
  }
  return all;
}

}  // namespace

void check_size(std::size_t triangles, std::size_t vertices) {
  if (triangles > most_triangles || vertices > 3 * most_triangles)
    refuse("it has more than the limit of 2,000,000 triangles or 6,000,000 vertices");
}

Shape read_shape(Document& document, const Json& primitive) {
  const Json& attributes = member(primitive, "attributes");
  const std::size_t mode = whole_at(primitive, "mode", Mode::list);
  if (!attributes.contains("POSITION") || mode < Mode::list || mode > Mode::fan) return {};
  const Json& positions = document.item("accessors", whole_at(attributes, "POSITION"));

  Shape shape;
  if (const Json& packed = extension(primitive, draco_extension); !packed.is_null()) {
    shape = unpack_draco(packed, document.view(whole_at(packed, "bufferView")));
    const float scale = full_scale(positions);
    for (glm::vec4& point : shape.points)
      point = {unscaled(point.x, scale), unscaled(point.y, scale), unscaled(point.z, scale), 0};
  } else {
    shape.points = read_vectors(document, positions, 3);
    if (has(primitive, "indices")) {
      shape.corners =
          read_indices(document, document.item("accessors", whole_at(primitive, "indices")));
    } else {
      shape.corners.resize(shape.points.size());
      std::iota(shape.corners.begin(), shape.corners.end(), 0U);
    }
    shape.corners = as_list(std::move(shape.corners), mode);
  }
  for (const std::uint32_t corner : shape.corners) {
    if (corner >= shape.points.size()) refuse("a triangle refers to a vertex that is not there");
  }
  return shape;
}

}  // namespace bearing::sim::gltf
