extends "rigged.gd"
# A model's slide, and the cost of 50 of it beside an AnimationPlayer alone.

const CROWD := 50


func measure(path: String) -> void:
	Engine.physics_ticks_per_second = 120
	wear(path)
	var paces := PACES.merged({mixed = 2.8})
	for pace: String in paces:
		var row := "| %s, %s |" % [path.get_file(), pace]
		var speed: float = paces[pace]
		for bearing: int in BEARINGS:
			row += " %.2f |" % await slide(speed, bearing)
		print(row)
	var clip := character.get_clip("run") if character.get_clip("run") else character.get_clip("walk")
	var ours: Array[Callable] = []
	var theirs: Array[Callable] = []
	for index: int in CROWD:
		ours.append(_add_character(path)._process)
		theirs.append(_add_player(path, clip).advance)
	print("| %s, %d running | %.2f ms a frame | %.2f with an AnimationPlayer alone |" % [path.get_file(), CROWD, _cost(ours), _cost(theirs)])


func _add_model(path: String) -> Node3D:
	var holder := Node3D.new()
	var scene: PackedScene = load(path)
	holder.add_child(scene.instantiate())
	add_child(holder)
	return holder


func _add_character(path: String) -> BearingCharacter:
	var added := BearingCharacter.new()
	added.quiet = true
	added.doing.local_velocity = Vector2(2, 4.6)
	_add_model(path).add_child(added)
	return added


func _add_player(path: String, clip: String) -> AnimationPlayer:
	var player: AnimationPlayer = _add_model(path).find_child("AnimationPlayer", true, false)
	player.get_animation(clip).loop_mode = Animation.LOOP_LINEAR
	player.play(clip)
	return player


# Milliseconds a frame, in the quickest of many. The bones are brought to where the renderer needs them.
func _cost(updates: Array[Callable]) -> float:
	var skeletons: Array[Skeleton3D] = []
	for update: Callable in updates:
		skeletons.append_array((update.get_object() as Node).get_parent().find_children("", "Skeleton3D", true, false))
	var best := INF
	for frame: int in 200:
		var start := Time.get_ticks_usec()
		for update: Callable in updates:
			update.call(1.0 / 60)
		for skeleton: Skeleton3D in skeletons:
			skeleton.get_bone_global_pose(skeleton.get_bone_count() - 1)
		best = minf(best, Time.get_ticks_usec() - start)
	return best / 1000
