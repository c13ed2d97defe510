// Asking Godot's physics about one shape.
#pragma once

#include <optional>
#include <vector>

#include "engine.hpp"
#include "vectors.hpp"

namespace bearing::godot {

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
  void aim(brg_vec3 from, brg_vec3 motion) const;
  [[nodiscard]] bool overlaps(brg_vec3 at) const;
  /// It passes through whatever it starts in.
  [[nodiscard]] Bracket sweep(brg_vec3 from, brg_vec3 way) const;

  void* space = nullptr;  ///< A PhysicsDirectSpaceState3D.
  void* query = nullptr;  ///< A PhysicsShapeQueryParameters3D.
  Basis basis{};
};

/// Shapes of one kind, each with its query. Resizing one is slow, so there should be one for each
/// size that a step asks about.
class Shapes {
 public:
  /// A PhysicsShapeQueryParameters3D, and the SphereShape3D or CapsuleShape3D that it has.
  void add(Object query, Object shape);
  /// A sphere takes no notice of `height`.
  std::optional<ShapeQuery> sized(void* space, std::uint32_t layers, float radius, float height);

 private:
  struct Slot {
    Object query;
    Object shape;
    bool is_sphere = false;
    float radius = 0;
    float height = 0;
  };

  std::vector<Slot> slots_;
  std::size_t oldest_ = 0;
};

}  // namespace bearing::godot
