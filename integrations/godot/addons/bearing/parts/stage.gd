@tool
extends RefCounted
# One player's view of the world. Sweeps and overlaps are native, and the rare rays are cast here.

const Registry := preload("registry.gd")
# The mover asks about the body in two sizes, and about two small balls.
const CAPSULE_SIZES := 4
# The camera asks about its room, its near plane and a line of sight, and the last is for a change.
const SPHERE_SIZES := 4
const MOST_FRAMED := 16
const LAST_EXCEPTIONS := &"_bearing_exceptions"

var scene := BearingScene.new()
# Physics on its own thread cannot be asked anything while a frame is drawn, so this is open air then.
var between_steps := BearingScene.new()
var holds_cut := false

var _is_directed := true
var _registry: Registry
var _body: CharacterBody3D
var _space: PhysicsDirectSpaceState3D
var _spheres: Array[PhysicsShapeQueryParameters3D] = []
var _ray := PhysicsRayQueryParameters3D.new()
var _capsules: Array[PhysicsShapeQueryParameters3D] = []
var _exceptions: Array[PhysicsBody3D] = []
# The body itself, each of those, and then any that have let it through in this step.
var _passed: Array[RID] = []


func _init() -> void:
	for size: int in CAPSULE_SIZES:
		var query := PhysicsShapeQueryParameters3D.new()
		query.shape = CapsuleShape3D.new()
		_capsules.append(query)
		BearingNative.add_capsule(scene, query, query.shape)
	for each: BearingScene in [scene, between_steps]:
		for size: int in SPHERE_SIZES:
			var query := PhysicsShapeQueryParameters3D.new()
			query.shape = SphereShape3D.new()
			_spheres.append(query)
			BearingNative.add_sphere(each, query, query.shape)


func is_entered() -> bool:
	return _registry != null


func enter(body: CharacterBody3D) -> void:
	_body = body
	_registry = Registry.of(body)
	_pass_through([])
	_attach(scene)
	if not ProjectSettings.get_setting("physics/3d/run_on_separate_thread"):
		_space = body.get_world_3d().direct_space_state
		_attach(scene)
		_attach(between_steps)


func leave() -> void:
	_registry = null
	_space = null
	for each: BearingScene in [scene, between_steps]:
		BearingNative.attach(each, BearingRoster.new(), null, null, null)


# A character with no camera is offered no cameras and no zones.
func offer(is_directed: bool, fov_scale: float) -> void:
	_is_directed = is_directed
	for each: BearingScene in [scene, between_steps]:
		BearingNative.offer(each, is_directed, fov_scale)


func ignore(others: Array[CollisionObject3D]) -> void:
	var own: Array[RID] = [_body.get_rid()]
	for part: Variant in _body.find_children("*", "CollisionObject3D", true, false) + Array(others):
		if is_instance_valid(part):
			var solid: CollisionObject3D = part
			own.append(solid.get_rid())
	for query: PhysicsShapeQueryParameters3D in _spheres:
		query.exclude = own
	_ray.exclude = own


# The mover passes through the body's collision exceptions.
func mind_exceptions() -> void:
	# Godot reports an error if it is asked for a list that has a freed one.
	for index: int in _exceptions.size():
		if not is_instance_valid(_exceptions[index]):
			PhysicsServer3D.body_remove_collision_exception(_passed[0], _passed[index + 1])
	var now := _body.get_collision_exceptions()
	if now != _exceptions or _passed.size() > now.size() + 1:
		_pass_through(now)


# The mover has met a body that has exceptions. Returns whether it is now left out, for this step.
func leave_out(id: int) -> bool:
	var other := instance_from_id(id) as PhysicsBody3D
	if other.get_rid() in _passed or not _is_let_through(other):
		return false
	_passed.append(other.get_rid())
	_exclude_passed()
	return true


# The water that a ball of this radius at the feet has its middle in.
func describe_water(input: BearingInput, radius: float) -> void:
	if _registry.waters.is_empty():
		return
	var up := scene.up
	var point := scene.position + up * radius
	var level := -INF
	for water: BearingWater in _registry.waters:
		if water.has_point(point):
			level = maxf(level, water.get_level(up))
	if level > -INF:
		input.water_level = level


# Names the game's own choice, and then the nearest of those that are within their frame range.
func describe_group(input: BearingInput, chosen: Array[BearingTarget]) -> void:
	if chosen.is_empty() and _registry.framed.is_empty():
		return
	var here := _body.global_position
	var near := _registry.framed.filter(func(each: BearingTarget) -> bool:
		return each.global_position.distance_to(here) <= each.frame_range and each.get_enemy() != _body)
	near.sort_custom(func(one: Node3D, other: Node3D) -> bool:
		return one.global_position.distance_to(here) < other.global_position.distance_to(here))
	var ids: Array[int] = []
	for each: Variant in Array(chosen) + Array(near):
		var target: BearingTarget = each if is_instance_valid(each) else null
		if target and target.id not in ids:
			ids.append(target.id)
	for index: int in mini(ids.size(), MOST_FRAMED):
		input.set_frame(index, ids[index])


# Until the settings or a zone change. Returns what is wrong with each.
func leave_out_zones_at_odds(values: BearingValues) -> PackedStringArray:
	var problems := PackedStringArray()
	restore_zones()
	if not _registry.zone_changed.is_connected(restore_zones):
		_registry.zone_changed.connect(restore_zones, CONNECT_ONE_SHOT)
	for node: Node3D in _registry.nodes.values():
		var zone := node as BearingZone
		var clash := zone._clash_with(values) if zone and zone.enabled else ""
		if clash:
			BearingNative.leave_out_zone(scene, zone.id)
			problems.append("In the zone %s, %s. The zone is left out." % [zone.get_path(), clash])
	return problems


func restore_zones() -> void:
	BearingNative.restore_zones(scene)


func explain_pick(core: BearingCore) -> Dictionary[BearingTarget, BearingCandidate]:
	var reasons: Dictionary[BearingTarget, BearingCandidate] = {}
	BearingNative.preview(core, scene, true)
	var candidate := BearingCandidate.new()
	var index := 0
	while BearingNative.candidate(scene, index, candidate):
		var found := find(candidate.id) as BearingTarget
		if found:
			reasons[found] = candidate
			candidate = BearingCandidate.new()
		index += 1
	return reasons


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


# Godot reports an error each time that it lists a freed exception, and only the game can remove one.
# So a list that has one is not read again.
func _is_let_through(other: PhysicsBody3D) -> bool:
	var theirs: Array = other.get_meta(LAST_EXCEPTIONS) if other.has_meta(LAST_EXCEPTIONS) else other.get_collision_exceptions()
	if not theirs.all(is_instance_valid):
		other.set_meta(LAST_EXCEPTIONS, theirs)
	return _body in theirs


func _pass_through(others: Array[PhysicsBody3D]) -> void:
	_exceptions = others
	_passed = [_body.get_rid()]
	for other: PhysicsBody3D in others:
		_passed.append(other.get_rid() if other else RID())
	_exclude_passed()


func _exclude_passed() -> void:
	for query: PhysicsShapeQueryParameters3D in _capsules:
		query.exclude = _passed


func _can_show(id: int) -> bool:
	var camera := find(id) as BearingCamera
	return camera != null and camera.enabled and _is_directed


func _attach(which: BearingScene) -> void:
	BearingNative.attach(which, _registry.roster, _body, _space, self)
