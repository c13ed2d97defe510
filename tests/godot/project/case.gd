extends Node3D
# A floor, and the three nodes of the five-minute path. The body's origin is at its middle, as it is
# when a capsule is added and left alone.

var problems: Array[String] = []
var body: CharacterBody3D
var controller: BearingController
var camera: Camera3D
var events: Array[String] = []
# A part of each error that the test should cause. Any other error fails it.
var expected_errors: Array[String] = []

var _checks := 0
var _rate := Engine.physics_ticks_per_second


func _init() -> void:
	add_box(Vector3(0, -0.5, 0), Vector3(200, 1, 200))
	camera = Camera3D.new()
	add_child(camera)
	controller = add_player(Vector3.ZERO, camera)
	body = controller.get_parent()
	controller.event.connect(func(kind: String, _reason: String) -> void: events.append(kind))


func add_player(at: Vector3, eye: Camera3D) -> BearingController:
	var character := CharacterBody3D.new()
	add_shape(character, CapsuleShape3D.new())
	character.position = at + Vector3.UP
	var player := BearingController.new()
	player.camera = eye
	character.add_child(player, true)
	add_child(character, true)
	return player


func add_shape(to: Node3D, shape: Shape3D) -> void:
	var solid := CollisionShape3D.new()
	solid.shape = shape
	to.add_child(solid)


func add_box(center: Vector3, size: Vector3, box: StaticBody3D = StaticBody3D.new()) -> StaticBody3D:
	var shape := BoxShape3D.new()
	shape.size = size
	add_shape(box, shape)
	box.position = center
	add_child(box, true)
	return box


# The target is inside the enemy's own shape, which must not hide it.
func add_enemy(at: Vector3) -> BearingTarget:
	var target := BearingTarget.new()
	add_box(at + Vector3.UP, Vector3(0.6, 2, 0.6)).add_child(target, true)
	return target


func add_camera(at: Vector3, toward: Vector3, center := Vector3.ZERO, size := Vector3.ZERO) -> BearingCamera:
	var placed := BearingCamera.new()
	placed.blend = 0
	placed.look_at_from_position(at, toward)
	add_child(placed, true)
	if size:
		placed.volume = BearingVolume.new()
		placed.volume.position = center
		placed.volume.size = size
		add_child(placed.volume)
	return placed


func use_preset(preset: String) -> BearingSettings:
	controller.settings = BearingSettings.new()
	controller.settings.preset = preset
	return controller.settings


# Each returns as a physics frame starts, with the body where the last step left it.
func step() -> void:
	await get_tree().physics_frame


func wait(seconds: float) -> void:
	for i: int in roundi(seconds * Engine.physics_ticks_per_second):
		await step()


func begin() -> void:
	await wait(0.2)


func hold(action: String, strength := 1.0) -> void:
	Input.action_press("bearing_" + action, strength)


func release(action: String) -> void:
	Input.action_release("bearing_" + action)


func tap(action: String) -> void:
	hold(action)
	await step()
	release(action)
	await step()
	await step()


func feet() -> Vector3:
	return body.global_transform * Vector3.DOWN


func yaw_of(node: Node3D) -> float:
	return rad_to_deg(atan2(-node.global_basis.z.x, node.global_basis.z.z))


func check(holds: bool, what: String) -> void:
	_checks += 1
	if not holds:
		problems.append(what)


func near(value: float, wanted: float, slack: float, what: String) -> void:
	check(absf(value - wanted) <= slack, "%s is %.4f, not %.4f" % [what, value, wanted])


func at_place(value: Vector3, wanted: Vector3, slack: float, what: String) -> void:
	check(value.distance_to(wanted) <= slack, "%s is %v, not %v" % [what, value, wanted])


func check_errors(errors: Array[String]) -> void:
	if _checks == 0:
		problems.append("it checked nothing")
	var same := errors.size() == expected_errors.size()
	for index: int in errors.size():
		same = same and expected_errors[index] in errors[index]
	check(same, "the errors were %s, not %s" % [errors.slice(0, 4), expected_errors])


func tidy() -> void:
	process_mode = PROCESS_MODE_DISABLED
	for action: StringName in InputMap.get_actions():
		if not action.begins_with("ui_"):
			Input.action_release(action)
			InputMap.erase_action(action)
	BearingControls._in_force.clear()
	get_tree().paused = false
	get_tree().physics_interpolation = false
	Engine.physics_ticks_per_second = _rate
	queue_free()
