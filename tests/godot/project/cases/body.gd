extends "../case.gd"
# What the add-on adds to the core's body. The course covers the moving itself. The capsule is 2 m
# by 0.5 m, and gravity is 19.6.

const GRAVITY := 19.6


func test_godots_own_questions_answer_as_they_did() -> void:
	var wall := add_box(Vector3(0, 1, -3.5), Vector3(4, 2, 1))
	await begin()
	check(body.is_on_floor_only(), "it stands")
	hold("move_forward")
	await wait(0.3)
	at_place(body.get_real_velocity(), Vector3(0, 0, -5), 0.1, "the real velocity")
	at_place(body.get_floor_normal(), Vector3.UP, 0.001, "the floor's normal")
	await wait(0.7)
	check(body.is_on_floor() and body.is_on_wall() and _collides_with(wall), "it leans on the wall")
	at_place(body.get_wall_normal(), Vector3.BACK, 0.001, "the wall's normal")
	at_place(body.velocity, Vector3.ZERO, 0.05, "the velocity against it")
	release("move_forward")
	add_box(Vector3(0, 3, 0), Vector3(9, 1, 9))
	await tap("jump")
	check(not body.is_on_floor() and body.velocity.y > 5, "it rises")
	var bumped := false
	for i: int in 10:
		await step()
		bumped = bumped or body.is_on_ceiling()
	check(bumped, "it met the ceiling")
	near(body.floor_max_angle, PI / 4, 0.0001, "floor_max_angle")


func test_floor_max_angle_decides_what_is_climbed() -> void:
	add_box(Vector3(0, 0, -3), Vector3(4, 0.1, 20)).rotation_degrees.x = 40
	body.floor_max_angle = deg_to_rad(35)
	await begin()
	hold("move_forward")
	await wait(1.5)
	check(feet().y < 0.05 and body.is_on_wall(), "40° is a wall")
	body.floor_max_angle = deg_to_rad(45)
	await wait(0.6)
	check(feet().y > 1, "and then a floor")
	near(rad_to_deg(body.get_floor_angle()), 40, 0.2, "its angle")


func test_platform_on_leave_decides_what_a_jump_keeps() -> void:
	var belt := add_box(Vector3(0, 0.5, 0), Vector3(40, 1, 8))
	belt.constant_linear_velocity = Vector3(4, 0, 0)
	body.position.y = 2
	for keeps: bool in [true, false]:
		body.platform_on_leave = body.PLATFORM_ON_LEAVE_ADD_VELOCITY if keeps else body.PLATFORM_ON_LEAVE_DO_NOTHING
		await wait(0.8)
		await tap("jump")
		near(body.velocity.x, 4 if keeps else 0, 0.01, "the speed in the air")
	await wait(0.8)
	var stopped_at := feet()
	belt.constant_linear_velocity = Vector3.ZERO
	await wait(0.2)
	at_place(feet(), stopped_at, 0.001, "the feet on a belt that has stopped")


func test_what_a_script_adds_to_the_velocity_counts_exactly() -> void:
	await begin()
	await tap("jump")
	var from := body.velocity.y
	for i: int in 10:
		body.velocity.y += 0.01
		await step()
	near(body.velocity.y, from + 0.1 - GRAVITY / 6, 0.0001, "the speed")
	var height := feet().y
	body.velocity.y = 4
	near(await _top(1) - height, 16 / (2 * GRAVITY), 0.005, "the rise at a speed that was set")


func test_a_launch_in_a_frozen_moment_counts_once_and_a_bad_one_not_at_all() -> void:
	expected_errors = ["velocity"]
	await begin()
	body.velocity.y = NAN
	await tap("jump")
	await wait(1)
	await tap("jump")
	var from := body.velocity.y
	body.velocity.y += 1
	for i: int in 3:
		controller.step(0)
	controller.time_scale = 0
	await wait(0.1)
	controller.time_scale = 1
	await step()
	near(body.velocity.y, from + 1 - GRAVITY / 60, 0.0001, "the speed")


func test_a_tap_is_lower_than_a_held_jump_and_an_air_jump_adds_one() -> void:
	var settings := use_preset("default")
	settings.jump_release_scale = 0
	settings.jump_air_jumps = 1
	await begin()
	await tap("jump")
	check(await _top(1) < 0.3, "a tap is a hop")
	hold("jump")
	near(await _top(0.35), 1.2, 0.01, "a held jump")
	controller.jump()
	near(await _top(0.35), 2.4, 0.02, "an air jump from its top")
	controller.jump()
	check(await _top(0.35) < 2.42, "there is no second")


