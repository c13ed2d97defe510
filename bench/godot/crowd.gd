extends "case.gd"
# Characters with no camera, each running round a circle of its own. They do not meet each other.

const Clock := preload("clock.gd")
const COUNT := 200
const FRAMES := 40
const SPEED := 5.0
# Radians a step, for circles of 2 m.
const TURN := SPEED / 2 / 60

var _controllers: Array[BearingController] = []
var _plain: Array[CharacterBody3D] = []
var _steps := 0


# Microseconds of the processor's time, for each character in each frame.
func measure(ground: String, kind: String) -> float:
	body.free()
	camera.free()
	for stair: int in 20 if ground == "stairs" else 0:
		add_box(Vector3(0, 0.09 * (stair + 1), -0.3 * stair), Vector3(190, 0.18 * (stair + 1), 0.3))
	for index: int in COUNT:
		var height := 2.4 - 1.2 * sin(index) if ground == "stairs" else 0.0
		var player := add_player(Vector3(index * 0.8 - 80, height, -3 + 2 * sin(index)), null)
		var character: CharacterBody3D = player.get_parent()
		character.collision_layer = 2
		player.place_camera = false
		player.read_input = false
		player.smooth_body = false
		player.keep_contacts = kind == "Bearing"
		if kind != "plain":
			_controllers.append(player)
		else:
			player.free()
			_plain.append(character)
	await wait(0.4)
	var start := Clock.processor_time()
	for frame: int in FRAMES:
		await step()
	return (Clock.processor_time() - start) / (FRAMES * COUNT)


func _physics_process(delta: float) -> void:
	_steps += 1
	for index: int in _controllers.size():
		_controllers[index].input.go = _way_of(index)
	for index: int in _plain.size():
		var character := _plain[index]
		var planar := character.velocity.slide(Vector3.UP).move_toward(_way_of(index) * SPEED, 40 * delta)
		character.velocity = planar + Vector3.UP * character.velocity.y
		if not character.is_on_floor():
			character.velocity += character.get_gravity() * 2 * delta
		character.rotation.y = atan2(-planar.x, -planar.z)
		character.move_and_slide()


func _way_of(index: int) -> Vector3:
	var angle := index + _steps * TURN
	return Vector3(-sin(angle), 0, cos(angle))
