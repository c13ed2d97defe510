@tool
extends RefCounted
# Passes the body's move between the core and the CharacterBody3D. The rules are all in the core.

const Body := preload("body.gd")
const Contacts := preload("contacts.gd")
const Stage := preload("stage.gd")
# The core reads a floor of zeros as none given, and would go on with one that has just stopped.
const AT_REST := Vector3(1e-20, 0, 0)

# What the last move met, and what happened in the last step.
var result := BearingBodyResult.new()
var landed := false
var crushed := false
var crouch_height := 0.0
# 0 along an axis that is locked, and otherwise 1.
var freedom := Vector3.ONE

var _core: BearingCore
var _body: Body
var _stage: Stage
var _floor_id := 0
# The body's velocity as the last step left it. What differs from that is the game's doing.
var _given := Vector3.ZERO
# The core has yet to be told what the body stands on.
var _lost := true
var _crouching := false


func _init(core: BearingCore, body: Body, stage: Stage) -> void:
	_core = core
	_body = body
	_stage = stage


# The body has been put somewhere, with the vertical speed that its velocity has.
func lose_floor() -> void:
	_lost = true
	_given = Vector3.ZERO
	_floor_id = 0
	result.smoothing = 0


# Before a step in which the core moves the body. Returns what went wrong, or nothing.
func describe(input: BearingInput, delta: float) -> String:
	var node := _body.node
	var scene := _stage.scene
	var up := node.up_direction
	landed = false
	crushed = false
	# The game may have moved a body that it holds already in this frame.
	scene.position = _body.feet if input.mode == BearingNative.MODE_GAME else _body.feet_now()
	_stage.mind_exceptions()
	if _lost:
		var problem := _ask()
		if problem:
			return problem
		_lost = false
	_describe_floor(input.time_scale)
	_stage.describe_water(input, scene.position + up * _body.capsule.radius, up)
	if not node.velocity.is_finite():
		node.velocity = _given
		return "The body's velocity must be finite."
	if node.velocity != _given and input.time_scale * delta > 0:
		input.impulse += (node.velocity - _given).project(up) / input.time_scale
	return ""


# Before a step in which the game does.
func describe_own_move(input: BearingInput) -> void:
	var node := _body.node
	landed = false
	crushed = false
	lose_floor()
	_stage.scene.position = _body.feet
	input.forbid_jump = true
	if node.is_on_floor():
		_give_floor(node.get_platform_velocity(), node.get_platform_angular_velocity(), input.time_scale)
	else:
		_give_floor(Vector3.ZERO, Vector3.ZERO, 0)
		input.airborne = true


# After the step. Returns what went wrong, or nothing.
func move(motion: BearingMotion, delta: float, pace: float) -> String:
	var node := _body.node
	_crouch(motion.crouching)
	var ridden := _floor_velocity() * delta if pace == 0 else Vector3.ZERO
	var problem := _ask(ridden)
	if problem or motion.mode == BearingNative.MODE_GAME:
		_given = node.velocity
		return problem
	if delta == 0:
		return ""
	var moved := (result.moved + ridden) * freedom
	var own := moved - motion.carry - ridden
	if result.push:
		var loose := instance_from_id(BearingNative.instance_of(_stage.scene, result.wall_object)) as RigidBody3D
		if loose:
			loose.apply_central_impulse(result.push)
	var rise := result.vertical_speed * pace
	# In a frozen moment the game's change has not been taken in yet.
	var owed := (node.velocity - _given).project(node.up_direction) if pace == 0 else Vector3.ZERO
	Contacts.retrace(node, node.global_position + moved, own, result)
	_given = own.slide(node.up_direction) / delta + node.up_direction * rise
	node.velocity = _given + owed
	return ""


func save() -> Dictionary:
	var under := instance_from_id(_floor_id) as Node
	return {
		velocity = _body.node.velocity,
		grounded = result.grounded,
		given = _given,
		lost = _lost,
		crouching = _crouching,
		floor = under.get_path() if under and under.is_inside_tree() else ^"",
	}


