extends Node3D
## Keeps the score, works the ferry, and shows what the keeper says.

var _left := 0
var _time := 0.0

@onready var _score: Label = %Score
@onready var _ferry: AnimatableBody3D = $Ferry
@onready var _berth := _ferry.position


func _ready() -> void:
	var controller: BearingController = $Hero/BearingController
	($Hud/Options as Options).open_for(controller.settings, controller.controls)
	controller.camera_changed.connect(_on_camera_changed)
	# The level's shapes are made at the end of this frame. A game would bake in the editor.
	_bake_paths.call_deferred()
	for sentinel: Sentinel in get_tree().get_nodes_in_group(&"sentinels"):
		sentinel.broken.connect(_count.bind(-1))
		_count(1)


func _physics_process(delta: float) -> void:
	_time += delta
	var out := Vector3.RIGHT * (4 - 4 * cos(_time * 0.6))
	_ferry.transform = Transform3D(Basis(Vector3.UP, _time * 0.3), _berth + out)


func _bake_paths() -> void:
	var ground: NavigationRegion3D = $Ground
	var source := NavigationMeshSourceGeometryData3D.new()
	for shape: CSGShape3D in ground.find_children("*", "CSGShape3D"):
		if shape.is_root_shape() and shape.use_collision:
			source.add_faces(shape.bake_collision_shape().get_faces(), shape.global_transform)
	var mesh := NavigationMesh.new()
	NavigationServer3D.bake_from_source_geometry_data(mesh, source)
	ground.navigation_mesh = mesh


func _on_camera_changed(to: BearingCamera, _reason: String) -> void:
	(%Speech as Label).visible = to == $Keeper/Conversation


func _count(change: int) -> void:
	_left += change
	_score.text = "Sentinels left: %d" % _left if _left > 0 else "The courtyard is quiet."
