@tool
extends RefCounted
# Fades the meshes under a node, conceals them, or outlines them through whatever is in front.

const OUTLINE := preload("outline.gdshader")
const WHOLE := -1
# Of a mesh's alpha, so that the player still sees one that has faded in full.
const MOST_FADED := 0.75

var _outline: ShaderMaterial
var _meshes: Array[GeometryInstance3D] = []
var _swaps: Array[Swap] = []
var _outlined: Array[GeometryInstance3D] = []
# What puts each concealed mesh back.
var _reveals: Array[Callable] = []


# A see-through copy of a material, in its place on one surface or on the whole mesh.
class Swap:
	var mesh: GeometryInstance3D
	var surface := WHOLE
	var own: Material
	var copy: BaseMaterial3D
	var alpha := 1.0

	# A shader of the game's own cannot be made see-through, so a plain material stands in for it.
	func _init(on: GeometryInstance3D, index: int, shown: Material) -> void:
		mesh = on
		surface = index
		own = _read()
		copy = shown.duplicate() if shown is BaseMaterial3D else StandardMaterial3D.new()
		copy.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		copy.depth_draw_mode = BaseMaterial3D.DEPTH_DRAW_ALWAYS
		alpha = copy.albedo_color.a
		_write(copy)

	func undo() -> void:
		if is_instance_valid(mesh) and _read() == copy:
			_write(own)

	func _read() -> Material:
		if surface == WHOLE:
			return mesh.material_override
		var instance := mesh as MeshInstance3D
		var is_there := surface < instance.get_surface_override_material_count()
		return instance.get_surface_override_material(surface) if is_there else null

	func _write(material: Material) -> void:
		if surface == WHOLE:
			mesh.material_override = material
		else:
			(mesh as MeshInstance3D).set_surface_override_material(surface, material)


# An amount of 0 puts everything back, and needs no node.
func fade(node: Node, amount: float) -> void:
	if amount > 0 and _meshes.is_empty():
		_meshes = _meshes_of(node)
		# The other renderers ignore GeometryInstance3D.transparency.
		if RenderingServer.get_current_rendering_method() != "forward_plus":
			for mesh: GeometryInstance3D in _meshes:
				_swap_materials(mesh)
	for index: int in _meshes.size():
		if is_instance_valid(_meshes[index]):
			_meshes[index].transparency = amount * MOST_FADED
	for swap: Swap in _swaps:
		swap.copy.albedo_color.a = swap.alpha * (1 - amount * MOST_FADED)
		if amount == 0:
			swap.undo()
	if amount == 0:
		_meshes.clear()
		_swaps.clear()


# Each keeps its shadow. What hangs under the camera, such as a pair of hands, or stands apart from the
# body as a top-level node, is still drawn.
func conceal(node: Node, concealed: bool, camera: Camera3D) -> void:
	for reveal: Callable in _reveals:
		if reveal.is_valid():
			reveal.call()
	_reveals.clear()
	if not concealed:
		return
	for mesh: GeometryInstance3D in _meshes_of(node):
		if mesh.top_level or camera and camera.is_ancestor_of(mesh):
			continue
		if mesh.cast_shadow == GeometryInstance3D.SHADOW_CASTING_SETTING_OFF:
			_reveals.append(mesh.set_layer_mask.bind(mesh.layers))
			mesh.layers = 0
		else:
			_reveals.append(mesh.set_cast_shadows_setting.bind(mesh.cast_shadow))
			mesh.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY


# A mesh that has an overlay of the game's keeps it.
func outline(node: Node, shown: bool) -> void:
	for index: int in _outlined.size():
		if is_instance_valid(_outlined[index]) and _outlined[index].material_overlay == _outline:
			_outlined[index].material_overlay = null
	_outlined.clear()
	if not shown:
		return
	if not _outline:
		_outline = ShaderMaterial.new()
		_outline.shader = OUTLINE
	for mesh: GeometryInstance3D in _meshes_of(node):
		if not mesh.material_overlay and (mesh is MeshInstance3D or mesh.is_class("CSGShape3D")):
			mesh.material_overlay = _outline
			_outlined.append(mesh)


func _swap_materials(mesh: GeometryInstance3D) -> void:
	var instance := mesh as MeshInstance3D
	if instance and not mesh.material_override:
		for surface: int in instance.get_surface_override_material_count():
			_swaps.append(Swap.new(mesh, surface, instance.get_active_material(surface)))
	elif instance or mesh.is_class("CSGShape3D"):
		var shown: Material = mesh.material_override if mesh.material_override else mesh.get(&"material")
		_swaps.append(Swap.new(mesh, WHOLE, shown))


static func _meshes_of(node: Node) -> Array[GeometryInstance3D]:
	var meshes: Array[GeometryInstance3D] = []
	meshes.assign(node.find_children("*", "GeometryInstance3D", true, false))
	if node is GeometryInstance3D:
		meshes.append(node)
	return meshes
