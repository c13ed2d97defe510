#include "sim/gltf/accessor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <limits>

#include "sim/gltf/shape.hpp"

namespace bearing::sim::gltf {
namespace {

// Calls `use` with a value of the type that a componentType stands for.
template <class Use>
void with_component(const Json& owner, Use use) {
  switch (whole_at(owner, "componentType")) {
    case 5120: return use(std::int8_t{});
    case 5121: return use(std::uint8_t{});
    case 5122: return use(std::int16_t{});
    case 5123: return use(std::uint16_t{});
    case 5124: return use(std::int32_t{});
    case 5125: return use(std::uint32_t{});
    case 5126: return use(float{});
    default: refuse("an accessor's componentType is not one of glTF's");
  }
}

// Gives `store` the element, the place in it and the value of each number at `source`, which has a
// bufferView and a byteOffset. `format` has the componentType.
template <class Store>
void read_numbers(Document& document, const Json& source, const Json& format, std::size_t count,
                  std::size_t width, Store store) {
  if (count == 0) return;
  const std::size_t view = whole_at(source, "bufferView");
  with_component(format, [&]<class T>(T number) {
    const std::size_t size = width * sizeof(T);
    const std::size_t given = whole_at(document.item("bufferViews", view), "byteStride", 0);
    const std::size_t stride = given != 0 ? given : size;
    const std::string_view bytes =
        slice(document.view(view), whole_at(source, "byteOffset", 0), (count - 1) * stride + size);
    for (std::size_t element = 0; element < count; ++element) {
      for (std::size_t part = 0; part < width; ++part) {
        std::memcpy(&number, bytes.data() + element * stride + part * sizeof(T), sizeof(T));
        store(element, part, static_cast<double>(number));
      }
    }
  });
}

std::uint32_t as_index(double value) {
  if (!(value >= 0 && value <= UINT32_MAX) || value != std::floor(value))
    refuse("an index is not a whole number from 0 up");
  return static_cast<std::uint32_t>(value);
}

// With no buffer view the elements are 0. The sparse ones are then laid over them.
template <class Element, class Store>
std::vector<Element> read_elements(Document& document, const Json& accessor, std::size_t width,
                                   Store store) {
  const std::string type = width == 1 ? "SCALAR" : fmt::format("VEC{}", width);
  if (member(accessor, "type") != type) refuse("an accessor that must be " + type + " is not");
  const std::size_t count = whole_at(accessor, "count");
  check_size(0, count);
  std::vector<Element> elements(count, Element(0));
  if (has(accessor, "bufferView")) {
    read_numbers(
        document, accessor, accessor, count, width,
        [&](std::size_t at, std::size_t part, double value) { store(elements[at], part, value); });
  }
  const Json& sparse = member(accessor, "sparse");
  if (sparse.is_null()) return elements;

  std::vector<std::uint32_t> places;
  const std::size_t changed = whole_at(sparse, "count");
  const Json& indices = member(sparse, "indices");
  read_numbers(document, indices, indices, changed, 1, [&](std::size_t, std::size_t, double value) {
    if (places.size() == count || places.emplace_back(as_index(value)) >= count)
      refuse("a sparse accessor changes an element that is not there");
  });
  read_numbers(document, member(sparse, "values"), accessor, changed, width,
               [&](std::size_t at, std::size_t part, double value) {
                 store(elements[places[at]], part, value);
               });
  return elements;
}

}  // namespace

float full_scale(const Json& accessor) {
  float scale = 1;
  with_component(accessor, [&]<class T>(T) {
    if (std::is_integral_v<T> && member(accessor, "normalized") == true)
      scale = static_cast<float>(std::numeric_limits<T>::max());
  });
  return scale;
}

std::vector<glm::vec4> read_vectors(Document& document, const Json& accessor, int width) {
  const float scale = full_scale(accessor);
  return read_elements<glm::vec4>(document, accessor, static_cast<std::size_t>(width),
                                  [scale](glm::vec4& vector, std::size_t part, double value) {
                                    vector[static_cast<int>(part)] =
                                        unscaled(static_cast<float>(value), scale);
                                  });
}

std::vector<std::uint32_t> read_indices(Document& document, const Json& accessor) {
  return read_elements<std::uint32_t>(
      document, accessor, 1,
      [](std::uint32_t& index, std::size_t, double value) { index = as_index(value); });
}

}  // namespace bearing::sim::gltf
