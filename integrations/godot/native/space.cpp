#include "space.hpp"

namespace bearing::godot {
namespace {

constexpr int most_casts = 4;

struct Transform {
  std::array<float, 9> basis;
  brg_vec3 origin;
};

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

void ShapeQuery::set_layers(std::uint32_t layers) const {
  static const Method set_mask("PhysicsShapeQueryParameters3D", "set_collision_mask", 1286410249);
  set_mask(query, nullptr, std::int64_t{layers});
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
