extends "../judder.gd"


func test_physics_at_30_with_interpolation() -> void:
	near(await measure(30, true, 1), 0, 0.001, "the judder")


func test_physics_at_30_without() -> void:
	near(await measure(30, false, 1), 0, 0.001, "the judder")


func test_physics_at_60_with_interpolation() -> void:
	near(await measure(60, true, 1), 0, 0.001, "the judder")


func test_physics_at_60_without() -> void:
	near(await measure(60, false, 1), 0, 0.001, "the judder")


func test_a_body_that_is_not_smoothed_is_seen_to_judder() -> void:
	controller.smooth_body = false
	check(await measure(30, false, 1) > 0.05, "the measure sees it")


func test_a_controller_that_is_stopped_in_a_run_is_drawn_still() -> void:
	Engine.physics_ticks_per_second = 30
	await begin()
	hold("move_forward")
	await wait(1)
	controller.set_physics_process(false)
	await wait(0.1)
	var path := 0.0
	for i: int in 20:
		var before: Array[Vector3] = [camera.global_position, body.global_position]
		await get_tree().process_frame
		path += before[0].distance_to(camera.global_position) + before[1].distance_to(body.global_position)
	near(path, 0, 0.001, "the way that the camera and the body went")