func test_a_changed_setting_counts_before_the_nodes_property() -> void:
	var settings := use_preset("default")
	settings.jump_height = 0.5
	settings.jump_gravity = 4
	await begin()
	controller.jump()
	await wait(0.5)
	near(feet().y, 0.5, 0.01, "the height at the top, after half a second")


func test_a_crouch_shortens_this_bodys_shape_alone() -> void:
	add_box(Vector3(0, 1.7, -4), Vector3(4, 1, 4))
	var part: CollisionShape3D = body.get_child(0)
	var shared := part.shape as CapsuleShape3D
	await begin()
	hold("crouch")
	await wait(0.1)
	check(not controller.motion.crouching, "the action is off by default")
	controller.can_crouch = true
	hold("move_forward")
	await wait(1.5)
	release("crouch")
	await wait(0.1)
	check(controller.motion.crouching and feet().z < -3, "it stays down in the tunnel")
	near((part.shape as CapsuleShape3D).height, 1.1, 0.001, "the shape's height")
	near(part.global_position.y, 0.55, 0.005, "the shape's middle")
	near(shared.height, 2, 0, "the height of the shape that it had")
	await wait(1.5)
	check(part.shape == shared and not controller.motion.crouching, "it stands beyond")
	near(part.global_position.y, 1, 0.005, "the shape's middle then")


func test_the_capsule_follows_the_games_shapes() -> void:
	expected_errors = ["CapsuleShape3D"]
	add_box(Vector3(0, 1, -2.5), Vector3(4, 2, 1))
	var part: CollisionShape3D = body.get_child(0)
	await begin()
	hold("move_forward")
	await wait(1)
	near(feet().z, -1.5, 0.005, "a capsule at the wall")
	(part.shape as CapsuleShape3D).radius = 0.2
	await wait(0.5)
	near(feet().z, -1.8, 0.005, "a thinner one")
	var box := BoxShape3D.new()
	box.size = Vector3(0.8, 2, 0.6)
	part.shape = box
	await wait(0.5)
	at_place(feet(), Vector3(0, 0, -1.7), 0.005, "a box")
	box.size.z = 0.0001
	await wait(0.5)
	near(feet().y, 0, 0.005, "the height of one that is too thin")
	part.disabled = true
	await wait(0.5)
	check(feet().y < -1, "with no shape it falls")


func test_masks_exceptions_and_locked_axes_hold() -> void:
	add_box(Vector3(0, 1, -2), Vector3(9, 2, 0.2)).collision_layer = 2
	var friend := add_box(Vector3(0, 1, -4), Vector3(9, 2, 0.2))
	add_box(Vector3(0, 1, -6.1), Vector3(9, 2, 0.2))
	add_box(Vector3(0, 1, -3), Vector3(9, 2, 0.2)).add_collision_exception_with(body)
	body.add_collision_exception_with(friend)
	body.axis_lock_linear_x = true
	await begin()
	hold("move_forward")
	hold("move_right", 0.5)
	await wait(2)
	friend.free()
	await wait(0.1)
	at_place(feet(), Vector3(0, 0, -5.5), 0.005, "the feet")


func test_a_wall_with_a_freed_exception_is_not_asked_for_it_at_every_step() -> void:
	expected_errors = ['"body" is null', '"body" is null']
	var bullet := add_box(Vector3(9, 9, 9), Vector3.ONE)
	add_box(Vector3(0, 1, -2), Vector3(9, 2, 0.2)).add_collision_exception_with(bullet)
	bullet.free()
	await begin()
	hold("move_forward")
	await wait(1)
	near(feet().z, -1.4, 0.005, "the feet")


func test_it_swims_in_water_dives_and_floats_back() -> void:
	var water := BearingWater.new()
	water.size = Vector3(20, 6, 20)
	water.position.y = 2
	add_child(water)
	var modes: Array[int] = []
	controller.body_mode_changed.connect(modes.append)
	await begin()
	hold("jump")
	await wait(3)
	release("jump")
	near(feet().y, 5 - 1.3, 0.02, "the feet at the surface")
	hold("crouch")
	await wait(0.7)
	check(feet().y < 2.2, "it dives")
	release("crouch")
	water.free()
	await wait(1)
	check(body.is_on_floor() and modes == [controller.BodyMode.SWIM, controller.BodyMode.WALK], "the modes were %s" % [modes])


