@tool
@icon("icons/controls.svg")
class_name BearingControls
extends Resource
## Which input actions and devices one player has.
##
## An action that the project's Input Map lacks is given its default keys and buttons when the game
## runs, but for those that the project uses for something else. For split screen, give each player
## their own [member prefix] and [member gamepad].

enum MouseLook {
	CAPTURE, ## Captures the pointer at the start and on a click, and frees it on Escape or a pause.
	WHEN_CAPTURED, ## The game captures and frees the pointer.
	ALWAYS, ## Every movement of the pointer looks.
	OFF, ## For a player who has no mouse.
}

const _Bindings := preload("parts/bindings.gd")
const _ChangedAction := preload("parts/changed_action.gd")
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
@export var prefix := "bearing_":
	set(value):
		prefix = value
		emit_changed()
## Actions of the project's to use instead, such as [code]jump[/code]: [code]ui_accept[/code].
@export var renamed: Dictionary[String, StringName] = {}:
	set(value):
		renamed = value
		_bind_again()
## Whether the default bindings include the keyboard and the mouse.
@export var keyboard := true:
	set(value):
		keyboard = value
		_bind_again()
## The gamepad that the default bindings are for. -1 is any.
@export_range(-1, 15) var gamepad := -1:
	set(value):
		gamepad = value
		_bind_again()
@export var mouse_look := MouseLook.CAPTURE
## How far one pixel of mouse movement turns the view.
@export_range(0.01, 1, 0.001, "suffix:°") var mouse_sensitivity := 0.15
## A worn stick rests up to this far from its centre, whatever the settings' dead zones are.
@export_range(0, 0.9, 0.01) var stick_rest := 0.25
## How far one press or one notch of the wheel zooms.
@export_range(0, 5, 0.01, "suffix:m") var zoom_step := 0.5
## How fast a zoom key that is held goes on zooming.
@export_range(0, 20, 0.1, "suffix:m/s") var zoom_speed := 4.0
## What the player has changed with [method rebind], as plain text. Store it with the game's options,
## and assign it at the start. An empty one puts every action back. Until it is assigned, it is what
## another resource last bound these actions to.
var bindings: Dictionary = {}:
	get:
		return bindings if _has_bindings else _in_force.get(str(prefix, renamed), {})
	set(value):
		bindings = value.duplicate()
		_has_bindings = true
		_in_force[str(prefix, renamed)] = bindings
		_bind_again()

# For each action that was added here: the gamepad that it was bound for.
static var _added: Dictionary[StringName, int] = {}
static var _changes: Dictionary[StringName, _ChangedAction] = {}
# The Input Map outlives a title screen's resource, so its bindings must too.
static var _in_force: Dictionary[String, Dictionary] = {}
# The action that this resource has given out for each name.
var _used: Dictionary[String, StringName] = {}
var _has_bindings := false


## The action for one of the names in [constant DEFAULTS], added to the Input Map if it is not there.
func get_action(what: String) -> StringName:
	var named: StringName = renamed.get(what, prefix + what)
	var action := named
	# The menus keep their keys, so the player's choice goes in a copy.
	if named.begins_with("ui_") and (bindings.has(what + "/keyboard") or bindings.has(what + "/gamepad")):
		action = "%s_as_%s%s" % [named, prefix, what]
	var is_new := not InputMap.has_action(action)
	if is_new and not DEFAULTS.has(what):
		push_error("BearingControls: %s is not one of the names in DEFAULTS, such as jump." % what)
		return action
	if is_new:
		_add(what, action, named)
	if is_new or _used.get(what) != action:
		if _used.has(what) and not _added.has(_used[what]):
			_change(_used[what], {})
		_used[what] = action
		if renamed.has(what):
			_give_way_to(action)
		_bind(what)
	return action


## Puts every action in the Input Map, as a title screen needs before any controller has run.
func add_actions() -> void:
	_bind_each(DEFAULTS)


## The action's first key or mouse button, or with [param on_gamepad] its first button or axis, or null.
func get_event(what: String, on_gamepad := false) -> InputEvent:
	for event: InputEvent in InputMap.action_get_events(get_action(what)):
		if (_Bindings.device_of(event) == "gamepad") == on_gamepad:
			return event
	return null


