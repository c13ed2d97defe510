@tool
@icon("icons/character.svg")
class_name BearingCharacter
extends Node3D
## Plays a rigged model's clips to suit what the body above it does.
##
## Put an imported model under the body, and this beside it. Clips are found by their names, and
## each can be changed under [b]Clips[/b]. In play it sets the model's transform.
## [br][br]With no [BearingController], it goes by a [CharacterBody3D]'s velocity and by
## [member doing].

## An action from [method play] has ended, other than by [method stop] or another action.
signal action_finished(clip: String)

enum Joint { HIPS, SPINE, CHEST, HEAD, LEFT_THIGH, RIGHT_THIGH, LEFT_FOOT, RIGHT_FOOT, LEFT_TOE, RIGHT_TOE, LEFT_HAND, RIGHT_HAND }
enum Forward { FOUND, PLUS_Z, MINUS_Z, PLUS_X, MINUS_X }
## How an action plays. They can be added together.
enum Play {
	UPPER_BODY = 1, ## The legs carry on.
	LOOP = 2,
	HOLD = 4, ## It stays in its last pose until [method stop].
}

const Capsule := preload("parts/capsule.gd")
const Clips := preload("character/clips.gd")
const Layers := preload("character/layers.gd")
const Skeleton := preload("character/skeleton.gd")
const NONE := "(none)"
const NO_MODEL := "It has no model. Put an imported one under the body, or assign it to Model."
const DIRECTIONS: Array[Vector3] = [Vector3.ZERO, Vector3.BACK, Vector3.FORWARD, Vector3.RIGHT, Vector3.LEFT]
# A parent that is scaled by more than this, up or down, converts units and is no giant or dwarf.
const MOST_STATURE := 20.0

## Without one, it takes the node beside it that has clips.
@export var model: Node3D:
	set(value):
		model = value
		_changed()
## The way that the model faces in its own axes, if its legs do not show it.
@export var forward := Forward.FOUND:
	set(value):
		forward = value
		_changed()
## Does not scale a model that is under half or over twice the body's height.
@export var keep_size := false:
	set(value):
		keep_size = value
		_changed()
## Does not warn of what the model lacks.
@export var quiet := false
## The roles that were set by hand. See [method set_clip].
@export_storage var chosen: Dictionary[String, String] = {}:
	set(value):
		chosen = value
		if _layers and _is_current() and Clips.new(_model).animations == _clips.animations:
			_cast_clips()
		else:
			_changed()

## What the body is doing. With no controller, set whatever a velocity does not show.
var doing := BearingAnimatorInput.new()
## The action that is playing, or nothing.
var action := ""

static var _said: Dictionary[String, bool] = {}
var _chooser := BearingClipChooser.new()
var _pose := BearingAnimatedPose.new()
var _stale := true
var _driver: BearingController
var _model: Node3D
var _clips: Clips
var _skeleton: Skeleton
var _layers: Layers
# The model's own transform, and the two that go before and after the pose's.
var _rest := Transform3D.IDENTITY
var _before := Transform3D.IDENTITY
var _after := Transform3D.IDENTITY
# The body's scale. Model space has the world's units.
var _size := 1.0
# The clip that the core has for each role.
var _cast: Dictionary[int, String] = {}
# The facing's turn from the body, in radians, at this physics step and the last.
var _yaw := 0.0
var _last_yaw := 0.0
var _body_was_at := Vector3.ZERO
var _body_has_moved := false

@onready var _home := position


func _ready() -> void:
	set_process(not Engine.is_editor_hint())
	set_physics_process(not Engine.is_editor_hint())
	get_parent().child_order_changed.connect(_on_siblings_changed)


func _physics_process(_delta: float) -> void:
	_last_yaw = _yaw
	var body := get_parent() as Node3D
	if body:
		_body_has_moved = body.position != _body_was_at
		_body_was_at = body.position


func _process(delta: float) -> void:
	if not _prepare():
		return
	var body := get_parent() as CharacterBody3D
	if body and is_instance_valid(_driver):
		_read_controller(body)
		delta *= _driver.time_scale
	elif body:
		_read_body(body)
	if not _check(BearingNative.animator_step(_chooser, delta, doing, _pose)):
		return
	_skeleton.unturn()
	_layers.play(delta)
	# The controller eases the body's children over stairs, this one among them.
	var placed := Transform3D(_face(), (position - _home) * _size)
	var posed := _before * placed * Transform3D(Basis(_pose.rotation) * _pose.scale, _pose.offset)
	_model.transform = posed * _after
	_skeleton.turn(_pose, _model.get_parent_node_3d().global_basis * posed.basis)
	if not _pose.acting:
		_finish_action()


## Plays a clip over the rest, in place of any other action. [param how] is a sum of [enum Play].
func play(clip: String, how := 0, rate := 1.0) -> void:
	if not _prepare() or not _check("" if clip in _clips.names else _clips.describe_missing(clip)):
		return
	var asked := BearingClipAction.new()
	asked.clip = _clips.names.find(clip)
	asked.duration = _clips.animations[asked.clip].length
	asked.rate = rate
	asked.upper_body = how & Play.UPPER_BODY != 0
	asked.loop = how & Play.LOOP != 0
	asked.hold = how & Play.HOLD != 0
	if _check(BearingNative.animator_play(_chooser, asked)):
		_layers.prepare(_clips.animations[asked.clip])
		action = clip


