extends "../case.gd"
# The three nodes with nothing set, played through input actions.


func test_it_runs_at_the_settings_speed_with_the_camera_behind() -> void:
	await begin()
	hold("move_forward")
	await wait(1)
	var from := feet()
	await wait(1)
	at_place(feet() - from, Vector3(0, 0, -5), 0.01, "a second's run")
	check(camera.global_position.z > feet().z + 3, "the camera is behind")
	check(camera.is_position_in_frustum(body.global_position), "the character shows")
	near(camera.global_position.y, 1.5 + 4.5 * sin(deg_to_rad(15)), 0.3, "the camera's height")


func test_a_key_and_a_gamepad_have_default_bindings() -> void:
	await begin()
	var key := InputEventKey.new()
	key.physical_keycode = KEY_D
	key.pressed = true
	Input.parse_input_event(key)
	await wait(0.3)
	check(feet().x > 0.5, "D goes right")
	key = key.duplicate()
	key.pressed = false
	Input.parse_input_event(key)
	await wait(0.5)
	var from := feet()
	await _tilt(-0.24)
	at_place(feet(), from, 0.001, "a body with a worn stick at rest")
	await _tilt(-1)
	check(feet().z < from.z - 1, "the stick goes forward")
	await _tilt(0)


func test_a_worn_stick_rests_under_a_preset_with_a_small_dead_zone() -> void:
	use_preset("default")
	await begin()
	await _tilt(0.24)
	at_place(feet(), Vector3.ZERO, 0.02, "the body")
	await _tilt(0)


func test_a_jump_is_as_high_as_asked_at_any_rate() -> void:
	var landings: Array[float] = []
	controller.landed.connect(landings.append)
	for rate: int in [30, 60]:
		Engine.physics_ticks_per_second = rate
		await wait(0.5)
		landings.clear()
		var ground := feet().y
		var top := ground
		await tap("jump")
		for i: int in rate:
			await step()
			top = maxf(top, feet().y)
		near(top - ground, 1.2, 0.01, "the jump's height")
		near(feet().y, 0, 0.01, "the feet's height after it")
		check(landings.size() == 1, "it landed once")


func test_circling_keeps_its_radius() -> void:
	var target := add_enemy(Vector3(0, 0, -5))
	await begin()
	await tap("lock_on")
	check(controller.target == target, "it locked on")
	hold("move_right")
	var worst := 0.0
	var turned := 0.0
	for i: int in 720:
		var before := body.global_position - target.global_position
		await step()
		var after := body.global_position - target.global_position
		worst = maxf(worst, absf(after.length() - 5))
		turned += before.angle_to(after)
	near(worst, 0, 0.005, "the radius's error")
	check(turned > TAU, "it went all the way round")
	near(rad_to_deg((-body.global_basis.z).angle_to(target.global_position - body.global_position)), 0, 1, "the facing's error")


func test_a_wall_hides_a_target() -> void:
	var target := add_enemy(Vector3(0, 0, -8))
	add_box(Vector3(0, 2, -5), Vector3(4, 4, 0.3))
	controller.debug_overlay = true
	await begin()
	await tap("lock_on")
	check(events.has("lock_failed"), "the press failed")
	check(controller.explain_pick()[target].verdict == BearingController.Verdict.HIDDEN, "it is said to be hidden")


func test_a_held_stick_keeps_its_way_across_a_cut() -> void:
	var reverse := add_camera(Vector3(0, 3, -30), Vector3(0, 1, 0), Vector3(0, 1, -15), Vector3(10, 4, 20))
	await begin()
	hold("move_forward")
	await wait(3)
	check(controller.active_camera == reverse, "the volume's camera took over")
	at_place(camera.global_position, reverse.global_position, 0.001, "the camera")
	at_place(body.velocity, Vector3(0, 0, -5), 0.01, "the velocity toward the camera")
	release("move_forward")
	await wait(0.5)
	hold("move_forward")
	await wait(0.6)
	at_place(body.velocity, Vector3(0, 0, 5), 0.01, "the velocity after letting go")


func test_the_strafe_swings_once() -> void:
	await begin()
	body.rotation.y = -PI / 2
	hold("strafe")
	await wait(1)
	near(yaw_of(camera), 90, 3, "the view after the swing")
	for way: String in ["move_left", "move_back", "move_right"]:
		hold(way)
		await wait(0.5)
		release(way)
		near(yaw_of(body), 90, 3, "the facing while strafing")
	near(yaw_of(camera), 90, 3, "the view after strafing")
	check(events.count("swing_started") == 1 and events.count("swing_ended") == 1, "one swing: %s" % [events])


func test_the_camera_passes_the_doorway() -> void:
	var walls: Array[AABB] = [
		AABB(Vector3(-8, 0, -6.2), Vector3(7.2, 5, 0.4)),
		AABB(Vector3(0.8, 0, -6.2), Vector3(7.2, 5, 0.4)),
		AABB(Vector3(-0.8, 2.3, -6.2), Vector3(1.6, 2.7, 0.4)),
	]
	for wall: AABB in walls:
		add_box(wall.get_center(), wall.size)
	await begin()
	hold("move_forward")
	var worst := 0.0
	var through := false
	for i: int in 240:
		var before := camera.global_position
		await step()
		worst = maxf(worst, before.distance_to(camera.global_position))
		var lens := camera.global_transform * (Vector3.FORWARD * camera.near)
		var to_corner := lens.distance_to(camera.project_position(Vector2.ZERO, camera.near))
		for wall: AABB in walls:
			through = through or wall.intersects_segment(before, camera.global_position) != null
			through = through or lens.distance_to(lens.clamp(wall.position, wall.end)) < to_corner
	check(not through, "the camera and its near plane stay out of the walls")
	check(camera.global_position.z < -10, "the camera came through")
	check(worst < 0.4, "the camera's longest step is %.2f m" % worst)


func test_aiming_comes_to_the_shoulder_and_finds_the_wall() -> void:
	add_box(Vector3(0, 0, -6.5), Vector3(20, 20, 1))
	await begin()
	controller.set_view(0, 0)
	hold("aim")
	await wait(1)
	near(camera.fov, 45, 0.5, "the lens")
	near(-camera.to_local(body.global_position).x, 0.6, 0.02, "the shoulder")
	var aim := controller.get_aim(body.global_position)
	check(aim.found and not aim.blocked, "the crosshair is on something")
	near(aim.point.z, -6, 0.01, "the aim point")


func test_the_mouse_shows_before_the_next_step() -> void:
	controller.controls = BearingControls.new()
	controller.controls.mouse_look = BearingControls.MouseLook.ALWAYS
	await begin()
	controller.set_physics_process(false)
	var moved := InputEventMouseMotion.new()
	moved.screen_relative = Vector2(200, 0)
	get_viewport().push_input(moved)
	await wait(0.1)
	near(yaw_of(camera), 30, 0.01, "the view with no step")
	controller.set_physics_process(true)
	await wait(0.1)
	near(yaw_of(camera), 30, 0.01, "the view after it")


func _tilt(amount: float) -> void:
	var stick := InputEventJoypadMotion.new()
	stick.axis = JOY_AXIS_LEFT_Y
	stick.axis_value = amount
	Input.parse_input_event(stick)
	await wait(0.5)
