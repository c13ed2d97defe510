@tool
@icon("icons/controller.svg")
class_name BearingController
extends Node3D
## Turns the sticks into movement, facing and a camera for the [CharacterBody3D] above it.
##
## Put it under a body and give it a [member camera], and it plays. Reading the input, moving the
## body, turning it and placing the camera can each be left to the game.
## [br][br]It steps after the game's own [code]_physics_process[/code], so whatever is written to
## [member input] there counts in the same frame. Angles are degrees, and a yaw of 0 looks along -Z
## and 90 along +X.

## [member motion] is new, and the camera is yet to be placed. A game with its own movement moves
## the body here.
signal stepped(delta: float)
## [param reason] is a word such as [code]press[/code], [code]flick[/code] or [code]range[/code].
signal lock_acquired(target: BearingTarget, reason: String)
signal lock_switched(target: BearingTarget, reason: String)
## [param target] is null if it has left the scene.
signal lock_released(target: BearingTarget, reason: String)
signal lock_failed(reason: String)
## The enemy that an attack should go for with no lock, or null.
signal soft_target_changed(target: BearingTarget)
## A cut or a blend has begun. [param to] is null for the follow camera.
signal camera_changed(to: BearingCamera, reason: String)
## Every decision, those above included, by the names that traces use.
signal event(kind: String, reason: String)
signal jumped
signal landed(speed: float)
signal dodged
## How far to fade the character out, from 0 to 1, as the camera is cornered.
signal fade_changed(amount: float)
## Something is passing in front of the character, or has passed. Draw an outline.
signal hidden_changed(hidden: bool)

const Body := preload("parts/body.gd")
const Devices := preload("parts/devices.gd")
const Lens := preload("parts/lens.gd")
const Stage := preload("parts/stage.gd")
const Screen := preload("ui/screen.gd")
const NO_CAMERA := "It has no camera to place. Assign a Camera3D to Camera, or turn off Place Camera."

## The camera that shows this player. It can be anywhere in the scene.
@export var camera: Camera3D:
	set(value):
		camera = value
		_stale = true
		update_configuration_warnings()
## Without any, it plays as the [code]adventure[/code] preset.
@export var settings: BearingSettings:
	set(value):
		if settings:
			settings.changed.disconnect(_on_settings_changed)
		settings = value
		if settings:
			settings.changed.connect(_on_settings_changed)
		_on_settings_changed()
## Action names and devices. Without any, it reads the [code]bearing_[/code] actions from every
## device.
@export var controls: BearingControls:
	set(value):
		controls = value
		_stale = true

@export_group("What It Does")
## When off, the game fills in [member input].
@export var read_input := true:
	set(value):
		read_input = value
		_stale = true
## When off, the game moves the body, by [member motion] or as it likes.
@export var move_body := true
## When off, the game turns the body, or a model in it, toward [code]motion.forward[/code].
@export var turn_body := true
## When off, the game places [member camera], and the stick and lock-on go by where it looks.
@export var place_camera := true:
	set(value):
		place_camera = value
		_stale = true
## With physics interpolation off, draws the body between its last two steps, as the camera is.
@export var smooth_body := true
## Fades the body's meshes when the camera is cornered. Only the Forward+ renderer shows it.
@export var fade_body := true
## Marks the locked target, and draws a crosshair while aiming.
@export var show_reticle := true:
	set(value):
		show_reticle = value
		_stale = true
## Shows each target's verdict and score in a pick, and the latest events.
@export var debug_overlay := false:
	set(value):
		debug_overlay = value
		_stale = true

@export_group("Body")
## 0 is no jump.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var jump_height := 1.2
## How late after leaving a ledge, or how early before landing, a jump still counts.
@export_range(0, 0.5, 0.01, "suffix:s") var jump_grace := 0.1
## Of the project's gravity, or an area's.
@export_range(0, 10, 0.01, "or_greater") var gravity_scale := 2.0
## Keeps the body's up against gravity, as on a small planet.
@export var up_follows_gravity := false
## A body that the game moves farther than this at once has been teleported, and the camera cuts.
@export_range(0.1, 50, 0.1, "or_greater", "suffix:m") var teleport_distance := 3.0
## The camera and the line of sight pass through these, as through the body and what is under it at
## the start. Assign it again after a change, or after putting something solid under the body.
@export var ignored: Array[CollisionObject3D] = []:
	set(value):
		ignored = value
		_stale = true

## 0 to 10, of the stick's speed, as in an attack or a stagger.
var speed_scale := 1.0:
	set(value):
		speed_scale = clampf(value, 0, 10)
		_keep(&"speed_scale", speed_scale)
## 0 to 10, of the body's turn rate.
var turn_scale := 1.0:
	set(value):
		turn_scale = clampf(value, 0, 10)
		_keep(&"turn_scale", turn_scale)
