// The two ways in which glTF meshes are compressed. Each takes its extension's object and the bytes
// that it points to.
#pragma once

#include "sim/gltf/shape.hpp"

namespace bearing::sim::gltf {

/// `name` is the extension's, for messages.
std::string unpack_meshopt(const char* name, const Json& packed, std::string_view bytes);

/// The positions are as they are stored, since it is their accessor that says if they are
/// normalized.
Shape unpack_draco(const Json& packed, std::string_view bytes);

}  // namespace bearing::sim::gltf
