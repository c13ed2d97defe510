#include "sim/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <fmt/core.h>
#include <meshoptimizer.h>

namespace bearing::sim::gltf {
namespace {

constexpr char version_1_header = '\xA1';

[[noreturn]] void refuse_packed(const char* name, const std::string& why) {
  refuse(fmt::format("a mesh compressed with {} cannot be unpacked: {}", name, why));
}

// The library asserts on sizes that the extension forbids, so they are checked first.
void require_meshopt(const char* name, bool allowed) {
  if (!allowed) refuse_packed(name, "its mode, filter, count and byteStride do not go together");
}

void undo_filter(const char* name, const std::string& filter, std::string& data,
                 std::size_t stride) {
  const std::size_t count = data.size() / stride;
  if (filter == "EXPONENTIAL") {
    meshopt_decodeFilterExp(data.data(), count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(data.data(), count, stride);
  } else if (filter == "OCTAHEDRAL" && stride <= 8) {
    meshopt_decodeFilterOct(data.data(), count, stride);
  } else if (filter == "COLOR") {
    refuse_packed(name, "the COLOR filter is not read; export it with EXT_meshopt_compression");
  } else {
    require_meshopt(name, filter == "NONE");
  }
}

}  // namespace

std::string unpack_meshopt(const char* name, const Json& packed, std::string_view bytes) {
  const std::size_t count = whole_at(packed, "count");
  const std::size_t stride = whole_at(packed, "byteStride");
  const std::string mode = packed.at("mode");
  auto* decode = meshopt_decodeVertexBuffer;
  if (mode == "ATTRIBUTES") {
    require_meshopt(name, stride > 0 && stride <= 256 && stride % 4 == 0);
  } else {
    require_meshopt(name, (stride == 2 || stride == 4) &&
                              (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0)));
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  }
  std::string data(count * stride, '\0');
  if (decode(data.data(), count, stride, reinterpret_cast<const unsigned char*>(bytes.data()),
             bytes.size()) != 0) {
    const bool version_1 = mode == "ATTRIBUTES" && bytes.starts_with(version_1_header);
    refuse_packed(
        name, version_1 ? "it uses version 1 of the vertex codec, which this build's meshoptimizer "
                          "cannot read; export it with version 0, or with EXT_meshopt_compression"
                        : "its data is damaged");
  }
  if (mode == "ATTRIBUTES") undo_filter(name, packed.value("filter", "NONE"), data, stride);
  return data;
}

Shape unpack_draco(const Json& packed, std::string_view bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) refuse_packed(draco_extension, decoded.status().error_msg_string());
  draco::Mesh& mesh = *decoded.value();
  const int id = mesh.GetAttributeIdByUniqueId(
      static_cast<std::uint32_t>(whole_at(member(packed, "attributes"), "POSITION")));
  if (id < 0) refuse_packed(draco_extension, "it has no positions");
  draco::PointAttribute* positions = mesh.attribute(id);
  positions->set_normalized(false);
  check_size(mesh.num_faces(), mesh.num_points());

  Shape shape;
  for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
    const draco::AttributeValueIndex value = positions->mapped_index(point);
    if (value.value() >= positions->size() ||
        !positions->ConvertValue<float>(value, 3, &shape.points.emplace_back().x))
      refuse_packed(draco_extension, "its positions are damaged");
  }
  for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh.face(face)) shape.corners.push_back(corner.value());
  }
  return shape;
}

}  // namespace bearing::sim::gltf
