#include "character.hpp"

#include <bit>

namespace bearing::godot {
namespace {

// Turning a body rounds its scale, so less than one part in this many is no change.
constexpr float scale_grains = 10000;

// FNV-1a, by the word.
struct Hash {
  template <class T>
  void add(const T& value) {
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value))
      sum = (sum ^ word) * 0x100000001B3;
  }
  std::uint64_t sum = 0xCBF29CE484222325;
};

void add_shapes(void* body, Hash& hash) {
  static const Method owners_of("CollisionObject3D", "get_shape_owners", 969006518);
  static const Method is_disabled("CollisionObject3D", "is_shape_owner_disabled", 1116898809);
  static const Method count_of("CollisionObject3D", "shape_owner_get_shape_count", 923996154);
  static const Method place_of("CollisionObject3D", "shape_owner_get_transform", 1965739696);
  static const Method shape_of("CollisionObject3D", "shape_owner_get_shape", 4015519174);
  static const Method unreference("RefCounted", "unreference", 2240911060);
  constexpr auto type = GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY;
  Returned<type> owners;
  owners_of(body, &owners);
  for (std::int64_t index = size_of(type, &owners) - 1; index >= 0; --index) {
    const std::int64_t owner = *GODOT(PackedInt32ArrayOperatorIndexConst,
                                      "packed_int32_array_operator_index_const")(&owners, index);
    if (is_disabled.get<bool>(body, owner) || count_of.get<std::int64_t>(body, owner) == 0)
      continue;
    hash.add(place_of.get<Transform>(body, owner));
    // The call has counted a reference for us, and the body keeps another.
    if (void* shape = shape_of.get<void*>(body, owner, std::int64_t{0})) {
      hash.add(GODOT(ObjectGetInstanceId, "object_get_instance_id")(shape));
      static_cast<void>(unreference.get<bool>(shape));
    }
  }
}

}  // namespace

Transform Character::transform() const {
  static const Method method("Node3D", "get_global_transform", 3229777777);
  return method.get<Transform>(node);
}

brg_vec3 Character::up() const {
  static const Method method("CharacterBody3D", "get_up_direction", 3360562783);
  return method.get<brg_vec3>(node);
}

brg_vec3 Character::gravity() const {
  static const Method method("PhysicsBody3D", "get_gravity", 3360562783);
  return method.get<brg_vec3>(node);
}

brg_vec3 Character::velocity() const {
  static const Method method("CharacterBody3D", "get_velocity", 3360562783);
  return method.get<brg_vec3>(node);
}

void Character::set_position(brg_vec3 position) const {
  static const Method method("Node3D", "set_global_position", 3460891852);
  method(node, nullptr, position);
}

void Character::set_basis(const Basis& basis) const {
  static const Method method("Node3D", "set_global_basis", 1055510324);
  method(node, nullptr, basis);
}

void Character::set_velocity(brg_vec3 velocity) const {
  static const Method method("CharacterBody3D", "set_velocity", 3460891852);
  method(node, nullptr, velocity);
}

std::uint64_t Character::fingerprint() const {
  static const Method max_angle("CharacterBody3D", "get_floor_max_angle", 1740695150);
  static const Method on_leave("CharacterBody3D", "get_platform_on_leave", 996491171);
  static const Method mask("CollisionObject3D", "get_collision_mask", 3905245786);
  static const Method is_locked("PhysicsBody3D", "get_axis_lock", 2264617709);
  Hash hash;
  hash.add(max_angle.get<double>(node));
  hash.add(on_leave.get<std::int64_t>(node));
  hash.add(mask.get<std::int64_t>(node));
  for (const std::int64_t axis : {1, 2, 4}) hash.add(is_locked.get<bool>(node, axis) ? 1 : 0);
  const brg_vec3 scale = transform().basis.scale() * scale_grains;
  for (const float grains : {scale.x, scale.y, scale.z}) hash.add(std::floor(grains + 0.5F));
  add_shapes(node, hash);
  return hash.sum;
}

std::optional<FloorMotion> Character::slid_floor() const {
  static const Method is_on_floor("CharacterBody3D", "is_on_floor", 36873697);
  static const Method linear("CharacterBody3D", "get_platform_velocity", 3360562783);
  static const Method angular("CharacterBody3D", "get_platform_angular_velocity", 3360562783);
  if (!is_on_floor.get<bool>(node)) return {};
  return FloorMotion{linear.get<brg_vec3>(node), angular.get<brg_vec3>(node)};
}

FloorMotion Character::motion_of(Object floor, brg_vec3 point, bool before_move) const {
  constexpr const char* body_state = "PhysicsDirectBodyState3D";
  static const Kind physics_body("PhysicsBody3D");
  static const Method is_inside_tree("Node", "is_inside_tree", 36873697);
  static const Method layer("CollisionObject3D", "get_collision_layer", 3905245786);
  static const Method ridden("CharacterBody3D", "get_platform_floor_layers", 3905245786);
  static const Method rid("CollisionObject3D", "get_rid", 2944877500);
  static const Method state_of("PhysicsServer3D", "body_get_direct_state", 3029727957);
  static const Method place(body_state, "get_transform", 3229777777);
  static const Method linear(body_state, "get_linear_velocity", 3360562783);
  static const Method angular(body_state, "get_angular_velocity", 3360562783);
  static const Method step(body_state, "get_step", 1740695150);
  static const Method velocity_at(body_state, "get_velocity_at_local_position", 192990374);
  static void* const server = singleton("PhysicsServer3D");
  void* under = physics_body.of(floor);
  if (under == nullptr || !is_inside_tree.get<bool>(under) ||
      (layer.get<std::int64_t>(under) & ridden.get<std::int64_t>(node)) == 0)
    return {};
  void* state = state_of.get<void*>(server, rid.get<std::uint64_t>(under));
  if (state == nullptr) return {};
  const float time = before_move ? static_cast<float>(step.get<double>(state)) : 0;
  const brg_vec3 origin = place.get<Transform>(state).origin - linear.get<brg_vec3>(state) * time;
  return {velocity_at.get<brg_vec3>(state, point - origin), angular.get<brg_vec3>(state)};
}

}  // namespace bearing::godot
