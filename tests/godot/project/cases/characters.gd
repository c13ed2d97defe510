extends "../rigged.gd"
# BearingCharacter, on the examples' figure and the variants that tests/support/figure_variants.py
# writes to figures/.

const HIPS := BearingCharacter.Joint.HIPS
const HEAD := BearingCharacter.Joint.HEAD
const HAND := BearingCharacter.Joint.RIGHT_HAND
const FOOT := BearingCharacter.Joint.LEFT_FOOT
const TOE := BearingCharacter.Joint.LEFT_TOE
const MOST_SLIDE := 0.25

var _footsteps := 0


func test_feet_stay_planted_in_eight_directions() -> void:
	wear("res://figures/figure.glb")
	await _check_planted(BEARINGS)


func test_feet_stay_planted_with_only_forward_clips() -> void:
	wear("res://figures/rigify.glb")
	await _check_planted(BEARINGS)


func test_the_hips_turn_to_the_travel_and_the_head_keeps_the_facing() -> void:
	wear("res://figures/rigify.glb")
	await play(1, strafing(1.5, -90))
	var ahead: Array[Vector3] = [Vector3.ZERO, Vector3.ZERO]
	var add := func() -> void:
		ahead[0] += character.get_joint(HIPS).basis.z
		ahead[1] += character.get_joint(HEAD).basis.z
	await play(2, strafing(1.5, -90), add)
	near(rad_to_deg(atan2(ahead[0].x, -ahead[0].z)), -90, 3, "the hips' yaw")
	near(rad_to_deg(atan2(ahead[1].x, -ahead[1].z)), 0, 3, "the head's yaw")


func test_other_rigs_stand_at_size_face_ahead_and_plant_their_feet() -> void:
	for variant: String in ["mixamo", "unreal", "vrm", "numbered", "skinless"]:
		controller.teleport(Vector3.UP)
		wear("res://figures/%s.glb" % variant)
		await _check_stance(variant)
		await _check_planted([-90])
		near(on_body(HIPS).slide(Vector3.UP).length(), 0, 0.2, variant + "'s hips, off the body")
		model.free()
		character.free()


func test_a_model_with_no_clips_says_so_once() -> void:
	expected_errors = ["It has no clip with a name such as Idle"]
	for copy: int in 2:
		wear("res://figures/clipless.glb", false)
		await _check_stance("a model with no clips")
		model.free()
		character.free()


func test_roles_are_shown_changed_and_stored() -> void:
	wear("res://figures/takes.glb")
	check(str(character.get(&"clips/run")) == "(none)", "no name suggests a run")
	await play(0.1)
	character.set(&"clips/idle", "Take 1")
	character.set_clip("walk", "Take 2")
	character.set_clip("run", "Take 3")
	await _check_planted([45])
	var scene := PackedScene.new()
	scene.pack(character)
	var copy: BearingCharacter = scene.instantiate()
	check(copy.get_clip("run") == "Take 3", "the choice is stored")
	copy.free()
	expected_errors = ["jog is not a role", "no clip named Dance. It has Take 1, Take 2, Take 3."]
	character.set_clip("jog", "Take 3")
	character.play("Dance")


func test_jumps_crouches_and_aims_show_in_the_pose() -> void:
	wear("res://figures/figure.glb")
	await play(1, {crouch = true})
	check(on_body(HEAD).y < 1, "a crouch")
	await play(1)
	controller.jump()
	await play(0.25)
	check(on_body(TOE).y > 0.2, "a jump lifts a knee")
	await play(2, {aim = true})
	controller.set_view(0, 0)
	await play(1, {aim = true})
	var level := character.get_joint(HAND).basis.y
	controller.set_view(0, 30)
	await play(1, {aim = true})
	near(rad_to_deg(level.signed_angle_to(character.get_joint(HAND).basis.y, Vector3.RIGHT)), 30, 2, "the hand's pitch")


