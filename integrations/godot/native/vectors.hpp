// Godot's vectors and transforms.
#pragma once

#include <array>
#include <cmath>

#include "bearing.h"

inline brg_vec3 operator+(brg_vec3 a, brg_vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline brg_vec3 operator-(brg_vec3 a, brg_vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline brg_vec3 operator*(brg_vec3 a, float by) { return {a.x * by, a.y * by, a.z * by}; }
inline bool operator==(brg_vec3 a, brg_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

namespace bearing::godot {

inline brg_vec3 plus(brg_vec3 start, brg_vec3 way, float share) { return start + way * share; }
inline float dot(brg_vec3 a, brg_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline float length(brg_vec3 way) { return std::sqrt(dot(way, way)); }
inline bool is_zero(brg_vec3 way) { return way == brg_vec3{}; }
inline brg_vec3 unit(brg_vec3 way) { return length(way) > 0 ? way * (1 / length(way)) : way; }
inline brg_vec3 along(brg_vec3 way, brg_vec3 axis) { return axis * dot(way, axis); }
inline brg_vec3 cross(brg_vec3 a, brg_vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

struct Basis {
  static Basis of_axes(brg_vec3 x, brg_vec3 y, brg_vec3 z) { return Basis{{x, y, z}}.transposed(); }
  [[nodiscard]] Basis transposed() const {
    const auto& [a, b, c] = rows;
    return {{{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}}}};
  }
  /// A mirrored one's is negative on every axis.
  [[nodiscard]] brg_vec3 scale() const {
    const auto [x, y, z] = transposed().rows;
    return brg_vec3{length(x), length(y), length(z)} * (dot(x, cross(y, z)) < 0 ? -1.0F : 1.0F);
  }
  brg_vec3 operator*(brg_vec3 way) const {
    return {dot(rows[0], way), dot(rows[1], way), dot(rows[2], way)};
  }
  bool operator==(const Basis&) const = default;

  std::array<brg_vec3, 3> rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

struct Transform {
  Basis basis;
  brg_vec3 origin{};
};

}  // namespace bearing::godot
