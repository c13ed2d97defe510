@tool
extends RefCounted
# Keeps is_on_floor(), get_slide_collision() and their like true to the core's move. Only
# move_and_slide() can set them, so it retraces that move, and where it ends is thrown away.

# The edge of a stair holds the body, though it is steeper than any floor.
const ANY_FLOOR := deg_to_rad(88)
const NO_FLOOR := -1.0
# Of the safe margin: toward a floor by too little to be stopped, and into anything else by enough.
const FLOOR_PRESS := 0.25
const WALL_PRESS := 3.0
# In metres. Godot Physics can miss an edge with one snap, and a snap does nothing once it has a floor.
const SNAP_LENGTHS: Array[float] = [0.03, 0.1, 0.3]


# Leaves the body at `end`. `own` is the way there, less what a floor carried it.
static func retrace(node: CharacterBody3D, end: Vector3, own: Vector3, met: BearingBodyResult) -> void:
	var steepest := node.floor_max_angle
	var into := (-met.wall_normal if met.wall_normal else met.push).normalized()
	if met.ceiling:
		into += node.up_direction
	var press := into * WALL_PRESS
	if met.grounded:
		press -= node.up_direction * FLOOR_PRESS
		if not into:
			node.floor_max_angle = ANY_FLOOR
	elif not met.ceiling:
		node.floor_max_angle = NO_FLOOR
	var delta := node.get_physics_process_delta_time() if Engine.is_in_physics_frame() else node.get_process_delta_time()
	node.velocity = (own + press * node.safe_margin) / delta if delta > 0 else Vector3.ZERO
	node.move_and_slide()
	node.global_position = end
	if met.grounded and not node.is_on_floor():
		_find_floor(node)
		node.global_position = end
	node.floor_max_angle = steepest


static func _find_floor(node: CharacterBody3D) -> void:
	var own_length := node.floor_snap_length
	node.floor_max_angle = ANY_FLOOR
	for length: float in SNAP_LENGTHS:
		node.floor_snap_length = length
		node.apply_floor_snap()
	node.floor_snap_length = own_length
