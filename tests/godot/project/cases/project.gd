extends "../case.gd"
# Living in someone's project: its keys, its menus, its models and its Camera3D.


func key(code: Key) -> InputEventKey:
	var event := InputEventKey.new()
	event.physical_keycode = code
	return event


func test_typing_does_not_drive_the_character() -> void:
	var field := LineEdit.new()
	add_child(field)
	await begin()
	field.edit()
	hold("move_forward")
	await tap("jump")
	at_place(feet(), Vector3.ZERO, 0.001, "the feet while typing")
	field.release_focus()
	await wait(0.5)
	near(body.velocity.z, -5, 0.01, "the speed afterwards")


func test_a_default_binding_gives_way_to_the_projects() -> void:
	expected_errors = ["action swap_weapon. Add the action bearing_lock_on"]
	var taken: Dictionary[StringName, Key] = {&"swap_weapon": KEY_TAB, &"forward": KEY_W, &"Sprint": KEY_SHIFT}
	for action: StringName in taken:
		InputMap.add_action(action)
		InputMap.action_add_event(action, key(taken[action]))
	await begin()
	check(not key(KEY_TAB).is_action(&"bearing_lock_on") and InputMap.action_get_events(&"bearing_lock_on").size() == 2, "Tab alone is left")
	check(key(KEY_W).is_action(&"bearing_move_forward") and key(KEY_SHIFT).is_action(&"bearing_sprint"), "what means the same is shared")


func test_a_namesake_begins_a_word() -> void:
	expected_errors = ["action claim. Add the action bearing_aim"]
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_RIGHT
	var taken: Dictionary[StringName, InputEvent] = {&"claim": click, &"PlayerDodge": key(KEY_C), &"player/sprinting": key(KEY_SHIFT)}
	for action: StringName in taken:
		InputMap.add_action(action)
		InputMap.action_add_event(action, taken[action])
	await begin()
	check(not click.is_action(&"bearing_aim"), "claiming does not aim")
	check(key(KEY_C).is_action(&"bearing_dodge") and key(KEY_SHIFT).is_action(&"bearing_sprint"), "the others are shared")


func test_a_held_zoom_key_goes_on_zooming() -> void:
	use_preset("default").camera_height = 1
	await begin()
	await tap("zoom_out")
	await wait(1.5)
	near(camera.global_position.distance_to(body.position), 5, 0.03, "the arm after a tap")
	hold("zoom_out")
	await wait(0.75)
	release("zoom_out")
	await wait(1.5)
	near(camera.global_position.distance_to(body.position), 5.5 + 0.5 * 4, 0.1, "the arm after a hold")


func test_controls_change_in_play_and_their_bindings_can_be_stored() -> void:
	var controls := BearingControls.new()
	controller.controls = controls
	InputMap.add_action(&"hop")
	InputMap.action_add_event(&"hop", key(KEY_H))
	controls.add_actions()
	check(InputMap.has_action(&"bearing_crouch"), "the actions are there before any step")
	await begin()
	InputMap.action_add_event(&"bearing_strafe", key(KEY_V))
	controls.gamepad = 2
	check(key(KEY_V).is_action(&"bearing_strafe"), "the game's own key is kept")
	check(controls.get_event("dodge", true).device == 2, "the gamepad is new")
	controls.keyboard = false
	check(not key(KEY_V).is_action(&"bearing_strafe"), "the keyboard is gone")
	controls.keyboard = true
	check(key(KEY_V).is_action(&"bearing_strafe"), "the game's own key is back")
	controls.renamed["jump"] = &"hop"
	Input.action_press(&"hop")
	await wait(0.2)
	check(feet().y > 0.5, "the new action jumps")

	check(controls.rebind("jump", key(KEY_C)) and not controls.rebind("jump", InputEventMouseMotion.new()), "only a press is bound")
	var stored: Dictionary = JSON.parse_string(JSON.stringify(controls.bindings))
	controls.bindings = {}
	check(key(KEY_H).is_action(&"hop") and key(KEY_C).is_action(&"bearing_dodge"), "they are put back")
	controls.bindings = stored
	check(key(KEY_C).is_action(&"hop") and not key(KEY_H).is_action(&"hop"), "the stored key jumps")
	check(key(KEY_H).is_action(&"bearing_dodge") and controls.get_event("dodge", true) != null, "the dodge has the old one, and its button")


