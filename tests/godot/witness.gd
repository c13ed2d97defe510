extends Node
# An autoload for the exported example. It prints, after "Seen:", what must be the same on every
# platform: how settings files are read and written, and the saved state through the whole tour.
# With --by-hand it leaves the playing to real input, and says what came of that.

const STEPS_TO_A_LINE := 60

var _controller: BearingController
var _states := PackedByteArray()
var _steps := 0


func _ready() -> void:
	if "--by-hand" in OS.get_cmdline_user_args():
		await _watch_the_player()
		return
	_try_files()
	add_child(preload("tour.gd").new())
	await _find_the_hero()
	_controller.stepped.connect(_note_step)


func _exit_tree() -> void:
	_print_states()
	print("The witness has left")


func _find_the_hero() -> void:
	await get_tree().process_frame
	_controller = get_tree().current_scene.get_node(^"Hero/BearingController")


func _note_step(_delta: float) -> void:
	_states.append_array(var_to_bytes(_controller.save_state()))
	_steps += 1
	if _steps % STEPS_TO_A_LINE == 0:
		_print_states()


func _print_states() -> void:
	print("Seen: states to step ", _steps, " ", _states.hex_encode().sha256_text())
	_states.clear()


# The reader throws and catches C++ exceptions, which takes support from each platform.
func _try_files() -> void:
	var path := "user://witness.toml"
	var settings := BearingSettings.new()
	for text: String in ["[move]\nspeed = 7.25", "[move]\nsped = 1", "[move"]:
		var file := FileAccess.open(path, FileAccess.WRITE)
		file.store_string(text)
		file.close()
		var problem := settings.load_toml(path)
		print("Seen: read ", problem.c_escape())
		_expect(problem.is_empty() == text.ends_with("7.25"), "only the good file to be taken")
	_expect(settings.save_toml(path).is_empty(), "a file to be saved")
	_expect(not settings.save_toml("user://no/such/folder.toml").is_empty(), "a bad path to be refused")
	var again := BearingSettings.new()
	_expect(again.load_toml(path).is_empty() and again.move_speed == 7.25, "the speed to be read back")
	print("Seen: wrote ", FileAccess.get_sha256(path))
	DirAccess.remove_absolute(path)


func _watch_the_player() -> void:
	await _find_the_hero()
	var body: Node3D = _controller.get_parent()
	var start := body.global_position
	print("Waiting for a click")
	while Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
		await get_tree().physics_frame
	print("The pointer is captured")
	while (body.global_position - start).slide(Vector3.UP).length() < 1:
		await get_tree().physics_frame
	print("The hero has walked")


func _expect(holds: bool, what: String) -> void:
	if not holds:
		push_error("Expected " + what)
