extends Node3D
## Poses the hero's few parts from the controller's hints. A rigged model would use
## [BearingAnimator] and [BearingHips].

@export var controller: BearingController

var _stride := 0.0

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
	_cape.rotation.x = lerpf(_cape.rotation.x, -0.15 - 0.12 * maxf(motion.local_velocity.y, 0), 8 * delta)
	rotation_degrees = Vector3(-motion.lean.y - 360 * motion.dodge_progress, 0, -motion.lean.x)
