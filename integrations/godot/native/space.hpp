// Asking Godot's physics about one shape.
#pragma once

#include <cmath>

#include "bearing.h"
#include "engine.hpp"

namespace bearing::godot {

inline brg_vec3 plus(brg_vec3 start, brg_vec3 way, float share) {
  return {start.x + way.x * share, start.y + way.y * share, start.z + way.z * share};
}
inline float dot(brg_vec3 a, brg_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline float length(brg_vec3 way) { return std::sqrt(dot(way, way)); }

/// cast_motion() only brackets a hit, to 1 part in 256 or worse under Godot Physics. A wider
/// bracket than this, in metres, would make the camera shudder along a wall, so it is swept again.
inline constexpr float widest_bracket = 0.002F;

/// Shares of a sweep's way, between which it hits. Both are 1 if it hits nothing.
struct Bracket {
  float safe = 1;
  float unsafe = 1;
};

/// It lasts for one query of the core's.
struct ShapeQuery {
  void set_layers(std::uint32_t layers) const;
  void aim(brg_vec3 from, brg_vec3 motion) const;
  [[nodiscard]] bool overlaps(brg_vec3 at) const;
  /// It passes through whatever it starts in.
  [[nodiscard]] Bracket sweep(brg_vec3 from, brg_vec3 way) const;

  void* space = nullptr;                                  ///< A PhysicsDirectSpaceState3D.
  void* query = nullptr;                                  ///< A PhysicsShapeQueryParameters3D.
  std::array<float, 9> basis{1, 0, 0, 0, 1, 0, 0, 0, 1};  ///< By rows.
};

}  // namespace bearing::godot
