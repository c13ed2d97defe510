extends "../case.gd"

const Stage := preload("res://addons/bearing/parts/stage.gd")


func test_a_sweep_is_exact_and_answers_0_from_inside() -> void:
	add_box(Vector3(0, 2, -10.5), Vector3(20, 4, 1))
	await begin()
	var stage := Stage.new()
	stage.enter(body)
	var sweep := BearingSweep.new()
	sweep.layers = 1
	var worst := 0.0
	for index: int in 60:
		sweep.radius = [0.015, 0.15, 0.25][index % 3]
		sweep.from = Vector3(0, 2, -3 - index * 0.0713)
		sweep.to = sweep.from + Vector3(3, 0.5, -8)
		var stop := sweep.from.lerp(sweep.to, BearingNative.sweep(stage.scene, sweep))
		worst = maxf(worst, absf(stop.z - (sweep.radius - 10)))
	near(worst, 0, 0.004, "the worst error")
	sweep.from = Vector3(0, 2, -9.9)
	sweep.to = Vector3(0, 2, -5)
	near(BearingNative.sweep(stage.scene, sweep), 0, 0, "a sweep from inside")
	sweep.layers = 2
	near(BearingNative.sweep(stage.scene, sweep), 1, 0, "a sweep of another layer")


func test_a_blend_takes_its_time_and_a_rail_rides_beside() -> void:
	var side := add_camera(Vector3(8, 2, 0), Vector3.ZERO)
	side.pans = true
	side.blend = 1
	side.rail = Path3D.new()
	side.rail.curve = Curve3D.new()
	side.rail.curve.add_point(Vector3(0, 0, 5))
	side.rail.curve.add_point(Vector3(0, 0, -30))
	side.rail.position = Vector3(8, 2, 0)
	add_child(side.rail)
	var changes: Array[BearingCamera] = []
	controller.camera_changed.connect(func(to: BearingCamera, _reason: String) -> void: changes.append(to))
	await begin()
	hold("move_forward")
	await wait(0.2)
	controller.cut_to(side)
	await wait(0.5)
	check(controller.motion.blending and camera.global_position.x > 1 and camera.global_position.x < 7, "it is on its way")
	await wait(1.5)
	at_place(camera.global_position, Vector3(8, 2, feet().z), 0.3, "the camera on the rail")
	controller.release_cut()
	await wait(0.1)
	check(changes == [side, null], "both changes were announced")


func test_a_track_steers_the_stick() -> void:
	var above := add_camera(Vector3(0, 6, 8), Vector3.ZERO, Vector3.ZERO, Vector3(40, 4, 40))
	above.controls = BearingCamera.Rule.SWITCH
	above.track = Path3D.new()
	above.track.curve = Curve3D.new()
	above.track.curve.add_point(Vector3(-10, 0, 0))
	above.track.curve.add_point(Vector3(10, 0, 0))
	add_child(above.track)
	await begin()
	hold("move_forward")
	await wait(1)
	at_place(body.velocity, Vector3(5, 0, 0), 0.01, "the velocity")


func test_a_turned_volume_holds_what_it_shows() -> void:
	var placed := add_camera(Vector3(0, 6, 8), Vector3.ZERO, Vector3(5, 0, -5), Vector3(1, 4, 20))
	await begin()
	check(controller.active_camera == null, "the character is outside")
	placed.volume.rotation.y = -PI / 4
	await wait(0.1)
	check(controller.active_camera == placed, "the turned volume reaches the character")


func test_a_platform_carries_and_turns_the_body_and_the_view() -> void:
	var platform := add_box(Vector3(0, 0.5, 0), Vector3(8, 1, 8), AnimatableBody3D.new())
	body.position.y = 2
	await wait(0.5)
	for i: int in 120:
		platform.transform = platform.transform.rotated_local(Vector3.UP, -PI / 240).translated(Vector3(0.05, 0, 0))
		await step()
	at_place(feet(), Vector3(6, 1, 0), 0.3, "the feet")
	near(yaw_of(body), 90, 3, "the facing")
	near(yaw_of(camera), 90, 3, "the view")
	near(controller.motion.velocity.length(), 0, 0.001, "the character's own speed")


