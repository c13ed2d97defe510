@tool
extends RefCounted
## A model's clips, and which of them has each role.

var player: AnimationPlayer
var names := PackedStringArray()
var animations: Array[Animation] = []
## By role, each clip that its name suggests, or nothing.
var found := PackedStringArray()


## In the core's order.
static func roles() -> PackedStringArray:
	var all := PackedStringArray()
	for constant: String in ClassDB.class_get_enum_constants(&"BearingNative", &"ClipRole"):
		all.append(constant.trim_prefix("CLIP_ROLE_").to_lower())
	return all


func _init(model: Node) -> void:
	var players := model.find_children("", "AnimationPlayer", true, false) if model else ([] as Array[Node])
	var described := PackedStringArray()
	if players:
		player = players[0]
		for name: String in player.get_animation_list():
			if name != "RESET":
				names.append(name)
				animations.append(player.get_animation(name))
				# The importer takes "loop" off the end of a name.
				described.append(name + " loop" if animations[-1].loop_mode else name)
	for role: int in roles().size():
		var index := BearingNative.find_clip(role, described)
		found.append(names[index] if index >= 0 else "")


func describe_missing(name: String) -> String:
	return "The model has no clip named %s. It has %s." % [name, ", ".join(names) if names else "none"]
