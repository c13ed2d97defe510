@tool
extends RefCounted
# The CharacterBody3D: moving it with gravity and a jump, turning it, and drawing it between steps.

enum News { NONE, JUMPED, LANDED }

const SAVED: Array[StringName] = [
	&"_rise", &"_given_rise", &"_carried", &"_grounded", &"_off_ground", &"_jump_left", &"_frame"
]

var node: CharacterBody3D
# Where they were when the last step ended.
var feet := Vector3.ZERO
var news := News.NONE
var landing_speed := 0.0

var _sole := Vector3.ZERO
var _frame := Quaternion.IDENTITY
var _faced := Basis.IDENTITY
var _forward := Vector3.ZERO
# Along up, in the body's own time.
var _rise := 0.0
var _given_rise := 0.0
# The velocity of the floor that it jumped from.
var _carried := Vector3.ZERO
var _grounded := true
var _off_ground := 0.0
var _grace := 0.0
var _jump_left := -1.0
var _before := Transform3D.IDENTITY
var _after := Transform3D.IDENTITY
var _shown := Transform3D.IDENTITY


# The lowest point of a body's shapes, in its own space, so that its origin can be anywhere.
static func sole_of(body: CharacterBody3D) -> Vector3:
	var lowest := INF
	for child: Node in body.get_children():
		var part := child as CollisionShape3D
		if part and part.shape and not part.disabled:
			lowest = minf(lowest, (part.transform * part.shape.get_debug_mesh().get_aabb()).position.y)
	return Vector3(0, lowest, 0) if is_finite(lowest) else Vector3.ZERO


func measure() -> void:
	_sole = sole_of(node)


func lay_frame() -> Quaternion:
	_frame = Quaternion(Vector3.UP, node.up_direction)
	return _frame


func yaw() -> float:
	var forward := -node.global_basis.z * _frame
	return rad_to_deg(atan2(forward.x, -forward.z))


func strayed() -> float:
	return feet.distance_to(node.global_transform * _sole)


func was_turned() -> bool:
	if node.global_basis == _faced:
		return false
	_forward = Vector3.ZERO
	return true


func ask_jump(grace: float) -> void:
	_grace = grace
	_jump_left = grace


func describe(scene: BearingScene, input: BearingInput, moves: bool, plumb: bool) -> void:
	news = News.NONE
	if plumb and node.get_gravity():
		node.up_direction = -node.get_gravity().normalized()
	var up := node.up_direction
	var spin := 0.0
	if moves:
		scene.position = node.global_transform * _sole
		_take_launch(input, up)
	else:
		# The game may have moved it already in this frame.
		scene.position = feet
		_grounded = node.is_on_floor()
	if _grounded:
		_carried = node.get_platform_velocity()
		spin = -rad_to_deg(node.get_platform_angular_velocity().dot(up))
	elif not moves or node.platform_on_leave == CharacterBody3D.PLATFORM_ON_LEAVE_DO_NOTHING:
		_carried = Vector3.ZERO
	else:
		_carried = _carried.slide(up)
	# Platforms keep the scene's time, and the core counts a floor's motion in the body's.
	var pace := 1.0 / input.time_scale if input.time_scale > 0 else 0.0
	scene.floor_velocity = _carried * pace
	scene.floor_spin = spin * pace
	scene.up = up
	if not _grounded:
		input.airborne = true


