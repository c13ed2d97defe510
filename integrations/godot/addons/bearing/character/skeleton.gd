extends RefCounted
## A model's bones, or its nodes if it has no skin: finding its joints, sampling them through a
## clip, and turning them. Model space has the body's axes, the world's units and the
## model's own origin.

const CLIP_MOMENTS := 65
const JOINT_COUNT := 12
const TURNED: Array[int] = [BearingNative.MODEL_JOINT_SPINE, BearingNative.MODEL_JOINT_CHEST, BearingNative.MODEL_JOINT_HEAD]
# Sampling takes tens of milliseconds, so a clip keeps its samples for the next character.
const SAMPLES := &"_bearing_samples"


## A node, or a bone of one.
class Part:
	var node: Node3D
	var bone := -1
	var name := ""
	var parent := -1
	var rest := Transform3D.IDENTITY


var parts: Array[Part] = []
## Each joint's part, or -1.
var joints := PackedInt32Array()

var _skin: Skeleton3D
var _root: Node
var _basis: Basis
var _places := PackedVector3Array()
var _by_path: Dictionary[NodePath, int] = {}
var _turned: Array[Part] = []
var _mixed: Array[Quaternion] = []


## [param root] is what the clips' paths start from, and [param basis] the model's in model space.
func _init(model: Node3D, root: Node, basis: Basis) -> void:
	_root = root
	_basis = basis
	for each: Skeleton3D in model.find_children("", "Skeleton3D", true, false) + ([model] if model is Skeleton3D else []):
		if not _skin or each.get_bone_count() > _skin.get_bone_count():
			_skin = each
	_add_node(model, -1)
	parts[0].rest = Transform3D(basis)
	var placed: Array[Transform3D] = []
	for part: Part in parts:
		placed.append(placed[part.parent] * part.rest if part.parent >= 0 else part.rest)
		_places.append(placed[-1].origin)


## Starts the core on this model. Returns what is wrong, or nothing.
func describe_to(chooser: BearingClipChooser, fit: BearingModelFit) -> String:
	var names := PackedStringArray()
	var parents := PackedInt32Array()
	for part: Part in parts:
		names.append(part.name)
		parents.append(part.parent)
	fit.mesh_height = _mesh_height()
	var found := BearingModelJoints.new()
	var problem := BearingNative.animator_init(chooser, names, parents, _places, fit, found)
	if problem:
		return problem
	for joint: int in JOINT_COUNT:
		joints.append(found.get_bones(joint))
	# The core finds all three or none.
	if joints[TURNED[0]] >= 0:
		for joint: int in TURNED:
			_turned.append(parts[joints[joint]])
	return ""


## False once what the clips move has been taken away.
func is_in_tree() -> bool:
	return is_instance_valid(_root) and _root.is_inside_tree()


## The part that a track moves, or -1.
func part_at(path: NodePath) -> int:
	if not _by_path.has(path):
		var node := _root.get_node_or_null(NodePath(path.get_concatenated_names()))
		var bone := _skin.find_bone(path.get_concatenated_subnames()) if _skin and node == _skin else -1
		_by_path[path] = parts.find_custom(func(part: Part) -> bool: return part.node == node and part.bone == bone)
	return _by_path[path]


func is_upper(path: NodePath) -> bool:
	var part := part_at(path)
	while part >= 0 and part != joints[BearingNative.MODEL_JOINT_SPINE]:
		part = parts[part].parent
	return part >= 0


## Where a joint is now, in the world.
func locate(joint: int) -> Transform3D:
	var part := parts[maxi(joints[joint], 0)]
	return _skin.global_transform * _skin.get_bone_global_pose(part.bone) if part.bone >= 0 else part.node.global_transform


## Every joint's place at each moment of a clip. Nothing is played, so no sound or call is set off.
func sample(clip: Animation) -> PackedVector3Array:
	var kept: Dictionary = clip.get_meta(SAMPLES, {})
	if not kept.has(_places):
		kept[_places] = _sample(clip)
		clip.set_meta(SAMPLES, kept)
	return kept[_places]


