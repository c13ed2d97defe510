@tool
extends RefCounted
# The upright capsule that stands for a body's shapes, and shortening its shape for a crouch.

# The lowest point, in the body's own space, so that its origin can be anywhere.
var sole := Vector3.ZERO
# In the world. Both are 0 for a body with no shape.
var radius := 0.0
var height := 0.0
# One of the shapes has been resized.
var stale := false

var _standing: Shape3D
var _crouched := CapsuleShape3D.new()
var _part: CollisionShape3D
var _drop := 0.0


# Round all of a body's shapes, in its own space.
static func bounds_of(body: CollisionObject3D) -> AABB:
	var all := AABB()
	for part: int in body.get_shape_owners():
		for index: int in 0 if body.is_shape_owner_disabled(part) else body.shape_owner_get_shape_count(part):
			var box := body.shape_owner_get_transform(part) * _box_round(body.shape_owner_get_shape(part, index))
			all = all.merge(box) if all.size else box
	return all


# The body's one CollisionShape3D, if it is a capsule that stands on the body's own axis.
static func plain_part_of(body: CollisionObject3D) -> CollisionShape3D:
	var parts := Array(body.get_shape_owners()).filter(func(id: int) -> bool: return not body.is_shape_owner_disabled(id))
	if parts.size() != 1:
		return null
	var only: int = parts[0]
	var part := body.shape_owner_get_owner(only) as CollisionShape3D
	if not part or part.shape is not CapsuleShape3D:
		return null
	var upright := part.basis.y.cross(Vector3.UP).is_zero_approx()
	return part if upright and part.position.cross(Vector3.UP).is_zero_approx() else null


# Returns whether it has changed.
func measure(body: CollisionObject3D) -> bool:
	stale = false
	if _standing:
		return false
	for part: int in body.get_shape_owners():
		for index: int in body.shape_owner_get_shape_count(part):
			var shape := body.shape_owner_get_shape(part, index)
			if not shape.changed.is_connected(_forget):
				shape.changed.connect(_forget)
	var before := [sole, radius, height]
	var size := body.global_basis.get_scale().abs().snappedf(0.0001)
	var box := bounds_of(body)
	sole = Vector3(0, box.position.y, 0)
	height = box.size.y * size.y
	radius = minf(minf(box.size.x * size.x, box.size.z * size.z), height) / 2
	return [sole, radius, height] != before


# The shape is swapped, since other characters may share it.
func crouch(body: CollisionObject3D, to_height: float) -> void:
	if _standing:
		return
	_part = plain_part_of(body)
	if not _part:
		return
	var tall := _part.shape as CapsuleShape3D
	_crouched.radius = tall.radius
	_crouched.height = clampf(tall.height * to_height / height, 2 * tall.radius, tall.height)
	_drop = (tall.height - _crouched.height) / 2 * _part.scale.y
	_standing = tall
	_part.shape = _crouched
	_part.position.y -= _drop


func stand() -> void:
	if _standing and is_instance_valid(_part) and _part.shape == _crouched:
		_part.shape = _standing
		_part.position.y += _drop
	_standing = null


func _forget() -> void:
	stale = true


static func _box_round(shape: Shape3D) -> AABB:
	var capsule := shape as CapsuleShape3D
	if not capsule:
		return shape.get_debug_mesh().get_aabb()
	var half := Vector3(capsule.radius, capsule.height / 2, capsule.radius)
	return AABB(-half, half * 2)
