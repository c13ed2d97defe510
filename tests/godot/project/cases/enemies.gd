extends "../case.gd"
# Characters with no camera.


func lose_camera() -> void:
	controller.camera = null
	controller.place_camera = false
	controller.read_input = false


func push(stick: Vector2, seconds: float) -> void:
	for i: int in roundi(seconds * 60):
		controller.input.move = stick
		await step()


func test_neither_a_volume_nor_a_zone_nor_the_tow_bends_its_path() -> void:
	lose_camera()
	use_preset("default").camera_swing = 1
	var placed := add_camera(Vector3(9, 3, 0), Vector3.ZERO, Vector3.ZERO, Vector3.ONE * 100)
	var zone := BearingZone.new()
	zone.size = Vector3.ONE * 100
	add_child(zone)
	await begin()
	controller.cut_to(placed)
	await push(Vector2.RIGHT, 2)
	at_place(body.velocity, Vector3(5, 0, 0), 0.001, "the velocity")
	check(controller.active_camera == null and controller.active_zone == null, "nothing has taken over")


func test_it_picks_a_target_and_circles_it() -> void:
	lose_camera()
	body.position.x = 30
	var target := add_enemy(Vector3(30, 0, -4))
	await push(Vector2.ZERO, 0.2)
	controller.input.lock_on = true
	await push(Vector2.RIGHT, 2)
	check(controller.target == target and absf(feet().x - 30) > 2, "it has gone round")
	near(body.position.distance_to(target.global_position), 4, 0.02, "its distance")
	at_place(-body.global_basis.z, body.position.direction_to(target.global_position), 0.05, "its facing")


func test_it_moves_the_same_without_godots_contacts() -> void:
	lose_camera()
	for stair: int in 6:
		add_box(Vector3(0, 0.1 * (stair + 1), -2 - 0.4 * stair), Vector3(4, 0.2 * (stair + 1), 0.4))
	await begin()
	var start := controller.save_state()
	var plays: Array[Array] = [[], []]
	for keeps: bool in [true, false]:
		controller.keep_contacts = keeps
		controller.load_state(start)
		for i: int in 90:
			controller.input.go = Vector3.FORWARD
			await step()
			plays[int(keeps)].append([body.position, body.velocity, controller.is_on_floor()])
	check(plays[0] == plays[1], "the two plays are one")
	check(plays[0].any(func(row: Array) -> bool: return not row[2]) and controller.is_on_floor(), "it fell off the top, and landed")
