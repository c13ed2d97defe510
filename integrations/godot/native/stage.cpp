#include "stage.hpp"

#include <cmath>

namespace bearing::godot {
namespace {

// cast_motion() only brackets a hit, to 1 part in 256 or worse under Godot Physics. A wider bracket
// than this, in metres, would make the camera shudder along a wall, so it is swept again.
constexpr float widest_bracket = 0.002F;
constexpr int most_casts = 4;

struct Transform {
  std::array<float, 9> basis{1, 0, 0, 0, 1, 0, 0, 0, 1};
  brg_vec3 origin{};
};

struct Bracket {
  float safe = 1;
  float unsafe = 1;
};

brg_vec3 plus(brg_vec3 start, brg_vec3 way, float share) {
  return {start.x + way.x * share, start.y + way.y * share, start.z + way.z * share};
}

void aim_query(void* query, brg_vec3 from, brg_vec3 motion) {
  static const Method set_transform("PhysicsShapeQueryParameters3D", "set_transform", 2952846383);
  static const Method set_motion("PhysicsShapeQueryParameters3D", "set_motion", 3460891852);
  set_transform(query, nullptr, Transform{.origin = from});
  set_motion(query, nullptr, motion);
}

bool overlaps(void* space, void* query, brg_vec3 at) {
  static const Method intersect_shape("PhysicsDirectSpaceState3D", "intersect_shape", 3762137681);
  aim_query(query, at, {});
  Returned<GDEXTENSION_VARIANT_TYPE_ARRAY> hits;
  intersect_shape(space, &hits, query, std::int64_t{1});
  return size_of(GDEXTENSION_VARIANT_TYPE_ARRAY, &hits) > 0;
}

Bracket cast(void* space, void* query, brg_vec3 from, brg_vec3 motion) {
  static const Method cast_motion("PhysicsDirectSpaceState3D", "cast_motion", 1778757334);
  aim_query(query, from, motion);
  Returned<GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY> shares;
  cast_motion(space, &shares, query);
  if (size_of(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, &shares) < 2) return {};
  const float* both = GODOT(PackedFloat32ArrayOperatorIndexConst,
                            "packed_float32_array_operator_index_const")(&shares, 0);
  return {both[0], both[1]};
}

}  // namespace

const brg_scene* Stage::furnished() {
  user = this;
  read_target = [](void* stage, std::uint32_t index, brg_target* target) {
    const auto& self = *static_cast<Stage*>(stage);
    *target = self.roster->target(index, self.body);
    return true;
  };
  cast_ray = [](void* stage, const brg_ray* asked) {
    return static_cast<Stage*>(stage)->ray(*asked);
  };
  sweep_sphere = [](void* stage, const brg_sweep* asked) {
    return static_cast<Stage*>(stage)->sweep(*asked);
  };
  if (roster) roster->furnish(*this);
  return this;
}

float Stage::sweep(const brg_sweep& sweep) {
  static const Method set_radius("SphereShape3D", "set_radius", 373806689);
  static const Method set_mask("PhysicsShapeQueryParameters3D", "set_collision_mask", 1286410249);
  void* world = space.get();
  void* asking = query.get();
  void* shape = sphere.get();
  if (world == nullptr || asking == nullptr || shape == nullptr) return 1;
  if (sweep.radius != radius) set_radius(shape, nullptr, double{radius = sweep.radius});
  set_mask(asking, nullptr, std::int64_t{sweep.layers});
  // cast_motion() passes through whatever it starts in.
  if (overlaps(world, asking, sweep.from)) return 0;

  const brg_vec3 way = plus(sweep.to, sweep.from, -1);
  const float length = std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
  Bracket hit = cast(world, asking, sweep.from, way);
  for (int casts = 1; casts < most_casts; ++casts) {
    const float width = hit.unsafe - hit.safe;
    if (width * length <= widest_bracket) break;
    const Bracket finer =
        cast(world, asking, plus(sweep.from, way, hit.safe), plus({}, way, width));
    // No hit: it lies so near one end that rounding hides it.
    if (finer.safe == 1)
      return overlaps(world, asking, plus(sweep.from, way, hit.safe + width / 2))
                 ? hit.safe
                 : hit.unsafe - widest_bracket / length;
    hit = {hit.safe + finer.safe * width, hit.safe + finer.unsafe * width};
  }
  return hit.safe;
}

float Stage::ray(const brg_ray& ray) const {
  void* script = rays.get();
  if (script == nullptr) return 1;
  brg_ray asked = ray;
  std::int64_t layers = ray.layers;
  std::int64_t target = ray.target;
  const Variant from(GDEXTENSION_VARIANT_TYPE_VECTOR3, &asked.from);
  const Variant to(GDEXTENSION_VARIANT_TYPE_VECTOR3, &asked.to);
  const Variant mask(GDEXTENSION_VARIANT_TYPE_INT, &layers);
  const Variant id(GDEXTENSION_VARIANT_TYPE_INT, &target);
  const std::array<const void*, 4> arguments{&from, &to, &mask, &id};
  const Name method("cast_ray");
  Variant answer;
  GDExtensionCallError error{};
  GODOT(ObjectCallScriptMethod, "object_call_script_method")
  (script, &method, arguments.data(), arguments.size(), &answer, &error);
  if (type_of(&answer) != GDEXTENSION_VARIANT_TYPE_FLOAT) return 1;
  return static_cast<float>(*static_cast<double*>(inside(&answer, GDEXTENSION_VARIANT_TYPE_FLOAT)));
}

}  // namespace bearing::godot
