#include "sim/level.hpp"

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "files.hpp"
#include "sim/geometry.hpp"

namespace bearing::sim {
namespace {

constexpr std::size_t largest_level = 128 * files::mebibyte;
constexpr std::size_t most_json_values = 1'000'000;
constexpr int deepest_json = 64;
constexpr double farthest_vertex = 1e6;

[[noreturn]] void refuse(const std::string& why) { throw std::invalid_argument(why); }

// tinygltf walks JSON by recursion and holds all of it twice over, so its shape is measured first.
void check_json(std::string_view json) {
  int depth = 0;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char letter = json[i];
    if (in_string && letter == '\\') ++i;
    if (letter == '"') in_string = !in_string;
    if (in_string) continue;
    const bool opens = letter == '[' || letter == '{';
    depth += int{opens} - int{letter == ']' || letter == '}'};
    if (depth > deepest_json) refuse("its JSON is nested more than 64 deep");
    if ((opens || letter == ',') && ++values > most_json_values)
      refuse("its JSON has more than 1,000,000 values");
  }
}

tinygltf::Model parse(const std::filesystem::path& path) {
  const std::string bytes = files::read_file(path, largest_level);
  if (bytes.empty()) refuse("the file is empty");
  const bool binary = bytes.starts_with("glTF");
  std::uint32_t json_size = 0;
  if (binary && bytes.size() < 20) refuse("the file is cut short");
  if (binary) std::memcpy(&json_size, bytes.data() + 12, 4);
  check_json(binary ? std::string_view(bytes).substr(20, json_size) : bytes);

  // Only shapes and plain colours are used, so images are not decoded and need not be there.
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader([](auto...) { return true; }, nullptr);
  std::size_t room = largest_level - bytes.size();
  tinygltf::FsCallbacks disk{};
  disk.FileExists = &tinygltf::FileExists;
  disk.ExpandFilePath = [](const std::string& name, void*) { return name; };
  disk.ReadWholeFile = [](std::vector<unsigned char>* out, std::string* error,
                          const std::string& name, void* left) {
    std::error_code failed;
    const auto size = std::filesystem::file_size(files::path_from_utf8(name), failed);
    auto& budget = *static_cast<std::size_t*>(left);
    if (failed || size > budget) {
      *error +=
          failed ? failed.message() : "the level's files are together over the limit of 128 MiB";
      return false;
    }
    budget -= size;
    return tinygltf::ReadWholeFile(out, error, name, nullptr);
  };
  [](auto& callbacks) {
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
      callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& name,
                                        void*) {
        std::error_code failed;
        *size = std::filesystem::file_size(files::path_from_utf8(name), failed);
        return !failed;
      };
    }
  }(disk);
  disk.WriteWholeFile = &tinygltf::WriteWholeFile;
  disk.user_data = &room;
  loader.SetFsCallbacks(disk);

  tinygltf::Model model;
  std::string error;
  std::string warning;
  const std::string folder = files::display(path.parent_path());
  const auto size = static_cast<unsigned>(bytes.size());
  const bool loaded =
      binary ? loader.LoadBinaryFromMemory(&model, &error, &warning,
                                           reinterpret_cast<const unsigned char*>(bytes.data()),
                                           size, folder)
             : loader.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, folder);
  if (!loaded)
    refuse("it is not valid glTF: " +
           files::printable(error.substr(0, std::min<std::size_t>(error.find('\n'), 300))));
  for (const std::string& needed : model.extensionsRequired) {
    if (needed.find("compression") != std::string::npos || needed == "KHR_mesh_quantization") {
      refuse("it needs " + files::printable(needed) + "; export it without mesh compression");
    }
  }
  return model;
}

template <class T>
const T& item(const std::vector<T>& list, int index, const char* what) {
  if (index < 0 || index >= std::ssize(list))
    refuse(fmt::format("it refers to {} {}, which is not there", what, index));
  return list[static_cast<std::size_t>(index)];
}

