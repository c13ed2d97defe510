@tool
extends RefCounted
# What a player's choices have done to one action of the Input Map. It is kept apart from what the
# game does to that action, so that it can be taken back.

const Bindings := preload("bindings.gd")

var _action: StringName
var _added: Array[InputEvent] = []
var _removed: Array[InputEvent] = []


func _init(action: StringName) -> void:
	_action = action


# The events that it would have without those choices.
func games_events() -> Array[InputEvent]:
	var now := InputMap.action_get_events(_action)
	return now.filter(func(each: InputEvent) -> bool: return each not in _added) + _removed


# Each device in `chosen` has that event alone, or none for a null.
func change(chosen: Dictionary[String, InputEvent]) -> void:
	var games := games_events()
	for event: InputEvent in _added:
		InputMap.action_erase_event(_action, event)
	for event: InputEvent in _removed:
		InputMap.action_add_event(_action, event)
	_removed = games.filter(func(each: InputEvent) -> bool: return chosen.has(Bindings.device_of(each)))
	_added.assign(chosen.values().filter(is_instance_valid))
	for event: InputEvent in _removed:
		InputMap.action_erase_event(_action, event)
	for event: InputEvent in _added:
		InputMap.action_add_event(_action, event)
