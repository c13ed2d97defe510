@tool
@icon("icons/animator.svg")
class_name BearingAnimator
extends Node
## Feeds an [AnimationTree] from a [BearingController], and root motion back.

## What a parameter can be set to.
enum Value {
	BLEND, ## A [Vector2] to the right and ahead, of length 1 at a run. For a 2D blend space.
	SPEED, ## Over the ground, in metres a second.
	PLAYBACK_RATE, ## 1 at a run, and negative in a backpedal.
	TURN_RATE, ## Degrees a second, to the right.
	LEAN, ## A [Vector2] of degrees to the right and ahead.
	AIMING, ## 0 to 1.
	DODGE_PROGRESS, ## 0 to 1.
	RISE, ## Along up, in metres a second.
	DODGING, ## This and those below are true or false, for conditions.
	LUNGING,
	LOCKED,
	STRAFING,
	GROUNDED,
	AIRBORNE,
	CROUCHING,
	SWIMMING,
	FLYING,
}

@export var controller: BearingController:
	set(value):
		controller = value
		update_configuration_warnings()
@export var tree: AnimationTree:
	set(value):
		tree = value
		update_configuration_warnings()
## The tree's parameters, such as [code]parameters/Move/blend_position[/code], and what each is set
## to.
@export var parameters: Dictionary[StringName, Value] = {}:
	set(value):
		parameters = value
		update_configuration_warnings()
## Moves the body by the tree's root motion, on top of the stick. Under a lock it circles true.
@export var root_motion := false:
	set(value):
		root_motion = value
		update_configuration_warnings()


func _init() -> void:
	# After the tree has advanced, and before the controller steps.
	process_physics_priority = 50


func _physics_process(_delta: float) -> void:
	if Engine.is_editor_hint() or not is_instance_valid(controller) or not is_instance_valid(tree):
		return
	for parameter: StringName in parameters:
		tree.set(parameter, get_value(parameters[parameter]))
	if root_motion:
		var moved := _root_space() * tree.get_root_motion_position()
		var own := moved * controller.get_parent_node_3d().global_basis.orthonormalized()
		controller.input.root_motion += Vector2(own.x, -own.z) * (-1 if controller.use_model_front else 1)


## A value as of the last step.
func get_value(value: Value) -> Variant:
	var motion := controller.motion
	var body := controller.get_parent() as CharacterBody3D
	match value:
		Value.BLEND:
			var run := absf(motion.playback_rate) / maxf(motion.velocity.length(), 0.001)
			return motion.local_velocity * run
		Value.SPEED:
			return motion.local_velocity.length()
		Value.RISE:
			return body.velocity.dot(body.up_direction) if body else 0.0
		Value.LOCKED:
			return motion.target != 0
		Value.STRAFING:
			return motion.strafe != BearingNative.STRAFE_OFF
		Value.SWIMMING:
			return motion.mode == BearingNative.MODE_SWIM
		Value.FLYING:
			return motion.mode == BearingNative.MODE_FLY
		Value.GROUNDED, Value.AIRBORNE:
			return (body != null and controller.is_on_floor()) == (value == Value.GROUNDED)
	var member: String = Value.find_key(value)
	return motion.get(member.to_lower())


# From the axes that the root motion is in to the world's: a bone's skeleton's, or a node's parent's.
func _root_space() -> Basis:
	var root := tree.get_node_or_null(tree.root_node)
	var path := tree.root_motion_track
	var moved := root.get_node_or_null(NodePath(path.get_concatenated_names())) as Node3D if root and path else null
	if moved and path.get_subname_count() == 0:
		moved = moved.get_parent_node_3d()
	return moved.global_basis if moved else Basis.IDENTITY


func _get_configuration_warnings() -> PackedStringArray:
	if not controller or not tree:
		return ["Assign the character's BearingController to Controller, and its AnimationTree to Tree."]
	var warnings := PackedStringArray()
	for parameter: StringName in parameters:
		if tree.get(parameter) == null:
			warnings.append("The tree has no %s. Copy the parameter's path from its inspector." % parameter)
	if root_motion and tree.root_motion_track.is_empty():
		warnings.append("The tree has no root motion. Set its Root Motion Track.")
	if root_motion and tree.callback_mode_process != AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS:
		warnings.append("Root motion is read once a physics step. Set the tree's Callback Mode to Physics.")
	return warnings
