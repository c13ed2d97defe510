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

	func _process_animation_node(_playback: PackedFloat64Array, test_only: bool) -> PackedFloat32Array:
		if playing and not test_only:
			for index: int in pose.layer_count:
				var weight := pose.get_layers_upper_weight(index) if upper else pose.get_layers_weight(index)
				blend_animation(names[pose.get_layers_clip(index)], pose.get_layers_time(index), 0, false, false, weight)
		return ENDLESS


var _skeleton: Skeleton
var _clips: Array[Animation]
# The method tracks of the clips that have any.
var _calling: Dictionary[Animation, Array] = {}
var _lower := Half.new()
var _upper := Half.new()
var _waist := AnimationNodeBlend2.new()


func _init(clips: Array[Animation], reset: Animation, skeleton: Skeleton, pose: BearingAnimatedPose) -> void:
	_skeleton = skeleton
	_clips = clips
	callback_mode_process = ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	var library := AnimationLibrary.new()
	for index: int in clips.size():
		_lower.names.append(StringName(str(index)))
		library.add_animation(_lower.names[index], clips[index])
	library.add_animation(&"RESET", reset if reset else _rest_of_nodes())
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
func prepare(clip: Animation) -> void:
	var calls: Array[int] = []
	for track: int in clip.get_track_count():
		var path := clip.track_get_path(track)
		if clip.track_get_type(track) == Animation.TYPE_METHOD and clip.track_is_enabled(track):
			calls.append(track)
		elif _skeleton.is_upper(path):
			_waist.set_filter_path(path, true)
	if calls:
		_calling[clip] = calls


func play(delta: float) -> void:
	var pose := _lower.pose
	var halved := false
	for index: int in pose.layer_count:
		halved = halved or pose.get_layers_weight(index) != pose.get_layers_upper_weight(index)
	if halved != _upper.playing:
		_upper.playing = halved
		set(SPLIT, float(halved))
	advance(delta)
	for index: int in pose.layer_count if _calling else 0:
		var clip := _clips[pose.get_layers_clip(index)]
		if clip in _calling and maxf(pose.get_layers_weight(index), pose.get_layers_upper_weight(index)) > 0.5:
			_call_methods(clip, pose.get_layers_time(index), pose.get_layers_rate(index) * delta)


# The mixer makes no calls for a clip that a script blends. A key is passed forward or backward.
func _call_methods(clip: Animation, time: float, passed: float) -> void:
	for track: int in _calling[clip]:
		var target := get_node(root_node).get_node_or_null(clip.track_get_path(track))
		for key: int in clip.track_get_key_count(track) if target else 0:
			var since := fposmod((time - clip.track_get_key_time(track, key)) * signf(passed), clip.length)
			if since < absf(passed):
				target.callv.call_deferred(clip.method_track_get_name(track, key), clip.method_track_get_params(track, key))


# A bone that a clip leaves out goes to its rest, but a node would go to its parent's origin.
func _rest_of_nodes() -> Animation:
	var rest := Animation.new()
	for clip: Animation in _clips:
		for track: int in clip.get_track_count():
			var path := clip.track_get_path(track)
			var type := clip.track_get_type(track)
			if path.get_subname_count() > 0 or _skeleton.part_at(path) < 0 or rest.find_track(path, type) >= 0:
				continue
			var placed := _skeleton.parts[_skeleton.part_at(path)].node
			var values := {Animation.TYPE_POSITION_3D: placed.position, Animation.TYPE_ROTATION_3D: placed.quaternion, Animation.TYPE_SCALE_3D: placed.scale}
			if type in values:
				var added := rest.add_track(type)
				rest.track_set_path(added, path)
				rest.track_insert_key(added, 0, values[type])
	return rest
