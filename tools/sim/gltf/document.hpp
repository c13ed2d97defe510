// A glTF 2.0 file's description and buffers. Faults are thrown as exceptions that give the cause,
// and load_level() adds the file's name.
#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

namespace bearing::sim::gltf {

using Json = nlohmann::json;

inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";
inline constexpr const char* meshopt_extension = "EXT_meshopt_compression";
inline constexpr const char* newer_meshopt_extension = "KHR_meshopt_compression";
inline constexpr const char* instancing_extension = "EXT_mesh_gpu_instancing";

[[noreturn]] inline void refuse(const std::string& why) { throw std::invalid_argument(why); }

/// Null if it is not there.
const Json& member(const Json& object, const char* key);
const Json& extension(const Json& object, const char* name);

/// Some exporters write null, -1 or [] for what they mean to leave out.
bool has(const Json& object, const char* key);

/// An index, a count or a size in bytes.
std::size_t whole(const Json& value, const char* what);
std::size_t whole_at(const Json& object, const char* key);
std::size_t whole_at(const Json& object, const char* key, std::size_t usual);

/// `length` bytes from `offset`, which must all be there.
std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length);

class Document {
 public:
  explicit Document(const std::filesystem::path& path);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  [[nodiscard]] const Json& root() const { return root_; }

  /// An entry of one of the top lists, such as "nodes".
  [[nodiscard]] const Json& item(const char* list, std::size_t index) const;

  /// A buffer view's bytes, unpacked. A buffer is read when it is first needed.
  std::string_view view(std::size_t index);

 private:
  std::string_view buffer(std::size_t index);
  std::string_view bytes_of(const Json& range);
  std::string fetch(const std::string& uri);

  std::filesystem::path folder_;
  std::string file_;
  std::string_view binary_chunk_;
  Json root_;
  std::map<std::size_t, std::string> buffers_;
  std::map<std::size_t, std::string> unpacked_views_;
  std::size_t bytes_read_ = 0;
  std::size_t bytes_unpacked_ = 0;
};

}  // namespace bearing::sim::gltf
