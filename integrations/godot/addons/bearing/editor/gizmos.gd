@tool
extends EditorNode3DGizmoPlugin
# Ranges, volumes, tracks and rails. Lines are worked out in the world, whatever a node's scale.

const Capsule := preload("../parts/capsule.gd")
const COLOURS: Dictionary[String, Color] = {
	"target": Color(1, 0.82, 0.35),
	"range": Color(1, 0.82, 0.35, 0.35),
	"camera": Color(0.4, 0.8, 1),
	"volume": Color(0.4, 0.8, 1, 0.6),
	"zone": Color(0.85, 0.55, 1, 0.8),
	"track": Color(0.5, 1, 0.5),
}


func _init() -> void:
	for kind: String in COLOURS:
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.albedo_color = COLOURS[kind]
		material.disable_fog = true
		add_material(kind, material)


func _get_gizmo_name() -> String:
	return "Bearing"


func _has_gizmo(node: Node3D) -> bool:
	return node is BearingController or node is BearingTarget or node is BearingCamera or node is BearingVolume


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var node := gizmo.get_node_3d()
	if not node.is_inside_tree() or is_zero_approx(node.global_basis.determinant()):
		return
	if node is BearingController:
		_draw_controller(gizmo, node as BearingController)
	elif node is BearingTarget:
		_draw_target(gizmo, node as BearingTarget)
	elif node is BearingCamera:
		_draw_camera(gizmo, node as BearingCamera)
	else:
		var box := AABB(-Vector3.ONE / 2, Vector3.ONE)
		var edges := PackedVector3Array()
		for corner: int in 8:
			for bit: int in [1, 2, 4]:
				if corner & bit == 0:
					edges.append_array([box.get_endpoint(corner), box.get_endpoint(corner | bit)])
		_add(gizmo, "zone" if node is BearingZone else "volume", (node as BearingVolume).get_box() * edges, true)
	if node is BearingZone:
		_draw_zone(gizmo, node as BearingZone)


# The camera as it would be for a character in the middle of the zone's floor.
func _draw_zone(gizmo: EditorNode3DGizmo, zone: BearingZone) -> void:
	var settings := BearingSettings.new()
	var values := settings.get_values()
	for key: String in zone.changes:
		if not BearingNative.settings_set(values, key, zone.changes[key]):
			settings.set_value(key, zone.changes[key])
	var yaw := zone.global_rotation.y - deg_to_rad(zone.view_yaw if zone.turns_view else 0.0)
	var feet := Transform3D(Basis(Vector3.UP, yaw), zone.get_box() * (Vector3.DOWN / 2))
	_draw_arm(gizmo, feet, settings, zone.view_pitch if zone.tilts_view else settings.camera_rest_pitch)
	if zone.turns_view:
		_add(gizmo, "zone", _arrows([zone.global_position, zone.global_position - feet.basis.z * 3], 0.6))
	if is_instance_valid(zone.bounds) and zone.bounds.is_inside_tree():
		_add(gizmo, "zone", [zone.get_box() * (Vector3.ONE / 2), zone.bounds.get_box() * (Vector3.ONE / 2)])


func _draw_controller(gizmo: EditorNode3DGizmo, controller: BearingController) -> void:
	var body := controller.get_parent() as CharacterBody3D
	if not body:
		return
	var settings := controller.settings if controller.settings else BearingSettings.new()
	var sole := Vector3.UP * Capsule.bounds_of(body).position.y
	var feet := Transform3D(body.global_basis.orthonormalized(), body.global_transform * sole)
	if controller.use_model_front:
		feet = feet.rotated_local(Vector3.UP, PI)
	var ground := feet.translated_local(Vector3.UP * 0.05)
	var half := deg_to_rad(settings.lock_on_acquire_angle)
	var wedge := _arc(settings.lock_on_acquire_range, half)
	wedge.append_array([Vector3.ZERO, wedge[0], Vector3.ZERO, wedge[-1]])
	_add(gizmo, "target", ground * wedge)
	_add(gizmo, "range", ground * _arc(settings.lock_on_break_range, PI))
	_draw_arm(gizmo, feet, settings, settings.camera_rest_pitch)


