extends "course.gd"
# The course, played by the move_and_slide() script that most games start with. It has the same
# capsule, speeds and jump, and a camera at a fixed offset. It cannot crouch, fly or dodge.


class PlainRider extends Rider:
	const CAMERA := Vector3(0, 2.7, 4.3)

	var _settings: BearingSettings

	func build(changes: Dictionary, start: Vector3, up: Vector3) -> void:
		super(changes, start, up)
		_settings = _controller.settings
		_controller.free()

	func _ready() -> void:
		pass

	func stand_by() -> void:
		move_and_slide()
		apply_floor_snap()

	func put_at(feet: Vector3) -> void:
		global_position = feet
		velocity = Vector3.ZERO
		move_and_slide()

	func go_astray(delta: float) -> void:
		var saved := [global_position, velocity, _landing_speed]
		play({move = [1, 0], jump = true}, delta)
		global_position = saved[0]
		velocity = saved[1]
		_landing_speed = saved[2]

	func play(step: Dictionary, delta: float) -> Dictionary:
		var stick := vector(step.get("move", [0, 0]))
		var way := basis * Vector3(stick.x, 0, -stick.y) + vector(step.get("go", [0, 0, 0]))
		var wanted := way * (_settings.move_sprint_speed if step.has("sprint") else _settings.move_speed)
		var change := _settings.move_acceleration * delta if _settings.move_acceleration > 0 else INF
		var lift: float = step.get("lift", 0.0)
		var rise := velocity.dot(up_direction) + lift
		var stood := is_on_floor()
		_events.clear()
		if not stood:
			rise -= _settings.jump_gravity * delta
		elif step.has("jump"):
			rise += sqrt(2 * _settings.jump_gravity * _settings.jump_height) - _settings.jump_gravity * delta / 2
			_events.append("jumped")
		velocity = velocity.slide(up_direction).move_toward(wanted, change) + up_direction * rise
		move_and_slide()
		if is_on_floor() and not stood:
			_on_landed(-rise)
		return row(global_position, global_transform * CAMERA, false, 0)


func make_rider() -> Rider:
	return PlainRider.new()