func test_an_action_above_the_waist_leaves_the_legs() -> void:
	wear("res://figures/figure.glb")
	var finished: Array[String] = []
	character.action_finished.connect(finished.append)
	await play(0.5)
	var foot := on_body(FOOT)
	character.play("Attack_Chop", BearingCharacter.Play.UPPER_BODY)
	await play(0.2)
	check(on_body(HAND).y > 1.5 and character.action == "Attack_Chop", "the sword is raised")
	at_place(on_body(FOOT), foot, 0.002, "the foot")
	await play(1)
	check(on_body(HAND).y < 1 and finished == ["Attack_Chop"], "it has ended, once")
	character.play("Attack_Chop", BearingCharacter.Play.HOLD)
	await play(1)
	check(on_body(FOOT).distance_to(foot) > 0.05, "a whole action moves the legs, and is held")


# A pop is as large in a short step as in a long one, while true motion shrinks with the step.
func test_no_change_of_clip_pops() -> void:
	wear("res://figures/figure.glb")
	await play(0.5)
	character.set_process(false)
	var joints: Array[BearingCharacter.Joint] = [HIPS, HEAD, HAND, TOE]
	var seen := {before = joints.map(on_body), worst = 0.0}
	var watch := func() -> void:
		for slice: int in 30:
			character._process(1.0 / 1800)
			for index: int in joints.size():
				var was: Vector3 = seen.before[index]
				seen.worst = max(seen.worst, on_body(joints[index]).distance_to(was))
			seen.before = joints.map(on_body)
	for input: Dictionary in [strafing(5, 100), strafing(5, 125), {jump = true}, {}, {dodge = true}, {}, {crouch = true}, {aim = true}]:
		await play(0.3, input, watch)
	for how: int in [BearingCharacter.Play.UPPER_BODY, 0, 0]:
		character.play("Attack_Slash", how)
		await play(0.25, {}, watch)
	var worst: float = seen.worst
	near(worst, 0, 0.03, "the most that a joint moves at once")


func test_a_clips_method_track_is_called_as_it_plays() -> void:
	wear("res://figures/figure.glb")
	var player: AnimationPlayer = model.get_node(^"AnimationPlayer")
	var library := player.get_animation_library(&"").duplicate(true) as AnimationLibrary
	player.remove_animation_library(&"")
	player.add_animation_library(&"", library)
	var clip := library.get_animation(&"Run")
	var track := clip.add_track(Animation.TYPE_METHOD)
	clip.track_set_path(track, model.get_path_to(self))
	clip.track_insert_key(track, 0.3, {method = &"_on_footstep", args = []})
	await play(0.5, {move = Vector2.DOWN})
	_footsteps = 0
	# The run covers 4.6 m/s for 0.64 s.
	await play(10 * 4.6 * 0.64 / 5, {move = Vector2.DOWN})
	near(_footsteps, 10, 1, "the count of strides")


func test_the_model_is_eased_up_a_kerb_like_the_bodys_other_children() -> void:
	wear("res://figures/figure.glb")
	controller.smooth_body = true
	add_box(Vector3(0, 0.125, -12), Vector3(9, 0.25, 20))
	var lowest := 0.0
	for frame: int in 90:
		await play(0, {move = Vector2.DOWN})
		lowest = minf(lowest, controller.position.y)
		near(model.position.y + 1, controller.position.y, 0.02, "the model's lift")
	check(lowest < -0.05, "the kerb is eased, by %.3f m" % lowest)


func test_a_body_with_no_controller_walks_by_its_velocity() -> void:
	wear("res://figures/figure.glb")
	controller.free()
	var toes: Array[float] = []
	for frame: int in 120:
		body.velocity = Vector3(0, -1, -1.4)
		body.move_and_slide()
		await step()
		toes.append(on_body(TOE).z)
	var swing: float = toes.max() - toes.min()
	check(swing > 0.7, "a foot swings by %.2f m" % swing)


func test_a_scaled_body_scales_its_model_once_and_keeps_its_feet_planted() -> void:
	for size: float in [0.4, 3.0]:
		body.scale = Vector3.ONE * size
		controller.teleport(Vector3.UP * size)
		wear("res://figures/figure.glb")
		await play(1)
		near(model.scale.y, 1, 0.001, "the model's scale in a body of %s" % size)
		near(await slide(1.5 * size, 0), 0, MOST_SLIDE, "the slide in a body of %s" % size)
		model.free()
		character.free()


