extends "case.gd"
# A seeded run among pillars, a doorway and a low ceiling. A SpringArm3D rides the same body with the
# same view, so both cameras have the very same course.

const PlainPlayer := preload("plain_player.gd")
const STEPS := 10000


# For Bearing and then the spring arm: jolts over 0.3 m, jolts over 1 m, and the worst.
func measure() -> Array[Vector3]:
	use_preset("default")
	_build()
	var plain := PlainPlayer.new()
	var arm := plain.arm
	var eyes: Array[Camera3D] = [camera, plain.camera]
	plain.remove_child(arm)
	plain.free()
	arm.add_excluded_object(body.get_rid())
	body.add_child(arm)
	controller.stepped.connect(func(_delta: float) -> void:
		var view := controller.get_directions()
		arm.global_rotation_degrees = Vector3(view.view_pitch, -view.view_yaw, 0))
	arm.process_physics_priority = controller.process_physics_priority + 1
	controller.read_input = false
	controller.smooth_body = false
	await wait(1)

	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	var look := Vector2.ZERO
	var goal := Vector3.ZERO
	var lengths: Array[float] = [4.5, 4.5]
	var found: Array[Vector3] = [Vector3.ZERO, Vector3.ZERO]
	var last_pivot := arm.global_position
	for index: int in STEPS:
		if index % 150 == 0 or feet().distance_to(goal) < 1:
			goal = Vector3(dice.randf_range(-13, 13), 0, dice.randf_range(-13, 13))
			look = Vector2(dice.randf_range(-0.5, 0.5), 0)
		var way := feet().direction_to(goal).rotated(Vector3.UP, deg_to_rad(controller.motion.control_yaw))
		controller.input.move = Vector2(way.x, -way.z)
		controller.input.look = look
		await step()
		# At one frame a step, Bearing's camera is drawn a step behind.
		var pivots: Array[Vector3] = [last_pivot, arm.global_position]
		last_pivot = arm.global_position
		for which: int in 2:
			var length := eyes[which].global_position.distance_to(pivots[which])
			var jolt := absf(length - lengths[which])
			lengths[which] = length
			found[which] += Vector3(jolt > 0.3, jolt > 1, maxf(jolt - found[which].z, 0))
	return found


func _build() -> void:
	for x: int in [-10, -6, -2]:
		for z: int in [-2, 2, 6, 10]:
			add_box(Vector3(x, 2.5, z), Vector3(0.8, 5, 0.8))
	add_box(Vector3(-5.9, 2.5, -6), Vector3(10.2, 5, 0.4))
	add_box(Vector3(5.9, 2.5, -6), Vector3(10.2, 5, 0.4))
	add_box(Vector3(0, 3.65, -6), Vector3(1.6, 2.7, 0.4))
	add_box(Vector3(8, 2.5, 6), Vector3(8, 0.4, 8))