# A save whose body was not yet in the core's state has these keys in place of the last four above.
func save_of_7490bbc() -> Dictionary:
	return {velocity = Vector3.ZERO, grounded = true, rise = 0.0, carried = Vector3.ZERO, off_ground = 0.0, jump_left = 0.0}


func restore(saved: Dictionary) -> void:
	var node := _body.node
	var path: NodePath = saved.floor
	var crouching: bool = saved.crouching
	var under := node.get_node_or_null(path)
	_floor_id = under.get_instance_id() if under else 0
	_given = saved.given
	_lost = saved.lost
	_crouch(crouching)
	result.assign(BearingBodyResult.new())
	result.grounded = saved.grounded
	if Engine.is_in_physics_frame() and not _lost:
		Contacts.retrace(node, node.global_position, Vector3.ZERO, result)
	node.velocity = saved.velocity


# The core learns the floor from reports, and the vertical speed as it does the game's own.
func restore_7490bbc(saved: Dictionary, grace: float) -> void:
	var node := _body.node
	var velocity: Vector3 = saved.velocity
	var carried: Vector3 = saved.carried
	var rise: float = saved.rise
	lose_floor()
	_crouch(false)
	node.velocity = velocity.slide(node.up_direction) + node.up_direction * rise
	if saved.grounded:
		return
	var contact := BearingContact.new()
	contact.feet = _body.feet
	if carried or saved.off_ground <= grace:
		contact.grounded = true
		contact.floor_velocity = carried.slide(node.up_direction)
		BearingNative.report(_core, contact, result)
	contact.grounded = false
	BearingNative.report(_core, contact, result)
	_lost = false


func _ask(ahead := Vector3.ZERO) -> String:
	var problem := BearingNative.move_body(_core, _body.feet_now() + ahead, _stage.scene, result)
	_floor_id = BearingNative.instance_of(_stage.scene, result.floor_object)
	for index: int in result.events_count:
		var kind := result.get_events_items_kind(index)
		landed = landed or kind == BearingNative.EVENT_KIND_LANDED
		crushed = crushed or kind == BearingNative.EVENT_KIND_CRUSHED
	return problem


func _crouch(crouching: bool) -> void:
	_crouching = crouching
	if crouching:
		_body.capsule.crouch(_body.node, crouch_height)
	else:
		_body.capsule.stand()


func _floor_state() -> PhysicsDirectBodyState3D:
	var under := instance_from_id(_floor_id) as PhysicsBody3D
	if under and under.is_inside_tree() and under.collision_layer & _body.node.platform_floor_layers:
		return PhysicsServer3D.body_get_direct_state(under.get_rid())
	return null


func _floor_velocity() -> Vector3:
	var state := _floor_state()
	return state.get_velocity_at_local_position(_body.feet_now() - state.transform.origin) if state else Vector3.ZERO


# Godot has moved the floor already, so this is the move that it has just made.
func _describe_floor(time_scale: float) -> void:
	var state := _floor_state()
	if state:
		var from := state.transform.origin - state.linear_velocity * state.step
		_give_floor(state.get_velocity_at_local_position(_stage.scene.position - from), state.angular_velocity, time_scale)
	else:
		_give_floor(Vector3.ZERO, Vector3.ZERO, 0)
	if _floor_id and not _stage.scene.floor_velocity:
		_stage.scene.floor_velocity = AT_REST


# Platforms keep the scene's time, and the core counts a floor's motion in the body's.
func _give_floor(velocity: Vector3, turning: Vector3, time_scale: float) -> void:
	var pace := 1.0 / time_scale if time_scale > 0 else 0.0
	_stage.scene.floor_velocity = velocity * pace
	_stage.scene.floor_spin = -rad_to_deg(turning.dot(_body.node.up_direction)) * pace
