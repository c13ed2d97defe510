#include "space.hpp"

#include <algorithm>

namespace bearing::godot {
namespace {

constexpr int most_casts = 4;

Bracket cast(const ShapeQuery& shape, brg_vec3 from, brg_vec3 motion) {
  static const Method cast_motion("PhysicsDirectSpaceState3D", "cast_motion", 1778757334);
  shape.aim(from, motion);
  Returned<GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY> shares;
  cast_motion(shape.space, &shares, shape.query);
  if (size_of(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, &shares) < 2) return {};
  const float* both = GODOT(PackedFloat32ArrayOperatorIndexConst,
                            "packed_float32_array_operator_index_const")(&shares, 0);
  return {both[0], both[1]};
}

}  // namespace

void Shapes::add(Object query, Object shape) {
  const bool is_sphere = only_if(shape, "SphereShape3D").id != 0;
  slots_.push_back({only_if(query, "PhysicsShapeQueryParameters3D"),
                    is_sphere ? shape : only_if(shape, "CapsuleShape3D"), is_sphere});
}

std::optional<ShapeQuery> Shapes::sized(void* space, std::uint32_t layers, float radius,
                                        float height) {
  static const Method set_sphere("SphereShape3D", "set_radius", 373806689);
  static const Method set_radius("CapsuleShape3D", "set_radius", 373806689);
  static const Method set_height("CapsuleShape3D", "set_height", 373806689);
  static const Method set_mask("PhysicsShapeQueryParameters3D", "set_collision_mask", 1286410249);
  if (space == nullptr || slots_.empty()) return {};
  const auto fitting = std::find_if(slots_.begin(), slots_.end(), [&](const Slot& each) {
    return each.radius == radius && each.height == height;
  });
  Slot& slot = fitting != slots_.end() ? *fitting : slots_[oldest_++ % slots_.size()];
  const ShapeQuery asking{space, slot.query.get()};
  void* shape = slot.shape.get();
  if (asking.query == nullptr || shape == nullptr) return {};
  if (fitting == slots_.end()) {
    slot.radius = radius;
    slot.height = height;
    (slot.is_sphere ? set_sphere : set_radius)(shape, nullptr, double{radius});
    if (!slot.is_sphere) set_height(shape, nullptr, double{height});
  }
  set_mask(asking.query, nullptr, std::int64_t{layers});
  return asking;
}

void ShapeQuery::aim(brg_vec3 from, brg_vec3 motion) const {
  static const Method set_transform("PhysicsShapeQueryParameters3D", "set_transform", 2952846383);
  static const Method set_motion("PhysicsShapeQueryParameters3D", "set_motion", 3460891852);
  set_transform(query, nullptr, Transform{basis, from});
  set_motion(query, nullptr, motion);
}

bool ShapeQuery::overlaps(brg_vec3 at) const {
  static const Method intersect_shape("PhysicsDirectSpaceState3D", "intersect_shape", 3762137681);
  aim(at, {});
  Returned<GDEXTENSION_VARIANT_TYPE_ARRAY> hits;
  intersect_shape(space, &hits, query, std::int64_t{1});
  return size_of(GDEXTENSION_VARIANT_TYPE_ARRAY, &hits) > 0;
}

Bracket ShapeQuery::sweep(brg_vec3 from, brg_vec3 way) const {
  const float distance = length(way);
  Bracket hit = cast(*this, from, way);
  for (int casts = 1; casts < most_casts; ++casts) {
    const float width = hit.unsafe - hit.safe;
    if (width * distance <= widest_bracket) break;
    const Bracket finer = cast(*this, plus(from, way, hit.safe), plus({}, way, width));
    // No hit: it lies so near one end that rounding hides it.
    if (finer.safe == 1) {
      const float near = widest_bracket / distance;
      return overlaps(plus(from, way, hit.safe + width / 2))
                 ? Bracket{hit.safe, hit.safe + near}
                 : Bracket{hit.unsafe - near, hit.unsafe};
    }
    hit = {hit.safe + finer.safe * width, hit.safe + finer.unsafe * width};
  }
  return hit;
}

}  // namespace bearing::godot