func test_rebinding_leaves_the_menus_their_keys() -> void:
	var controls := BearingControls.new()
	controls.renamed = {jump = &"ui_accept"}
	controller.controls = controls
	await begin()
	var before := InputMap.action_get_events(&"ui_accept")
	controls.rebind("jump", key(KEY_J))
	check(InputMap.action_get_events(&"ui_accept") == before, "the menus have what they had")
	check(not key(KEY_ENTER).is_action(controls.get_action("jump")), "the copy has lost the old keys")
	var press := key(KEY_J)
	press.pressed = true
	Input.parse_input_event(press)
	await wait(0.2)
	Input.parse_input_event(key(KEY_J))
	check(feet().y > 0.5, "the new key jumps")
	controls.bindings = {}
	check(controls.get_action("jump") == &"ui_accept", "a reset goes back to the menus' action")


func test_the_games_changes_to_an_action_and_the_players_are_kept_apart() -> void:
	var controls := BearingControls.new()
	controls.rebind("jump", key(KEY_J))
	var button := InputEventJoypadButton.new()
	button.button_index = JOY_BUTTON_X
	InputMap.action_add_event(&"bearing_jump", button)
	controls.bindings = {}
	check(key(KEY_SPACE).is_action(&"bearing_jump") and not key(KEY_J).is_action(&"bearing_jump"), "the player's is undone")
	check(button.is_action(&"bearing_jump"), "the game's is kept")
	controls.rebind("jump", key(KEY_J))
	var fresh := BearingControls.new()
	fresh.bindings = {}
	fresh.add_actions()
	check(key(KEY_SPACE).is_action(&"bearing_jump"), "another resource can undo it")
	await step()


func test_a_renamed_action_may_serve_two_names_and_is_given_back() -> void:
	InputMap.add_action(&"roll")
	InputMap.action_add_event(&"roll", key(KEY_R))
	var controls := BearingControls.new()
	controls.renamed = {dodge = &"roll", sprint = &"roll", move_forward = &"ui_up"}
	controls.rebind("sprint", key(KEY_V))
	check(key(KEY_V).is_action(&"roll") and not key(KEY_R).is_action(&"roll"), "it is rebound")
	check(not key(KEY_UP).is_action(&"bearing_look_up"), "the arrow that walks does not look too")
	controls.renamed = {}
	controls.add_actions()
	check(key(KEY_R).is_action(&"roll") and not key(KEY_V).is_action(&"roll"), "the project has it back")
	await step()


func test_an_action_that_loses_one_of_two_keys_keeps_the_other() -> void:
	var controls := BearingControls.new()
	controls.rebind("dodge", key(KEY_TAB))
	check(controls.get_event("lock_on") is InputEventMouseButton and not key(KEY_TAB).is_action(&"bearing_lock_on"), "the button locks")
	await step()


func test_a_default_gives_way_to_an_action_that_is_renamed_later() -> void:
	var controls := BearingControls.new()
	controls.add_actions()
	controls.renamed = {move_left = &"ui_left"}
	check(not key(KEY_LEFT).is_action(&"bearing_look_left"), "the arrow that walks does not look too")
	check(key(KEY_RIGHT).is_action(&"bearing_look_right"), "the other one looks")
	await step()


func test_bindings_outlive_the_title_screens_resource_and_the_level() -> void:
	BearingControls.new().rebind("move_forward", key(KEY_I))
	hold("move_forward")
	controller.controls = BearingControls.new()
	await begin()
	controller.controls.rebind("dodge", key(KEY_K))
	check(key(KEY_I).is_action(&"bearing_move_forward") and controller.controls.bindings.size() == 2, "both are bound, and stored")
	await wait(0.5)
	near(body.velocity.z, -5, 0.01, "the speed with the key still held")