func test_a_model_with_no_body_is_fitted_to_a_person_at_its_parents_scale() -> void:
	for sizes: Vector3 in [Vector3(1, 100, 1), Vector3(3, 1, 3), Vector3(0.01, 100, 1), Vector3(0.03, 1, 0.03), Vector3(100, 1, 1)]:
		wear("res://figures/figure.glb")
		var holder := Node3D.new()
		add_child(holder)
		model.reparent(holder)
		character.reparent(holder, false)
		holder.scale = Vector3.ONE * sizes.x
		model.transform = Transform3D(Basis.from_scale(Vector3.ONE * sizes.y))
		await play(0.1)
		near(place(HEAD).y / sizes.z, 1.5, 0.15, "the head, with scales of %v" % sizes)
		holder.free()


func test_an_action_outlasts_a_change_of_role_and_finishes_if_the_model_goes() -> void:
	wear("res://figures/figure.glb")
	var finished: Array[String] = []
	character.action_finished.connect(finished.append)
	character.play("Attack_Chop")
	await play(0.2)
	character.set_clip("run", "Walk")
	await play(0.05)
	check(character.action == "Attack_Chop" and finished.is_empty(), "the action goes on")
	await play(1)
	check(finished == ["Attack_Chop"], "and finishes")
	character.play("Crouch_Idle", BearingCharacter.Play.HOLD)
	await play(4)
	var held := on_body(HEAD)
	character.set_clip("idle", "")
	await play(0.3)
	at_place(on_body(HEAD), held, 0.002, "the held head")
	check("no idle clip" in " ".join(character.get_lacks()), "the role has gone")
	character.keep_size = true
	await play(0.1)
	check(finished == ["Attack_Chop", "Crouch_Idle"], "measuring the model again finishes an action")


func test_an_enemy_stands_on_a_moving_platform_and_when_it_is_no_longer_moved() -> void:
	wear("res://figures/figure.glb")
	controller.free()
	var platform := add_box(Vector3(0, 1, 0), Vector3(20, 0.2, 20), AnimatableBody3D.new())
	body.position.y = 2.11
	for speed: float in [0.0, -3.0, 2.0]:
		for frame: int in 30:
			platform.position.z -= 3.0 / Engine.physics_ticks_per_second
			body.velocity = Vector3(0, -1, -speed)
			body.move_and_slide()
			await step()
		near(character.doing.local_velocity.y, speed, 0.05, "its speed on the platform")
	await wait(0.1)
	near(character.doing.local_velocity.length(), 0, 0.001, "its speed once it is left alone")


func test_a_model_or_a_controller_that_comes_late_is_taken_up() -> void:
	expected_errors = ["It has no model"]
	wear("res://figures/figure.glb")
	body.remove_child(model)
	body.remove_child(controller)
	await wait(0.1)
	body.add_child(model)
	await _check_stance("a late model")
	body.add_child(controller)
	await play(1, {crouch = true})
	check(on_body(HEAD).y < 1, "it crouches with a late controller")
	var holder := Node3D.new()
	body.add_child(holder)
	character.model = holder
	await play(0.1)
	model.reparent(holder, false)
	await play(1, {crouch = true})
	check(on_body(HEAD).y < 1 and character.get_clip("run") == "Run", "it plays in a Model that was empty")


func test_the_model_takes_the_facing_when_the_controller_does_not_turn_the_body() -> void:
	wear("res://figures/figure.glb")
	controller.turn_body = false
	for turned: Node3D in [null, model, body]:
		var turn := func() -> void:
			if turned:
				turned.look_at(turned.global_position + controller.motion.forward, Vector3.UP, turned == model)
		await play(1, {go = Vector3.LEFT if turned == model else Vector3.RIGHT}, turn)
		await play(1)
		at_place(model.global_basis.z, controller.motion.forward, 0.02, "the model's front, as the game turns %s" % turned)


func _on_footstep() -> void:
	_footsteps += 1


func _check_stance(what: String) -> void:
	await play(1)
	check(on_body(TOE).z < on_body(FOOT).z - 0.1 and on_body(FOOT).x < 0, what + " faces ahead")
	near(on_body(HEAD).y, 1.6, 0.25, what + "'s head")


func _check_planted(bearings: Array[int]) -> void:
	for pace: String in PACES:
		for bearing: int in bearings:
			var found := await slide(PACES[pace], bearing)
			check(found < MOST_SLIDE, "%s's %s at %d° slides by %.2f" % [model.name, pace, bearing, found])
