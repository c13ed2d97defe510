@tool
extends RefCounted
# Reads one player's actions and mouse.

# In the order of BearingControls.DEFAULTS.
enum {
	MOVE = 0, LOOK = 4, JUMP = 8, DODGE, SPRINT, STRAFE, LOCK_ON, SWITCH_LEFT, SWITCH_RIGHT, AIM,
	SWAP_SHOULDER, ZOOM_IN, ZOOM_OUT, CROUCH,
}
# Seconds. A shorter press of a zoom key is one notch.
const ZOOM_REPEAT_DELAY := 0.25

var given: BearingControls
# Degrees right and up since the last step.
var mouse := Vector2.ZERO

var _controls: BearingControls
var _actions: Array[StringName] = []
var _renamed := 0
var _zoom_held := 0.0
var _move_dead_zone := 0.0
var _look_dead_zone := 0.0


func _init(controls: BearingControls) -> void:
	given = controls
	_controls = controls if controls else BearingControls.new()
	_controls.changed.connect(_name_actions)
	_name_actions()
	take_hold()


func fit(values: BearingValues) -> void:
	_move_dead_zone = BearingNative.settings_get(values, "move.dead_zone")
	_look_dead_zone = BearingNative.settings_get(values, "look.dead_zone")


# A browser refuses the pointer unless the player has just clicked or pressed a key.
func take_hold() -> void:
	if _captures() and not JavaScriptBridge.eval("navigator.userActivation?.isActive === false"):
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func let_go() -> void:
	mouse = Vector2.ZERO
	if _captures():
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


# Before the interface sees the event, or a crosshair under the captured pointer would swallow it.
func gather(event: InputEvent) -> void:
	var moved := event as InputEventMouseMotion
	if not moved or not _controls.keyboard or _controls.mouse_look == BearingControls.MouseLook.OFF:
		return
	if Input.mouse_mode == Input.MOUSE_MODE_CAPTURED or _controls.mouse_look == BearingControls.MouseLook.ALWAYS:
		mouse += moved.screen_relative * Vector2(1, -1) * _controls.mouse_sensitivity


func mind_pointer(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		take_hold()
	elif event is InputEventKey and event.is_action_pressed(&"ui_cancel"):
		let_go()


# Adds to what the game has asked for.
func read(input: BearingInput, controller: BearingController, delta: float) -> void:
	# Changing one entry of a dictionary calls no setter, and a game may load its Input Map again.
	if _controls.renamed.hash() != _renamed or not _actions.all(InputMap.has_action):
		_name_actions()
	if mouse:
		input.mouse += mouse
		mouse = Vector2.ZERO
	if _controls.keyboard and (_is_typed_in(controller.get_viewport()) or _is_typed_in(controller.get_tree().root)):
		return
	var move := _stick(MOVE, _move_dead_zone)
	if move:
		input.move = move
	var look := _stick(LOOK, _look_dead_zone)
	if look:
		input.look = look
	if Input.is_action_just_pressed(_actions[DODGE]):
		input.dodge = true
	if Input.is_action_just_pressed(_actions[LOCK_ON]):
		input.lock_on = true
	if Input.is_action_pressed(_actions[LOCK_ON]):
		input.lock_held = true
	if Input.is_action_just_pressed(_actions[SWITCH_LEFT]):
		input.switch_left = true
	if Input.is_action_just_pressed(_actions[SWITCH_RIGHT]):
		input.switch_right = true
	if Input.is_action_just_pressed(_actions[SWAP_SHOULDER]):
		input.swap_shoulder = true
	if Input.is_action_pressed(_actions[SPRINT]):
		input.sprint = true
	# A tap that falls between two steps still swings the view.
	if Input.is_action_pressed(_actions[STRAFE]) or Input.is_action_just_pressed(_actions[STRAFE]):
		input.strafe = true
	if Input.is_action_pressed(_actions[AIM]):
		input.aim = true
	_read_zoom(input, delta)
	_read_jump_and_crouch(input, controller.can_crouch)


func _name_actions() -> void:
	_renamed = _controls.renamed.hash()
	_controls.add_actions()
	_actions.assign(BearingControls.DEFAULTS.keys().map(_controls.get_action))


static func _is_typed_in(viewport: Viewport) -> bool:
	var focused := viewport.gui_get_focus_owner()
	if focused is LineEdit:
		return (focused as LineEdit).is_editing()
	if focused is TextEdit:
		return (focused as TextEdit).editable
	return not focused and viewport.get_embedded_subwindows().any(_is_typed_in)


func _read_zoom(input: BearingInput, delta: float) -> void:
	if Input.is_action_just_pressed(_actions[ZOOM_IN]):
		input.zoom += _controls.zoom_step
	if Input.is_action_just_pressed(_actions[ZOOM_OUT]):
		input.zoom -= _controls.zoom_step
	var way := Input.get_axis(_actions[ZOOM_OUT], _actions[ZOOM_IN])
	_zoom_held = _zoom_held + delta if way else 0.0
	if _zoom_held > ZOOM_REPEAT_DELAY:
		input.zoom += way * _controls.zoom_speed * delta


# The same two buttons take a swimmer or a flyer up and down.
func _read_jump_and_crouch(input: BearingInput, can_crouch: bool) -> void:
	var up := Input.is_action_pressed(_actions[JUMP])
	var down := Input.is_action_pressed(_actions[CROUCH])
	if Input.is_action_just_pressed(_actions[JUMP]):
		input.jump = true
	if not up and Input.is_action_just_released(_actions[JUMP]):
		input.jump_released = true
	if down and can_crouch:
		input.crouch = true
	if up != down:
		input.rise = 1 if up else -1


func _captures() -> bool:
	return _controls.keyboard and _controls.mouse_look == BearingControls.MouseLook.CAPTURE


# The core takes off its own dead zone, so that much is put back, and the speed rises from nothing.
func _stick(first: int, dead_zone: float) -> Vector2:
	var tilt := Input.get_vector(
		_actions[first], _actions[first + 1], _actions[first + 3], _actions[first + 2],
		maxf(_controls.stick_rest, dead_zone)
	)
	return tilt.normalized() * lerpf(dead_zone, 1, tilt.length()) if tilt else tilt
