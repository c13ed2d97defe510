@tool
extends RefCounted
# Puts one controller's parts in order: a step, a drawn frame, a teleport, a save. What every step reads of a
# native object, here and in the announcer, is read by its getter, which is quicker than the property.

const Announcer := preload("announcer.gd")
const Body := preload("body.gd")
const Devices := preload("devices.gd")
const Lens := preload("lens.gd")
const Saves := preload("saves.gd")
const Screen := preload("../ui/screen.gd")
const SeeThrough := preload("see_through.gd")
const Stage := preload("stage.gd")
const Tuning := preload("tuning.gd")

var core := BearingCore.new()
# The game's input that outlasts a step, and all that the last step was given.
var lasting := BearingInput.new()
var asked := BearingInput.new()
var body := Body.new()
var stage := Stage.new()
var lens: Lens
var devices: Devices
# One of the controller's properties has changed.
var stale := true
# Until the first step the game may still be putting the body in its place.
var unsettled := true
# There is a camera or a body to draw between steps.
var draws := true
# The next step has its sticks and buttons already.
var has_input := false

var _controller: BearingController
var _mover := body.mover
var _scene := stage.scene
# The settings that the core has.
var _values := BearingSettings.new().get_values()
var _concealed := false
# It has a camera, or should have. Without one, all that concerns a camera is skipped.
var _sees := true
var _announcer := Announcer.new()
var _screen := Screen.new()
var _see_through := SeeThrough.new()
var _target_see_through := SeeThrough.new()
var _owes_view := false
var _has_stepped := false
var _reported: Dictionary[String, bool] = {}


func _init(controller: BearingController, pose: BearingCameraPose) -> void:
	_controller = controller
	BearingNative.init(core, _values)
	lens = Lens.new(core, stage, pose)
	lens.fade_changed.connect(_on_fade_changed)
	lens.hidden_changed.connect(_on_hidden_changed)
	lens.first_person_changed.connect(_on_first_person_changed)
	lens.inside_changed.connect(_on_inside_changed)


func enter() -> void:
	body.enter()
	stage.enter(body.node)
	_controller.get_tree().physics_frame.connect(_before_physics)
	if devices:
		devices.take_hold()


func leave() -> void:
	_controller.get_tree().physics_frame.disconnect(_before_physics)
	body.leave()
	stage.leave()
	lens.clear_view()
	_screen.clear()
	if devices:
		devices.let_go()


# False while there is no body to play with.
func prepare() -> bool:
	if not stage.is_entered():
		return false
	if unsettled and body.measure():
		stale = true
	if stale:
		stale = false
		_refresh()
	if unsettled:
		check(BearingNative.set_frame(core, body.lay_frame()))
		_settle(true)
		if _controller.open_from_camera:
			_view_from_camera()
	return true


func step(delta: float) -> void:
	if not prepare():
		return
	unsettled = false
	var motion := _controller.motion
	var input := _controller.input
	var moves := _controller.move_body
	_follow_game()
	if devices:
		read_devices(delta)
	has_input = false
	asked.assign(input)
	input.assign(lasting)
	if not _describe(moves, delta) or not _step_core(delta):
		return
	body.frame = motion.get_frame()
	if _owes_view:
		_view_from_behind()
	if moves:
		if motion.get_crouching() or body.crouching:
			body.crouching = motion.crouching
		check(BearingNative.make_move(_mover, core, _scene, asked, motion, delta))
	if _controller.turn_body and motion.get_mode() != BearingNative.MODE_GAME:
		BearingNative.turn_body(_mover, motion.get_forward() * body.front)
	_controller.stepped.emit(delta)
	if not stage.is_entered():
		return
	_scene.set_position(body.end_step(_mover.get_smoothing() if _controller.smooth_body else 0.0))
	_has_stepped = true
	if _sees:
		check(lens.place(not _controller.replaying))
		if _controller.show_reticle and (motion.target != 0 or motion.aiming > 0):
			_screen.wake_reticle()
	if not _controller.replaying:
		_announcer.announce(_controller, stage, _mover)


func read_devices(delta: float) -> void:
	if devices and not has_input and not _controller.replaying:
		devices.read(_controller.input, _controller, delta)
	has_input = true


func draw() -> void:
	if lens.in_head:
		_conceal()
	if not prepare():
		return
	# With no step in this physics frame, the last two would be drawn between again and again.
	var fraction := Engine.get_physics_interpolation_fraction() if _has_stepped else 1.0
	if _controller.smooth_body and _has_stepped:
		body.draw(fraction)
	if _sees:
		lens.draw(fraction, devices.mouse if devices else Vector2.ZERO)


func teleport(to: Vector3, forward: Vector3) -> void:
	if not prepare() or not check(BearingNative.teleport(core, to)):
		return
	body.put_back()
	body.node.global_position = to
	body.node.velocity = body.node.velocity.slide(body.node.up_direction)
	if forward:
		BearingNative.turn_body(_mover, forward * body.front)
	_settle(forward != Vector3.ZERO)


func restore(state: Dictionary) -> String:
	var problem := Saves.restore(state, core, body, _controller)
	if problem:
		return problem
	if not _controller.replaying:
		body.node.reset_physics_interpolation()
		lens.forget()
	unsettled = false
	_owes_view = false
	return ""


