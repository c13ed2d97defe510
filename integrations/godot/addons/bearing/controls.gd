@tool
@icon("icons/controls.svg")
class_name BearingControls
extends Resource
## Which input actions and devices one player has.
##
## An action that the project's Input Map lacks is given its default keys and buttons when the game
## runs. For split screen, give each player their own [member prefix] and [member gamepad].

enum MouseLook {
	CAPTURE, ## Captures the pointer at the start and on a click, and frees it on Escape or a pause.
	WHEN_CAPTURED, ## The game captures and frees the pointer.
	ALWAYS, ## Every movement of the pointer looks.
	OFF, ## For a player who has no mouse.
}

## Each action's key, mouse button, gamepad button, and gamepad axis with its sign. -1 is none.
const DEFAULTS: Dictionary[String, Array] = {
	"move_left": [KEY_A, -1, -1, JOY_AXIS_LEFT_X, -1],
	"move_right": [KEY_D, -1, -1, JOY_AXIS_LEFT_X, 1],
	"move_forward": [KEY_W, -1, -1, JOY_AXIS_LEFT_Y, -1],
	"move_back": [KEY_S, -1, -1, JOY_AXIS_LEFT_Y, 1],
	"look_left": [KEY_LEFT, -1, -1, JOY_AXIS_RIGHT_X, -1],
	"look_right": [KEY_RIGHT, -1, -1, JOY_AXIS_RIGHT_X, 1],
	"look_up": [KEY_UP, -1, -1, JOY_AXIS_RIGHT_Y, -1],
	"look_down": [KEY_DOWN, -1, -1, JOY_AXIS_RIGHT_Y, 1],
	"jump": [KEY_SPACE, -1, JOY_BUTTON_A, -1, 0],
	"dodge": [KEY_C, -1, JOY_BUTTON_B, -1, 0],
	"sprint": [KEY_SHIFT, -1, JOY_BUTTON_LEFT_STICK, -1, 0],
	"strafe": [KEY_CTRL, -1, JOY_BUTTON_LEFT_SHOULDER, -1, 0],
	"lock_on": [KEY_TAB, MOUSE_BUTTON_MIDDLE, JOY_BUTTON_RIGHT_STICK, -1, 0],
	"switch_left": [KEY_Q, -1, JOY_BUTTON_DPAD_LEFT, -1, 0],
	"switch_right": [KEY_E, -1, JOY_BUTTON_DPAD_RIGHT, -1, 0],
	"aim": [-1, MOUSE_BUTTON_RIGHT, -1, JOY_AXIS_TRIGGER_LEFT, 1],
	"swap_shoulder": [KEY_X, -1, JOY_BUTTON_RIGHT_SHOULDER, -1, 0],
	"zoom_in": [-1, MOUSE_BUTTON_WHEEL_UP, JOY_BUTTON_DPAD_UP, -1, 0],
	"zoom_out": [-1, MOUSE_BUTTON_WHEEL_DOWN, JOY_BUTTON_DPAD_DOWN, -1, 0],
	"crouch": [KEY_Z, -1, JOY_BUTTON_Y, -1, 0],
}

## Goes before each name in [constant DEFAULTS], as in [code]bearing_lock_on[/code].
@export var prefix := "bearing_"
## Actions of the project's to use instead, such as [code]jump[/code]: [code]ui_accept[/code].
@export var renamed: Dictionary[String, StringName] = {}
## Whether the default bindings include the keyboard and the mouse.
@export var keyboard := true
## The gamepad that the default bindings are for. -1 is any.
@export_range(-1, 15) var gamepad := -1
@export var mouse_look := MouseLook.CAPTURE
## How far one pixel of mouse movement turns the view.
@export_range(0.01, 1, 0.001, "suffix:°") var mouse_sensitivity := 0.15
## A worn stick rests up to this far from its centre, whatever the settings' dead zones are.
@export_range(0, 0.9, 0.01) var stick_rest := 0.25
## How far one press or one notch of the wheel zooms.
@export_range(0, 5, 0.01, "suffix:m") var zoom_step := 0.5


## The action for one of the names in [constant DEFAULTS], added to the Input Map if it is not there.
func get_action(what: String) -> StringName:
	var action: StringName = renamed.get(what, prefix + what)
	if InputMap.has_action(action):
		return action
	InputMap.add_action(action, 0.3)
	var row := PackedInt64Array(DEFAULTS[what])
	if row[0] >= 0 and keyboard:
		var key := InputEventKey.new()
		key.physical_keycode = row[0] as Key
		InputMap.action_add_event(action, key)
	if row[1] >= 0 and keyboard:
		var click := InputEventMouseButton.new()
		click.button_index = row[1] as MouseButton
		InputMap.action_add_event(action, click)
	if row[2] >= 0:
		var button := InputEventJoypadButton.new()
		button.device = gamepad
		button.button_index = row[2] as JoyButton
		InputMap.action_add_event(action, button)
	if row[3] >= 0:
		var tilt := InputEventJoypadMotion.new()
		tilt.device = gamepad
		tilt.axis = row[3] as JoyAxis
		tilt.axis_value = row[4]
		InputMap.action_add_event(action, tilt)
	return action
