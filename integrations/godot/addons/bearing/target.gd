@tool
@icon("icons/target.svg")
class_name BearingTarget
extends Marker3D
## A point that can be locked on to, kept in the picture or talked to.
##
## Put one on an enemy, or several on a large one. It needs no registering, and stops being a target
## when it is hidden, disabled or freed. A player never locks on to one on their own body.

const Registry := preload("parts/registry.gd")
# In metres. No pick, soft lock or aim assist gets this near.
const OUT_OF_REACH := 1e-6

## Turn it off when the enemy dies.
@export var enabled := true:
	set(value):
		enabled = value
		_update()
## Turn it off for a friend. The camera can still frame it, or show a conversation with it.
@export var lockable := true:
	set(value):
		lockable = value
		_update()
## Ranges, the least distance and the framing go by its edge.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var radius := 0.0:
	set(value):
		radius = maxf(value, 0)
		_update()
## A heavier one is picked ahead of those that are a little nearer the middle of the view.
@export_range(0.01, 10, 0.01, "or_greater") var weight := 1.0:
	set(value):
		weight = maxf(value, 0.01)
		_update()
## How far away it can be picked from. 0 takes the settings' range.
@export_range(0, 100, 0.1, "or_greater", "suffix:m") var reach := 0.0:
	set(value):
		reach = maxf(value, 0)
		_update()
## The enemy that it belongs to, which never hides it. A flick up or down goes through one enemy's
## points. Without one, it is the nearest physics body above it.
@export var enemy: Node3D:
	set(value):
		enemy = value
		_update()

@export_group("Framing")
## The follow camera keeps it in the picture while the character is this near. 0 is never.
@export_range(0, 30, 0.1, "or_greater", "suffix:m") var frame_range := 0.0:
	set(value):
		frame_range = maxf(value, 0)
		_update()
## How large it is in the picture, as for a boss that is taller than it is wide. 0 takes the radius.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var frame_radius := 0.0:
	set(value):
		frame_radius = maxf(value, 0)
		_update()

## What [BearingMotion] calls it. It comes from the node's path.
var id := 0

var _registry: Registry


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD when not Engine.is_editor_hint():
			_registry = Registry.of(self)
			id = _registry.add(self, id)
			_update()
		NOTIFICATION_EXIT_WORLD when _registry:
			_registry.remove(id)
			_registry = null
		NOTIFICATION_VISIBILITY_CHANGED:
			_update()


## [member enemy], or the nearest physics body or solid shape above it, or null.
func get_enemy() -> Node3D:
	if is_instance_valid(enemy):
		return enemy
	var above := get_parent()
	# By name, since an export template may be built without CSG.
	while above and above is not PhysicsBody3D and not above.is_class("CSGShape3D"):
		above = above.get_parent()
	return above as Node3D


## Whether a collider is the enemy's own. With no enemy, those under the target's parent are,
## unless that is the whole level.
func is_part_of_enemy(collider: Node) -> bool:
	var whole := _get_whole()
	return whole != null and (whole == collider or whole.is_ancestor_of(collider))


func _get_whole() -> Node:
	var whole: Node = get_enemy()
	return get_parent() if not whole and get_parent() != get_tree().current_scene else whole


func _update() -> void:
	update_gizmos()
	if not _registry:
		return
	_registry.framed.erase(self)
	if not enabled or not is_visible_in_tree():
		BearingNative.drop_target(_registry.roster, id)
		return
	if frame_range > 0:
		_registry.framed.append(self)
	var whole := get_enemy()
	var traits := BearingTargetTraits.new()
	traits.id = id
	traits.radius = radius if lockable else 0.0
	traits.frame_radius = frame_radius if frame_radius > 0 else radius
	traits.weight = weight
	traits.reach = reach if lockable else OUT_OF_REACH
	if whole and whole.is_inside_tree():
		traits.group = String(whole.get_path()).hash()
	BearingNative.put_target(_registry.roster, traits, self, whole)
