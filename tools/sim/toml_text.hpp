// Values as TOML that reads back exactly.
#pragma once

#include <concepts>
#include <span>

#include "toml_reader.hpp"

namespace bearing::sim {

inline std::string toml_text(float value) { return files::number_text(value); }
inline std::string toml_text(double value) { return files::number_text(value); }
inline std::string toml_text(bool value) { return value ? "true" : "false"; }
inline std::string toml_text(std::integral auto value) { return std::to_string(value); }
inline std::string toml_text(std::string_view value) { return files::quoted(value); }
inline std::string toml_text(Vec2 v) { return "[" + toml_text(v.x) + ", " + toml_text(v.y) + "]"; }

inline std::string toml_text(Vec3 v) {
  return "[" + toml_text(v.x) + ", " + toml_text(v.y) + ", " + toml_text(v.z) + "]";
}

template <class T>
std::string toml_text(std::span<const T> items) {
  std::string list;
  for (const T& item : items) list += (list.empty() ? "" : ", ") + toml_text(item);
  return "[" + list + "]";
}

}  // namespace bearing::sim
