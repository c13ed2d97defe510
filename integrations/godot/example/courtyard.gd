extends Node3D
## Keeps the score, works the ferry, and shows what the keeper says.

var _left := 0
var _time := 0.0

@onready var _score: Label = %Score
@onready var _ferry: AnimatableBody3D = $Ferry
@onready var _berth := _ferry.position


func _ready() -> void:
	for sentinel: Sentinel in get_tree().get_nodes_in_group(&"sentinels"):
		sentinel.broken.connect(_count.bind(-1))
		_count(1)
	($Hero/BearingController as BearingController).camera_changed.connect(_on_camera_changed)


func _physics_process(delta: float) -> void:
	_time += delta
	var out := Vector3.RIGHT * (4 - 4 * cos(_time * 0.6))
	_ferry.transform = Transform3D(Basis(Vector3.UP, _time * 0.3), _berth + out)


func _on_camera_changed(to: BearingCamera, _reason: String) -> void:
	(%Speech as Label).visible = to == $Keeper/Conversation


func _count(change: int) -> void:
	_left += change
	_score.text = "Sentinels left: %d" % _left if _left > 0 else "The courtyard is quiet."
