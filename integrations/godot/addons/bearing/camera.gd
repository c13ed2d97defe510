@tool
@icon("icons/camera.svg")
class_name BearingCamera
extends Node3D
## A fixed, panning or rail camera that the level places, or one that shows a conversation.
##
## It is a place for the player's [Camera3D] to go, and looks along its own -Z. It takes over while
## the character is in its [member volume], or on [method BearingController.cut_to]. Move or animate
## it like any node.

## What a held stick does across the change to this camera.
enum Rule {
	SETTINGS, ## As the settings say.
	KEEP, ## It keeps its way until it is let go or turned.
	EASE, ## It turns round to the new camera's over a time.
	SWITCH, ## It goes by the new camera at once.
	LEAVE, ## The controls stay as they were.
}
## Which ends of a blend are gentle.
enum Easing { SETTINGS, IN_OUT, IN, OUT, LINEAR }

const Registry := preload("parts/registry.gd")
# The core smooths between a path's points, and looks at each of them.
const METRES_A_POINT := 1.0
const MOST_SUBJECTS := 8
# Below 0 these take the settings' times, which the inspector shows by a check box alone.
const TIMES: Array[StringName] = [&"blend", &"blend_out", &"turns_round_over"]

@export var enabled := true:
	set(value):
		enabled = value
		_changed()
## Where it takes over. Without one it shows only when the game cuts to it.
@export var volume: BearingVolume:
	set(value):
		Registry.listen(volume, value, &"changed", _changed_soon)
		volume = value
## Where volumes overlap, the highest wins.
@export var priority := 0:
	set(value):
		priority = value
		_changed()
## Vertical, unless the [Camera3D] keeps its width. 0 takes the settings'.
@export_range(0, 170, 0.1, "suffix:°") var fov := 0.0:
	set(value):
		fov = clampf(value, 0, 170)
		_changed()

## With any, it finds its own place to show them and the character, wherever the node is. Put each
## at a speaker's head, with [member BearingTarget.lockable] off for a friend. Assign it again after
## a change.
@export var subjects: Array[BearingTarget] = []:
	set(value):
		for subject: Variant in _heard:
			Registry.listen(subject, null, &"ready", _changed_soon)
		subjects = value
		_heard = Array(value).filter(is_instance_valid)
		for subject: Node in _heard:
			Registry.listen(null, subject, &"ready", _changed_soon)
		_changed()

@export_group("Following")
## It turns to follow the character.
@export var pans := false:
	set(value):
		pans = value
		_changed()
## How far off centre the character gets before a pan starts.
@export_range(0, 45, 0.1, "suffix:°") var dead_zone := 0.0:
	set(value):
		dead_zone = clampf(value, 0, 80)
		_changed()
## The half-life of a pan.
@export_range(0, 2, 0.01, "suffix:s") var lag := 0.0:
	set(value):
		lag = maxf(value, 0)
		_changed()
## It rides this path beside the character, in place of standing where it is.
@export var rail: Path3D:
	set(value):
		Registry.listen(rail, value, &"curve_changed", _changed_soon)
		rail = value

@export_group("Blend")
## The change to it takes the settings' time.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var blend_as_settings := true:
	get:
		return blend < 0
	set(value):
		_take_settings(&"blend", value)
## How long the change to it takes. 0 is a cut, and below 0 takes the settings'.
@export_range(0, 10, 0.01, "suffix:s") var blend := -1.0:
	set(value):
		blend = value
		_changed()
## The change from it takes the settings' time.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var blend_out_as_settings := true:
	get:
		return blend_out < 0
	set(value):
		_take_settings(&"blend_out", value)
## How long the change from it to the follow camera takes, in the same way.
@export_range(0, 10, 0.01, "suffix:s") var blend_out := -1.0:
	set(value):
		blend_out = value
		_changed()
@export var easing := Easing.SETTINGS:
	set(value):
		easing = value
		_changed()

@export_group("Controls")
@export var controls := Rule.SETTINGS:
	set(value):
		controls = value
		_changed()
## The controls turn round to it in the settings' times.
@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR) var turns_round_over_as_settings := true:
	get:
		return turns_round_over < 0
	set(value):
		_take_settings(&"turns_round_over", value)
