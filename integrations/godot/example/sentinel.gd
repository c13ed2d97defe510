class_name Sentinel
extends CharacterBody3D
## Walks up to a hero who comes near its post, and circles them, until it has been hit three times.

signal broken

## The hero's figure serves, with these colours for its materials.
const COLORS: Dictionary[String, Color] = {
	Armour = Color("4a5068"), Tunic = Color("23263a"), Cloak = Color("8f4fd9"),
	Leather = Color("30283a"), Trim = Color("d9d2c4"), Glow = Color("ffc933"),
}

## In metres: it comes for a hero who is this near its post, and circles from this far.
const WATCHES_WITHIN := 7.5
const CIRCLES_AT := 3.5

var _health := 3

@onready var _post := global_position
@onready var _controller: BearingController = $BearingController
@onready var _agent: NavigationAgent3D = $NavigationAgent3D
@onready var _character: BearingCharacter = $BearingCharacter
@onready var _hero: BearingTarget = get_tree().get_first_node_in_group(&"heroes").get_node(^"BearingTarget")


func _ready() -> void:
	for mesh: MeshInstance3D in $Figure.find_children("", "MeshInstance3D"):
		var material: StandardMaterial3D = mesh.get_active_material(0).duplicate()
		material.albedo_color = COLORS.get(material.resource_name, material.albedo_color)
		material.emission = material.albedo_color
		mesh.material_override = material


func _physics_process(_delta: float) -> void:
	var hero := _hero.get_enemy().global_position
	var is_alert := hero.distance_to(_post) < WATCHES_WITHIN
	# Once it circles, it goes on from a little farther, or it would dither.
	var circles := is_alert and hero.distance_to(global_position) < CIRCLES_AT + (1 if _controller.target else 0)
	if circles != (_controller.target != null):
		_controller.lock_to(_hero if circles else null)
	if _controller.target:
		_controller.input.move = Vector2.RIGHT * 0.7
	else:
		_walk_to(hero if is_alert else _post)


func _walk_to(goal: Vector3) -> void:
	if goal.distance_to(_agent.target_position) > 0.5:
		_agent.target_position = goal
	var next := _agent.get_next_path_position()
	if not _agent.is_navigation_finished():
		_controller.input.go = (next - global_position).slide(Vector3.UP).normalized()


func is_touched_at(point: Vector3) -> bool:
	return _health > 0 and point.distance_to(global_position + Vector3.UP * 1.1) < 1.2


func hit(way: Vector3) -> void:
	_health -= 1
	_controller.add_impulse(way.slide(Vector3.UP) * 6)
	($Sparks as CPUParticles3D).restart()
	_character.play("Hit", BearingCharacter.Play.UPPER_BODY)
	if _health == 0:
		($BearingTarget as BearingTarget).enabled = false
		broken.emit()
		get_tree().create_timer(0.25).timeout.connect(($Figure as Node3D).hide)
		get_tree().create_timer(0.6).timeout.connect(queue_free)
