@tool
@icon("icons/water.svg")
class_name BearingWater
extends BearingVolume
## A box of water. A character swims where it is deep enough, and the top of the box is the surface.
##
## It draws nothing, and is no part of the physics. Let it reach the bottom of the pool.

const Registry := preload("parts/registry.gd")

var _registry: Registry


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD when not Engine.is_editor_hint():
			_registry = Registry.of(self)
			_registry.waters.append(self)
		NOTIFICATION_EXIT_WORLD when _registry:
			_registry.waters.erase(self)
			_registry = null


## Unlike a camera's volume it tilts with the node, for a level whose up is not +Y.
func get_box() -> Transform3D:
	return global_transform.scaled_local(size)


## The height of the surface along [param up].
func get_level(up := Vector3.UP) -> float:
	var box := get_box()
	return box.origin.dot(up) + (up * box.basis).abs().dot(Vector3.ONE) / 2