func move(motion: BearingMotion, delta: float, pace: float, heaviness: float, height: float) -> void:
	if delta <= 0:
		return
	var up := node.up_direction
	var time := delta * pace
	var velocity := motion.displacement / delta
	var gravity := 0.0
	if not _grounded or _jump_left >= 0 or _rise > 0:
		gravity = maxf(-node.get_gravity().dot(up), 0) * heaviness
		if _jump_left >= 0 and _off_ground <= _grace and height > 0 and time > 0:
			_rise = sqrt(2 * gravity * height)
			_jump_left = -1
			_off_ground = INF
			news = News.JUMPED
		_jump_left -= time
	if not _grounded:
		velocity += _carried
	# The mean speed through the step, so that a jump is as high at any rate.
	var mean := _rise - gravity * time / 2
	node.velocity = velocity + up * (mean * pace)
	node.move_and_slide()
	_rise -= gravity * time
	_frame = motion.frame

	var grounded := node.is_on_floor() and (mean <= 0 or _grounded and news != News.JUMPED)
	if grounded and not _grounded:
		news = News.LANDED
		landing_speed = absf(_rise)
	elif _grounded and not grounded:
		_rise += _lift(up)
	_grounded = grounded
	_off_ground = 0.0 if grounded else _off_ground + time
	if grounded or _rise > 0 and node.is_on_ceiling():
		_rise = 0
	_given_rise = node.velocity.dot(up)


func turn(forward: Vector3) -> void:
	var up := node.up_direction
	if forward + up != _forward and not forward.cross(up).is_zero_approx():
		_forward = forward + up
		var size := node.global_basis.get_scale()
		node.global_basis = Basis.looking_at(forward.slide(up), up) * Basis.from_scale(size)


# Returns the feet.
func end_step() -> Vector3:
	_before = _after
	_after = node.transform
	_shown = _after
	_faced = node.global_basis
	feet = node.global_transform * _sole
	return feet


# The same for a body that has come from nowhere.
func land() -> Vector3:
	_after = node.transform
	_carried = Vector3.ZERO
	node.reset_physics_interpolation()
	return end_step()


func shift(by: Vector3) -> void:
	feet += by
	var local := node.position - _shown.origin
	_before.origin += local
	_after.origin += local
	_shown = node.transform


func draw(fraction: float) -> void:
	if _before != _after and not node.is_physics_interpolated_and_enabled() and node.transform == _shown:
		_shown = _before.interpolate_with(_after, fraction)
		node.transform = _shown


# Undoes draw(), but for a place or a turn that the game has given it since.
func put_back() -> void:
	if _shown != _after:
		node.transform = _stepped_transform()
		_shown = _after


func fade(amount: float) -> void:
	for mesh: GeometryInstance3D in node.find_children("*", "GeometryInstance3D", true, false):
		mesh.transparency = amount


func save() -> Dictionary:
	var saved := {transform = _stepped_transform(), velocity = node.velocity, up = node.up_direction}
	for key: StringName in SAVED:
		saved[key.trim_prefix("_")] = get(key)
	return saved


func can_load(saved: Variant) -> bool:
	if saved is not Dictionary:
		return false
	var given: Dictionary = saved
	var own := save()
	return own.keys().all(func(key: Variant) -> bool: return typeof(given.get(key)) == typeof(own[key]))


func restore(saved: Dictionary) -> void:
	node.transform = saved.transform
	node.velocity = saved.velocity
	node.up_direction = saved.up
	land()
	for key: StringName in SAVED:
		set(key, saved[key.trim_prefix("_")])
	_forward = Vector3.ZERO


# What a floor that rises or sinks gives the body that leaves it.
func _lift(up: Vector3) -> float:
	match node.platform_on_leave:
		CharacterBody3D.PLATFORM_ON_LEAVE_ADD_VELOCITY:
			return _carried.dot(up)
		CharacterBody3D.PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY:
			return maxf(_carried.dot(up), 0)
	return 0


func _stepped_transform() -> Transform3D:
	var now := node.transform
	return Transform3D(
		_after.basis if now.basis == _shown.basis else now.basis,
		_after.origin if now.origin == _shown.origin else now.origin
	)


# The core leaves the part of a velocity that is along up to the game.
func _take_launch(input: BearingInput, up: Vector3) -> void:
	var rise := node.velocity.dot(up)
	if absf(rise - _given_rise) > 0.1:
		_rise = rise
	if input.set_velocity:
		_rise = input.velocity.dot(up)
	_rise += input.impulse.dot(up)
	if not is_finite(_rise):
		_rise = 0