func test_a_jump_on_a_lift_is_as_high_as_on_the_ground() -> void:
	var lift := add_box(Vector3(0, 10, 0), Vector3(8, 1, 8), AnimatableBody3D.new())
	body.position.y = 11.5
	await wait(0.5)
	for speed: float in [3, -3]:
		var gaps: Array[float] = []
		for i: int in 90:
			lift.position.y += speed / 60
			if i == 30:
				controller.jump()
			await step()
			gaps.append(feet().y - lift.position.y)
		var top: float = gaps.max()
		near(top - gaps[25], 1.2, 0.06, "the jump's height at %d m/s" % speed)


func test_any_up_gives_the_turned_play() -> void:
	add_box(Vector3(-50.5, 50, 0), Vector3(1, 50, 50))
	body.up_direction = Vector3.RIGHT
	body.transform = Transform3D(Basis(Vector3.BACK, -PI / 2), Vector3(-49, 50, 0))
	await begin()
	hold("move_forward")
	await wait(1)
	at_place(body.velocity, Vector3(0, 0, -5), 0.01, "the velocity")
	at_place(body.global_basis.y, Vector3.RIGHT, 0.001, "the body's up")
	near(camera.global_basis.y.x, cos(deg_to_rad(15)), 0.02, "the picture's up")


func test_the_game_slows_and_launches_the_body() -> void:
	await begin()
	hold("move_forward")
	controller.speed_scale = 0.5
	await wait(1)
	near(body.velocity.z, -2.5, 0.01, "a scaled run")
	controller.time_scale = 0.1
	await wait(0.2)
	near(body.velocity.z, -0.25, 0.01, "a run in slow motion")
	controller.time_scale = 1
	controller.add_impulse(Vector3(0, 9.8, 0))
	await wait(0.5)
	near(feet().y, 9.8 * 9.8 / (2 * 19.6), 0.05, "the top of a launch")


func test_a_lunge_goes_for_the_soft_target_and_stops_at_its_edge() -> void:
	use_preset("melee")
	var target := add_enemy(Vector3(2, 0, -3))
	target.radius = 0.5
	var named: Array[BearingTarget] = []
	controller.soft_target_changed.connect(named.append)
	await begin()
	check(controller.soft_target == target and named == [target], "it is the soft target")
	controller.lunge(5, 0.3)
	await wait(1)
	var edge := body.global_position.distance_to(target.global_position) - 0.5
	near(edge, controller.settings.lock_on_min_distance, 0.05, "the distance from its edge")


func test_shake_moves_the_picture_and_dies_away() -> void:
	await wait(1)
	var steady := camera.global_basis.z
	controller.shake(1)
	var most := 0.0
	for i: int in 30:
		await step()
		most = maxf(most, rad_to_deg(steady.angle_to(camera.global_basis.z)))
	check(most > 0.3, "it shook")
	await wait(3)
	at_place(camera.global_basis.z, steady, 0.001, "the view afterwards")


func test_an_animation_tree_is_fed_and_gives_root_motion() -> void:
	var model := Node3D.new()
	model.name = "Model"
	body.add_child(model)
	var walk := Animation.new()
	walk.loop_mode = Animation.LOOP_LINEAR
	walk.add_track(Animation.TYPE_POSITION_3D)
	walk.track_set_path(0, ^"Model")
	walk.position_track_insert_key(0, 0, Vector3.ZERO)
	walk.position_track_insert_key(0, 1, Vector3(0, 0, -2))
	var library := AnimationLibrary.new()
	library.add_animation(&"walk", walk)
	var clip := AnimationNodeAnimation.new()
	clip.animation = &"walk"
	var space := AnimationNodeBlendSpace2D.new()
	for point: Vector2 in [Vector2(-3, -2), Vector2(3, -2), Vector2(0, 3)]:
		space.add_blend_point(clip.duplicate() as AnimationRootNode, point)
	space.sync = true
	var animator := BearingAnimator.new()
	animator.controller = controller
	animator.tree = AnimationTree.new()
	animator.tree.add_animation_library(&"", library)
	animator.tree.tree_root = space
	animator.tree.root_motion_track = ^"Model"
	animator.tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	animator.parameters = {&"parameters/blend_position": BearingAnimator.Value.BLEND}
	body.add_child(animator.tree)
	body.add_child(animator)
	await begin()
	hold("strafe")
	hold("move_right")
	await wait(1)
	var blend: Vector2 = animator.tree.get(&"parameters/blend_position")
	check(blend.distance_to(Vector2.RIGHT) < 0.02, "a strafe to the right blends at %v" % blend)
	for value: BearingAnimator.Value in BearingAnimator.Value.values():
		check(animator.get_value(value) != null, "value %d is there" % value)
	release("move_right")
	body.rotation.y = -PI / 2
	release("strafe")
	animator.root_motion = true
	await wait(0.5)
	var from := feet()
	await wait(1)
	at_place(feet() - from, -body.global_basis.z * 2, 0.05, "a second of root motion")


