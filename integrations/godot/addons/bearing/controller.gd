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

# The parts emit them.
@warning_ignore_start("unused_signal")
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
## A camera with subjects cannot show them, so the follow camera stays. [param reason] is
## [code]sight[/code], [code]range[/code] or [code]no_target[/code].
signal shot_failed(from: BearingCamera, reason: String)
## [param to] is null outside every zone.
signal zone_changed(to: BearingZone)
## Every decision, those above included, by the names that traces use.
signal event(kind: String, reason: String)
signal jumped
## [param speed] is how fast it met the floor.
signal landed(speed: float)
## Something has closed on the body, and there is no way out.
signal crushed
## [code]motion.mode[/code] is new, as on wading into deep water.
signal body_mode_changed(to: BodyMode)
signal dodged
## How far to fade the character out, from 0 to 1, as the camera is cornered.
signal fade_changed(amount: float)
## Something is passing in front of the character, or has passed.
signal hidden_changed(hidden: bool)
## The camera has gone into the character's head, or come out.
signal first_person_changed(inside: bool)
@warning_ignore_restore("unused_signal")

enum BodyMode {
	WALK, ## It swims by itself in a [BearingWater].
	SWIM, ## With or without water.
	FLY,
	GAME, ## The game moves and turns the body, as on a ladder. The camera and the lock go on.
}
## Why a target won or lost a pick. See [method explain_pick].
enum Verdict { PICKED, INVALID, TOO_FAR, TOO_WIDE, HIDDEN, LESS_CENTRAL, FARTHER, HIGHER_ID, BEHIND, OFF_SCREEN, OUTSCORED }
## Flags for [member forbidden_actions]. [constant FORBID_INPUT] is every stick and button.
enum { FORBID_JUMP = 1, FORBID_DODGE = 2, FORBID_SPRINT = 4, FORBID_AIM = 8, FORBID_LOCK = 16, FORBID_INPUT = 32 }

const _Capsule := preload("parts/capsule.gd")
const _PlayerInput := preload("parts/player_input.gd")
const _Saves := preload("parts/saves.gd")
const _Player := preload("parts/player.gd")
const _FORBIDS: Array[StringName] = [&"forbid_jump", &"forbid_dodge", &"forbid_sprint", &"forbid_aim", &"forbid_lock", &"forbid_input"]
const NO_CAMERA := "It has no camera to place. Assign a Camera3D to Camera, or turn off Place Camera."

## The camera that shows this player. It can be anywhere in the scene.
@export var camera: Camera3D:
	set(value):
		camera = value
		_player.stale = true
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
		_player.stale = true

## Play opens with the view from where the camera is in the editor, and not from behind the body.
@export var open_from_camera := false

@export_group("What It Does")
## When off, the game fills in [member input].
@export var read_input := true:
	set(value):
		read_input = value
		_player.stale = true
## When off, the game moves the body, by [member motion] or as it likes.
@export var move_body := true
## When off, the game turns the body, or a model in it, toward [code]motion.forward[/code].
@export var turn_body := true
## When off, the game places [member camera], and the stick and lock-on go by where it looks.
## With no camera either, as for an enemy, it takes no notice of camera volumes and zones.
@export var place_camera := true:
	set(value):
		place_camera = value
		_player.stale = true
## Eases the body's model over stairs. With physics interpolation off, also draws the body between
## its last two steps, as the camera is.
@export var smooth_body := true:
	set(value):
		smooth_body = value
		_player.stale = true
## Keeps the body's own [code]is_on_floor()[/code], [code]get_slide_collision()[/code],
## [code]get_real_velocity()[/code] and their like true, at the cost of a
## [code]move_and_slide()[/code] in each step. A crowd can turn it off, and ask [method is_on_floor].
@export var keep_contacts := true:
	set(value):
		keep_contacts = value
		_player.stale = true
## Fades the body's meshes when the camera is cornered, and outlines them while they are hidden.
## Does not draw them in first person. Also fades an enemy while the camera is within its target's radius.
@export var fade_body := true
## Marks the locked target, and draws a crosshair while aiming.
@export var show_reticle := true:
	set(value):
		show_reticle = value
		_player.stale = true
## Shows each target's verdict and score in a pick, and the latest events.
@export var debug_overlay := false:
	set(value):
		debug_overlay = value
		_player.stale = true

@export_group("Body")
## The body faces its +Z, as imported models do. A [BearingCharacter] needs none of this.
@export var use_model_front := false:
	set(value):
		use_model_front = value
		_player.body.front = -1 if value else 1
		update_gizmos()
		update_configuration_warnings()
## 0 is no jump.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var jump_height := 1.2:
	set(value):
		jump_height = value
		_player.stale = true
## How late after leaving a ledge, or how early before landing, a jump still counts.
@export_range(0, 0.5, 0.01, "suffix:s") var jump_grace := 0.1:
	set(value):
		jump_grace = value
		_player.stale = true