## 0 to 10. It slows the body and its fall, while the view keeps real time.
var time_scale := 1.0:
	set(value):
		time_scale = clampf(value, 0, 10)
		_keep(&"time_scale", time_scale)
## A forward-firing item is ready in hand, for the strafe mode [code]lock[/code].
var forward_item := false:
	set(value):
		forward_item = value
		_keep(&"forward_item", value)
## False in a menu, in a vehicle or on a ledge.
var strafe_allowed := true:
	set(value):
		strafe_allowed = value
		_keep(&"strafe_forbidden", not value)
## What is asked for in the next step alone, such as [code]dodge[/code], [code]cancel[/code] or
## [code]root_motion[/code]. The player's input is added to it.
var input := BearingInput.new()
## What the last step decided.
var motion := BearingMotion.new()
## The camera as it was last drawn.
var pose := BearingCameraPose.new()
## The locked target, or null. See [method lock_to].
var target: BearingTarget:
	get:
		return _stage.find(motion.target) as BearingTarget
## The enemy that an attack should go for with no lock, or null.
var soft_target: BearingTarget:
	get:
		return _stage.find(motion.soft_target) as BearingTarget
## The placed camera that is showing, or null for the follow camera. See [method cut_to].
var active_camera: BearingCamera:
	get:
		return _stage.find(motion.camera) as BearingCamera

var _core := BearingCore.new()
var _lasting := BearingInput.new()
var _asked := BearingInput.new()
var _body := Body.new()
var _stage := Stage.new()
var _lens := Lens.new(_core, _stage, pose)
var _devices: Devices
var _screen := Screen.new()
var _stale := true
var _unsettled := true
var _owes_view := false
var _has_stepped := false
var _soft_id := 0
var _dodging := false
var _reported: Dictionary[String, bool] = {}


func _init() -> void:
	process_physics_priority = 100
	process_priority = -100
	BearingNative.init(_core, BearingSettings.new().get_values())
	time_scale = 1
	motion.frame = Quaternion.IDENTITY
	motion.forward = Vector3.FORWARD
	_lens.fade_changed.connect(_on_fade_changed)
	_lens.hidden_changed.connect(hidden_changed.emit)
	_lens.resized.connect(_on_settings_changed)


func _enter_tree() -> void:
	_body.node = get_parent() as CharacterBody3D
	_stale = true
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif _body.node:
		_body.measure()
		_stage.enter(_body.node)
		get_tree().physics_frame.connect(_before_physics)
		if _devices:
			_devices.take_hold()
	else:
		_report(_get_configuration_warnings()[0])


func _exit_tree() -> void:
	if _stage.is_entered():
		get_tree().physics_frame.disconnect(_before_physics)
		_body.put_back()
		_stage.leave()
		_screen.clear()
		if _devices:
			_devices.let_go()


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process(false)
		set_physics_process(false)
	else:
		# After the game's own _ready(), and before it can ask for one of the default actions.
		_prepare.call_deferred()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED and _devices:
		_devices.let_go()
	elif what == NOTIFICATION_UNPAUSED and _devices:
		_devices.take_hold()


func _input(happening: InputEvent) -> void:
	if _devices:
		_devices.gather(happening)


func _unhandled_input(happening: InputEvent) -> void:
	if _devices:
		_devices.mind_pointer(happening)


func _physics_process(delta: float) -> void:
	step(delta)


func _process(_delta: float) -> void:
	if not _prepare():
		return
	# With no step in this physics frame, the last two would be drawn between again and again.
	var fraction := Engine.get_physics_interpolation_fraction() if _has_stepped else 1.0
	if smooth_body and _has_stepped:
		_body.draw(fraction)
	_lens.draw(fraction, _devices.mouse if _devices else Vector2.ZERO)


## Plays one step. Call it yourself, with physics processing off, to play steps again after
## [method load_state].
func step(delta: float) -> void:
	if not _prepare():
		return
	_unsettled = false
	_follow_game()
	if _devices and _devices.read(input):
		jump()
	_asked.assign(input)
	input.assign(_lasting)
	_body.describe(_stage.scene, _asked, move_body, up_follows_gravity)
	_lens.describe()
	_stage.before_step()
	if not _check(BearingNative.step(_core, delta, _asked, _stage.scene, motion)):
		return
	if _owes_view:
		_view_from_behind()
	if move_body:
		_body.move(motion, delta, _asked.time_scale, gravity_scale, jump_height)
	if turn_body:
		_body.turn(motion.forward)
	stepped.emit(delta)
	if not _stage.is_entered():
		return
	_stage.scene.position = _body.end_step()
	_has_stepped = true
	_check(_lens.place())
	_announce()


