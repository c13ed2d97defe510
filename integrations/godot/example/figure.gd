extends Node3D
## Poses the hero's few parts from the controller's hints. A rigged model would use
## [BearingAnimator] and [BearingHips].

@export var controller: BearingController

var _stride := 0.0
var _crouch := 0.0
var _swim := 0.0

@onready var _hips: Node3D = $Hips
@onready var _left: Node3D = $Hips/Left
@onready var _right: Node3D = $Hips/Right
@onready var _cape: Node3D = $Cape


func _physics_process(delta: float) -> void:
	var motion := controller.motion
	var pace := minf(absf(motion.playback_rate), 1)
	_stride += motion.playback_rate * 13 * delta
	_left.rotation.x = sin(_stride) * 0.9 * pace
	_right.rotation.x = -_left.rotation.x
	_hips.rotation_degrees.y = -motion.hip_yaw
	_cape.rotation.x = lerpf(_cape.rotation.x, -0.15 - 0.12 * maxf(motion.local_velocity.y, 0) * (1 - maxf(_crouch, _swim)), 8 * delta)
	_crouch = move_toward(_crouch, 1 if motion.crouching else 0, 8 * delta)
	var swims := motion.mode == BearingController.BodyMode.SWIM
	_swim = move_toward(_swim, minf(motion.velocity.length() / 2, 1) if swims else 0.0, 3 * delta)
	position.y = 0.9 - 0.4 * _crouch + 0.25 * _swim
	_hips.rotation_degrees.x = 55 * _crouch
	_hips.scale.y = 1 - 0.45 * _crouch
	var bow := motion.lean.y + 55 * _crouch + 70 * _swim
	rotation_degrees = Vector3(-bow - 360 * motion.dodge_progress, 0, -motion.lean.x)
