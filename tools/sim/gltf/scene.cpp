#include "sim/gltf/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "sim/geometry.hpp"
#include "sim/gltf/accessor.hpp"
#include "sim/gltf/shape.hpp"

namespace bearing::sim::gltf {
namespace {

constexpr double farthest_vertex = 1e6;

glm::dmat4 composed(const glm::dvec3& translation, const glm::dvec4& q, const glm::dvec3& scale) {
  return glm::scale(
      glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(glm::dquat(q.w, q.x, q.y, q.z)),
      scale);
}

template <class T>
T numbers_at(const Json& object, const char* key, T value) {
  const Json& given = member(object, key);
  if (!has(object, key)) return value;
  constexpr std::size_t count = sizeof(T) / sizeof(double);
  if (!given.is_array() || given.size() != count)
    refuse(fmt::format("a {} is not {} numbers", key, count));
  std::ranges::copy(given.get<std::array<double, count>>(), glm::value_ptr(value));
  return value;
}

glm::dmat4 local_transform(const Json& node) {
  return numbers_at(node, "matrix",
                    composed(numbers_at(node, "translation", glm::dvec3(0)),
                             numbers_at(node, "rotation", glm::dvec4(0, 0, 0, 1)),
                             numbers_at(node, "scale", glm::dvec3(1))));
}

// Where a node's mesh stands within the node: once, unless it is instanced.
class Instances {
 public:
  Instances(Document& document, const Json& node) {
    const Json& attributes = member(extension(node, instancing_extension), "attributes");
    if (attributes.empty()) return;
    count_ = whole_at(document.item("accessors", whole(attributes.front(), "attributes")), "count");
    const auto read = [&](const char* key, int width) -> std::vector<glm::vec4> {
      if (!attributes.contains(key)) return {};
      const Json& accessor = document.item("accessors", whole_at(attributes, key));
      if (whole_at(accessor, "count") != count_)
        refuse(fmt::format("a node's {} attributes differ in count", instancing_extension));
      return read_vectors(document, accessor, width);
    };
    translations_ = read("TRANSLATION", 3);
    rotations_ = read("ROTATION", 4);
    scales_ = read("SCALE", 3);
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  [[nodiscard]] glm::dmat4 transform(std::size_t i) const {
    // A quantized rotation is not quite of unit length.
    return composed(
        translations_.empty() ? glm::vec4(0) : translations_[i],
        rotations_.empty() ? glm::dvec4(0, 0, 0, 1) : glm::normalize(glm::dvec4(rotations_[i])),
        scales_.empty() ? glm::vec4(1) : scales_[i]);
  }

 private:
  std::size_t count_ = 1;
  std::vector<glm::vec4> translations_;
  std::vector<glm::vec4> rotations_;
  std::vector<glm::vec4> scales_;
};

Vec3 placed(const glm::dmat4& transform, const glm::dvec3& point) {
  const glm::dvec3 world(transform * glm::dvec4(point, 1));
  if (!(glm::length(world) <= farthest_vertex))
    refuse("a point is not finite, or is over 1,000 km from the origin");
  return narrow(world);
}

using Color = decltype(LevelVertex::color);

Color color_of(const Document& document, const Json& primitive) {
  Color color{110, 115, 125, 255};
  if (!has(primitive, "material")) return color;
  const Json& material = document.item("materials", whole_at(primitive, "material"));
  const Json& factor = member(member(material, "pbrMetallicRoughness"), "baseColorFactor");
  for (std::size_t i = 0; i < 3; ++i) {
    const double share = i < factor.size() ? factor.at(i).get<double>() : 1;
    color[i] = static_cast<std::uint8_t>(std::clamp(share, 0.0, 0.7) * 255);
  }
  return color;
}

void add_shape(const Shape& shape, const glm::dmat4& transform, Color color, Level& level) {
  const auto base = static_cast<std::uint32_t>(level.vertices.size());
  for (const glm::vec4& point : shape.points)
    level.vertices.push_back({placed(transform, point), color});
  const std::size_t mirrored = glm::determinant(transform) < 0 ? 1 : 0;
  for (std::size_t i = 0; i < shape.corners.size(); i += 3) {
    for (const std::size_t corner : {i, i + 1 + mirrored, i + 2 - mirrored})
      level.indices.push_back(base + shape.corners[corner]);
  }
}

void add_mesh(Document& document, const Json& node, const glm::dmat4& transform, Level& level,
              std::size_t& parts) {
  const Json& primitives = member(document.item("meshes", whole_at(node, "mesh")), "primitives");
  if (primitives.empty()) return;
  const Instances instances(document, node);
  if (instances.count() == 0) return;
  parts += primitives.size() * instances.count();
  if (parts > most_triangles) refuse("it has more than the limit of 2,000,000 mesh parts");
  for (const Json& primitive : primitives) {
    const Shape shape = read_shape(document, primitive);
    check_size((level.indices.size() + instances.count() * shape.corners.size()) / 3,
               level.vertices.size() + instances.count() * shape.points.size());
    const Color color = color_of(document, primitive);
    for (std::size_t i = 0; i < instances.count(); ++i)
      add_shape(shape, transform * instances.transform(i), color, level);
  }
}

void add_marker(const Json& node, const glm::dmat4& transform, Level& level) {
  std::string name = member(node, "name").is_string() ? node.value("name", "") : "";
  std::ranges::transform(name, name.begin(),
                         [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
  if (name == "start") level.start = placed(transform, {});
  if (!has(node, "mesh") && name.starts_with("target"))
    level.targets.push_back(placed(transform, {}));
}

}  // namespace

Level read_scene(const std::filesystem::path& path, const Progress& progress) try {
  Document document(path);
  const Json& root = document.root();
  if (member(root, "scenes").empty()) refuse("it has no scene");
  std::vector<std::pair<std::size_t, glm::dmat4>> waiting;
  for (const Json& top : member(document.item("scenes", whole_at(root, "scene", 0)), "nodes"))
    waiting.emplace_back(whole(top, "nodes"), 1);

  Level level;
  std::vector<bool> seen(member(root, "nodes").size());
  std::size_t parts = 0;
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    const std::size_t index = waiting[next].first;
    const Json& node = document.item("nodes", index);
    if (seen[index]) refuse(fmt::format("node {} has two parents or is its own ancestor", index));
    seen[index] = true;
    const glm::dmat4 transform = waiting[next].second * local_transform(node);
    for (const Json& child : member(node, "children"))
      waiting.emplace_back(whole(child, "children"), transform);

    add_marker(node, transform, level);
    if (!has(node, "mesh")) continue;
    add_mesh(document, node, transform, level, parts);
    if (progress)
      progress("Placing meshes",
               0.2F + 0.2F * static_cast<float>(next) / static_cast<float>(seen.size()));
  }
  if (level.indices.empty()) refuse("its scene has no triangles");
  return level;
} catch (const Json::exception& error) {
  // The library's message starts with its own number for the fault, in brackets.
  const std::string message = error.what();
  refuse("it is not valid glTF:" + message.substr(message.find(']') + 1));
}

}  // namespace bearing::sim::gltf
