extends AnimationTree
## Plays the core's layers. One node plays them below the waist, and another above it.

const Skeleton := preload("skeleton.gd")
const SPLIT := &"parameters/Waist/blend_amount"


class Half:
	extends AnimationNodeExtension
	const ENDLESS: PackedFloat32Array = [0, 0, 0, 0, 0, 1]
	var pose: BearingAnimatedPose
	var names: Array[StringName]
	var upper := false
	var playing := false
	var delta := 0.0

	func _process_animation_node(_playback: PackedFloat64Array, test_only: bool) -> PackedFloat32Array:
		if playing and not test_only:
			for index: int in pose.layer_count:
				var weight := pose.get_layers_upper_weight(index) if upper else pose.get_layers_weight(index)
				var passed := pose.get_layers_rate(index) * delta
				blend_animation(names[pose.get_layers_clip(index)], pose.get_layers_time(index), passed, false, false, weight)
		return ENDLESS


var _skeleton: Skeleton
var _lower := Half.new()
var _upper := Half.new()
var _waist := AnimationNodeBlend2.new()


func _init(clips: Array[Animation], reset: Animation, root: Node, skeleton: Skeleton, pose: BearingAnimatedPose) -> void:
	_skeleton = skeleton
	callback_mode_process = ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	var library := AnimationLibrary.new()
	for index: int in clips.size():
		_lower.names.append(StringName(str(index)))
		library.add_animation(_lower.names[index], clips[index])
	library.add_animation(&"RESET", reset if reset else _rest_of_nodes(root))
	add_animation_library(&"", library)
	_lower.pose = pose
	_lower.playing = true
	_upper.pose = pose
	_upper.names = _lower.names
	_upper.upper = true
	_waist.filter_enabled = true
	var graph := AnimationNodeBlendTree.new()
	graph.add_node(&"Lower", _lower)
	graph.add_node(&"Upper", _upper)
	graph.add_node(&"Waist", _waist)
	graph.connect_node(&"Waist", 0, &"Lower")
	graph.connect_node(&"Waist", 1, &"Upper")
	graph.connect_node(&"output", 0, &"Waist")
	tree_root = graph


## Call it for each clip before it is played.
func split(clip: Animation) -> void:
	for track: int in clip.get_track_count():
		var path := clip.track_get_path(track)
		if _skeleton.is_upper(path):
			_waist.set_filter_path(path, true)


func play(delta: float) -> void:
	var pose := _lower.pose
	var halved := false
	for index: int in pose.layer_count:
		halved = halved or pose.get_layers_weight(index) != pose.get_layers_upper_weight(index)
	if halved != _upper.playing:
		_upper.playing = halved
		set(SPLIT, float(halved))
	_lower.delta = delta
	_upper.delta = delta
	advance(delta)


# A bone that a clip leaves out goes to its rest, but a node would go to its parent's origin.
func _rest_of_nodes(root: Node) -> Animation:
	var rest := Animation.new()
	for part: Skeleton.Part in _skeleton.parts:
		if part.name and part.bone < 0 and part.parent >= 0:
			var values := {
				Animation.TYPE_POSITION_3D: part.rest.origin,
				Animation.TYPE_ROTATION_3D: part.rest.basis.get_rotation_quaternion(),
				Animation.TYPE_SCALE_3D: part.rest.basis.get_scale(),
			}
			for type: Animation.TrackType in values:
				var track := rest.add_track(type)
				rest.track_set_path(track, root.get_path_to(part.node))
				rest.track_insert_key(track, 0, values[type])
	return rest
