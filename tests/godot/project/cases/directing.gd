extends "../case.gd"
# Zones, framing, conversations and first person.


func add_zone(center: Vector3, size := Vector3(10, 6, 10)) -> BearingZone:
	var zone := BearingZone.new()
	zone.name = "Arena"
	zone.position = center
	zone.size = size
	zone.blend = 0.5
	add_child(zone, true)
	return zone


func arm() -> float:
	return camera.global_position.distance_to(feet() + Vector3.UP * controller.settings.camera_height)


func ticked(zone: BearingZone) -> Array:
	var listed := zone.get_property_list().filter(func(each: Dictionary) -> bool: return each.usage & PROPERTY_USAGE_CHECKED)
	return listed.map(func(each: Dictionary) -> String: return each.name)


func test_a_zone_changes_only_what_it_lists_and_only_inside() -> void:
	use_preset("default").camera_fov = 50
	var zone := add_zone(Vector3(0, 2, -10))
	zone.set(&"camera_distance", 8)
	var heard: Array[BearingZone] = []
	controller.zone_changed.connect(heard.append)
	await begin()
	near(arm(), 4.5, 0.02, "the arm outside")
	hold("move_forward")
	await wait(2)
	release("move_forward")
	await wait(1.5)
	near(arm(), 8, 0.02, "the arm inside")
	near(camera.fov, 50, 0, "the lens")
	check(controller.active_zone == zone and controller.settings.camera_distance == 4.5, "the settings are the game's")
	zone.position.x = 30
	await wait(2)
	near(arm(), 4.5, 0.02, "the arm once the zone has gone")
	check(heard == [zone, null], "it was told of twice: %s" % [heard])


func test_a_zone_stores_and_ticks_its_changes_alone() -> void:
	var zone := add_zone(Vector3.ZERO)
	check(ticked(zone).is_empty() and "changes nothing" in zone._get_configuration_warnings()[0], "a new one is empty")
	zone.set(&"camera_first_person", true)
	zone.set(&"camera_fov", 70)
	zone.set(&"camera_lag", 0)
	zone.set(&"camera_fov", null)
	var packed := PackedScene.new()
	packed.pack(zone)
	var copy: BearingZone = packed.instantiate()
	check(ticked(copy) == ["camera_lag", "camera_first_person"], "it ticks %s" % [ticked(copy)])
	check(is_same(copy.get(&"camera_first_person"), true) and copy.get(&"camera_fov") == null, "they have their types")
	check(copy._get_configuration_warnings().is_empty(), "nothing is wrong with it")
	copy.free()
	await step()


func test_a_zone_turns_the_view_and_bounds_the_camera() -> void:
	use_preset("default")
	var zone := add_zone(Vector3(0, 2, 0))
	zone.rotation_degrees.y = -30
	zone.turns_view = true
	zone.view_yaw = 60
	zone.tilts_view = true
	zone.view_pitch = -30
	zone.bounds = BearingVolume.new()
	zone.bounds.size = Vector3(4, 20, 20)
	add_child(zone.bounds)
	await wait(6)
	near(yaw_of(camera), 90, 0.5, "the yaw")
	near(camera.global_rotation_degrees.x, -30, 0.5, "the pitch")
	near(camera.global_position.x, -2, 0.02, "the camera, at the side of its bounds")


func test_a_zones_bad_setting_is_said_once_and_the_rest_applies() -> void:
	expected_errors = ["/Level/Arena: camera.fov", "/Level/Arena: move.speed is not"]
	use_preset("default")
	var zone := add_zone(Vector3.ZERO, Vector3.ONE * 100)
	zone.changes = {"camera.fov": 500, "move.speed": 1, "camera.distance": 8}
	var warnings := zone._get_configuration_warnings()
	check(warnings.size() == 2 and "camera.fov" in warnings[0] and "move.speed" in warnings[1], "the editor says %s" % warnings)
	await begin()
	zone.priority = 1
	near(arm(), 8, 0.02, "the arm")
	hold("move_forward")
	await wait(1)
	near(body.velocity.z, -5, 0.01, "the speed")


func test_a_zone_at_odds_with_the_settings_is_said_once_and_play_goes_on() -> void:
	expected_errors = ["/Level/Arena, camera.min_pitch"]
	use_preset("default").camera_max_pitch = 10
	var over := add_zone(Vector3.ZERO, Vector3.ONE * 100)
	over.set_value("camera.min_pitch", 20)
	var under := add_zone(Vector3.ZERO, Vector3.ONE * 100)
	under.priority = -1
	await begin()
	hold("move_forward")
	await wait(1)
	near(body.velocity.z, -5, 0.01, "the speed")
	check(controller.active_zone == under, "the zone under it applies")
	over.set_value("camera.min_pitch", 0)
	await begin()
	check(controller.active_zone == over, "it applies once it is mended")
	over.set_value("camera.min_pitch", 20)
	await begin()
	controller.settings.camera_max_pitch = 60
	await begin()
	check(controller.active_zone == over, "or once the settings are")


