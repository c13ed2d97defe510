@tool
extends RefCounted
# One key, button or axis as text, such as "key 32" or "axis 4 1", and back.


# Empty for any other event, and for a key with a modifier.
static func text_of(event: InputEvent) -> String:
	var key := event as InputEventKey
	if key:
		var code := key.physical_keycode if key.physical_keycode else key.keycode
		var is_plain := key.get_modifiers_mask() == 0 or code in [KEY_SHIFT, KEY_CTRL, KEY_ALT, KEY_META]
		return "key %d" % code if is_plain and code else ""
	if event is InputEventMouseButton:
		return "mouse %d" % (event as InputEventMouseButton).button_index
	if event is InputEventJoypadButton:
		return "button %d" % (event as InputEventJoypadButton).button_index
	var tilt := event as InputEventJoypadMotion
	return "axis %d %d" % [tilt.axis, signf(tilt.axis_value)] if tilt else ""


# Null if it is not one.
static func event_of(text: String, gamepad: int) -> InputEvent:
	var code := text.get_slice(" ", 1).to_int()
	match text.get_slice(" ", 0):
		"key":
			var key := InputEventKey.new()
			key.physical_keycode = code as Key
			return key
		"mouse":
			var click := InputEventMouseButton.new()
			click.button_index = code as MouseButton
			return click
		"button":
			var button := InputEventJoypadButton.new()
			button.device = gamepad
			button.button_index = code as JoyButton
			return button
		"axis":
			var tilt := InputEventJoypadMotion.new()
			tilt.device = gamepad
			tilt.axis = code as JoyAxis
			tilt.axis_value = signi(text.get_slice(" ", 2).to_int())
			return tilt
	return null


static func device_of(event: InputEvent) -> String:
	return "gamepad" if event is InputEventJoypadButton or event is InputEventJoypadMotion else "keyboard"


# Whether one press would fire both.
static func clash(one: InputEvent, other: InputEvent) -> bool:
	var apart := device_of(one) == "gamepad" and one.device != other.device and mini(one.device, other.device) >= 0
	return not apart and text_of(one) == text_of(other)