func test_the_hips_turn_and_the_chest_does_not() -> void:
	var skeleton := Skeleton3D.new()
	skeleton.add_bone("Hips")
	skeleton.add_bone("Spine")
	skeleton.set_bone_parent(1, 0)
	# As a model from Blender is: Z up inside, and turned as a whole.
	skeleton.rotation.x = -PI / 2
	skeleton.set_bone_pose_rotation(0, Quaternion(Vector3.RIGHT, PI / 2))
	var hips := BearingHips.new()
	hips.controller = controller
	hips.pelvis = "Hips"
	hips.spine = "Spine"
	skeleton.add_child(hips)
	body.add_child(skeleton)
	await begin()
	hold("strafe")
	hold("move_right")
	await wait(1)
	await hips.modification_processed
	for bone: int in 2:
		var ahead := -(skeleton.global_basis * skeleton.get_bone_global_pose(bone).basis).z
		near(rad_to_deg(atan2(ahead.x, -ahead.z)), 70 if bone == 0 else 0, 0.5, "the yaw of bone %d" % bone)


func test_a_saved_state_plays_on_the_same() -> void:
	var target := add_enemy(Vector3(0, 0, -5))
	await begin()
	await tap("lock_on")
	hold("move_right")
	await tap("jump")
	var stored := var_to_bytes(controller.save_state())
	await wait(1)
	var ended: Array[Vector3] = [body.global_position, camera.global_position]
	await tap("lock_on")
	await wait(1)
	var state: Dictionary = bytes_to_var(stored)
	check(controller.load_state(state) == "", "it loads")
	await wait(1)
	check(controller.target == target, "the lock is back")
	at_place(body.global_position, ended[0], 0.001, "the body")
	at_place(camera.global_position, ended[1], 0.001, "the camera")
	state.core = PackedByteArray([1, 2, 3])
	check(controller.load_state(state) != "" and controller.load_state({}) != "", "bad states are refused")


func test_two_players_have_their_own_controls_and_lock_on_each_other() -> void:
	var half := SubViewport.new()
	var eye := Camera3D.new()
	half.add_child(eye)
	add_child(half)
	var second := add_player(Vector3(1, 0, -6), eye)
	second.controls = BearingControls.new()
	second.controls.prefix = "p2_"
	second.controls.gamepad = 1
	second.controls.keyboard = false
	var other := second.get_parent_node_3d()
	other.rotation.y = PI
	var marks: Array[BearingTarget] = [BearingTarget.new(), BearingTarget.new()]
	body.add_child(marks[0])
	other.add_child(marks[1])
	await begin()
	await tap("lock_on")
	check(controller.target == marks[1] and second.target == null, "the first locked on to the second")
	var press := InputEventJoypadButton.new()
	press.device = 1
	press.button_index = JOY_BUTTON_RIGHT_STICK
	check(press.is_action(&"p2_lock_on"), "the second gamepad is the second player's")
	press.device = 0
	check(not press.is_action(&"p2_lock_on"), "the first gamepad is not")
	Input.action_press(&"p2_lock_on")
	Input.action_press(&"p2_move_back")
	await wait(1)
	check(second.target == marks[0] and other.position.z < -7, "the second locked on and backed off")
	at_place(feet(), Vector3.ZERO, 0.02, "the first player")
	check(eye.global_position.z < other.position.z, "the second camera is behind its player")