func _draw_arm(gizmo: EditorNode3DGizmo, feet: Transform3D, settings: BearingSettings, pitch: float) -> void:
	var pivot := feet.translated_local(Vector3.UP * settings.camera_height)
	var eye := pivot.rotated_local(Vector3.RIGHT, deg_to_rad(pitch))
	eye = eye.translated_local(Vector3(settings.camera_shoulder, 0, settings.camera_distance))
	_add(gizmo, "camera", eye * _frustum(settings.camera_fov), true)
	_add(gizmo, "volume", [pivot.origin, eye.origin])


func _draw_target(gizmo: EditorNode3DGizmo, target: BearingTarget) -> void:
	var at := Transform3D(Basis.IDENTITY, target.global_position)
	for axis: Vector3 in [Vector3.UP, Vector3.RIGHT, Vector3.BACK]:
		_add(gizmo, "target", at.rotated_local(axis, PI / 2) * _arc(maxf(target.radius, 0.15), PI), true)
	if target.frame_radius > 0:
		for axis: Vector3 in [Vector3.RIGHT, Vector3.BACK]:
			_add(gizmo, "volume", at.rotated_local(axis, PI / 2) * _arc(target.frame_radius, PI))
	if target.frame_range > 0:
		_add(gizmo, "volume", at * _arc(target.frame_range, PI))
	if target.reach > 0 and target.lockable:
		_add(gizmo, "range", at * _arc(target.reach + target.radius, PI))


func _draw_camera(gizmo: EditorNode3DGizmo, camera: BearingCamera) -> void:
	var eye := camera.global_transform.orthonormalized()
	_add(gizmo, "camera", eye * _frustum(camera.fov if camera.fov > 0 else 60.0), true)
	if camera.volume and camera.volume.is_inside_tree():
		_add(gizmo, "volume", [eye.origin, camera.volume.global_position])
	for index: int in camera.subjects.size():
		if is_instance_valid(camera.subjects[index]) and camera.subjects[index].is_inside_tree():
			_add(gizmo, "camera", _arrows([eye.origin, camera.subjects[index].global_position], 0.3))
	_add(gizmo, "camera", _arrows(BearingCamera.points_of(camera.rail), 0))
	_add(gizmo, "track", _arrows(BearingCamera.points_of(camera.track), 0.3))


func _add(gizmo: EditorNode3DGizmo, kind: String, lines: PackedVector3Array, picks := false) -> void:
	if lines.is_empty():
		return
	var own := gizmo.get_node_3d().global_transform.affine_inverse() * lines
	gizmo.add_lines(own, get_material(kind, gizmo), false, COLOURS[kind])
	if picks:
		gizmo.add_collision_segments(own)


# On the ground, to each side of -Z.
static func _arc(radius: float, half: float) -> PackedVector3Array:
	const PARTS := 48
	var lines := PackedVector3Array()
	for part: int in PARTS:
		for end: int in [part, part + 1]:
			lines.append(Vector3.FORWARD.rotated(Vector3.UP, lerpf(-half, half, float(end) / PARTS)) * radius)
	return lines


static func _frustum(fov: float) -> PackedVector3Array:
	var tall := tan(deg_to_rad(fov / 2))
	var reach := Vector3(tall * 16 / 9, tall, -1).normalized() * 1.2
	var signs: Array[Vector3] = [Vector3(1, 1, 1), Vector3(-1, 1, 1), Vector3(-1, -1, 1), Vector3(1, -1, 1)]
	var lines := PackedVector3Array()
	for corner: int in 4:
		lines.append_array([Vector3.ZERO, reach * signs[corner], reach * signs[corner], reach * signs[corner - 1]])
	var peak := reach * Vector3(0, 1.5, 1)
	lines.append_array([reach * Vector3(0.3, 1, 1), peak, peak, reach * Vector3(-0.3, 1, 1)])
	return lines


static func _arrows(points: PackedVector3Array, head: float) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for index: int in range(1, points.size()):
		var tip := points[index]
		var back := tip.direction_to(points[index - 1]) * head
		lines.append_array([points[index - 1], tip])
		if head > 0:
			lines.append_array([tip, tip + back.rotated(Vector3.UP, 0.5), tip, tip + back.rotated(Vector3.UP, -0.5)])
	return lines
