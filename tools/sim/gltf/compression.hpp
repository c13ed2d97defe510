// The two ways in which glTF meshes are compressed. Each takes its extension's object and the bytes
// that it points to.
#pragma once

#include "sim/gltf/shape.hpp"

namespace bearing::sim::gltf {

std::string unpack_meshopt(const Json& packed, std::string_view bytes);

Shape unpack_draco(const Json& packed, std::string_view bytes);

}  // namespace bearing::sim::gltf
