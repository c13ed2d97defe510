extends "case.gd"
# How far the drawn camera and body stray, from frame to frame, from an even run.

var _last: Array[Vector3] = []
var _worst := 0.0
var _measuring := false


# In metres. The drawing rate is Godot's --fixed-fps.
func measure(rate: int, interpolated: bool, seconds: float) -> float:
	Engine.physics_ticks_per_second = rate
	get_tree().physics_interpolation = interpolated
	await begin()
	hold("move_forward")
	await wait(3)
	_measuring = true
	await wait(seconds)
	_measuring = false
	return _worst


func _process(delta: float) -> void:
	var now: Array[Vector3] = [camera.global_position, body.get_global_transform_interpolated().origin]
	for index: int in 2 if _measuring else 0:
		_worst = maxf(_worst, (now[index] - _last[index]).distance_to(Vector3(0, 0, -5) * delta))
	_last = now
