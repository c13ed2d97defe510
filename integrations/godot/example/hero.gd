extends CharacterBody3D
## The controller does the running, the jumping and the camera, and the character plays the clips.
## This adds a sword and a shot.

const REACH := 1.9
const SWINGS: Array[String] = ["Attack_Slash", "Attack_Backhand", "Attack_Chop"]

var _swing: Tween
var _swings := 0

@onready var _controller: BearingController = $BearingController
@onready var _character: BearingCharacter = $BearingCharacter
@onready var _start := global_position


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed(&"attack") and not (_swing and _swing.is_running()):
		if _controller.motion.aiming > 0.5:
			_shoot()
		else:
			_attack()
	if Input.is_action_just_pressed(&"overlay"):
		_controller.debug_overlay = not _controller.debug_overlay
	if global_position.y < -6:
		_controller.teleport(_start, Vector3.FORWARD)


func _attack() -> void:
	_controller.lunge(3.0 if _controller.target or _controller.soft_target else 0.6, 0.2)
	_controller.speed_scale = 0.2
	_character.play(SWINGS[_swings % SWINGS.size()], 0, 1.3)
	_swings += 1
	_swing = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	_swing.tween_callback(_strike).set_delay(0.21)
	_swing.tween_callback(_controller.set.bind(&"speed_scale", 1.0)).set_delay(0.18)


func _strike() -> void:
	var target := _controller.target if _controller.target else _controller.soft_target
	if target and target.global_position.distance_to(global_position + Vector3.UP * 1.3) < REACH + target.radius:
		(target.get_enemy() as Sentinel).hit(_controller.motion.forward)
		_controller.shake(0.5)


func _shoot() -> void:
	var muzzle := _character.get_joint(BearingCharacter.Joint.RIGHT_HAND).origin
	var end := _controller.get_aim(muzzle).hit
	var way := muzzle.direction_to(end)
	_controller.kick(_controller.pose.up * 0.4)
	for sentinel: Sentinel in get_tree().get_nodes_in_group(&"sentinels"):
		if sentinel.is_touched_at(end):
			sentinel.hit(way)
	var beam: MeshInstance3D = $Beam
	beam.look_at_from_position((muzzle + end) / 2, end)
	beam.scale = Vector3(1, 1, muzzle.distance_to(end))
	beam.show()
	_swing = create_tween()
	_swing.tween_callback(beam.hide).set_delay(0.08)


func _on_landed(speed: float) -> void:
	if speed > 9:
		_controller.kick(Vector3.DOWN * 0.6)
