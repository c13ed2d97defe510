@tool
extends RefCounted
# What save_state() gives: the core's bytes, and what Godot knows of the body.

const Body := preload("body.gd")
# Each key of a save's body, with a value of its type.
const SHARED := {transform = Transform3D(), up = Vector3(), frame = Quaternion(), velocity = Vector3(), grounded = true}
const CURRENT := {given = Vector3(), lost = true, crouching = true, floor = ^""}
# From before the body was in the core's state.
const OF_7490BBC := {rise = 0.0, carried = Vector3(), off_ground = 0.0, jump_left = 0.0}


static func make(core: BearingCore, body: Body) -> Dictionary:
	var under := instance_from_id(body.mover.floor_id) as Node
	return {
		core = BearingNative.save_state(core),
		body = {
			transform = body.stepped_transform(),
			up = body.node.up_direction,
			frame = body.frame,
			velocity = body.node.velocity,
			grounded = body.mover.grounded,
			given = body.mover.given,
			lost = body.mover.lost,
			crouching = body.crouching,
			floor = under.get_path() if under and under.is_inside_tree() else ^"",
		},
	}


# Returns what is wrong with it, or nothing.
static func restore(state: Dictionary, core: BearingCore, body: Body, controller: BearingController) -> String:
	var saved: Dictionary = state.body if state.get("body") is Dictionary else {}
	var is_current := _holds(saved, CURRENT)
	var is_whole := _holds(saved, SHARED) and (is_current or _holds(saved, OF_7490BBC))
	if state.get("core") is not PackedByteArray or not is_whole:
		return "This is not a state from save_state()."
	var bytes: PackedByteArray = state.core
	var problem := BearingNative.load_state(core, bytes)
	if problem:
		return problem
	body.node.transform = saved.transform
	body.node.up_direction = saved.up
	body.frame = saved.frame
	body.land()
	if is_current:
		_resume(saved, body)
	else:
		_resume_7490bbc(saved, core, body, controller.jump_grace)
		controller.input.jump = saved.jump_left >= 0
	return ""


static func _holds(saved: Dictionary, like: Dictionary) -> bool:
	return like.keys().all(func(key: Variant) -> bool: return typeof(saved.get(key)) == typeof(like[key]))


static func _resume(saved: Dictionary, body: Body) -> void:
	var path: NodePath = saved.floor
	var grounded: bool = saved.grounded
	var under := body.node.get_node_or_null(path)
	body.mover.floor_id = under.get_instance_id() if under else 0
	body.mover.given = saved.given
	body.mover.lost = saved.lost
	body.crouching = saved.crouching
	BearingNative.resume_move(body.mover, grounded, Engine.is_in_physics_frame())
	body.node.velocity = saved.velocity


# The core learns the floor from reports, and the vertical speed as it does the game's own.
static func _resume_7490bbc(saved: Dictionary, core: BearingCore, body: Body, grace: float) -> void:
	var up := body.node.up_direction
	var velocity: Vector3 = saved.velocity
	var carried: Vector3 = saved.carried
	var rise: float = saved.rise
	BearingNative.lose_floor(body.mover)
	BearingNative.resume_move(body.mover, false, false)
	body.crouching = false
	body.node.velocity = velocity.slide(up) + up * rise
	if saved.grounded:
		return
	var contact := BearingContact.new()
	contact.feet = body.mover.feet
	if carried or saved.off_ground <= grace:
		contact.grounded = true
		contact.floor_velocity = carried.slide(up)
		BearingNative.report(core, contact, BearingBodyResult.new())
	contact.grounded = false
	BearingNative.report(core, contact, BearingBodyResult.new())
	body.mover.lost = false
