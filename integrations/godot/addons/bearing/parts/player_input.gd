@tool
extends RefCounted
# The part of a BearingInput that a player's hands give, as plain numbers. What only a game may ask
# for, such as an impulse, is left out, so a server can take these from a client.

const BUTTONS: Array[StringName] = [
	&"lock_on", &"lock_held", &"switch_left", &"switch_right", &"dodge", &"sprint", &"strafe", &"aim",
	&"swap_shoulder", &"jump", &"jump_released", &"crouch",
]
const SIZE := 12


static func pack(input: BearingInput) -> PackedFloat32Array:
	var bits := 0
	for index: int in BUTTONS.size():
		if input.get(BUTTONS[index]):
			bits |= 1 << index
	return [
		input.move.x, input.move.y, input.look.x, input.look.y, input.mouse.x, input.mouse.y,
		input.go.x, input.go.y, input.go.z, input.zoom, input.rise, bits,
	]


# Returns what is wrong with them, or nothing.
static func unpack(numbers: PackedFloat32Array, input: BearingInput) -> String:
	if numbers.size() != SIZE:
		return "player_input must hold %d numbers, as it does when it is read." % SIZE
	input.move = Vector2(numbers[0], numbers[1])
	input.look = Vector2(numbers[2], numbers[3])
	input.mouse = Vector2(numbers[4], numbers[5])
	input.go = Vector3(numbers[6], numbers[7], numbers[8])
	input.zoom = numbers[9]
	input.rise = numbers[10]
	for index: int in BUTTONS.size():
		input.set(BUTTONS[index], int(numbers[11]) & 1 << index != 0)
	return ""