## Of the project's gravity, or an area's.
@export_range(0, 10, 0.01, "or_greater") var gravity_scale := 2.0:
	set(value):
		gravity_scale = value
		_player.stale = true
## Whether the crouch action crouches. A script can always hold [code]input.crouch[/code].
@export var can_crouch := false
## Set it to [constant GAME] to take the body, and back to give it back. Its speed carries over.
@export var body_mode := BodyMode.WALK:
	set(value):
		body_mode = value
		_keep(&"mode", value)
## What the player may not do, as in a stun or a talk. A press of it is dropped.
@export_flags("Jump", "Dodge", "Sprint", "Aim", "Lock", "Input") var forbidden_actions := 0:
	set(value):
		forbidden_actions = value
		for bit: int in _FORBIDS.size():
			_keep(_FORBIDS[bit], value & 1 << bit != 0)
## Keeps the body's up against gravity, as on a small planet.
@export var up_follows_gravity := false
## A body that the game moves farther than this at once has been teleported, and the camera cuts.
@export_range(0.1, 50, 0.1, "or_greater", "suffix:m") var teleport_distance := 3.0
## The camera and the line of sight pass through these, as through the body and what is under it at
## the start. Assign it again after a change, or after putting something solid under the body.
@export var ignored: Array[CollisionObject3D] = []:
	set(value):
		ignored = value
		_player.stale = true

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
## Targets that the follow camera keeps in the picture, ahead of those that are within their
## [member BearingTarget.frame_range]. It shows 16 at most.
var framed: Array[BearingTarget] = []
## What is asked for in the next step alone, such as [code]dodge[/code], [code]crouch[/code] or
## [code]go[/code], a direction in the world. The player's input is added to it.
var input := BearingInput.new()
## The sticks and buttons in [member input], to send or to keep. Once it is assigned, the next step
## does not read the devices. See [method read_devices].
var player_input: PackedFloat32Array:
	get:
		return _PlayerInput.pack(input)
	set(value):
		_player.has_input = _player.check(_PlayerInput.unpack(value, input))
## [method save_state] and [method load_state] as a property, for a rollback library to list.
var saved_state: Dictionary:
	get:
		return save_state()
	set(value):
		_player.check(load_state(value))
## Turn it on while going back and playing steps again. They then read no device and emit no signal
## but [signal stepped], [method shake] and [method kick] do nothing, and the picture does not jump.
var replaying := false
## What the last step decided.
var motion := BearingMotion.new()
## The camera as it was last drawn.
var pose := BearingCameraPose.new()
## The locked target, or null. See [method lock_to].
var target: BearingTarget:
	get:
		return _player.stage.find(motion.target) as BearingTarget
## The enemy that an attack should go for with no lock, or null.
var soft_target: BearingTarget:
	get:
		return _player.stage.find(motion.soft_target) as BearingTarget
## The placed camera that is showing, or null for the follow camera. See [method cut_to].
var active_camera: BearingCamera:
	get:
		return _player.stage.find(motion.camera) as BearingCamera
## The zone that applies, or null.
var active_zone: BearingZone:
	get:
		return _player.stage.find(motion.zone) as BearingZone

var _player := _Player.new(self, pose)


func _init() -> void:
	process_physics_priority = 100
	process_priority = -100
	time_scale = 1
	motion.frame = Quaternion.IDENTITY
	motion.forward = Vector3.FORWARD


func _enter_tree() -> void:
	_player.body.node = get_parent() as CharacterBody3D
	_player.stale = true
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif _player.body.node:
		_player.enter()
	else:
		_player.check(_get_configuration_warnings()[0])


func _exit_tree() -> void:
	if _player.stage.is_entered():
		_player.leave()


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process(false)
		set_physics_process(false)
	else:
		# After the game's own _ready(), and before it can ask for one of the default actions.
		_player.prepare.call_deferred()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED and _player.devices:
		_player.devices.let_go()
	elif what == NOTIFICATION_UNPAUSED and _player.devices:
		_player.devices.take_hold()


func _input(happening: InputEvent) -> void:
	if _player.devices:
		_player.devices.gather(happening)


func _unhandled_input(happening: InputEvent) -> void:
	if _player.devices:
		_player.devices.mind_pointer(happening)


func _physics_process(delta: float) -> void:
	step(delta)


func _process(_delta: float) -> void:
	if _player.draws:
		_player.draw()


## Plays one step. Call it yourself, with physics processing off, to play steps again after
## [method load_state].
func step(delta: float) -> void:
	_player.step(delta)


## Adds the player's devices to [member input] now, and not in the next step, so that
## [member player_input] can be read first.
func read_devices(delta: float) -> void:
	if _player.prepare():
		_player.read_devices(delta)


## Jumps, if the body is on the ground now or within [member jump_grace], or has an air jump left.
func jump() -> void:
	input.jump = true


