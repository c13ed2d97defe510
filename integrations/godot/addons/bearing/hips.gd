@tool
@icon("icons/hips.svg")
class_name BearingHips
extends SkeletonModifier3D
## Turns the hips toward the travel and the chest back, so that a forward run serves for strafing.
##
## Put it under the [Skeleton3D]. It works on top of whatever the animation has posed.

@export var controller: BearingController:
	set(value):
		controller = value
		update_configuration_warnings()
## The bone that the legs hang from.
@export var pelvis := "":
	set(value):
		pelvis = value
		update_configuration_warnings()
## A bone between the pelvis and the chest.
@export var spine := "":
	set(value):
		spine = value
		update_configuration_warnings()

var _rig := BearingRig.new()
var _turns := BearingJointTurns.new()


func _process_modification() -> void:
	var skeleton := get_skeleton()
	if Engine.is_editor_hint() or not skeleton or not is_instance_valid(controller):
		return
	var lower := skeleton.find_bone(pelvis)
	var upper := skeleton.find_bone(spine)
	if lower < 0 or upper < 0:
		return
	_rig.hip_yaw = controller.motion.hip_yaw
	_rig.spine_yaw = controller.motion.spine_yaw
	_rig.up = (controller.motion.frame * Vector3.UP) * skeleton.global_basis.orthonormalized()
	_rig.pelvis = skeleton.get_bone_global_pose(lower).basis.get_rotation_quaternion()
	_rig.spine = skeleton.get_bone_global_pose(upper).basis.get_rotation_quaternion()
	if _rig.hip_yaw != 0 and not BearingNative.turn_joints(_rig, _turns):
		skeleton.set_bone_pose_rotation(lower, skeleton.get_bone_pose_rotation(lower) * _turns.pelvis)
		skeleton.set_bone_pose_rotation(upper, skeleton.get_bone_pose_rotation(upper) * _turns.spine)


func _validate_property(property: Dictionary) -> void:
	if property.name in ["pelvis", "spine"] and get_skeleton():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = get_skeleton().get_concatenated_bone_names()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if not controller:
		warnings.append("Assign the character's BearingController to Controller.")
	if get_skeleton() and (get_skeleton().find_bone(pelvis) < 0 or get_skeleton().find_bone(spine) < 0):
		warnings.append("Choose a bone of the skeleton for Pelvis, and another for Spine.")
	return warnings
