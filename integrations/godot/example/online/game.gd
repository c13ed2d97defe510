extends Node3D
## Prediction and correction. A client plays its own character at once and sends its inputs. The
## server plays them too, and sends back the state. Where the two differ, the client takes the
## server's, and plays the inputs since then again.

signal corrected

const Link := preload("link.gd")
const RUNNER := preload("runner.tscn")
## Each packet repeats so many inputs, so that a lost one costs nothing.
const REPEATED := 10
const STEPS_A_SNAPSHOT := 3
## In metres. A prediction that is nearer than this stands.
const TOLERANCE := 0.001

## Every character, by its peer's id.
var runners: Dictionary[int, BearingController] = {}

var _step := 0
# A client's: what it played in each step that the server has yet to confirm, and where that ended.
var _inputs: Dictionary[int, PackedFloat32Array] = {}
var _places: Dictionary[int, Vector3] = {}
var _newest_snapshot := 0
# A client's: the way that each other character was last going.
var _ways: Dictionary[int, Vector3] = {}
# The server's: the last step that it has played for each client.
var _played: Dictionary[int, int] = {}

@onready var link: Link = $Link


func _ready() -> void:
	link.received.connect(_on_received)
	link.opened.connect(func() -> void: _add(multiplayer.get_unique_id()))
	multiplayer.peer_disconnected.connect(_remove)


func _physics_process(delta: float) -> void:
	var own: BearingController = runners.get(multiplayer.get_unique_id()) if runners else null
	if not own:
		return
	_step += 1
	own.read_devices(delta)
	var input := own.player_input
	own.step(delta)
	if multiplayer.is_server():
		if _step % STEPS_A_SNAPSHOT == 0:
			_send_snapshots()
		return
	_inputs[_step] = input
	_places[_step] = own.get_parent_node_3d().position
	link.send(1, [_step, _inputs.values().slice(-REPEATED)])
	for id: int in _ways:
		runners[id].input.go = _ways[id]
		runners[id].step(delta)


func _on_received(from: int, message: Array) -> void:
	if multiplayer.is_server():
		if message.size() == 2 and message[0] is int and message[1] is Array:
			_play_inputs.callv([from] + message)
	elif from == 1:
		_take_snapshot.callv(message)


# A real server would also limit how many steps a client may play in a second.
func _play_inputs(id: int, last: int, inputs: Array) -> void:
	if not runners.has(id):
		_add(id)
	for index: int in mini(inputs.size(), REPEATED):
		var step := last - inputs.size() + 1 + index
		if step > _played.get(id, 0) and inputs[index] is PackedFloat32Array:
			_played[id] = step
			runners[id].player_input = inputs[index]
			runners[id].step(get_physics_process_delta_time())


func _send_snapshots() -> void:
	for id: int in runners:
		var runner := runners[id]
		var body: CharacterBody3D = runner.get_parent()
		link.send(0, [_step, id, _played.get(id, 0), runner.saved_state, body.position, runner.motion.velocity])


func _take_snapshot(sent_at: int, id: int, step: int, state: Dictionary, place: Vector3, velocity: Vector3) -> void:
	if sent_at < _newest_snapshot or id not in multiplayer.get_peers() and not runners.has(id):
		return
	_newest_snapshot = sent_at
	if not runners.has(id):
		_add(id)
	var runner := runners[id]
	if id != multiplayer.get_unique_id():
		_replay(runner, state, [])
		_ways[id] = velocity / runner.settings.move_speed
	elif _places.has(step):
		var was_wrong := _places[step].distance_to(place) > TOLERANCE
		for old: int in _inputs.keys():
			if old <= step:
				_inputs.erase(old)
				_places.erase(old)
		if was_wrong:
			_replay(runner, state, _inputs.keys())
			corrected.emit()


func _replay(runner: BearingController, state: Dictionary, steps: Array) -> void:
	runner.replaying = true
	runner.saved_state = state
	for step: int in steps:
		runner.player_input = _inputs[step]
		runner.step(get_physics_process_delta_time())
		_places[step] = runner.get_parent_node_3d().position
	runner.replaying = false


# The stick goes by the view, so the server keeps each client's camera, though it does not show it.
func _add(id: int) -> void:
	var body: CharacterBody3D = RUNNER.instantiate()
	var runner: BearingController = body.get_node(^"BearingController")
	var is_own := id == multiplayer.get_unique_id()
	body.name = str(id)
	body.position.x = 0 if id == 1 else 2
	runner.read_input = is_own
	runner.fade_body = is_own
	runner.show_reticle = is_own
	if not is_own and not multiplayer.is_server():
		runner.camera.free()
		runner.camera = null
		runner.place_camera = false
	add_child(body)
	runner.set_physics_process(false)
	if is_own:
		runner.camera.make_current()
	runners[id] = runner


func _remove(id: int) -> void:
	if runners.has(id):
		runners[id].get_parent().queue_free()
	runners.erase(id)
	_ways.erase(id)