## Jumps, if the body is on the ground now or within [member jump_grace].
func jump() -> void:
	_body.ask_jump(jump_grace)


## Locks on to a target at any angle, or with null lets go.
func lock_to(wanted: BearingTarget) -> void:
	input.lock_to = wanted.id if wanted else 0
	input.unlock = not wanted


## Dashes at the locked or soft target, or else straight on, and stops short of its edge.
func lunge(distance: float, duration: float) -> void:
	input.lunge_distance = distance
	input.lunge_duration = duration


## Adds to the velocity, as a blow or a spring does.
func add_impulse(impulse: Vector3) -> void:
	input.impulse += impulse


## Shakes the picture by 0 to 1. With a [param reach], it fades with the distance [param from] there.
func shake(amount: float, from := Vector3.ZERO, reach := 0.0) -> void:
	_check(_lens.shake(amount, Vector3.ZERO, from, reach))


## Throws the view this way and back. A length of 1 is a full kick.
func kick(direction: Vector3) -> void:
	_check(_lens.shake(0, direction, Vector3.ZERO, 0))


## Shows this camera, or with null the follow camera, until [method release_cut].
func cut_to(wanted: BearingCamera) -> void:
	_stage.scene.cut_to = wanted.id if wanted else 0
	_stage.holds_cut = true


## Lets the volumes choose the camera again.
func release_cut() -> void:
	_stage.release_cut()


## Aims the follow camera at once.
func set_view(yaw: float, pitch: float) -> void:
	if _prepare():
		_unsettled = false
		_check(BearingNative.set_view(_core, yaw, pitch))


## Turns the follow camera as a look would, for recoil or a touch screen.
func turn_view(right: float, up: float) -> void:
	_check(BearingNative.turn_view(_core, right, up))


## The facing, the control yaw and the follow camera's view.
func get_directions() -> BearingDirections:
	var directions := BearingDirections.new()
	BearingNative.get_directions(_core, directions)
	return directions


## What lies under the crosshair, and what a shot at it from [param muzzle] would hit.
func get_aim(muzzle: Vector3) -> BearingAimResult:
	var result := BearingAimResult.new()
	_check(BearingNative.aim(_core, muzzle, _stage.scene, result))
	return result


## Where the feet will be in 0 to 4 seconds if the sticks stay as they are.
func get_path_ahead(seconds: float) -> BearingPathPoint:
	var result := BearingPathPoint.new()
	_check(BearingNative.path_ahead(_core, seconds, _asked, _stage.scene, result))
	return result


## What a press of the lock button would pick, or null.
func preview_target() -> BearingTarget:
	return _stage.find(BearingNative.preview(_core, _stage.scene, false)) as BearingTarget


## Why each target would win or lose that pick.
func explain_pick() -> Dictionary[BearingTarget, BearingCandidate]:
	var reasons: Dictionary[BearingTarget, BearingCandidate] = {}
	BearingNative.preview(_core, _stage.scene, true)
	var candidate := BearingCandidate.new()
	var index := 0
	while BearingNative.candidate(_stage.scene, index, candidate):
		var found := _stage.find(candidate.id) as BearingTarget
		if found:
			reasons[found] = candidate
			candidate = BearingCandidate.new()
		index += 1
	return reasons


## Puts the body somewhere else, ends its fall and cuts the camera. With a [param forward], the body
## faces that way and the camera is behind it.
func teleport(to: Vector3, forward := Vector3.ZERO) -> void:
	if not _prepare() or not _check(BearingNative.teleport(_core, to)):
		return
	_body.put_back()
	_body.node.global_position = to
	_body.node.velocity = _body.node.velocity.slide(_body.node.up_direction)
	if forward:
		_body.turn(forward)
	_settle(forward != Vector3.ZERO)


## Says that the game has added [param shift] to every position in the world, the body's included.
func shift_origin(shift: Vector3) -> void:
	if _prepare() and _check(BearingNative.shift_origin(_core, shift)):
		_body.shift(shift)
		_lens.shift(shift)


## The state of play, the body's place included, for [method FileAccess.store_var]. What the game
## sets and must set back, such as [member speed_scale] or a [method cut_to], is not in it.
func save_state() -> Dictionary:
	return {core = BearingNative.save_state(_core), body = _body.save()} if _prepare() else {}


## Goes back to a [method save_state]. Returns what is wrong with it, or nothing; a bad one changes
## nothing. [member motion] and [member target] follow at the next step, with no lock signal.
func load_state(state: Dictionary) -> String:
	if not _prepare():
		return "The controller is not under a CharacterBody3D in the scene tree."
	if state.get("core") is not PackedByteArray or not _body.can_load(state.get("body")):
		return "This is not a state from save_state()."
	var bytes: PackedByteArray = state.core
	var problem := BearingNative.load_state(_core, bytes)
	if not problem:
		var saved: Dictionary = state.body
		_body.restore(saved)
		_lens.forget()
		_unsettled = false
		_owes_view = false
	return problem