## Whether the body stands on something, with or without [member keep_contacts].
func is_on_floor() -> bool:
	if move_body and not keep_contacts:
		return _player.body.mover.grounded
	return _player.body.node != null and _player.body.node.is_on_floor()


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
	if not replaying:
		_player.check(_player.lens.shake(amount, Vector3.ZERO, from, reach))


## Throws the view this way and back. A length of 1 is a full kick.
func kick(direction: Vector3) -> void:
	if not replaying:
		_player.check(_player.lens.shake(0, direction, Vector3.ZERO, 0))


## Shows this camera, or with null the follow camera, until [method release_cut].
func cut_to(wanted: BearingCamera) -> void:
	# An array that is changed in place tells nobody.
	if wanted and wanted.subjects:
		wanted.refresh()
	_player.stage.scene.cut_to = wanted.id if wanted else 0
	_player.stage.holds_cut = true


## Lets the volumes choose the camera again.
func release_cut() -> void:
	_player.stage.release_cut()


## Aims the follow camera at once.
func set_view(yaw: float, pitch: float) -> void:
	if _player.prepare():
		_player.unsettled = false
		_player.check(BearingNative.set_view(_player.core, yaw, pitch))


## Turns the follow camera as a look would, for recoil or a touch screen.
func turn_view(right: float, up: float) -> void:
	_player.check(BearingNative.turn_view(_player.core, right, up))


## The facing, the control yaw and the follow camera's view.
func get_directions() -> BearingDirections:
	var directions := BearingDirections.new()
	BearingNative.get_directions(_player.core, directions)
	return directions


## What lies under the crosshair, and what a shot at it from [param muzzle] would hit.
func get_aim(muzzle: Vector3) -> BearingAimResult:
	var result := BearingAimResult.new()
	_player.check(BearingNative.aim(_player.core, muzzle, _player.stage.scene, result))
	return result


## Where the feet will be in 0 to 4 seconds if the sticks stay as they are.
func get_path_ahead(seconds: float) -> BearingPathPoint:
	var result := BearingPathPoint.new()
	_player.check(BearingNative.path_ahead(_player.core, seconds, _player.asked, _player.stage.scene, result))
	return result


## What a press of the lock button would pick, or null.
func preview_target() -> BearingTarget:
	return _player.stage.find(BearingNative.preview(_player.core, _player.stage.scene, false)) as BearingTarget


## Why each target would win or lose that pick.
func explain_pick() -> Dictionary[BearingTarget, BearingCandidate]:
	return _player.stage.explain_pick(_player.core)


## Puts the body somewhere else, ends its fall and cuts the camera. With a [param forward], the body
## faces that way and the camera is behind it.
func teleport(to: Vector3, forward := Vector3.ZERO) -> void:
	_player.teleport(to, forward)


## Says that the game has added [param shift] to every position in the world, the body's included.
func shift_origin(shift: Vector3) -> void:
	if _player.prepare() and _player.check(BearingNative.shift_origin(_player.core, shift)):
		_player.body.shift(shift)
		_player.lens.shift(shift)


## The state of play, the body's place included, for [method FileAccess.store_var]. What the game
## sets and must set back, such as [member speed_scale], [member body_mode] or a [method cut_to],
## is not in it.
func save_state() -> Dictionary:
	return _Saves.make(_player.core, _player.body) if _player.prepare() else {}


## Goes back to a [method save_state]. Returns what is wrong with it, or nothing; a bad one changes
## nothing. [member motion] and [member target] follow at the next step, with no lock signal.
func load_state(state: Dictionary) -> String:
	if not _player.prepare():
		return "The controller is not under a CharacterBody3D in the scene tree."
	return _player.restore(state)


func _keep(member: StringName, value: Variant) -> void:
	_player.lasting.set(member, value)
	input.set(member, value)


func _on_settings_changed() -> void:
	_player.stale = true
	if Engine.is_editor_hint():
		update_configuration_warnings()
		update_gizmos()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if get_parent() is not CharacterBody3D:
		warnings.append("It has no body to move. Make it a direct child of a CharacterBody3D.")
	elif move_body and not _Capsule.plain_part_of(get_parent() as CharacterBody3D):
		warnings.append("The body moves as an upright capsule that fits its shapes. To see it, give the body one CapsuleShape3D.")
	if not camera and place_camera:
		warnings.append(NO_CAMERA)
	elif camera and place_camera and camera.get_parent() is SpringArm3D:
		warnings.append("A SpringArm3D moves the camera too. Move the camera out from under it.")
	if camera and place_camera and camera.v_offset != 0:
		warnings.append("The camera's V Offset takes the picture off the aim, and into ceilings. Use Camera → Height in the settings.")
	if use_model_front and get_parent() and get_parent().get_children().any(func(each: Node) -> bool: return each is BearingCharacter):
		warnings.append("The BearingCharacter turns its model already, so it would face backward. Turn Use Model Front off.")
	if settings and settings.get_problem():
		warnings.append("In Settings, %s. Change one of the two." % settings.get_problem())
	return warnings
