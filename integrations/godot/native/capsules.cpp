#include "capsules.hpp"

#include <algorithm>

namespace bearing::godot {
namespace {

// What a sweep has hit is looked for this near, in metres. A wider margin would find the floor too.
constexpr float contact_margin = widest_bracket / 2;
constexpr int most_looks = 3;

Basis basis_with(brg_vec3 up) {
  const brg_vec3 x = unit(cross(up, std::abs(up.z) < 0.5F ? brg_vec3{0, 0, 1} : brg_vec3{1, 0, 0}));
  return Basis::of_axes(x, up, cross(x, up));
}

float loose_mass(Object object) {
  static const Kind rigid_body("RigidBody3D");
  static const Method get_mass("RigidBody3D", "get_mass", 1740695150);
  static const Method is_frozen("RigidBody3D", "is_freeze_enabled", 36873697);
  void* body = rigid_body.of(object);
  if (body == nullptr) return 0;
  GDExtensionBool frozen = 0;
  double mass = 0;
  is_frozen(body, &frozen);
  get_mass(body, &mass);
  return frozen != 0 ? 0 : static_cast<float>(mass);
}

bool lists_exceptions(Object object) {
  static const Kind physics_body("PhysicsBody3D");
  static const Method get_exceptions("PhysicsBody3D", "get_collision_exceptions", 2915620761);
  void* body = physics_body.of(object);
  if (body == nullptr) return false;
  Returned<GDEXTENSION_VARIANT_TYPE_ARRAY> others;
  get_exceptions(body, &others);
  return size_of(GDEXTENSION_VARIANT_TYPE_ARRAY, &others) > 0;
}

}  // namespace

std::optional<ShapeQuery> Capsules::query_for(void* space, const brg_capsule_query& capsule) {
  auto asking = shapes.sized(space, capsule.layers, capsule.radius, capsule.height);
  if (asking) asking->basis = basis_with(capsule.up);
  return asking;
}

brg_hit Capsules::contact(const ShapeQuery& shape, const brg_capsule_query& capsule,
                          brg_vec3 center, float margin) {
  static const Method set_margin("PhysicsShapeQueryParameters3D", "set_margin", 373806689);
  static const Method rest_info("PhysicsDirectSpaceState3D", "get_rest_info", 1376751592);
  shape.aim(center, {});
  Returned<GDEXTENSION_VARIANT_TYPE_DICTIONARY> found;
  set_margin(shape.query, nullptr, double{margin});
  rest_info(shape.space, &found, shape.query);
  set_margin(shape.query, nullptr, 0.0);
  if (size_of(GDEXTENSION_VARIANT_TYPE_DICTIONARY, &found) == 0) return {};

  constexpr auto vector = GDEXTENSION_VARIANT_TYPE_VECTOR3;
  brg_hit hit{};
  hit.normal = normal_.in<brg_vec3>(&found, vector);
  hit.found = length(hit.normal) > 0;
  const float reach = capsule.radius +
                      std::abs(dot(hit.normal, capsule.up)) * (capsule.height / 2 - capsule.radius);
  hit.depth = reach + dot(plus(point_.in<brg_vec3>(&found, vector), center, -1), hit.normal);
  hit.velocity = velocity_.in<brg_vec3>(&found, vector);
  hit.object = number_of({collider_.in<GDObjectInstanceID>(&found, GDEXTENSION_VARIANT_TYPE_INT)});
  hit.mass = met_[hit.object - 1].mass;
  return hit;
}

// cast_motion() gives no normal, and only brackets the hit. Against a large box under Godot Physics
// it can be 15 cm late. The contact there gives the normal, and how far to go back.
brg_hit Capsules::sweep(void* space, const brg_capsule_query& capsule) {
  const auto shape = query_for(space, capsule);
  const brg_vec3 way = plus(capsule.to, capsule.from, -1);
  const Bracket bracket = shape ? shape->sweep(capsule.from, way) : Bracket{};
  if (!shape || bracket.safe == 1) return {};
  brg_hit hit{};
  hit.fraction = bracket.unsafe;
  for (int looks = 0; looks < most_looks; ++looks) {
    const float share = hit.fraction;
    const brg_hit met = contact(*shape, capsule, plus(capsule.from, way, share), contact_margin);
    if (!met.found) break;
    hit = met;
    const float closing = -dot(way, hit.normal);
    const float past = closing > 0 ? hit.depth / closing : 0;
    const bool is_there = hit.depth <= widest_bracket;
    const float most = is_there ? 2 * widest_bracket / length(way) : 1;
    hit.fraction = std::clamp(share - std::clamp(past, -most, most), 0.0F, 1.0F);
    if (is_there) break;
  }
  return hit;
}

brg_hit Capsules::overlap(void* space, const brg_capsule_query& capsule) {
  const auto shape = query_for(space, capsule);
  const brg_hit hit = shape ? contact(*shape, capsule, capsule.from, 0) : brg_hit{};
  return hit.depth > 0 ? hit : brg_hit{};
}

std::uint32_t Capsules::number_of(Object object) {
  const auto known = std::find_if(met_.begin(), met_.end(),
                                  [&](const Met& each) { return each.object.id == object.id; });
  const auto index = static_cast<std::uint32_t>(known - met_.begin());
  if (known != met_.end()) return index + 1;
  met_.push_back({object, loose_mass(object)});
  if (!with_exceptions_.contains(object.id) && lists_exceptions(object))
    with_exceptions_.insert(object.id);
  return index + 1;
}

bool Capsules::has_exceptions(std::uint32_t object) const {
  return with_exceptions_.contains(instance_of(object));
}

GDObjectInstanceID Capsules::instance_of(std::uint32_t object) const {
  return object >= 1 && object <= met_.size() ? met_[object - 1].object.id : 0;
}

}  // namespace bearing::godot
