class_name Sentinel
extends CharacterBody3D
## Paces round its post, watching the hero, until it has been hit three times.

signal broken

## The hero's figure serves, with these colours for its materials.
const COLORS: Dictionary[String, Color] = {
	Armour = Color("4a5068"), Tunic = Color("23263a"), Cloak = Color("8f4fd9"),
	Leather = Color("30283a"), Trim = Color("d9d2c4"), Glow = Color("ffc933"),
}

@export var patrol := 1.5

var _health := 3
var _time := 0.0
var _knock := Vector3.ZERO

@onready var _post := global_position
@onready var _character: BearingCharacter = $BearingCharacter
@onready var _hero: Node3D = get_tree().get_first_node_in_group(&"heroes")


func _ready() -> void:
	for mesh: MeshInstance3D in $Figure.find_children("", "MeshInstance3D"):
		var material: StandardMaterial3D = mesh.get_active_material(0).duplicate()
		material.albedo_color = COLORS.get(material.resource_name, material.albedo_color)
		material.emission = material.albedo_color
		mesh.material_override = material


func _physics_process(delta: float) -> void:
	_time += delta
	_knock = _knock.move_toward(Vector3.ZERO, 20 * delta)
	var wanted := _post + Vector3(sin(_time * 0.5), 0, sin(_time * 0.35)) * patrol
	velocity = (wanted - global_position).limit_length(1.5) + _knock
	move_and_slide()
	var away := global_position - _hero.global_position
	rotation.y = lerp_angle(rotation.y, atan2(away.x, away.z), 6 * delta)


func is_touched_at(point: Vector3) -> bool:
	return _health > 0 and point.distance_to(global_position + Vector3.UP * 1.1) < 1.2


func hit(way: Vector3) -> void:
	_health -= 1
	_knock = way.slide(Vector3.UP) * 6
	($Sparks as CPUParticles3D).restart()
	_character.play("Hit", BearingCharacter.Play.UPPER_BODY)
	if _health == 0:
		($BearingTarget as BearingTarget).enabled = false
		broken.emit()
		get_tree().create_timer(0.25).timeout.connect(($Figure as Node3D).hide)
		get_tree().create_timer(0.6).timeout.connect(queue_free)
