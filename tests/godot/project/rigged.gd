extends "case.gd"
# A rigged model under the player's body, and how its feet slide. bindings/js/test/rigged.js has the
# same measure.

const PACES: Dictionary[String, float] = {walk = 1.5, run = 5.0}
const BEARINGS: Array[int] = [0, 45, 90, 135, 180, -135, -90, -45]
const SOLES: Array[BearingCharacter.Joint] = [
	BearingCharacter.Joint.LEFT_FOOT, BearingCharacter.Joint.LEFT_TOE,
	BearingCharacter.Joint.RIGHT_FOOT, BearingCharacter.Joint.RIGHT_TOE,
]
const PLANTED_WITHIN := 0.03

var model: Node3D
var character: BearingCharacter


# The view looks along -Z, and a stick's tilt is its share of 5 m/s in any direction.
func wear(path: String, quiet := true) -> void:
	var settings := use_preset("default")
	settings.move_dead_zone = 0
	settings.strafe_mode = BearingSettings.StrafeMode.HOLD
	controller.read_input = false
	controller.smooth_body = false
	var scene: PackedScene = load(path)
	model = scene.instantiate()
	model.position.y = -1
	character = BearingCharacter.new()
	character.quiet = quiet
	body.add_child(model)
	body.add_child(character)


# Holds some members of the input, and calls `each` once every frame has been posed.
func play(seconds: float, input := {}, each := Callable()) -> void:
	for frame: int in maxi(1, roundi(seconds * Engine.physics_ticks_per_second)):
		for key: String in input:
			controller.input.set(key, input[key])
		await step()
		if each:
			each.call()


func place(joint: BearingCharacter.Joint) -> Vector3:
	return character.get_joint(joint).origin


# To the body's right, above its feet and behind it.
func on_body(joint: BearingCharacter.Joint) -> Vector3:
	return body.to_local(place(joint)) + Vector3.UP


func strafing(speed: float, bearing: float) -> Dictionary:
	return {strafe = true, move = Vector2.DOWN.rotated(-deg_to_rad(bearing)) * speed / 5}


# The planted foot's mean speed over the body's. Run it with as many frames as physics steps.
func slide(speed: float, bearing: float) -> float:
	await play(0.8, {strafe = true})
	var standing := _soles()
	await play(0.7, strafing(speed, bearing))
	var frames: Array[PackedVector3Array] = []
	await play(2, strafing(speed, bearing), func() -> void: frames.append(_soles()))
	var found: Array[Vector2] = []
	for index: int in range(1, frames.size()):
		var lowest := Vector2.INF
		for sole: int in SOLES.size():
			var moved := (frames[index][sole] - frames[index - 1][sole]).slide(Vector3.UP).length()
			var lift := (frames[index][sole].y + frames[index - 1][sole].y) / 2 - standing[sole].y
			if lift < lowest.x:
				lowest = Vector2(lift, moved * Engine.physics_ticks_per_second / controller.motion.velocity.length())
		found.append(lowest)
	found.sort()
	var planted := found.slice(0, found.bsearch(Vector2(found[0].x + PLANTED_WITHIN, 0)))
	var sum := Vector2.ZERO
	for each: Vector2 in planted:
		sum += each
	return sum.y / planted.size()


func _soles() -> PackedVector3Array:
	return PackedVector3Array(SOLES.map(place))