## Gives the action this key or mouse button in place of those that it had, or else this button or
## axis. Another of these actions that had only that gets the old one; the project's other actions
## are left alone. Returns false for an event that cannot be bound.
func rebind(what: String, event: InputEvent) -> bool:
	var text := _Bindings.text_of(event)
	var device := _Bindings.device_of(event)
	if not text or not DEFAULTS.has(what) or (device == "keyboard" and not keyboard):
		return false
	add_actions()
	var old := _Bindings.text_of(get_event(what, device == "gamepad"))
	# A copy, since a menu may be holding the old ones for its Cancel button.
	var rebound := bindings.duplicate()
	for other: String in DEFAULTS:
		var theirs := InputMap.action_get_events(get_action(other)).filter(
			func(each: InputEvent) -> bool: return _Bindings.device_of(each) == device
		).map(_Bindings.text_of)
		if get_action(other) == get_action(what):
			rebound["%s/%s" % [other, device]] = text
		elif text in theirs:
			theirs.erase(text)
			rebound["%s/%s" % [other, device]] = theirs[0] if theirs else old
	bindings = rebound
	return true


func _add(what: String, action: StringName, named: StringName) -> void:
	var is_copy := action != named and InputMap.has_action(named)
	var events := InputMap.action_get_events(named) if is_copy else _defaults_of(what)
	InputMap.add_action(action, 0.3)
	for event: InputEvent in events:
		InputMap.action_add_event(action, event)
	_changes.erase(action)
	if not is_copy:
		_added[action] = gamepad


func _bind_again() -> void:
	_bind_each(_used)
	emit_changed()


func _bind_each(names: Dictionary) -> void:
	for what: String in names:
		get_action(what)
		_bind(what)


func _bind(what: String) -> void:
	var action := _used[what]
	var chosen: Dictionary[String, String] = {}
	for device: String in ["keyboard", "gamepad"] if keyboard else ["gamepad"]:
		var key := "%s/%s" % [what, device]
		if bindings.has(key):
			chosen[device] = str(bindings[key])
	if _added.has(action) and not keyboard:
		chosen["keyboard"] = ""
	if _added.get(action, gamepad) != gamepad:
		_added[action] = gamepad
		# The old gamepad's release would not be heard.
		Input.action_release(action)
		for event: InputEvent in _games_events(action):
			if _Bindings.device_of(event) == "gamepad":
				event.device = gamepad
	_change(action, chosen)


func _give_way_to(action: StringName) -> void:
	for other: StringName in _used.values():
		if other != action and _added.has(other) and InputMap.has_action(other):
			for event: InputEvent in _games_events(other):
				if _games_events(action).any(_Bindings.clash.bind(event)):
					InputMap.action_erase_event(other, event)


func _change(action: StringName, chosen: Dictionary[String, String]) -> void:
	if InputMap.has_action(action):
		var changes: _ChangedAction = _changes.get_or_add(action, _ChangedAction.new(action))
		changes.change(chosen, gamepad)


static func _games_events(action: StringName) -> Array[InputEvent]:
	return _changes[action].games_events() if _changes.has(action) else InputMap.action_get_events(action)


func _defaults_of(what: String) -> Array[InputEvent]:
	var row := PackedInt64Array(DEFAULTS[what])
	var texts: Array[String] = ["key %d" % row[0], "mouse %d" % row[1], "button %d" % row[2], "axis %d %d" % [row[3], row[4]]]
	var events: Array[InputEvent] = []
	for index: int in texts.size():
		var event := _Bindings.event_of(texts[index], gamepad)
		if row[index] >= 0 and not _is_taken(what, event):
			events.append(event)
	return events


func _is_taken(what: String, event: InputEvent) -> bool:
	for action: StringName in InputMap.get_actions():
		if _added.has(action) or not _games_events(action).any(_Bindings.clash.bind(event)):
			continue
		if action in renamed.values():
			return true
		if not _may_share(what, action):
			if keyboard or _Bindings.device_of(event) == "gamepad":
				push_warning("Bearing leaves %s to the project's action %s. Add the action %s to the Input Map to choose another." % [
					event.as_text(), action, prefix + what])
			return true
	return false


# A project's own action for moving, looking or jumping, or of the same name, means the same thing.
static func _may_share(what: String, action: StringName) -> bool:
	# At the start of a word: "aiming" is a namesake of "aim", and "claim" is not.
	var is_namesake := "_" + what in "_" + action.to_snake_case().validate_node_name()
	return is_namesake or action.begins_with("ui_") or what.begins_with("move_") or what.begins_with("look_") or what == "jump"