## How long the controls take to turn round to it. Below 0 takes the settings' times.
@export_range(0, 10, 0.01, "suffix:s") var turns_round_over := -1.0:
	set(value):
		turns_round_over = value
		_changed()
## Up on the stick goes along this path, wherever the camera looks.
@export var track: Path3D:
	set(value):
		Registry.listen(track, value, &"curve_changed", _changed_soon)
		track = value

## What [BearingMotion] calls it. It comes from the node's path.
var id := 0

var _registry: Registry
var _heard := []


## A path's points in the world, or none if it has fewer than two.
static func points_of(path: Path3D) -> PackedVector3Array:
	var points := PackedVector3Array()
	if not is_instance_valid(path) or not path.is_inside_tree() or not path.curve or path.curve.point_count < 2:
		return points
	var length := path.curve.get_baked_length()
	var parts := ceili(length / METRES_A_POINT)
	for index: int in parts + 1 if parts > 0 else 0:
		points.append(path.global_transform * path.curve.sample_baked(length * index / parts))
	return points


func _init() -> void:
	set_notify_transform(true)


func _validate_property(property: Dictionary) -> void:
	var named: StringName = property.name
	if named in TIMES and get(named) < 0:
		property.usage &= ~PROPERTY_USAGE_EDITOR


func _take_settings(time: StringName, taken: bool) -> void:
	if taken != (get(time) < 0):
		set(time, -1.0 if taken else 0.0)
		notify_property_list_changed()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD when not Engine.is_editor_hint():
			_registry = Registry.of(self)
			id = _registry.add(self, id)
			refresh()
			# Its volume and its paths may come later in the scene.
			refresh.call_deferred()
		NOTIFICATION_EXIT_WORLD when _registry:
			_registry.remove(id)
			_registry = null
		NOTIFICATION_TRANSFORM_CHANGED:
			_changed()


## Reads its place, volume and paths again. Only a path that has moved apart from it needs this.
func refresh() -> void:
	if not _registry:
		return
	if not enabled:
		BearingNative.drop_camera(_registry.roster, id)
		return
	var made := BearingFixedCamera.new()
	made.id = id
	made.position = global_position
	made.look_at = global_position - global_basis.z.normalized() * 10
	made.up = Vector3.UP if pans else global_basis.y
	made.fov = fov
	made.priority = priority
	made.pans = pans
	made.dead_zone = dead_zone
	made.lag = lag
	made.blend = blend
	made.blend_out = blend_out
	made.ease = easing
	made.controls = controls
	made.turns_round_over = turns_round_over
	if is_instance_valid(volume) and volume.is_inside_tree():
		var box := volume.get_box()
		made.volume_center = box.origin
		made.volume_size = box.basis.get_scale()
		made.volume_yaw = -rad_to_deg(volume.global_rotation.y)
	for index: int in mini(subjects.size(), MOST_SUBJECTS):
		# One that has gone must not make a fixed camera of this.
		var is_there := is_instance_valid(subjects[index]) and subjects[index].id != 0
		made.set_subjects(index, subjects[index].id if is_there else Registry.NOBODY)
	var way := points_of(track)
	made.forward_follows_track = not way.is_empty()
	BearingNative.put_camera(_registry.roster, made, way, points_of(rail))


func _changed() -> void:
	if Engine.is_editor_hint():
		update_gizmos()
		update_configuration_warnings()
	refresh()


func _changed_soon() -> void:
	_changed.call_deferred()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if volume and volume.size[volume.size.min_axis_index()] == 0:
		warnings.append("Its volume is flat, so nothing is ever in it. Give the volume a size on each axis.")
	if not volume and not find_children("*", "BearingVolume", false).is_empty():
		warnings.append("The volume under it is not used. Assign it to Volume.")
	for path: Path3D in [rail, track]:
		if path and path.is_inside_tree() and points_of(path).is_empty():
			warnings.append("The path %s is not used. Give its curve two points or more." % path.name)
	if subjects.size() > MOST_SUBJECTS:
		warnings.append("Only the first %d subjects are shown. Take the others out." % MOST_SUBJECTS)
	if not Array(subjects).all(is_instance_valid):
		warnings.append("One of its subjects is empty. Assign a BearingTarget, or take it out.")
	if subjects and (pans or rail):
		warnings.append("With subjects it finds its own place. Turn Pans off, and clear Rail.")
	return warnings