## The mixer leaves a joint that has no track alone, so the last turn is taken off first.
func unturn() -> void:
	for index: int in range(_mixed.size() - 1, -1, -1) if is_instance_valid(_root) else []:
		_set_rotation(_turned[index], _mixed[index])
	_mixed.clear()


## [param space] is model space's basis in the world.
func turn(pose: BearingAnimatedPose, space: Basis) -> void:
	var turns: Array[Quaternion] = [pose.spine_turn, pose.chest_turn, pose.head_turn]
	if _turned.is_empty() or turns.count(Quaternion.IDENTITY) == turns.size():
		return
	var from_world := space.inverse()
	for index: int in _turned.size():
		var part := _turned[index]
		var whole := (from_world * locate(TURNED[index]).basis).get_rotation_quaternion()
		_mixed.append(_skin.get_bone_pose_rotation(part.bone) if part.bone >= 0 else part.node.quaternion)
		_set_rotation(part, _mixed[index] * whole.inverse() * turns[index] * whole)


func _set_rotation(part: Part, rotation: Quaternion) -> void:
	if part.bone >= 0:
		_skin.set_bone_pose_rotation(part.bone, rotation)
	else:
		part.node.quaternion = rotation


func _add_part(node: Node3D, bone: int, name: String, parent: int, rest: Transform3D) -> int:
	var part := Part.new()
	part.node = node
	part.bone = bone
	part.name = name
	part.parent = parent
	part.rest = rest
	parts.append(part)
	return parts.size() - 1


# With a skin, only the nodes above it count, and their names mean nothing.
func _add_node(node: Node3D, parent: int) -> void:
	var index := _add_part(node, -1, "" if _skin else String(node.name), parent, node.transform)
	if node == _skin:
		_add_bones(_skin.get_parentless_bones(), index)
	for child: Node in node.get_children():
		if child is Node3D and (not _skin or child == _skin or child.is_ancestor_of(_skin)):
			_add_node(child as Node3D, index)


func _add_bones(bones: PackedInt32Array, parent: int) -> void:
	for bone: int in bones:
		_add_bones(_skin.get_bone_children(bone), _add_part(_skin, bone, _skin.get_bone_name(bone), parent, _skin.get_bone_rest(bone)))


func _mesh_height() -> float:
	var model := parts[0].node
	var bounds := AABB()
	for mesh: MeshInstance3D in model.find_children("", "MeshInstance3D", true, false):
		bounds = bounds.merge(Transform3D(_basis) * model.global_transform.affine_inverse() * mesh.global_transform * mesh.get_aabb())
	return bounds.size.y


func _sample(clip: Animation) -> PackedVector3Array:
	var needed: Dictionary[int, Array] = {}
	for part: int in joints:
		while part >= 0:
			needed[part] = []
			part = parts[part].parent
	needed.sort()
	for track: int in clip.get_track_count():
		var part := part_at(clip.track_get_path(track))
		if part > 0 and needed.has(part) and clip.track_is_enabled(track):
			needed[part].append(track)
	var samples := PackedVector3Array()
	var placed: Dictionary[int, Transform3D] = {-1: Transform3D.IDENTITY}
	for moment: int in CLIP_MOMENTS:
		for index: int in needed:
			placed[index] = placed[parts[index].parent] * _posed(parts[index], clip, needed[index], clip.length * moment / (CLIP_MOMENTS - 1))
		for part: int in joints:
			samples.append(placed[part].origin)
	return samples


func _posed(part: Part, clip: Animation, tracks: Array, time: float) -> Transform3D:
	var posed := part.rest
	for track: int in tracks:
		match clip.track_get_type(track):
			Animation.TYPE_POSITION_3D:
				posed.origin = clip.position_track_interpolate(track, time) * (_skin.motion_scale if part.bone >= 0 else 1.0)
			Animation.TYPE_ROTATION_3D:
				posed.basis = Basis(clip.rotation_track_interpolate(track, time)) * Basis.from_scale(posed.basis.get_scale())
			Animation.TYPE_SCALE_3D:
				posed.basis = posed.basis.orthonormalized() * Basis.from_scale(clip.scale_track_interpolate(track, time))
	return posed