## Fades the action out.
func stop() -> void:
	var asked := BearingClipAction.new()
	asked.clip = -1
	if action and _check(BearingNative.animator_play(_chooser, asked)):
		action = ""


## The clip that has a role, such as [code]idle[/code] or [code]crouch_walk[/code], or nothing.
func get_clip(role: String) -> String:
	return chosen.get(role, _found(role))


## Gives a role to a clip, or with nothing to none.
func set_clip(role: String, clip: String) -> void:
	var roles := Clips.roles()
	if not _check("" if role in roles else "%s is not a role. They are %s." % [role, ", ".join(roles)]):
		return
	# Instances of a scene share the dictionary that it stored.
	var changed: Dictionary[String, String] = chosen.duplicate()
	changed[role] = clip
	if clip == _found(role):
		changed.erase(role)
	chosen = changed


## What the model lacks, and what is done about it.
func get_lacks() -> PackedStringArray:
	var lacks := PackedStringArray()
	while _prepare() and BearingNative.animator_lack(_chooser, lacks.size()):
		lacks.append(BearingNative.animator_lack(_chooser, lacks.size()))
	return lacks


## Where a joint is in the world. One that was not found is at the model's origin.
func get_joint(joint: Joint) -> Transform3D:
	return _skeleton.locate(joint) if _prepare() else Transform3D.IDENTITY


func _read_controller(body: CharacterBody3D) -> void:
	var motion := _driver.motion
	doing.local_velocity = motion.local_velocity
	doing.lean = motion.lean
	doing.turn_rate = motion.turn_rate
	doing.vertical_speed = motion.vertical_speed if _driver.move_body else body.velocity.dot(body.up_direction)
	doing.dodge_progress = motion.dodge_progress
	doing.aiming = motion.aiming
	doing.mode = motion.mode
	doing.dodging = motion.dodging
	doing.crouching = motion.crouching
	doing.backpedal = motion.backpedal
	doing.airborne = not _driver.is_on_floor()
	doing.aim_pitch = _driver.pose.pitch


func _read_body(body: CharacterBody3D) -> void:
	var real := body.get_real_velocity()
	# It stays as the last move_and_slide() left it, however long ago that was.
	var fresh := _body_has_moved or real.is_zero_approx()
	var own := (real - body.get_platform_velocity()) * body.global_basis.orthonormalized() if fresh else Vector3.ZERO
	doing.local_velocity = Vector2(own.x, -own.z)
	doing.vertical_speed = own.y
	doing.airborne = not body.is_on_floor() and not is_zero_approx(own.y)


# With Turn Body off, the model takes whatever turn the game has not given to a node above it.
func _face() -> Basis:
	_yaw = 0
	if is_instance_valid(_driver) and not _driver.turn_body:
		var ahead := (_model.get_parent_node_3d().global_basis * _before.basis).inverse() * _driver.motion.forward
		_yaw = Vector3.FORWARD.signed_angle_to(ahead.slide(Vector3.UP), Vector3.UP)
	return Basis(Vector3.UP, lerp_angle(_last_yaw, _yaw, Engine.get_physics_interpolation_fraction()))


func _finish_action() -> void:
	var ended := action
	action = ""
	if ended:
		action_finished.emit(ended)


func _on_siblings_changed() -> void:
	var driver := _find_driver()
	if Engine.is_editor_hint() or (driver and driver != _driver):
		_changed()


func _changed() -> void:
	_stale = true
	_clips = null
	if Engine.is_editor_hint() and is_inside_tree():
		notify_property_list_changed()
		update_configuration_warnings()


func _find_model() -> Node3D:
	if is_instance_valid(model) or not get_parent():
		return model if is_instance_valid(model) else null
	for wanted: String in ["AnimationPlayer", "Skeleton3D", "MeshInstance3D"]:
		for beside: Node in get_parent().get_children():
			if beside is Node3D and not beside.is_queued_for_deletion() and beside.find_children("", wanted, true, false):
				return beside
	return null


func _find_driver() -> BearingController:
	for beside: Node in get_parent().get_children() if get_parent() else ([] as Array[Node]):
		if beside is BearingController:
			return beside
	return null


func _listed() -> Clips:
	if not _clips or not (_layers or _clips.player):
		_clips = Clips.new(_find_model())
	return _clips


func _found(role: String) -> String:
	var index := Clips.roles().find(role)
	return _listed().found[index] if index >= 0 else ""


# False while there is no model to play.
func _prepare() -> bool:
	if not is_inside_tree() or Engine.is_editor_hint():
		return false
	if not _layers or not _is_current():
		_put_back()
		_build()
		_finish_action()
	return _layers != null


# Whether what was measured is still the model. One with no clips may yet get some, or give way.
func _is_current() -> bool:
	if _stale or not is_instance_valid(_model) or not _model.is_inside_tree() or not _skeleton.is_in_tree():
		return false
	return not _clips.names.is_empty() or (_find_model() == _model and Clips.new(_model).names.is_empty())


