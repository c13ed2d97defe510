@tool
extends RefCounted
# What a player's choices have done to one action of the Input Map. It is kept apart from what the
# game does to that action, so that it can be taken back.

const Bindings := preload("bindings.gd")

var _action: StringName
var _added: Array[InputEvent] = []
var _removed: Array[InputEvent] = []
# What change() was last asked for, and the events that it left.
var _outcome := []


func _init(action: StringName) -> void:
	_action = action


# The events that it would have without those choices.
func games_events() -> Array[InputEvent]:
	var now := InputMap.action_get_events(_action)
	return now.filter(func(each: InputEvent) -> bool: return each not in _added) + _removed


# Each device in `chosen` has that event alone, or none for an empty text.
func change(chosen: Dictionary[String, String], gamepad: int) -> void:
	# Erasing an event lets go of a key that is held.
	if _outcome == [chosen, gamepad, InputMap.action_get_events(_action)]:
		return
	var games := games_events()
	for event: InputEvent in _added:
		InputMap.action_erase_event(_action, event)
	for event: InputEvent in _removed:
		InputMap.action_add_event(_action, event)
	_removed = games.filter(func(each: InputEvent) -> bool: return chosen.has(Bindings.device_of(each)))
	_added.assign(chosen.values().map(Bindings.event_of.bind(gamepad)).filter(is_instance_valid))
	for event: InputEvent in _removed:
		InputMap.action_erase_event(_action, event)
	for event: InputEvent in _added:
		InputMap.action_add_event(_action, event)
	_outcome = [chosen, gamepad, InputMap.action_get_events(_action)]
