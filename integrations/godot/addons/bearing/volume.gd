@tool
@icon("icons/volume.svg")
class_name BearingVolume
extends Node3D
## The box in which a [BearingCamera] takes over. It counts the character's feet.
##
## Move, scale and turn it like any node. It stays upright, and is no part of the physics.

## Its place or its size is new.
signal changed

## Before the node's scale.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3(4, 4, 4):
	set(value):
		size = value.abs()
		update_gizmos()
		changed.emit()


func _init() -> void:
	set_notify_transform(true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		update_gizmos()
		changed.emit()


## The box that counts, as a transform of the unit cube round the origin.
func get_box() -> Transform3D:
	var upright := Basis(Vector3.UP, global_rotation.y)
	return Transform3D(upright * Basis.from_scale(size * global_basis.get_scale().abs()), global_position)


## Whether a point in the world is in the box.
func has_point(point: Vector3) -> bool:
	var box := get_box()
	if box.basis.determinant() == 0:
		return false
	var inside := (box.affine_inverse() * point).abs()
	return inside[inside.max_axis_index()] <= 0.5