func _put_back() -> void:
	if _layers and is_instance_valid(_model):
		_skeleton.unturn()
		_model.transform = _rest
	if _layers:
		_layers.queue_free()
	_layers = null
	_clips = null
	_cast.clear()


func _build() -> void:
	_stale = false
	_model = _find_model()
	var body := get_parent() as Node3D
	if not _check("" if _model and body and body.is_ancestor_of(_model) else NO_MODEL):
		return
	_driver = _find_driver()
	_size = body.global_basis.y.length()
	if is_zero_approx(_size):
		return
	var placed := (body.global_transform.affine_inverse() * _model.global_transform).scaled(Vector3.ONE * _size)
	_rest = _model.transform
	_after = Transform3D(placed.basis)
	_before = _rest * _after.affine_inverse()
	# It is posed in each drawn frame. Before 4.5 this would also stop it following the drawn body.
	if Engine.get_version_info().hex >= 0x040500:
		_model.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF

	var player := _listed().player
	var root := player.get_node(player.root_node) if player else _model
	_skeleton = Skeleton.new(_model, root, placed.basis)
	if not _check(_skeleton.describe_to(_chooser, _fit(placed.basis))):
		return
	if player:
		player.stop()
	var reset := player.get_animation(&"RESET") if player and player.has_animation(&"RESET") else null
	_layers = Layers.new(_clips.animations, reset, _skeleton, _pose)
	add_child(_layers, false, INTERNAL_MODE_BACK)
	_layers.root_node = _layers.get_path_to(root)
	_cast_clips()
	var lacks := " ".join(get_lacks())
	if lacks and not quiet and not _said.has(_model.scene_file_path + lacks):
		_said[_model.scene_file_path + lacks] = true
		push_warning("BearingCharacter plays %s as well as it can. %s" % [_model.name, lacks])


func _fit(axes: Basis) -> BearingModelFit:
	var fit := BearingModelFit.new()
	fit.forward = axes * DIRECTIONS[forward]
	fit.body_height = 0.0 if keep_size else _body_height()
	if _driver:
		fit.swim_depth = (_driver.settings if _driver.settings else BearingSettings.new()).body_swim_depth
	return fit


# With no shape to go by, it is a person at the parent's scale.
func _body_height() -> float:
	var capsule := Capsule.new()
	if get_parent() is CharacterBody3D:
		capsule.measure(get_parent() as CharacterBody3D)
	if capsule.height > 0:
		return capsule.height
	# A tiny one may be about to grow, so nothing is fitted to it.
	if _size < 1 / MOST_STATURE:
		return 0
	return BearingSettings.new().body_height * (_size if _size <= MOST_STATURE else 1.0)


func _cast_clips() -> void:
	var roles := Clips.roles()
	for role: int in roles.size():
		var wanted := get_clip(roles[role])
		if wanted == _cast.get(role, ""):
			continue
		_cast[role] = wanted
		var index := _clips.names.find(wanted)
		if index >= 0:
			var clip := _clips.animations[index]
			_check(BearingNative.animator_set_clip(_chooser, role, index, clip.length, _skeleton.sample(clip)))
			_layers.prepare(clip)
		else:
			_check(BearingNative.animator_set_clip(_chooser, role, -1, 0, PackedVector3Array()))
			_check(_clips.describe_missing(wanted) if wanted else "")


# Each problem is told once, since most would come back every frame.
func _check(problem: String) -> bool:
	var whole := "BearingCharacter %s: %s" % [get_path() if is_inside_tree() else ^"", problem] if problem else ""
	if whole and not _said.has(whole):
		_said[whole] = true
		push_error(whole)
	return not problem


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	var choices := ",".join(PackedStringArray([NONE]) + _listed().names)
	for role: String in Clips.roles():
		properties.append({name = "clips/" + role, type = TYPE_STRING, hint = PROPERTY_HINT_ENUM, hint_string = choices, usage = PROPERTY_USAGE_EDITOR})
	return properties


func _get(property: StringName) -> Variant:
	if not property.begins_with("clips/"):
		return null
	var clip := get_clip(property.get_file())
	return clip if clip else NONE


func _set(property: StringName, value: Variant) -> bool:
	if property.begins_with("clips/"):
		set_clip(property.get_file(), "" if value == NONE else str(value))
	return property.begins_with("clips/")


func _property_can_revert(property: StringName) -> bool:
	return property.begins_with("clips/")


func _property_get_revert(property: StringName) -> Variant:
	var clip := _found(property.get_file())
	return clip if clip else NONE


func _get_configuration_warnings() -> PackedStringArray:
	if not _find_model():
		return [NO_MODEL]
	var warnings := PackedStringArray()
	for clip: String in chosen.values():
		if clip and clip not in _listed().names:
			warnings.append(_clips.describe_missing(clip))
	if not quiet and not get_clip("idle") and not get_clip("walk") and not get_clip("run"):
		warnings.append("No clip has a name such as Idle, Walk or Run. Choose them under Clips.")
	return warnings
