extends Node
# Plays the example through its input actions: breaks a sentinel, takes the stairs, the tunnel and
# the pool, visits both placed cameras and the keeper, and is surrounded in the arena.


func _ready() -> void:
	await _wait(0.3)
	var controller: BearingController = get_tree().current_scene.get_node(^"Hero/BearingController")
	await _tap(&"bearing_lock_on")
	_expect(controller.target != null, "a lock")
	var sentinels := get_tree().get_node_count_in_group(&"sentinels")
	var first := controller.target
	for attack: int in 12:
		if is_instance_valid(first) and first.enabled:
			await _tap(&"attack")
			await _wait(0.6)
	await _wait(1)
	_expect(get_tree().get_node_count_in_group(&"sentinels") == sentinels - 1, "a broken sentinel")
	controller.lock_to(null)
	var hero: CharacterBody3D = controller.get_parent()
	await _go(controller, Vector3(7.5, 0, -5), Vector3.FORWARD, 1.3)
	_expect(absf(hero.position.y - 1.8) < 0.01 and hero.is_on_floor(), "the top of the stairs")
	Input.action_press(&"bearing_crouch")
	await _go(controller, Vector3(11, 0, -8), Vector3.FORWARD, 1.3)
	Input.action_release(&"bearing_crouch")
	await _wait(0.2)
	_expect(hero.position.z < -10 and controller.motion.crouching, "a crouch in the tunnel")
	await _go(controller, Vector3(-5, 0, 0), Vector3.BACK, 2)
	_expect(controller.motion.mode == BearingController.BodyMode.SWIM, "a swim")
	await _go(controller, hero.position, Vector3.FORWARD, 3)
	_expect(hero.position.z < 0.5 and hero.is_on_floor(), "the way out of the pool")
	await _walk(controller, Vector3(0, 0, -10), Vector3.FORWARD, &"HallCamera")
	await _walk(controller, Vector3(11, 0, 0), Vector3.RIGHT, &"BridgeCamera")
	var keeper: Node3D = get_tree().current_scene.get_node(^"Keeper")
	await _go(controller, keeper.to_global(Vector3.FORWARD * 4), keeper.global_basis.z, 0.45)
	await _wait(1.5)
	_expect(controller.active_camera == keeper.get_node(^"Conversation"), "a conversation")
	await _go(controller, Vector3(2, 0, 12), Vector3.BACK, 3.6)
	await _wait(4)
	_expect(controller.active_zone != null, "the arena's zone")
	for guard: Node3D in get_tree().current_scene.find_children("Guard?"):
		_expect(controller.camera.is_position_in_frustum(guard.position + Vector3.UP), guard.name + " in the picture")
		var circler: BearingController = guard.get_node(^"BearingController")
		_expect(circler.target != null and guard.position.distance_to(hero.position) < 4.5, guard.name + " circling")
	var sentinel: Node3D = get_tree().current_scene.get_node(^"Sentinels/Sentinel4")
	controller.teleport(Vector3(7, 0, -25))
	await _wait(1)
	_expect(sentinel.position.x > 3, "a sentinel that walks up")
	await _try_options(controller)
	print("The tour is done")
	get_tree().quit()


# It leaves the menu open, so that nothing is saved.
func _try_options(controller: BearingController) -> void:
	var options := get_tree().current_scene.get_node(^"Hud/Options")
	await _press(KEY_ESCAPE)
	var was_inverted := controller.settings.look_invert_y
	(options.find_children("*", "CheckBox", true, false)[0] as CheckBox).button_pressed = not was_inverted
	_expect(get_tree().paused and controller.settings.look_invert_y != was_inverted, "an inverted look")
	(options.find_children("*", "Button", true, false)[2] as Button).pressed.emit()
	await _press(KEY_J)
	_expect(controller.controls.get_event("move_left").as_text().begins_with("J"), "a new key")


func _press(code: Key) -> void:
	var key := InputEventKey.new()
	key.physical_keycode = code
	key.pressed = true
	Input.parse_input_event(key)
	await _wait(0.1)


func _walk(controller: BearingController, from: Vector3, way: Vector3, camera: StringName) -> void:
	await _go(controller, from, way, 2)
	_expect(controller.active_camera != null and controller.active_camera.name == camera, camera)


func _go(controller: BearingController, from: Vector3, way: Vector3, seconds: float) -> void:
	controller.teleport(from, way)
	await _wait(1.5)
	Input.action_press(&"bearing_move_forward")
	await _wait(seconds)
	Input.action_release(&"bearing_move_forward")


func _expect(holds: bool, what: String) -> void:
	if not holds:
		push_error("The tour expected " + what)


func _tap(action: StringName) -> void:
	Input.action_press(action)
	await _wait(0.05)
	Input.action_release(action)


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds, true, true).timeout
