extends "../case.gd"
# Each gives the right result or one message. The runner fails a test for any other error.


func test_a_freed_or_hidden_target_lets_go() -> void:
	var reasons: Array[String] = []
	controller.lock_released.connect(func(_target: BearingTarget, reason: String) -> void: reasons.append(reason))
	controller.debug_overlay = true
	var first := add_enemy(Vector3(0, 0, -5))
	var second := add_enemy(Vector3(3, 0, -5))
	await begin()
	await tap("lock_on")
	first.get_parent().free()
	await wait(0.2)
	controller.lock_to(second)
	await wait(0.2)
	check(controller.target == second, "the game locked on")
	second.get_parent_node_3d().hide()
	await wait(0.2)
	check(reasons == ["gone", "gone"] and controller.target == null, "it let go twice: %s" % [reasons])


func test_a_freed_placed_camera_hands_back() -> void:
	var placed := add_camera(Vector3(20, 5, 0), Vector3.ZERO, Vector3(50, 0, 0), Vector3.ONE)
	await begin()
	controller.cut_to(placed)
	await wait(0.2)
	placed.volume.free()
	await wait(0.1)
	placed.free()
	await wait(1.5)
	check(camera.global_position.distance_to(feet()) < 6, "the follow camera is back")


func test_a_missing_camera_is_said_once_and_the_body_still_runs() -> void:
	expected_errors = ["no camera"]
	controller.camera = null
	await begin()
	hold("move_forward")
	await wait(1)
	near(body.velocity.z, -5, 0.01, "the speed")


func test_a_freed_camera_can_be_replaced() -> void:
	add_enemy(Vector3(0, 0, -5))
	controller.debug_overlay = true
	await begin()
	await tap("lock_on")
	camera.free()
	await wait(0.2)
	controller.camera = Camera3D.new()
	add_child(controller.camera)
	await wait(0.2)
	check(controller.camera.is_position_in_frustum(body.global_position), "the new one shows the character")


func test_a_freed_half_of_a_split_screen_is_left_alone() -> void:
	var half := SubViewport.new()
	add_child(half)
	camera.reparent(half)
	await begin()
	half.free()
	await wait(0.2)
	hold("move_forward")
	await wait(0.5)
	near(body.velocity.z, -5, 0.01, "the speed")


func test_a_controller_with_no_body_is_said_once() -> void:
	expected_errors = ["CharacterBody3D"]
	var stray := BearingController.new()
	add_child(stray)
	await wait(0.5)
	stray.teleport(Vector3.ONE)
	check(stray.target == null and stray.save_state().is_empty(), "it does nothing")


func test_bad_settings_are_said_once_and_the_good_ones_stay() -> void:
	expected_errors = ["move.speed", "no_such", "camera."]
	var settings := use_preset("default")
	await begin()
	for i: int in 3:
		settings.move_speed = NAN
	settings.preset = "no_such"
	settings.camera_min_pitch = 50
	settings.camera_max_pitch = 10
	hold("move_forward")
	await wait(1)
	near(body.velocity.z, -5, 0.01, "the speed")
	var file := FileAccess.open("res://.godot/bad.toml", FileAccess.WRITE)
	file.store_string("[move]\nsped = 6\n")
	file.close()
	var problem := settings.load_toml("res://.godot/bad.toml")
	check(problem.begins_with("res://.godot/bad.toml:2") and "speed" in problem, "it says where: " + problem)


func test_bad_input_is_said_once_and_play_goes_on() -> void:
	expected_errors = ["input.impulse"]
	await begin()
	for i: int in 5:
		controller.add_impulse(Vector3(NAN, 0, 0))
		await step()
	hold("move_forward")
	await wait(1)
	at_place(body.velocity, Vector3(0, 0, -5), 0.01, "the velocity")


func test_a_pause_holds_everything() -> void:
	await begin()
	hold("move_forward")
	await wait(1)
	get_tree().paused = true
	await step()
	var held := [body.global_transform, camera.global_transform]
	await wait(0.5)
	check(held == [body.global_transform, camera.global_transform], "nothing moved")
	get_tree().paused = false
	await wait(0.1)
	near(body.velocity.z, -5, 0.01, "the speed afterwards")


func test_a_scaled_and_turned_parent_changes_nothing() -> void:
	var parent := Node3D.new()
	parent.transform = Transform3D(Basis(Vector3.UP, PI / 2).scaled(Vector3.ONE * 2), Vector3(3, 0, 0))
	add_child(parent)
	body.reparent(parent, false)
	camera.reparent(body, false)
	await begin()
	hold("move_forward")
	await wait(1)
	at_place(body.velocity, Vector3(-5, 0, 0), 0.01, "the velocity")
	at_place(body.global_basis.get_scale(), Vector3.ONE * 2, 0.001, "the body's scale")
	at_place(camera.global_basis.get_scale(), Vector3.ONE, 0.001, "the camera's scale")
	near(yaw_of(camera), -90, 0.1, "the view")


func test_a_body_that_is_put_elsewhere_cuts_the_camera() -> void:
	await begin()
	var offset := camera.global_position - feet()
	body.global_position += Vector3(40, 0, 0)
	await step()
	await step()
	at_place(camera.global_position - feet(), offset, 0.05, "the camera from the feet")
	controller.teleport(Vector3(0, 1, 0), Vector3.RIGHT)
	await step()
	near(yaw_of(camera), 90, 0.01, "the view after a teleport")


func test_a_teleport_ends_a_fall() -> void:
	var landings: Array[float] = []
	controller.teleport(Vector3(300, 1, 0))
	await wait(2)
	controller.landed.connect(landings.append)
	controller.teleport(Vector3(0, 2, 0))
	await wait(1)
	near(landings[0], sqrt(2 * 19.6), 0.4, "the speed after a fall of a metre")


func test_a_teleport_out_of_a_volume_cuts_to_behind_the_body() -> void:
	var placed := add_camera(Vector3(0, 4, -8), Vector3.ZERO, Vector3.ZERO, Vector3.ONE * 4)
	await begin()
	check(controller.active_camera == placed, "it starts in the volume")
	controller.teleport(Vector3(30, 1, 0), Vector3.RIGHT)
	await step()
	await step()
	near(yaw_of(camera), 90, 0.01, "the view")
	check(not controller.motion.blending, "it is a cut")


func test_a_handler_may_take_the_player_out_and_put_it_back() -> void:
	var target := add_enemy(Vector3(0, 0, -5))
	await begin()
	controller.lock_acquired.connect(remove_child.bind(body).unbind(2), CONNECT_ONE_SHOT)
	await tap("lock_on")
	await wait(0.2)
	check(not body.is_inside_tree(), "it left")
	add_child(body)
	await wait(0.2)
	check(controller.target == target, "it carries on")


func test_a_scene_change_leaves_no_targets_behind() -> void:
	var level := Node3D.new()
	var target := BearingTarget.new()
	target.position = Vector3(0, 1, -5)
	level.add_child(target)
	target.owner = level
	var packed := PackedScene.new()
	packed.pack(level)
	get_tree().root.add_child(level)
	get_tree().current_scene = level
	await begin()
	await tap("lock_on")
	check(controller.target == target, "it locked on in the first scene")
	get_tree().change_scene_to_packed(packed)
	await wait(0.2)
	check(controller.explain_pick().size() == 1, "the new scene's target is the only one")
	get_tree().unload_current_scene()
	await wait(0.1)
	check(controller.target == null and controller.explain_pick().is_empty(), "none is left")
