extends CharacterBody3D
# The course's character, driven as a game's script would drive it. Its origin is at its feet.

var _controller := BearingController.new()
var _model := Marker3D.new()
var _events: Array[String] = []
var _landing_speed := 0.0


static func vector(given: Variant) -> Vector3:
	var items: Array = given
	var numbers := PackedFloat64Array(items)
	return Vector3(numbers[0], numbers[1], numbers[2] if numbers.size() > 2 else 0.0)


static func listed(point: Vector3) -> Array[float]:
	return [point.x, point.y, point.z]


func build(changes: Dictionary, start: Vector3, up: Vector3) -> void:
	var settings := BearingSettings.new()
	settings.preset = "default"
	for key: String in changes:
		var value: float = changes[key]
		settings.set_value(key, value)
	var capsule := CapsuleShape3D.new()
	capsule.radius = settings.body_radius
	capsule.height = settings.body_height
	var part := CollisionShape3D.new()
	part.shape = capsule
	part.position.y = capsule.height / 2
	floor_max_angle = deg_to_rad(settings.body_max_slope)
	up_direction = up
	transform = Transform3D(Quaternion(Vector3.UP, up), start)
	_controller.settings = settings
	_controller.gravity_scale = 1
	_controller.read_input = false
	_controller.camera = Camera3D.new()
	_controller.jumped.connect(_events.append.bind("jumped"))
	_controller.crushed.connect(_events.append.bind("crushed"))
	_controller.landed.connect(_on_landed)
	for child: Node in [part, _model, _controller.camera, _controller]:
		add_child(child)


func _ready() -> void:
	_controller.set_physics_process(false)
	_controller.set_process(false)


func stand_by() -> void:
	global_position = global_position
	_controller.step(0)


func put_at(feet: Vector3) -> void:
	_controller.teleport(feet)


func go_astray(delta: float) -> void:
	var saved := var_to_bytes(_controller.save_state())
	var landing_speed := _landing_speed
	_controller.input.move = Vector2.RIGHT
	_controller.jump()
	_controller.step(delta)
	var state: Dictionary = bytes_to_var(saved)
	var problem := _controller.load_state(state)
	if problem:
		push_error(problem)
	_landing_speed = landing_speed


func play(step: Dictionary, delta: float) -> Dictionary:
	var input := _controller.input
	var stick := vector(step.get("move", [0, 0]))
	var lift: float = step.get("lift", 0.0)
	var mode: int = step.get("mode", 0)
	input.move = Vector2(stick.x, stick.y)
	input.go = vector(step.get("go", [0, 0, 0]))
	input.rise = step.get("rise", 0.0)
	for button: String in ["sprint", "crouch", "dodge", "jump"]:
		input.set(button, step.has(button))
	_controller.body_mode = mode as BearingController.BodyMode
	velocity += up_direction * lift
	_events.clear()
	_controller.step(delta)
	var camera := _controller._player.lens._after.position
	return row(_model.global_position, camera, _controller.motion.crouching, _controller.motion.mode)


func row(drawn: Vector3, camera: Vector3, crouching: bool, mode: int) -> Dictionary:
	return {
		position = listed(global_position),
		drawn = listed(drawn),
		camera = listed(camera),
		grounded = is_on_floor(),
		crouching = crouching,
		mode = mode,
		events = _events.duplicate(),
		landing_speed = _landing_speed,
	}


func _on_landed(speed: float) -> void:
	_events.append("landed")
	_landing_speed = speed
