@tool
extends RefCounted
# The targets, cameras, zones and waters of one World3D. The native roster reads a target's position when
# the core wants it, so an idle one runs no script.

# A zone emits it.
@warning_ignore("unused_signal")
signal zone_changed

const Registry := preload("registry.gd")
const KEY := &"_bearing"
# Above this are the core's own camera ids.
const LAST_ID := 0xFFFFFFF0
const NOBODY := LAST_ID + 1

var roster := BearingRoster.new()
var nodes: Dictionary[int, Node3D] = {}
var waters: Array[Node3D] = []
# The targets that have a frame range.
var framed: Array[Node3D] = []


static func of(node: Node3D) -> Registry:
	var world := node.get_world_3d()
	if not world.has_meta(KEY):
		world.set_meta(KEY, Registry.new())
	return world.get_meta(KEY)


# Calls `heard` now, and when `new`, in place of `old`, changes, comes or goes.
static func listen(old: Variant, new: Node, change: StringName, heard: Callable) -> void:
	for each: StringName in [change, &"tree_entered", &"tree_exited"]:
		if is_instance_valid(old):
			var was: Node = old
			if was.is_connected(each, heard):
				was.disconnect(each, heard)
		if new:
			new.connect(each, heard, CONNECT_REFERENCE_COUNTED)
	heard.call()


# An id comes from the node's path, so a saved lock finds its target when the scene is loaded again.
func add(node: Node3D, id: int) -> int:
	if id == 0:
		id = String(node.get_path()).hash() % LAST_ID + 1
	while nodes.has(id):
		id = id % LAST_ID + 1
	nodes[id] = node
	return id


func remove(id: int) -> void:
	BearingNative.drop_target(roster, id)
	BearingNative.drop_camera(roster, id)
	BearingNative.drop_zone(roster, id)
	framed.erase(nodes[id])
	nodes.erase(id)
