class_name Sentinel
extends CharacterBody3D
## Drifts round its post until it has been hit three times.

signal broken

@export var patrol := 1.5

var _health := 3
var _time := 0.0
var _knock := Vector3.ZERO

@onready var _post := global_position
@onready var _gem: Node3D = $Gem


func _physics_process(delta: float) -> void:
	_time += delta
	_knock = _knock.move_toward(Vector3.ZERO, 20 * delta)
	var wanted := _post + Vector3(sin(_time * 0.5), 0, sin(_time * 0.35)) * patrol
	velocity = (wanted - global_position).limit_length(1.5) + _knock
	move_and_slide()
	_gem.rotation.y = _time
	_gem.position.y = 1.3 + 0.08 * sin(_time * 2)


func is_touched_at(point: Vector3) -> bool:
	return _health > 0 and point.distance_to(global_position + Vector3.UP * 1.1) < 1.2


func hit(way: Vector3) -> void:
	_health -= 1
	_knock = way.slide(Vector3.UP) * 6
	($Sparks as CPUParticles3D).restart()
	var flinch := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	flinch.tween_property(_gem, ^"scale", Vector3.ONE * 1.3, 0.04)
	flinch.tween_property(_gem, ^"scale", Vector3.ONE * (1.0 if _health > 0 else 0.01), 0.3)
	if _health == 0:
		($Gem/BearingTarget as BearingTarget).enabled = false
		broken.emit()
		flinch.tween_callback(queue_free).set_delay(0.3)