# Reports each problem once, since most would come back every frame. Returns whether there is none.
func check(problem: String) -> bool:
	if problem and not _reported.has(problem):
		_reported[problem] = true
		var path := _controller.get_path() if _controller.is_inside_tree() else ^""
		push_error("BearingController %s: %s" % [path, problem])
	return not problem


func _refresh() -> void:
	if not is_instance_valid(_controller.camera):
		_controller.camera = null
		stale = false
		if _controller.place_camera:
			check(BearingController.NO_CAMERA)
	_sees = _controller.place_camera or _controller.camera != null
	if not _sees:
		lens.clear_view()
	if draws != (_sees or _controller.smooth_body):
		draws = not draws
		_controller.set_process(draws)
	stage.ignore(_controller.ignored)
	lens.use(_controller.camera, _controller.place_camera)
	if devices and (not _controller.read_input or devices.given != _controller.controls):
		devices.let_go()
		devices = null
	if _controller.read_input and not devices:
		devices = Devices.new(_controller.controls)
	_tune()
	_screen.show_on(_controller.camera, _controller)


func _settings() -> BearingSettings:
	return _controller.settings if _controller.settings else BearingSettings.new()


func _tune() -> void:
	var values := _settings().get_values()
	lens.fit(values)
	stage.offer(_sees, lens.fov_scale)
	var problem := Tuning.fit(values, _controller, body)
	if not _sees:
		# The tow would turn a view that nobody sees, and the stick with it.
		BearingNative.settings_set(values, "camera.swing", 0)
	if _controller.move_body:
		check(problem)
	if check(BearingNative.set_settings(core, values)):
		_values = values
		stage.restore_zones()
	if devices:
		devices.fit(values)


func _describe(moves: bool, delta: float) -> bool:
	if _controller.up_follows_gravity and body.node.get_gravity():
		body.node.up_direction = -body.node.get_gravity().normalized()
	stage.before_step()
	if _sees:
		if lens.describe():
			_tune()
		stage.describe_group(asked, _controller.framed)
	if not moves:
		BearingNative.describe_own_move(_mover, _scene, asked)
		return true
	if BearingNative.was_altered(_mover) or body.capsule.stale:
		body.measure()
		_tune()
	stage.mind_exceptions()
	var problem := BearingNative.describe_move(_mover, core, _scene, asked, delta)
	stage.describe_water(asked, body.capsule.radius)
	return not problem or check(problem)


# A zone can be at odds with this player's settings. Then play goes on without it.
func _step_core(delta: float) -> bool:
	var problem := BearingNative.step(core, delta, asked, _scene, _controller.motion)
	if not problem:
		return true
	for clash: String in stage.leave_out_zones_at_odds(_values):
		check(clash)
	return check(BearingNative.step(core, delta, asked, _scene, _controller.motion))


func _settle(behind: bool) -> void:
	_scene.position = body.land()
	body.node.reset_physics_interpolation()
	BearingNative.lose_floor(_mover)
	check(BearingNative.teleport_facing(core, _mover.feet, body.yaw()))
	if behind:
		_view_from_behind()
	# Leaving a placed camera's volume, in the next step, would aim the view anew.
	_owes_view = behind and _controller.motion.camera != 0
	lens.forget()


func _view_from_behind() -> void:
	_owes_view = false
	BearingNative.set_view(core, body.yaw(), _settings().camera_rest_pitch)


func _view_from_camera() -> void:
	var pivot := _mover.feet + body.node.up_direction * _settings().camera_height
	var way := (pivot - lens.first_place) * body.frame
	if way.is_finite() and way:
		BearingNative.set_view(core, rad_to_deg(atan2(way.x, -way.z)), rad_to_deg(asin(way.normalized().y)))


# Takes in what the game has done to the body since the last step.
func _follow_game() -> void:
	if BearingNative.moved_by_game(_mover) > _controller.teleport_distance:
		_settle(false)
	# A body that the game eases toward the facing would otherwise hold the facing back.
	elif BearingNative.was_turned(_mover) and _controller.turn_body:
		BearingNative.set_facing(core, body.yaw())


func _before_physics() -> void:
	if _controller.can_process():
		_has_stepped = false
		body.put_back()


func _on_fade_changed(amount: float) -> void:
	_see_through.fade(body.node, amount if _controller.fade_body and not lens.in_head else 0.0)
	_controller.fade_changed.emit(amount)


func _on_first_person_changed(inside: bool) -> void:
	_see_through.fade(body.node, lens.fade if _controller.fade_body and not inside else 0.0)
	_conceal()
	_controller.first_person_changed.emit(inside)


# Another Camera3D, such as a cutscene's, must see the body.
func _conceal() -> void:
	var camera: Camera3D = _controller.camera if is_instance_valid(_controller.camera) else null
	var wanted := lens.in_head and _controller.fade_body and camera != null and camera.current
	if wanted != _concealed:
		_concealed = wanted
		_see_through.conceal(body.node, wanted, camera)


func _on_hidden_changed(hidden: bool) -> void:
	_see_through.outline(body.node, hidden and _controller.fade_body)
	_controller.hidden_changed.emit(hidden)


func _on_inside_changed(target_id: int) -> void:
	_target_see_through.fade(null, 0)
	var target := stage.find(target_id) as BearingTarget
	if target and target._get_whole() and _controller.fade_body:
		_target_see_through.fade(target._get_whole(), 1)