func test_enemies_within_their_frame_range_are_kept_in_the_picture() -> void:
	var settings := use_preset("default")
	settings.camera_max_distance = 14
	settings.camera_collision_mask = 0
	var enemies: Array[BearingTarget] = []
	for index: int in 5:
		enemies.append(add_enemy(Vector3(0, 0, -5).rotated(Vector3.UP, TAU * index / 5)))
		enemies[-1].frame_range = 4
	await wait(1)
	check(not enemies.all(sees) and absf(arm() - 4.5) < 0.02, "out of range, they are not framed")
	for enemy: BearingTarget in enemies.slice(1):
		enemy.frame_range = 6
	controller.framed = [enemies[0]]
	await wait(3)
	check(enemies.all(sees), "it shows %d" % enemies.filter(sees).size())
	for enemy: BearingTarget in enemies:
		enemy.get_parent().free()
	await wait(9)
	near(arm(), 4.5, 0.05, "the arm after the fight")


func sees(node: Node3D) -> bool:
	return camera.is_position_in_frustum(node.global_position)


func test_a_conversation_shows_a_friend_who_cannot_be_locked_on_to() -> void:
	use_preset("melee").assist_range = 30
	var friend := add_enemy(Vector3(0, 0, -2))
	friend.lockable = false
	friend.radius = 2.5
	friend.frame_radius = 0.5
	var failures: Array[String] = []
	controller.shot_failed.connect(func(_from: BearingCamera, reason: String) -> void: failures.append(reason))
	await begin()
	await tap("lock_on")
	check(controller.target == null and controller.soft_target == null, "a press finds nobody")
	var talk := add_camera(Vector3(50, 50, 50), Vector3.ZERO, Vector3.ZERO, Vector3.ONE * 4)
	talk.subjects = [friend]
	await wait(1)
	check(controller.active_camera == talk and sees(friend) and sees(body), "it shows both")
	check(absf(camera.global_position.x) > 1 and camera.global_position.length() < 10, "from beside them: %v" % camera.global_position)
	friend.get_parent().free()
	await wait(1)
	check(failures == ["no_target"] and controller.active_camera == null, "with nobody left it says so: %s" % [failures])
	check("empty" in talk._get_configuration_warnings()[0], "and so does the editor")


func test_a_subject_that_is_appended_is_shown_at_the_cut() -> void:
	var friend := add_enemy(Vector3(0, 0, -2))
	var talk := add_camera(Vector3(50, 50, 50), Vector3.ZERO, Vector3(90, 0, 0), Vector3.ONE)
	await begin()
	talk.subjects.append(friend)
	controller.cut_to(talk)
	await wait(1)
	check(camera.global_position.length() < 10 and sees(friend), "from near them: %v" % camera.global_position)


func test_the_character_is_not_drawn_in_first_person() -> void:
	var settings := use_preset("default")
	var meshes: Array[MeshInstance3D] = [MeshInstance3D.new(), MeshInstance3D.new(), MeshInstance3D.new()]
	meshes[1].cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	camera.reparent(body)
	body.add_child(meshes[0])
	body.add_child(meshes[1])
	camera.add_child(meshes[2])
	var drawn := func(mesh: MeshInstance3D) -> bool:
		return mesh.layers != 0 and mesh.cast_shadow != GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
	var heard: Array[bool] = []
	controller.first_person_changed.connect(heard.append)
	await begin()
	settings.camera_first_person = true
	await wait(1)
	at_place(camera.global_position, Vector3(0, 1.65, 0), 0.02, "the eye")
	check(meshes.map(drawn) == [false, false, true] and meshes[2].transparency == 0, "only the hands are drawn")
	var cutscene := Camera3D.new()
	body.add_sibling(cutscene)
	cutscene.make_current()
	await wait(0.1)
	check(meshes.all(drawn), "another camera sees the body")
	camera.make_current()
	await wait(0.1)
	check(meshes.map(drawn) == [false, false, true], "and its own does not")
	settings.camera_first_person = false
	await wait(1.5)
	check(meshes.all(drawn) and meshes[0].transparency == 0 and heard == [true, false], "it is back")
	check(meshes[1].cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_OFF, "with no new shadow")


func test_the_character_is_drawn_once_its_first_person_camera_is_freed() -> void:
	use_preset("default").camera_first_person = true
	var mesh := MeshInstance3D.new()
	body.add_child(mesh)
	await begin()
	await wait(1)
	check(mesh.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY, "it is concealed")
	camera.free()
	await wait(0.1)
	check(mesh.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_ON and mesh.transparency == 0, "it is drawn")
