@tool
extends RefCounted
# One player's view of the world. The camera's sweeps are native, and the rare rays are cast here.

const Registry := preload("registry.gd")

var scene := BearingScene.new()
# Physics on its own thread cannot be asked anything while a frame is drawn, so this is open air then.
var between_steps := BearingScene.new()
var holds_cut := false

var _registry: Registry
var _body: CharacterBody3D
var _space: PhysicsDirectSpaceState3D
var _sphere := SphereShape3D.new()
var _sweep := PhysicsShapeQueryParameters3D.new()
var _ray := PhysicsRayQueryParameters3D.new()


func is_entered() -> bool:
	return _registry != null


func enter(body: CharacterBody3D) -> void:
	_body = body
	_registry = Registry.of(body)
	_sweep.shape = _sphere
	_attach(scene)
	if not ProjectSettings.get_setting("physics/3d/run_on_separate_thread"):
		_space = body.get_world_3d().direct_space_state
		_attach(scene)
		_attach(between_steps)


func leave() -> void:
	_registry = null
	_space = null
	for each: BearingScene in [scene, between_steps]:
		BearingNative.attach(each, BearingRoster.new(), null, null, null, null, null)


func ignore(others: Array[CollisionObject3D]) -> void:
	var own: Array[RID] = [_body.get_rid()]
	for part: Variant in _body.find_children("*", "CollisionObject3D", true, false) + Array(others):
		if is_instance_valid(part):
			var solid: CollisionObject3D = part
			own.append(solid.get_rid())
	_sweep.exclude = own
	_ray.exclude = own


func find(id: int) -> Node3D:
	return _registry.nodes.get(id) if _registry and id else null


# Called in each step, before the core is.
func before_step() -> void:
	if not _space:
		_space = _body.get_world_3d().direct_space_state
		_attach(scene)
	if holds_cut and scene.cut_to != 0 and not _can_show(scene.cut_to):
		release_cut()


func release_cut() -> void:
	scene.cut_to = 0xFFFFFFFF
	holds_cut = false


# A hit on the target's own enemy is the end of the way: its shapes, CSG ones included, never hide it.
func cast_ray(from: Vector3, to: Vector3, layers: int, target: int) -> float:
	if not _space or from == to:
		return 1.0
	_ray.from = from
	_ray.to = to
	_ray.collision_mask = layers
	var hit := _space.intersect_ray(_ray)
	if not hit:
		return 1.0
	var marker := find(target) as BearingTarget
	if marker and hit.collider is Node:
		var met: Node = hit.collider
		if marker.is_part_of_enemy(met):
			return 1.0
	var point: Vector3 = hit.position
	return from.distance_to(point) / from.distance_to(to)


func _can_show(id: int) -> bool:
	var camera := find(id) as BearingCamera
	return camera != null and camera.enabled


func _attach(which: BearingScene) -> void:
	BearingNative.attach(which, _registry.roster, _body, _space, _sweep, _sphere, self)