func test_it_flies_by_a_direction_in_the_world() -> void:
	controller.body_mode = BearingController.BodyMode.FLY
	await begin()
	for i: int in 60:
		controller.input.go = Vector3(0.6, 0.8, 0)
		await step()
	at_place(body.velocity, Vector3(4.8, 6.4, 0), 0.01, "the velocity")


func test_the_game_takes_the_body_and_gives_it_back_at_its_speed() -> void:
	await begin()
	controller.body_mode = BearingController.BodyMode.GAME
	hold("move_right")
	hold("jump")
	for i: int in 60:
		body.position.y += 3.0 / 60
		await step()
	at_place(feet(), Vector3(0, 3, 0), 0.001, "the top of the ladder")
	release("move_right")
	controller.body_mode = BearingController.BodyMode.WALK
	near(await _top(1.5), 3 + 9 / (2 * GRAVITY), 0.01, "the height that it coasts to")
	check(body.is_on_floor(), "it is down again")


func test_a_jump_pressed_while_move_body_is_off_is_dropped() -> void:
	await begin()
	controller.move_body = false
	await tap("jump")
	controller.move_body = true
	near(await _top(0.5), 0, 0.001, "the height")


func test_a_body_that_was_moved_off_a_deck_by_the_game_keeps_none_of_its_speed() -> void:
	add_box(Vector3(0, 0.5, 0), Vector3(40, 1, 8)).constant_linear_velocity = Vector3(4, 0, 0)
	body.position.y = 2
	await begin()
	controller.move_body = false
	for i: int in 30:
		body.position.y += 0.1
		await step()
	controller.move_body = true
	await wait(0.2)
	near(body.velocity.x, 0, 0.001, "its speed as it falls")


func test_forbidden_actions_are_dropped() -> void:
	await begin()
	controller.forbidden_actions = BearingController.FORBID_JUMP | BearingController.FORBID_DODGE
	await tap("dodge")
	await tap("jump")
	at_place(feet(), Vector3.ZERO, 0.001, "the feet")
	controller.forbidden_actions = BearingController.FORBID_INPUT
	hold("move_forward")
	await wait(0.3)
	at_place(feet(), Vector3.ZERO, 0.001, "the feet with no input")
	controller.forbidden_actions = 0
	await tap("jump")
	check(feet().y > 0.1 and feet().z < 0, "all is allowed again")


func test_a_model_that_the_game_moves_keeps_its_place_over_a_kerb() -> void:
	get_tree().physics_interpolation = true
	add_box(Vector3(0, 0.125, -12), Vector3(4, 0.25, 20))
	var model := Node3D.new()
	body.add_child(model)
	await begin()
	hold("move_forward")
	var lowest := 0.0
	for i: int in 90:
		model.position.x += 0.01
		await step()
		lowest = minf(lowest, model.position.y)
	check(lowest < -0.05, "it trailed the step up")
	at_place(model.position, Vector3(0.9, 0, 0), 0.00001, "its place afterwards")


func test_a_save_on_a_deck_or_in_a_jump_from_it_plays_on_the_same() -> void:
	add_box(Vector3(0, 0.5, 0), Vector3(40, 1, 8)).constant_linear_velocity = Vector3(4, 0, 0)
	body.position.y = 2
	for jumps: bool in [false, true]:
		await begin()
		if jumps:
			await tap("jump")
			body.velocity.y += 1
		var state := controller.save_state()
		await wait(0.4)
		var ended := feet()
		controller.teleport(Vector3(0, 9 if not jumps else 1, 30))
		await wait(0.1)
		check(controller.load_state(state) == "" and body.is_on_floor() != jumps, "it loads, with its floor")
		await wait(0.4)
		at_place(feet(), ended, 0, "the feet")
		var part: Dictionary = state.body
		part.erase("given")
		check(controller.load_state(state) != "", "a save with a part missing is refused")


func _top(seconds: float) -> float:
	var top := -INF
	for i: int in roundi(seconds * 60):
		await step()
		top = maxf(top, feet().y)
	return top


func _collides_with(other: Node) -> bool:
	for index: int in body.get_slide_collision_count():
		for each: int in body.get_slide_collision(index).get_collision_count():
			if body.get_slide_collision(index).get_collider(each) == other:
				return true
	return false
