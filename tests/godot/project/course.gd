extends SceneTree
# Plays the body's course, as tests/course/README.md describes it. The arguments after -- are the
# folder of plays, and optionally a part of their names.

const Rider := preload("rider.gd")
const FRICTION := 0.5


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	for file: String in DirAccess.get_files_at(arguments[0]):
		if file.ends_with(".play.json") and (arguments.size() < 2 or arguments[1] in file):
			var path := arguments[0].path_join(file)
			var play: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
			var trace := await _play(play)
			FileAccess.open(path.replace(".play.", ".trace."), FileAccess.WRITE).store_string(JSON.stringify(trace, "", false))
	quit()


# The benchmark plays another.
func make_rider() -> Rider:
	return Rider.new()


func _play(play: Dictionary) -> Array[Dictionary]:
	var rate: int = play.rate
	var settings: Dictionary = play.settings
	var up := Rider.vector(play.up)
	Engine.physics_ticks_per_second = rate
	await process_frame
	var space := root.world_3d.space
	PhysicsServer3D.area_set_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR, -up)
	PhysicsServer3D.area_set_param(space, PhysicsServer3D.AREA_PARAM_GRAVITY, settings.get("jump.gravity", BearingSettings.new().jump_gravity))
	var level := Node3D.new()
	var moving: Dictionary[Node3D, Dictionary] = {}
	var loose: Array[RigidBody3D] = []
	for box: Dictionary in play.boxes:
		var solid := _make_box(box)
		level.add_child(solid)
		if solid is AnimatableBody3D:
			moving[solid] = box
		elif solid is RigidBody3D:
			loose.append(solid)
	var rider := make_rider()
	rider.build(settings, Rider.vector(play.start), up)
	level.add_child(rider)
	root.add_child(level)
	# A body learns its gravity in the physics' first steps.
	for frame: int in 3:
		await physics_frame
		rider.stand_by()

	var trace: Array[Dictionary] = []
	for step: Dictionary in play.steps:
		if step.has("teleport"):
			rider.put_at(Rider.vector(step.teleport))
		# Godot moves a platform after the frame in which it is told to.
		for solid: Node3D in moving:
			solid.position = Rider.vector(moving[solid].center) + Rider.vector(moving[solid].velocity) * (trace.size() + 1) / rate
		await physics_frame
		if step.has("roll_back"):
			var velocities := loose.map(func(crate: RigidBody3D) -> Vector3: return crate.linear_velocity)
			rider.go_astray(1.0 / rate)
			for index: int in loose.size():
				loose[index].linear_velocity = velocities[index]
		trace.append(rider.play(step, 1.0 / rate))
	level.free()
	return trace


func _make_box(box: Dictionary) -> PhysicsBody3D:
	var surface := PhysicsMaterial.new()
	surface.friction = FRICTION
	var solid: PhysicsBody3D = null
	if box.mass > 0:
		var crate := RigidBody3D.new()
		crate.mass = box.mass
		solid = crate
	elif Rider.vector(box.velocity):
		solid = AnimatableBody3D.new()
	else:
		solid = StaticBody3D.new()
	solid.set(&"physics_material_override", surface)
	var shape := BoxShape3D.new()
	shape.size = Rider.vector(box.size)
	# Jolt rounds a box's edges by its margin, which would cut grooves between flush blocks.
	shape.margin = 0
	var part := CollisionShape3D.new()
	part.shape = shape
	solid.add_child(part)
	var listed: Array = box.rotation
	var turn := PackedFloat64Array(listed)
	solid.transform = Transform3D(Quaternion(turn[0], turn[1], turn[2], turn[3]), Rider.vector(box.center))
	return solid
