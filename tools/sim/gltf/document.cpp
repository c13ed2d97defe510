#include "sim/gltf/document.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "files.hpp"
#include "sim/gltf/compression.hpp"

namespace bearing::sim::gltf {
namespace {

constexpr std::size_t largest_level = 128 * files::mebibyte;
constexpr std::size_t largest_unpacked = 256 * files::mebibyte;
constexpr std::ptrdiff_t most_json_values = 2'000'000;

std::string shown(const std::string& text) { return files::printable(text.substr(0, 200)); }

[[noreturn]] void refuse_version(const std::string& version) {
  refuse("it is glTF " + shown(version) + "; export it as glTF 2.0");
}

std::size_t word_at(std::string_view bytes, std::size_t offset) {
  if (bytes.size() < offset + 4) refuse("the file is cut short");
  std::uint32_t word = 0;
  std::memcpy(&word, bytes.data() + offset, 4);
  return word;
}

// Takes a .glb file's next chunk off the front.
std::string_view take_chunk(std::string_view& rest) {
  const std::size_t size = word_at(rest, 0);
  if (rest.size() < 8 + size) refuse("the file is cut short");
  const std::string_view chunk = rest.substr(8, size);
  rest.remove_prefix(8 + size);
  return chunk;
}

Json parse_description(std::string_view text) {
  // A value takes many times more memory than text, so they are counted before any is made.
  const auto starts_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
  if (std::ranges::count_if(text, starts_value) > most_json_values)
    refuse("its JSON has more than 2,000,000 values");
  return Json::parse(text);
}

void check_version(const Json& root) {
  // Version 1 did not have to give its number, but kept scenes by name.
  if (member(root, "scenes").is_object()) refuse_version("1.0");
  const Json& asset = member(root, "asset");
  if (!member(asset, "version").is_string()) refuse("it is not glTF: it has no asset.version");
  if (const std::string version = asset["version"]; !version.starts_with('2'))
    refuse_version(version);
  if (const Json& least = member(asset, "minVersion"); least.is_string() && least > "2.0")
    refuse_version(least);
}

// Those that change only how a surface looks or is lit cannot move a triangle.
bool is_understood(std::string_view name) {
  return name == draco_extension || name == meshopt_extension || name == newer_meshopt_extension ||
         name == instancing_extension || name == "KHR_mesh_quantization" ||
         name == "KHR_lights_punctual" || name.starts_with("KHR_materials_") ||
         name.starts_with("KHR_texture_") || name.starts_with("EXT_texture_");
}

}  // namespace

const Json& member(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

const Json& extension(const Json& object, const char* name) {
  return member(member(object, "extensions"), name);
}

bool has(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return !value.empty() && value != -1;
}

std::size_t whole(const Json& value, const char* what) {
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number > INT32_MAX || number != std::floor(number))
    refuse(fmt::format("one \"{}\" is missing, or is not a whole number from 0 to {}", what,
                       INT32_MAX));
  return static_cast<std::size_t>(number);
}

std::size_t whole_at(const Json& object, const char* key) {
  return whole(member(object, key), key);
}

std::size_t whole_at(const Json& object, const char* key, std::size_t usual) {
  return has(object, key) ? whole_at(object, key) : usual;
}

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length) {
  if (offset > bytes.size() || length > bytes.size() - offset)
    refuse("a mesh runs past the end of its buffer");
  return bytes.substr(offset, length);
}

Document::Document(const std::filesystem::path& path)
    : folder_(path.parent_path()),
      file_(files::read_file(path, largest_level)),
      bytes_read_(file_.size()) {
  if (file_.empty()) refuse("the file is empty");
  std::string_view description = file_;
  if (file_.starts_with("glTF")) {
    if (word_at(file_, 4) != 2) refuse_version(fmt::format("{}.0", word_at(file_, 4)));
    const std::size_t length = word_at(file_, 8);
    if (length < 12 || length > file_.size()) refuse("the file is cut short");
    std::string_view rest = description.substr(12, length - 12);
    description = take_chunk(rest);
    if (!rest.empty()) binary_chunk_ = take_chunk(rest);
  }
  root_ = parse_description(description);
  check_version(root_);
  for (const std::string name : member(root_, "extensionsRequired")) {
    if (!is_understood(name))
      refuse("it needs the extension " + shown(name) + ", which is not read; export it without");
  }
}

const Json& Document::item(const char* list, std::size_t index) const {
  const Json& items = member(root_, list);
  if (!items.is_array() || index >= items.size() || !items[index].is_object())
    refuse(fmt::format("it refers to {}[{}], which is not there", list, index));
  return items[index];
}

std::string Document::fetch(const std::string& uri) {
  if (uri.starts_with("data:")) {
    std::string bytes = uri.substr(uri.find(',') + 1);
    gsize size = 0;
    if (bytes.size() > 1) g_base64_decode_inplace(bytes.data(), &size);
    bytes.resize(size);
    return bytes;
  }
  const std::unique_ptr<char, void (*)(void*)> name(g_uri_unescape_string(uri.c_str(), nullptr),
                                                    g_free);
  if (!name) refuse("the buffer " + shown(uri) + " has a stray %, which must be written %25");
  std::filesystem::path path = folder_ / files::path_from_utf8(name.get());
  // Some exporters write a space as +, and 0.1.0 opened their levels.
  const auto spaced = folder_ / files::path_from_utf8(g_strdelimit(name.get(), "+", ' '));
  if (!std::filesystem::exists(path) && std::filesystem::exists(spaced)) path = spaced;
  if (!std::filesystem::is_regular_file(path))
    refuse("its buffer " + shown(files::display(path)) + " is missing");
  bytes_read_ += std::filesystem::file_size(path);
  if (bytes_read_ > largest_level) refuse("its files are together over the limit of 128 MiB");
  return files::read_file(path, largest_level);
}

std::string_view Document::buffer(std::size_t index) {
  const Json& uri = member(item("buffers", index), "uri");
  if (uri.is_null() || (uri.is_string() && uri.get_ref<const std::string&>().empty())) {
    if (index != 0 || binary_chunk_.empty()) refuse(fmt::format("buffers[{}] has no uri", index));
    return binary_chunk_;
  }
  if (!buffers_.contains(index)) buffers_[index] = fetch(uri.get_ref<const std::string&>());
  return buffers_[index];
}

std::string_view Document::bytes_of(const Json& range) {
  return slice(buffer(whole_at(range, "buffer")), whole_at(range, "byteOffset", 0),
               whole_at(range, "byteLength"));
}

std::string_view Document::view(std::size_t index) {
  const Json& plain = item("bufferViews", index);
  // A file that does not require the newer extension also holds plain data, which is always read.
  const Json& required = member(root_, "extensionsRequired");
  const bool newer =
      !extension(plain, newer_meshopt_extension).is_null() &&
      std::find(required.begin(), required.end(), newer_meshopt_extension) != required.end();
  const char* name = newer ? newer_meshopt_extension : meshopt_extension;
  const Json& packed = extension(plain, name);
  if (packed.is_null()) return bytes_of(plain);
  if (!unpacked_views_.contains(index)) {
    bytes_unpacked_ += whole_at(packed, "count") * whole_at(packed, "byteStride");
    if (bytes_unpacked_ > largest_unpacked) refuse("it unpacks to over the limit of 256 MiB");
    unpacked_views_[index] = unpack_meshopt(name, packed, bytes_of(packed));
  }
  return unpacked_views_[index];
}

}  // namespace bearing::sim::gltf
