// The mover's two queries, answered from Godot's physics.
#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "space.hpp"

namespace bearing::godot {

class Capsules {
 public:
  brg_hit sweep(void* space, const brg_capsule_query& capsule);
  brg_hit overlap(void* space, const brg_capsule_query& capsule);

  /// The instance id of a hit's `object`, or 0. It is known until forget().
  [[nodiscard]] GDObjectInstanceID instance_of(std::uint32_t object) const;
  /// Whether a hit's `object` has collision exceptions of its own.
  [[nodiscard]] bool has_exceptions(std::uint32_t object) const;
  void forget() { met_.clear(); }

  Shapes shapes;

 private:
  struct Met {
    Object object;
    float mass = 0;
  };

  std::optional<ShapeQuery> query_for(void* space, const brg_capsule_query& capsule);
  /// The deepest contact within `margin` of the capsule at `center`. Apart, its depth is below 0.
  brg_hit contact(const ShapeQuery& shape, const brg_capsule_query& capsule, brg_vec3 center,
                  float margin);
  std::uint32_t number_of(Object object);

  std::vector<Met> met_;
  // Listing an exception that has been freed is an error, so a body that has any is asked once.
  std::unordered_set<GDObjectInstanceID> with_exceptions_;
  Key point_{"point"};
  Key normal_{"normal"};
  Key velocity_{"linear_velocity"};
  Key collider_{"collider_id"};
};

}  // namespace bearing::godot