func test_a_gamepad_that_is_taken_away_holds_nothing_down() -> void:
	var controls := BearingControls.new()
	var press := controls.get_event("jump", true).duplicate() as InputEventJoypadButton
	press.device = 1
	press.pressed = true
	Input.parse_input_event(press)
	await begin()
	check(Input.is_action_pressed(&"bearing_jump"), "any gamepad jumps")
	controls.gamepad = 0
	check(not Input.is_action_pressed(&"bearing_jump"), "it has let go")
	controls.keyboard = false
	check(not controls.rebind("jump", key(KEY_J)), "a player with no keyboard takes no key")


func test_play_goes_on_when_the_input_map_is_loaded_again() -> void:
	ProjectSettings.set_setting("input/hop", {deadzone = 0.5, events = [key(KEY_H)]})
	InputMap.load_from_project_settings()
	controller.controls = BearingControls.new()
	controller.controls.renamed = {jump = &"hop"}
	controller.controls.rebind("jump", key(KEY_J))
	await begin()
	InputMap.load_from_project_settings()
	ProjectSettings.clear("input/hop")
	await begin()
	check(key(KEY_J).is_action(&"hop") and not key(KEY_H).is_action(&"hop"), "the player's key is back")
	hold("move_forward")
	await wait(0.5)
	near(body.velocity.z, -5, 0.01, "the speed")


func test_a_held_key_is_still_held_after_another_is_rebound() -> void:
	controller.controls = BearingControls.new()
	await begin()
	hold("move_forward")
	controller.controls.rebind("jump", key(KEY_J))
	await wait(0.5)
	near(body.velocity.z, -5, 0.01, "the speed")


func test_a_menu_can_cancel_a_rebinding_after_a_misspelt_name() -> void:
	expected_errors = ["jmp is not one of the names"]
	var controls := BearingControls.new()
	check(not InputMap.has_action(controls.get_action("jmp")), "a misspelt name adds no action")
	var before := controls.bindings
	controls.rebind("jump", key(KEY_J))
	controls.bindings = before
	check(key(KEY_SPACE).is_action(&"bearing_jump") and not key(KEY_J).is_action(&"bearing_jump"), "the old key is back")
	await step()


func test_a_merged_file_at_odds_with_the_game_changes_nothing() -> void:
	var settings := use_preset("default")
	settings.camera_max_pitch = 0
	var file := FileAccess.open("res://.godot/options.toml", FileAccess.WRITE)
	file.store_string("[camera]\nmin_pitch = 10\n")
	file.close()
	check("camera.min_pitch" in settings.merge_toml("res://.godot/options.toml"), "it says why")
	check(settings.camera_min_pitch == -70 and not settings.get_problem(), "the settings are as they were")
	await step()


func test_a_merged_file_leaves_other_settings_alone() -> void:
	var settings := use_preset("default")
	settings.changes = {"move.speed": 7, "move.sprint_speed": 9, "look.invert_x": 1, "camera.fov": 80}
	var file := FileAccess.open("res://.godot/options.toml", FileAccess.WRITE)
	file.store_string("camera = { lag = 0, fov = 60 }\n[look]  # speed = 1\ninvert_y = true\ninvert_x = false\n")
	file.close()
	check(settings.merge_toml("res://.godot/options.toml") == "" and settings.look_invert_y and settings.move_speed == 7, "it has both")
	check(settings.camera_fov == 60 and not settings.look_invert_x, "a default that the file names counts too")
	await step()


func test_a_body_may_face_its_z_and_play_may_open_from_the_camera() -> void:
	use_preset("default")
	controller.use_model_front = true
	controller.open_from_camera = true
	camera.position = Vector3(-4, 5.5, 0)
	await begin()
	at_place(controller.motion.forward, Vector3.BACK, 0.001, "the facing")
	at_place(-camera.global_basis.z, Vector3(1, -1, 0).normalized(), 0.001, "the view")
	hold("move_forward")
	await wait(1)
	at_place(body.global_basis.z, Vector3.RIGHT, 0.001, "the body's Z")


