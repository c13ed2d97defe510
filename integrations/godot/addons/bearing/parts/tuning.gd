@tool
extends RefCounted
# The settings that Godot has properties of its own for. The property counts, unless the settings
# resource changes that key from its preset.

const Body := preload("body.gd")
const Capsule := preload("capsule.gd")
const FLOOR_SPEEDS: Dictionary[CharacterBody3D.PlatformOnLeave, BearingSettings.JumpFloorSpeed] = {
	CharacterBody3D.PLATFORM_ON_LEAVE_ADD_VELOCITY: BearingSettings.JumpFloorSpeed.ALL,
	CharacterBody3D.PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY: BearingSettings.JumpFloorSpeed.NOT_DOWNWARD,
	CharacterBody3D.PLATFORM_ON_LEAVE_DO_NOTHING: BearingSettings.JumpFloorSpeed.NONE,
}
# Of body.max_slope. Godot allows any angle.
const STEEPEST := 85.0


# Returns what is wrong, or nothing.
static func fit(values: BearingValues, controller: BearingController, body: Body) -> String:
	var node := body.node
	var capsule := body.capsule
	var changes: Dictionary = controller.settings.changes if controller.settings else {}
	body.mover.gravity_scale = -1.0 if changes.has("jump.gravity") else maxf(controller.gravity_scale, 0)
	body.mover.freedom = Vector3(not node.axis_lock_linear_x, not node.axis_lock_linear_y, not node.axis_lock_linear_z)
	body.mover.keeps_contacts = controller.keep_contacts
	body.crouch_height = BearingNative.settings_get(values, "body.crouch_height")
	var own: Dictionary[String, float] = {
		"jump.height": maxf(controller.jump_height, 0),
		"jump.grace": maxf(controller.jump_grace, 0),
		"jump.floor_speed": FLOOR_SPEEDS[node.platform_on_leave],
		"body.max_slope": clampf(rad_to_deg(node.floor_max_angle), 0, STEEPEST),
	}
	var problem := ""
	for key: String in own:
		if not changes.has(key):
			problem += BearingNative.settings_set(values, key, own[key])
	var layers := int(BearingNative.settings_get(values, "body.collision_mask")) & node.collision_mask
	var has_shape := capsule.height > 0 or capsule.radius > 0 or capsule.sole != Vector3.ZERO
	BearingNative.settings_set(values, "body.collision_mask", layers if has_shape else 0)
	return _fit_capsule(values, capsule) if has_shape and not problem else problem


static func _fit_capsule(values: BearingValues, capsule: Capsule) -> String:
	# The radius is no more than half of the height, so it is the first to be too small.
	var problem := BearingNative.settings_set(values, "body.radius", capsule.radius)
	if not problem:
		problem = BearingNative.settings_set(values, "body.height", capsule.height)
	if problem:
		return "No capsule fits the body's shapes: %s. Give it a CapsuleShape3D." % problem
	return ""