func _keep(member: StringName, value: Variant) -> void:
	_lasting.set(member, value)
	input.set(member, value)


# False while there is no body to play with.
func _prepare() -> bool:
	if not _stage.is_entered():
		return false
	if _stale:
		_stale = false
		_refresh()
	# Until the first step the game may still be putting the body in its place.
	if _unsettled:
		_body.measure()
		_check(BearingNative.set_frame(_core, _body.lay_frame()))
		_settle(true)
	return true


func _refresh() -> void:
	if not is_instance_valid(camera):
		camera = null
		_stale = false
		if place_camera:
			_report(NO_CAMERA)
	_stage.ignore(ignored)
	_lens.use(camera, place_camera)
	var values := (settings if settings else BearingSettings.new()).get_values()
	_lens.fit(values)
	_check(BearingNative.set_settings(_core, values))

	if _devices and (not read_input or _devices.given != controls):
		_devices.let_go()
		_devices = null
	if read_input and not _devices:
		_devices = Devices.new(controls)
	if _devices:
		_devices.fit(values)
	_screen.show_on(camera, self)


func _settle(behind: bool) -> void:
	_stage.scene.position = _body.land()
	_check(BearingNative.teleport_facing(_core, _body.feet, _body.yaw()))
	if behind:
		_view_from_behind()
	# Leaving a placed camera's volume, in the next step, would aim the view anew.
	_owes_view = behind and motion.camera != 0
	_lens.forget()


func _view_from_behind() -> void:
	_owes_view = false
	var pitch := (settings if settings else BearingSettings.new()).camera_rest_pitch
	BearingNative.set_view(_core, _body.yaw(), pitch)


# Takes in what the game has done to the body since the last step.
func _follow_game() -> void:
	if _body.strayed() > teleport_distance:
		_settle(false)
	# A body that the game eases toward the facing would otherwise hold the facing back.
	elif _body.was_turned() and turn_body:
		BearingNative.set_facing(_core, _body.yaw())


func _announce() -> void:
	for index: int in motion.events_count:
		var kind := motion.get_events_items_kind(index)
		var reason := BearingNative.reason_name(motion.get_events_items_reason(index))
		var about := _stage.find(motion.get_event_ids(index))
		event.emit(BearingNative.event_kind_name(kind), reason)
		match kind:
			BearingNative.EVENT_KIND_LOCK_ACQUIRED:
				lock_acquired.emit(about as BearingTarget, reason)
			BearingNative.EVENT_KIND_LOCK_SWITCHED:
				lock_switched.emit(about as BearingTarget, reason)
			BearingNative.EVENT_KIND_LOCK_RELEASED:
				lock_released.emit(about as BearingTarget, reason)
			BearingNative.EVENT_KIND_LOCK_FAILED:
				lock_failed.emit(reason)
			BearingNative.EVENT_KIND_CUT:
				camera_changed.emit(about as BearingCamera, reason)
	if motion.soft_target != _soft_id:
		_soft_id = motion.soft_target
		soft_target_changed.emit(soft_target)
	if motion.dodging != _dodging:
		_dodging = not _dodging
		if _dodging:
			dodged.emit()
	if _body.news == Body.News.JUMPED:
		jumped.emit()
	elif _body.news == Body.News.LANDED:
		landed.emit(_body.landing_speed)
	if show_reticle and (motion.target != 0 or motion.aiming > 0):
		_screen.wake_reticle()


func _before_physics() -> void:
	if can_process():
		_has_stepped = false
		_body.put_back()


func _on_settings_changed() -> void:
	_stale = true
	if Engine.is_editor_hint():
		update_configuration_warnings()
		update_gizmos()


func _on_fade_changed(amount: float) -> void:
	if fade_body:
		_body.fade(amount)
	fade_changed.emit(amount)


func _check(problem: String) -> bool:
	if problem:
		_report(problem)
	return not problem


# Once for each problem, since most would come back every frame.
func _report(problem: String) -> void:
	if not _reported.has(problem):
		_reported[problem] = true
		push_error("BearingController %s: %s" % [get_path() if is_inside_tree() else ^"", problem])


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if get_parent() is not CharacterBody3D:
		warnings.append("It has no body to move. Make it a direct child of a CharacterBody3D.")
	if not camera and place_camera:
		warnings.append(NO_CAMERA)
	elif camera and place_camera and camera.get_parent() is SpringArm3D:
		warnings.append("A SpringArm3D moves the camera too. Move the camera out from under it.")
	if settings and settings.get_problem():
		warnings.append("In Settings, %s. Change one of the two." % settings.get_problem())
	return warnings