func test_a_cameras_offset_is_kept_clear_of_walls() -> void:
	use_preset("default")
	await begin()
	camera.h_offset = 2
	await wait(1.5)
	near(camera.get_camera_transform().origin.x, 2, 0.02, "the eye in the open")
	add_box(Vector3(1.5, 5, 0), Vector3(1, 10, 40))
	await wait(1.5)
	check(camera.get_camera_transform().origin.x < 1, "it is on this side of the wall")


func test_the_core_sees_what_a_wide_or_an_orthogonal_camera_shows() -> void:
	use_preset("default")
	camera.keep_aspect = Camera3D.KEEP_WIDTH
	await wait(1)
	near(camera.fov, 60, 0.01, "the width")
	near(controller.pose.fov, rad_to_deg(2 * atan(1 / camera.get_camera_projection().y.y)), 0.01, "the height")
	camera.keep_aspect = Camera3D.KEEP_HEIGHT
	camera.set_orthogonal(9, 0.05, 100)
	await wait(3)
	near(controller.pose.fov, 90, 0.01, "the lens that shows 9 m from 4.5 m")


func test_keep_width_holds_for_the_aim_a_zone_and_a_placed_camera() -> void:
	use_preset("default")
	camera.keep_aspect = Camera3D.KEEP_WIDTH
	await begin()
	hold("aim")
	await wait(1)
	near(camera.fov, 45, 0.01, "the aim's")
	release("aim")
	var zone := BearingZone.new()
	zone.blend = 0
	zone.set_value("camera.fov", 50)
	add_child(zone)
	await wait(2)
	near(camera.fov, 50, 0.01, "the zone's")
	var placed := add_camera(Vector3(0, 3, 9), Vector3.ZERO)
	placed.fov = 30
	controller.cut_to(placed)
	await begin()
	near(camera.fov, 30, 0.01, "the placed camera's")


func test_a_camera_that_moves_to_another_viewport_takes_its_shape() -> void:
	use_preset("default")
	camera.keep_aspect = Camera3D.KEEP_WIDTH
	await begin()
	var half := SubViewport.new()
	half.size = Vector2i(100, 300)
	add_child(half)
	camera.reparent(half)
	await wait(3)
	near(controller.pose.fov, 120, 0.01, "the height that goes with a width of 60°")


func test_two_players_keep_their_own_camera_radius() -> void:
	use_preset("default").camera_radius = 0.1
	var eye := Camera3D.new()
	add_child(eye)
	var other := add_player(Vector3(20, 0, 0), eye)
	other.settings = controller.settings.duplicate()
	other.settings.camera_radius = 0.6
	for each: BearingController in [controller, other]:
		each.settings.camera_avoid = BearingSettings.CameraAvoid.SNAP
	add_box(Vector3(0, 5, 3.5), Vector3(100, 10, 1))
	await wait(1)
	near(camera.global_position.z, 3 - 0.1, 0.01, "the small camera")
	near(eye.global_position.z, 3 - 0.6, 0.01, "the large camera")


func test_names_for_scripts_have_the_cores_numbers() -> void:
	var enums := {MODE_ = BearingController.BodyMode, VERDICT_ = BearingController.Verdict, MODEL_JOINT_ = BearingCharacter.Joint}
	for prefix: String in enums:
		var cores := {}
		for constant: String in ClassDB.class_get_integer_constant_list(&"BearingNative"):
			if constant.begins_with(prefix):
				cores[constant.trim_prefix(prefix)] = ClassDB.class_get_integer_constant(&"BearingNative", constant)
		var ours: Dictionary = enums[prefix]
		check(cores == ours, "%s is %s" % [prefix, cores])
	await step()
