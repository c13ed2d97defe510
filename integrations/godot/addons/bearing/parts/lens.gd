@tool
extends RefCounted
# The Camera3D: placed at each step, and drawn between the last two.

signal fade_changed(amount: float)
signal hidden_changed(hidden: bool)
signal first_person_changed(inside: bool)
signal inside_changed(target_id: int)

const Stage := preload("stage.gd")

var fade := 0.0
var in_head := false
# Makes the Camera3D's field of view vertical. With Keep Width it is from side to side.
var fov_scale := 1.0
# Where the scene had the camera.
var first_place := Vector3.INF

var _core: BearingCore
var _stage: Stage
var _drawn: BearingCameraPose
var _before := BearingCameraPose.new()
var _after := BearingCameraPose.new()
var _open_air := BearingScene.new()
var _camera: Camera3D
var _places := true
var _continues := false
var _hidden := false
var _inside := 0
# What fit() last took from the Camera3D.
var _fitted := []


func _init(core: BearingCore, stage: Stage, drawn: BearingCameraPose) -> void:
	_core = core
	_stage = stage
	_drawn = drawn


func use(camera: Camera3D, places: bool) -> void:
	if camera and camera != _camera and camera.is_inside_tree():
		first_place = camera.global_position
	_camera = camera
	_places = places
	if camera and places:
		camera.top_level = true
		camera.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	BearingNative.set_own_camera(_stage.scene, null)


# The window decides the picture's shape, and the Camera3D its near plane, its offset and its kind.
func fit(values: BearingValues) -> void:
	if not _is_there():
		return
	var aspect := _aspect()
	BearingNative.settings_set(values, "camera.aspect", aspect)
	fov_scale = 1 / aspect if _camera.keep_aspect == Camera3D.KEEP_WIDTH else 1.0
	_fitted = _traits()
	for section: String in ["camera.", "aim."]:
		var distance := BearingNative.settings_get(values, section + "distance")
		var fov := BearingNative.settings_get(values, section + "fov")
		# The core knows only lenses, so it is given the one that shows as much at the character.
		if _camera.projection == Camera3D.PROJECTION_ORTHOGONAL and distance > 0:
			fov = rad_to_deg(2 * atan(_camera.size / 2 / distance))
		BearingNative.settings_set(values, section + "fov", BearingNative.scaled_fov(fov, fov_scale))
	# As a shoulder, the offset is kept clear of walls.
	BearingNative.settings_set(values, "camera.shoulder", BearingNative.settings_get(values, "camera.shoulder") + _camera.h_offset)
	var room := BearingNative.settings_get(values, "camera.radius")
	if BearingNative.settings_get(values, "camera.near_plane") == 0 and _camera.near > 0.4 * room:
		BearingNative.settings_set(values, "camera.near_plane", _camera.near)


# Returns whether fit() is out of date.
func describe() -> bool:
	var seen := _is_there()
	if not _places:
		_describe_own(seen)
	return seen and _traits() != _fitted


func _is_there() -> bool:
	return is_instance_valid(_camera) and _camera.is_inside_tree()


func _aspect() -> float:
	return _camera.get_viewport().get_visible_rect().size.maxf(1).aspect()


func _traits() -> Array:
	return [_aspect(), _camera.h_offset, _camera.keep_aspect, _camera.projection, _camera.size]


func _describe_own(seen: bool) -> void:
	if seen:
		var eye := _camera.get_camera_transform()
		_drawn.position = eye.origin
		_drawn.forward = -eye.basis.z
		_drawn.up = eye.basis.y
		_drawn.fov = BearingNative.scaled_fov(_camera.fov, fov_scale)
	BearingNative.set_own_camera(_stage.scene, _drawn if seen else null)


func place(announces: bool) -> String:
	_before.assign(_after)
	var scene := _stage.scene
	# With its camera missing there is nothing to keep clear, nor to fade the character for.
	if not is_instance_valid(_camera):
		_open_air.position = scene.position
		scene = _open_air
	var problem := BearingNative.place_camera(_core, scene, _after)
	if not _continues:
		_before.assign(_after)
		_continues = true
	if announces and scene == _open_air:
		clear_view()
	elif announces:
		# The frames that are drawn after this step still begin in the head.
		_show(_after, _after.first_person or _before.first_person, _after.inside_target)
	return problem


func _show(pose: BearingCameraPose, first_person: bool, inside: int) -> void:
	if first_person != in_head:
		in_head = first_person
		first_person_changed.emit(in_head)
	if pose.fade != fade:
		fade = pose.fade
		fade_changed.emit(fade)
	if pose.hidden != _hidden:
		_hidden = not _hidden
		hidden_changed.emit(_hidden)
	if inside != _inside:
		_inside = inside
		inside_changed.emit(inside)


# No camera looks at the character or a target now.
func clear_view() -> void:
	_show(BearingCameraPose.new(), false, 0)


# The next picture does not continue the last.
func forget() -> void:
	_continues = false


func shift(by: Vector3) -> void:
	_before.position += by
	_after.position += by


func shake(amount: float, kick: Vector3, from: Vector3, reach: float) -> String:
	var jolt := BearingShake.new()
	jolt.amount = amount
	jolt.kick = kick
	jolt.from = from
	jolt.reach = reach
	return BearingNative.add_shake(_core, jolt)


func draw(fraction: float, mouse: Vector2) -> void:
	if not _places or not is_instance_valid(_camera):
		return
	var problem := ""
	if _continues:
		problem = BearingNative.draw_camera(_core, _before, _after, fraction, mouse, _stage.between_steps, _drawn)
	else:
		# On a copy, so that the play does not depend on whether a frame was drawn before the step.
		var trial := BearingCore.new()
		trial.assign(_core)
		_stage.between_steps.position = _stage.scene.position
		problem = BearingNative.place_camera(trial, _stage.between_steps, _drawn)
	if problem:
		return
	var turn := Basis.looking_at(_drawn.forward, _drawn.up)
	_camera.transform = Transform3D(turn, _drawn.position - turn.x * _camera.h_offset)
	var fov := BearingNative.scaled_fov(_drawn.fov, 1 / fov_scale)
	if _camera.fov != fov:
		_camera.fov = fov