// An accessor's elements, checked against their buffer.
class Elements {
 public:
  Elements(const tinygltf::Model& model, const tinygltf::Accessor& accessor, std::size_t size)
      : count_(accessor.count), size_(size) {
    if (accessor.sparse.isSparse) refuse("it has a sparse accessor for a mesh; export it without");
    const auto& view = item(model.bufferViews, accessor.bufferView, "buffer view");
    const auto& data = item(model.buffers, view.buffer, "buffer").data;
    stride_ = view.byteStride != 0 ? view.byteStride : size;
    const bool fits =
        view.byteOffset <= data.size() && view.byteLength <= data.size() - view.byteOffset &&
        accessor.byteOffset <= view.byteLength && count_ <= view.byteLength && stride_ <= 256 &&
        (count_ == 0 || (count_ - 1) * stride_ + size <= view.byteLength - accessor.byteOffset);
    if (!fits) refuse("a mesh runs past the end of its buffer");
    first_ = data.data() + view.byteOffset + accessor.byteOffset;
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  template <class T>
  [[nodiscard]] T at(std::size_t index) const {
    T value{};
    std::memcpy(&value, first_ + index * stride_, size_);
    return value;
  }

 private:
  const unsigned char* first_ = nullptr;
  std::size_t count_;
  std::size_t size_;
  std::size_t stride_ = 0;
};

glm::dmat4 local_transform(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 transform(1);
  if (node.translation.size() == 3)
    transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
  if (const auto& q = node.rotation; q.size() == 4)
    transform *= glm::mat4_cast(glm::dquat(q[3], q[0], q[1], q[2]));
  if (node.scale.size() == 3) transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
  return transform;
}

Vec3 placed(const glm::dmat4& transform, Vec3 point) {
  const glm::dvec3 world(transform * glm::dvec4(wide(point), 1));
  if (!(glm::length(world) <= farthest_vertex))
    refuse("a point is not finite, or is over 1,000 km from the origin");
  return narrow(world);
}

std::array<std::uint8_t, 4> color_of(const tinygltf::Model& model, int material) {
  std::array<std::uint8_t, 4> color{110, 115, 125, 255};
  if (material < 0) return color;
  const auto& factor =
      item(model.materials, material, "material").pbrMetallicRoughness.baseColorFactor;
  for (std::size_t i = 0; i < std::min<std::size_t>(3, factor.size()); ++i)
    color[i] = static_cast<std::uint8_t>(std::clamp(factor[i], 0.0, 0.7) * 255);
  return color;
}

std::optional<Elements> indices_of(const tinygltf::Model& model, const tinygltf::Primitive& part) {
  if (part.indices < 0) return std::nullopt;
  const auto& accessor = item(model.accessors, part.indices, "accessor");
  const int size =
      tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType));
  if (size < 1 || size > 4 || accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT)
    refuse("a mesh's indices are not whole numbers");
  return Elements(model, accessor, static_cast<std::size_t>(size));
}

void add_part(const tinygltf::Model& model, const tinygltf::Primitive& part,
              const glm::dmat4& transform, Level& level) {
  const auto attribute = part.attributes.find("POSITION");
  if (attribute == part.attributes.end() || part.mode < TINYGLTF_MODE_TRIANGLES ||
      part.mode > TINYGLTF_MODE_TRIANGLE_FAN)
    return;
  const auto& accessor = item(model.accessors, attribute->second, "accessor");
  if (accessor.componentType != TINYGLTF_COMPONENT_TYPE_FLOAT ||
      accessor.type != TINYGLTF_TYPE_VEC3)
    refuse("a mesh's positions are not three floats each");
  const Elements positions(model, accessor, sizeof(Vec3));
  const std::optional<Elements> indices = indices_of(model, part);
  const std::size_t corners = indices ? indices->count() : positions.count();
  const bool list = part.mode == TINYGLTF_MODE_TRIANGLES;
  const std::size_t triangles = list ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
  const std::size_t base = level.vertices.size();
  if (level.indices.size() / 3 + triangles > most_triangles ||
      base + positions.count() > 3 * most_triangles) {
    refuse("it has more than the limit of 2,000,000 triangles or 6,000,000 vertices");
  }

  const auto color = color_of(model, part.material);
  for (std::size_t i = 0; i < positions.count(); ++i)
    level.vertices.push_back({placed(transform, positions.at<Vec3>(i)), color});
  for (std::size_t i = 0; i < triangles; ++i) {
    const std::size_t first = list ? 3 * i : i;
    for (const std::size_t corner :
         {part.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first, first + 1, first + 2}) {
      const std::size_t index = indices ? indices->at<std::uint32_t>(corner) : corner;
      if (index >= positions.count()) refuse("a triangle refers to a vertex that is not there");
      level.indices.push_back(static_cast<std::uint32_t>(base + index));
    }
  }
}

Level gather(const tinygltf::Model& model, const Progress& progress) {
  if (model.scenes.empty()) refuse("it has no scene");
  std::vector<std::pair<int, glm::dmat4>> waiting;
  for (const int root : item(model.scenes, std::max(model.defaultScene, 0), "scene").nodes)
    waiting.emplace_back(root, 1);

  Level level;
  std::vector<bool> seen(model.nodes.size());
  std::size_t parts = 0;
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    const int index = waiting[next].first;
    const tinygltf::Node& node = item(model.nodes, index, "node");
    if (seen[static_cast<std::size_t>(index)])
      refuse(fmt::format("node {} has two parents or is its own ancestor", index));
    seen[static_cast<std::size_t>(index)] = true;
    const glm::dmat4 transform = waiting[next].second * local_transform(node);
    for (const int child : node.children) waiting.emplace_back(child, transform);

    std::string name = node.name;
    std::transform(name.begin(), name.end(), name.begin(),
                   [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    if (name == "start") level.start = placed(transform, {});
    if (node.mesh < 0 && name.starts_with("target")) level.targets.push_back(placed(transform, {}));
    if (node.mesh < 0) continue;
    for (const auto& part : item(model.meshes, node.mesh, "mesh").primitives) {
      if (++parts > most_triangles) refuse("it has more than the limit of 2,000,000 mesh parts");
      add_part(model, part, transform, level);
    }
    if (progress)
      progress("Placing meshes",
               0.2F + 0.2F * static_cast<float>(next) / static_cast<float>(seen.size()));
  }
  if (level.indices.empty()) refuse("its scene has no triangles");
  return level;
}

}  // namespace

Level load_level(const std::filesystem::path& path, const Progress& progress) {
  try {
    if (progress) progress("Reading the level", 0);
    return gather(parse(path), progress);
  } catch (const files::BadInput&) {
    throw;
  } catch (const std::exception& error) {
    throw files::BadInput(files::display(path) + ": cannot be used as a level: " + error.what());
  }
}

}  // namespace bearing::sim
