@tool
extends RefCounted
# The CharacterBody3D: its crouch, and drawing it between steps and over stairs. The native mover
# moves and turns it.

const Capsule := preload("capsule.gd")
# In metres. A model this near its place is put back exactly.
const LEAST_LIFT := 0.0001

var node: CharacterBody3D
var capsule := Capsule.new()
var mover := BearingMover.new()
var frame := Quaternion.IDENTITY
# 1 if it faces its -Z, and -1 if its +Z.
var front := 1.0
var crouch_height := 0.0
var crouching := false:
	set(value):
		crouching = value
		if crouching:
			capsule.crouch(node, crouch_height)
		else:
			capsule.stand()

var _before := Transform3D.IDENTITY
var _after := Transform3D.IDENTITY
var _shown := Transform3D.IDENTITY
var _lift_before := 0.0
var _lift_after := 0.0
# For each child that is drawn off its place: that place, and where it was put.
var _lifted: Dictionary[int, PackedVector3Array] = {}


func enter() -> void:
	BearingNative.set_body(mover, node)
	measure()


# Returns whether the capsule that stands for its shapes is new.
func measure() -> bool:
	var is_new := capsule.measure(node)
	mover.sole = capsule.sole
	return is_new


func lay_frame() -> Quaternion:
	frame = Quaternion(Vector3.UP, node.up_direction)
	return frame


func yaw() -> float:
	var forward := -front * node.global_basis.z * frame
	return rad_to_deg(atan2(forward.x, -forward.z))


# Returns the feet. The model is drawn `lift` above them.
func end_step(lift: float) -> Vector3:
	_before = _after
	_after = node.transform
	_shown = _after
	_lift_before = _lift_after
	_lift_after = lift if absf(lift) > LEAST_LIFT else 0.0
	if _lift_after != 0 or _lifted:
		_lift_model(_lift_after)
	return BearingNative.end_move(mover)


# The same for a body that has come from nowhere.
func land() -> Vector3:
	_after = node.transform
	_lift_after = 0
	return end_step(0)


func shift(by: Vector3) -> void:
	mover.feet += by
	var local := node.position - _shown.origin
	_before.origin += local
	_after.origin += local
	_shown = node.transform


func draw(fraction: float) -> void:
	if node.is_physics_interpolated_and_enabled():
		return
	if _before != _after and node.transform == _shown:
		_shown = _before.interpolate_with(_after, fraction)
		node.transform = _shown
	if _lift_before != _lift_after:
		_lift_model(lerpf(_lift_before, _lift_after, fraction))


# Undoes draw(), but for a place or a turn that the game has given it since.
func put_back() -> void:
	if _shown != _after:
		node.transform = stepped_transform()
		_shown = _after


func leave() -> void:
	put_back()
	_lift_model(0)
	crouching = false


func stepped_transform() -> Transform3D:
	var now := node.transform
	return Transform3D(
		_after.basis if now.basis == _shown.basis else now.basis,
		_after.origin if now.origin == _shown.origin else now.origin
	)


# The model is every child but the shapes. A child that the game has moved is lifted from there.
func _lift_model(lift: float) -> void:
	if lift == 0 and _lifted.is_empty():
		return
	var offset := node.global_basis.inverse() * node.up_direction * lift if lift else Vector3.ZERO
	for child: Node in node.get_children():
		var part := child as Node3D
		if not part or part.top_level or part is CollisionShape3D or part is CollisionPolygon3D or part is PhysicsBody3D:
			continue
		var id := part.get_instance_id()
		var place := part.position
		if _lifted.has(id):
			for axis: int in 3:
				if place[axis] == _lifted[id][1][axis]:
					place[axis] = _lifted[id][0][axis]
		part.position = place + offset
		_lifted[id] = PackedVector3Array([place, part.position])
	if lift == 0:
		_lifted.clear()