func test_a_game_keeps_its_own_movement() -> void:
	controller.move_body = false
	controller.stepped.connect(func(_delta: float) -> void:
		body.velocity = Vector3(3, -1, 0)
		body.move_and_slide())
	await wait(2)
	near(feet().x, 6, 0.1, "the body")
	check(camera.is_position_in_frustum(body.global_position) and camera.global_position.x > 4, "the camera follows")


func test_a_game_eases_the_body_round_without_slowing_the_facing() -> void:
	use_preset("default")
	controller.turn_body = false
	await begin()
	hold("move_right")
	for i: int in 30:
		await step()
		body.rotation.y = lerp_angle(body.rotation.y, -deg_to_rad(controller.motion.facing), 0.1)
	at_place(controller.motion.forward, body.velocity.normalized(), 0.05, "the facing")


func test_a_game_keeps_its_own_camera() -> void:
	controller.place_camera = false
	camera.look_at_from_position(Vector3(-6, 3, 0), Vector3.ZERO)
	await begin()
	hold("move_forward")
	await wait(1)
	at_place(body.velocity, Vector3(5, 0, 0), 0.01, "the velocity")
	at_place(camera.global_position, Vector3(-6, 3, 0), 0, "the camera")


func test_settings_act_at_once_and_survive_both_kinds_of_file() -> void:
	var settings := use_preset("duel")
	await begin()
	hold("move_forward")
	settings.move_speed = 3
	settings.camera_lag = 0
	await wait(1)
	near(body.velocity.z, -3, 0.01, "the speed")
	ResourceSaver.save(settings, "res://.godot/saved.tres")
	var stored: BearingSettings = ResourceLoader.load("res://.godot/saved.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	var read := BearingSettings.new()
	check(settings.save_toml("res://.godot/saved.toml") == "" and read.load_toml("res://.godot/saved.toml") == "", "TOML works")
	for key: String in BearingSettings.KEYS:
		check(stored.get_value(key) == settings.get_value(key), key + " is in the resource")
		check(read.get_value(key) == settings.get_value(key), key + " is in the TOML")
	check(stored.preset == "duel" and stored.changes.size() == 2, "the resource holds the changes alone")
	check(is_same(settings.property_get_revert(&"move_speed"), 5.0), "it reverts to the preset's")


func shows(object: Object, property: String) -> bool:
	for listed: Dictionary in object.get_property_list():
		if listed.name == property:
			return listed.usage & PROPERTY_USAGE_EDITOR != 0
	return false


func test_the_inspector_shows_a_check_box_for_a_number_that_stands_for_another() -> void:
	var settings := use_preset("default")
	check(settings.move_stopping_as_acceleration and shows(settings, "move_stopping_as_acceleration"), "it starts ticked")
	check(not shows(settings, "move_stopping") and not shows(settings, "camera_vertical_lag"), "-1 is not shown")
	check(is_same(settings.property_get_revert(&"move_stopping_as_acceleration"), true), "it reverts to the preset's")
	settings.move_acceleration = 30
	settings.move_stopping_as_acceleration = false
	check(settings.move_stopping == 30 and shows(settings, "move_stopping"), "unticked, it starts from the other")
	settings.move_stopping = -1
	check(settings.move_stopping_as_acceleration and not shows(settings, "move_stopping"), "a script may still write -1")
	settings.dodge_curve = -1
	check(shows(settings, "dodge_curve"), "a -1 that is a number is shown")

	var placed := add_camera(Vector3(0, 5, 5), Vector3.ZERO)
	check(shows(placed, "blend") and not placed.blend_as_settings, "a camera's own time is shown")
	placed.blend_as_settings = true
	check(placed.blend == -1 and not shows(placed, "blend") and not shows(placed, "blend_out"), "the settings' is not")
