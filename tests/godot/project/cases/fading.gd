extends "../case.gd"
# The tests' project has the Compatibility renderer.


func test_a_cornered_character_fades_and_gets_its_materials_back() -> void:
	var meshes: Array[MeshInstance3D] = [_add_mesh(body), _add_mesh(body)]
	var paint := StandardMaterial3D.new()
	paint.albedo_color = Color.RED
	meshes[0].mesh.surface_set_material(0, paint)
	var own := ShaderMaterial.new()
	meshes[1].material_override = own
	await begin()
	var closet: Array[StaticBody3D] = [add_box(Vector3(0, 2.55, 0), Vector3(3, 1, 3))]
	for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
		closet.append(add_box(side * 1.55 + Vector3.UP, Vector3(2, 4, 2)))
	await wait(1.5)
	check(controller.pose.fade > 0.1, "the camera is cornered")
	for mesh: MeshInstance3D in meshes:
		near(_alpha_of(mesh), 1 - 0.75 * controller.pose.fade, 0.01, "the alpha")
	check(paint.albedo_color == Color.RED, "the game's material is left alone")
	for wall: StaticBody3D in closet:
		wall.free()
	await wait(3)
	check(meshes[0].get_active_material(0) == paint and meshes[1].material_override == own, "both are back")


func test_a_hidden_character_is_outlined() -> void:
	var mesh := _add_mesh(body)
	add_box(Vector3(3, 3, 2), Vector3(0.4, 6, 0.4))
	var seen: Array[bool] = []
	controller.hidden_changed.connect(func(_hidden: bool) -> void: seen.append(mesh.material_overlay != null))
	use_preset("default")
	await begin()
	hold("move_right")
	await wait(2)
	check(seen == [true, false], "the outline came and went: %s" % [seen])


func test_an_enemy_fades_while_the_camera_is_inside_it() -> void:
	var target := add_enemy(Vector3(2, 1, 4))
	target.radius = 3
	var mesh := _add_mesh(target.get_enemy())
	await begin()
	near(_alpha_of(mesh), 0.25, 0.001, "the alpha from inside")
	hold("move_forward")
	await wait(1.5)
	check(mesh.get_active_material(0) == null, "from outside it is as it was")


func _add_mesh(to: Node3D) -> MeshInstance3D:
	var mesh := MeshInstance3D.new()
	mesh.mesh = CapsuleMesh.new()
	to.add_child(mesh)
	return mesh


func _alpha_of(mesh: MeshInstance3D) -> float:
	var shown := mesh.get_active_material(0) as BaseMaterial3D
	return shown.albedo_color.a if shown and shown.transparency == BaseMaterial3D.TRANSPARENCY_ALPHA else 1.0
