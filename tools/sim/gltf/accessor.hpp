// An accessor's numbers, whether they are stored as floats, quantized or sparse.
#pragma once

#include <algorithm>
#include <glm/vec4.hpp>
#include <vector>

#include "sim/gltf/document.hpp"

namespace bearing::sim::gltf {

/// Each of the `width` numbers that are asked for, with the rest 0.
std::vector<glm::vec4> read_vectors(Document& document, const Json& accessor, int width);

std::vector<std::uint32_t> read_indices(Document& document, const Json& accessor);

/// What a stored number is divided by: 1, unless the accessor is normalized.
float full_scale(const Json& accessor);

inline float unscaled(float stored, float scale) {
  return scale == 1 ? stored : std::max(stored / scale, -1.0F);
}

}  // namespace bearing::sim::gltf
