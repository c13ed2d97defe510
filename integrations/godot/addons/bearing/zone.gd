@tool
@icon("icons/zone.svg")
class_name BearingZone
extends BearingVolume
## A box in which the follow camera is different: wider in an arena, or closer in a corridor.
##
## Under Camera in the inspector, tick the settings that it changes. The rest stay as the game or the
## player set them. A script writes [code]zone.set_value("camera.distance", 9)[/code].

const Registry := preload("parts/registry.gd")
const SECTION := "camera."
# The viewport and the Camera3D decide these.
const UNLISTED: Array[String] = ["camera.aspect", "camera.near_plane"]

@export var enabled := true:
	set(value):
		enabled = value
		changed.emit()
## Where zones overlap, the highest wins.
@export var priority := 0:
	set(value):
		priority = value
		changed.emit()
## How long it takes to ease in, and to ease out.
@export_range(0, 10, 0.01, "or_greater", "suffix:s") var blend := 1.0:
	set(value):
		blend = maxf(value, 0)
		changed.emit()
## The camera stays inside this box. Make it larger than the place where the character can walk.
@export var bounds: BearingVolume:
	set(value):
		Registry.listen(bounds, value, &"changed", _changed_soon)
		bounds = value
## The settings that it changes, by key. Assign it again after a change, or use [method set_value].
@export_storage var changes: Dictionary[String, float] = {}:
	set(value):
		changes = value.duplicate()
		notify_property_list_changed()
		changed.emit()

@export_group("View")
## While the player is not looking, the view drifts round to [member view_yaw].
@export var turns_view := false:
	set(value):
		turns_view = value
		changed.emit()
## Clockwise from the zone's own -Z.
@export_range(-180, 180, 0.1, "suffix:°") var view_yaw := 0.0:
	set(value):
		view_yaw = value
		changed.emit()
## While the player is not looking, the view drifts to [member view_pitch].
@export var tilts_view := false:
	set(value):
		tilts_view = value
		changed.emit()
## Below 0 looks down.
@export_range(-90, 90, 0.1, "suffix:°") var view_pitch := -35.0:
	set(value):
		view_pitch = clampf(value, -90, 90)
		changed.emit()

## What [BearingMotion] calls it. It comes from the node's path.
var id := 0

var _registry: Registry
var _reported: Dictionary[String, bool] = {}


func _init() -> void:
	super()
	changed.connect(_refresh)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD when not Engine.is_editor_hint():
			_registry = Registry.of(self)
			id = _registry.add(self, id)
			_refresh()
		NOTIFICATION_EXIT_WORLD when _registry:
			_registry.remove(id)
			_registry = null


## Changes one of the camera's settings in this zone, by its key, such as [code]camera.fov[/code].
## A flag is 0 or 1. A bad one is reported once and left out.
func set_value(key: String, value: float) -> void:
	var is_new := not changes.has(key)
	changes[key] = value
	if is_new:
		notify_property_list_changed()
	changed.emit()


## Leaves that setting as it is outside the zone.
func clear_value(key: String) -> void:
	changes.erase(key)
	notify_property_list_changed()
	changed.emit()


func _get_property_list() -> Array[Dictionary]:
	var listed: Array[Dictionary] = [{name = "Camera", type = TYPE_NIL, usage = PROPERTY_USAGE_GROUP, hint_string = "camera_"}]
	for property: Dictionary in BearingSettings.new().get_property_list():
		var named: String = property.name
		var key := _key_of(named)
		if key and key not in UNLISTED:
			property.usage = PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_CHECKABLE
			if changes.has(key):
				property.usage |= PROPERTY_USAGE_CHECKED
			listed.append(property)
	return listed


func _get(property: StringName) -> Variant:
	var key := _key_of(property)
	return type_convert(changes[key], typeof(_usual().get(property))) if changes.has(key) else null


func _set(property: StringName, value: Variant) -> bool:
	var key := _key_of(property)
	if not key:
		return false
	if value == null:
		clear_value(key)
		return true
	var number: float = type_convert(value, TYPE_FLOAT)
	# The inspector writes a zero when a box is ticked, and the usual value is a better start.
	var is_ticked := Engine.is_editor_hint() and number == 0 and not changes.has(key)
	set_value(key, _usual().get_value(key) if is_ticked else number)
	return true


static func _key_of(property: String) -> String:
	var key := SECTION + property.trim_prefix("camera_")
	return key if property.begins_with("camera_") and key in BearingSettings.KEYS else ""


static func _usual() -> BearingSettings:
	return BearingSettings.new()


# Lays one change over `values`. Returns what is wrong with it, or nothing.
func _lay_over(values: BearingValues, key: String) -> String:
	if not key.begins_with(SECTION):
		return "%s is not one of the camera's settings" % key
	return BearingNative.settings_set(values, key, changes[key])


# Which two settings are at odds once the changes are laid over these, or nothing.
func _clash_with(values: BearingValues) -> String:
	var trial := BearingValues.new()
	trial.assign(values)
	for key: String in changes:
		_lay_over(trial, key)
	return BearingNative.init(BearingCore.new(), trial)


func _changed_soon() -> void:
	_refresh.call_deferred()


func _refresh() -> void:
	if Engine.is_editor_hint():
		update_gizmos()
		update_configuration_warnings()
	if not _registry:
		return
	_registry.zone_changed.emit()
	if not enabled:
		BearingNative.drop_zone(_registry.roster, id)
		return
	BearingNative.put_zone(_registry.roster, _describe())
	var trial := BearingValues.new()
	BearingNative.settings_init(trial, "default")
	for key: String in changes:
		var problem := _lay_over(trial, key)
		if not problem:
			BearingNative.add_zone_setting(_registry.roster, id, key, changes[key])
		elif not _reported.has(problem):
			_reported[problem] = true
			push_error("BearingZone %s: %s. That setting is left out." % [get_path(), problem])


func _describe() -> BearingZoneTraits:
	var made := BearingZoneTraits.new()
	var box := get_box()
	made.id = id
	made.priority = priority
	made.blend = blend
	made.volume_center = box.origin
	made.volume_size = box.basis.get_scale()
	made.volume_yaw = -rad_to_deg(global_rotation.y)
	if is_instance_valid(bounds) and bounds.is_inside_tree():
		made.bounds_center = bounds.global_position
		made.bounds_size = bounds.get_box().basis.get_scale()
		made.bounds_yaw = -rad_to_deg(bounds.global_rotation.y)
	if turns_view:
		made.yaw = made.volume_yaw + view_yaw
	if tilts_view:
		made.pitch = view_pitch
	return made


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if size[size.min_axis_index()] == 0:
		warnings.append("It is flat, so nothing is ever in it. Give it a size on each axis.")
	if changes.is_empty() and not (turns_view or tilts_view or bounds):
		warnings.append("It changes nothing. Tick a setting under Camera.")
	if is_instance_valid(bounds) and is_inside_tree() and bounds.is_inside_tree() and not bounds.has_point(global_position):
		warnings.append("Its middle is outside its bounds, which leaves the camera no room. Put the bounds round it.")
	var values := _usual().get_values()
	var clash := _clash_with(values)
	for key: String in changes:
		var problem := _lay_over(values, key)
		if problem:
			warnings.append("%s. That setting is left out." % problem)
	if clash:
		warnings.append("%s. Change one of the two." % clash)
	return warnings
