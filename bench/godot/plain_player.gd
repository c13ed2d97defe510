extends CharacterBody3D
# What Bearing is measured against: a SpringArm3D and the movement script that most games start with.

var arm := SpringArm3D.new()
var camera := Camera3D.new()


func _init() -> void:
	var sphere := SphereShape3D.new()
	sphere.radius = 0.25
	arm.shape = sphere
	arm.spring_length = 4.5
	arm.position.y = 0.5
	arm.rotation_degrees.x = -15
	arm.add_excluded_object(get_rid())
	arm.add_child(camera)
	add_child(arm)


func _physics_process(delta: float) -> void:
	var look := Input.get_vector(&"bearing_look_left", &"bearing_look_right", &"bearing_look_up", &"bearing_look_down")
	arm.rotation.y -= look.x * PI * delta
	arm.rotation.x = clampf(arm.rotation.x - look.y * 2 * delta, -1.2, 1)
	var stick := Input.get_vector(&"bearing_move_left", &"bearing_move_right", &"bearing_move_forward", &"bearing_move_back")
	var way := Vector3(stick.x, 0, stick.y).rotated(Vector3.UP, arm.rotation.y)
	velocity.x = move_toward(velocity.x, way.x * 5, 40 * delta)
	velocity.z = move_toward(velocity.z, way.z * 5, 40 * delta)
	if not is_on_floor():
		velocity += get_gravity() * delta
	elif Input.is_action_just_pressed(&"bearing_jump"):
		velocity.y = 4.5
	move_and_slide()
