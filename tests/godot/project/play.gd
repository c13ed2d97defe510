extends SceneTree
# Plays each test_ method in cases/, in a level of its own. An argument after -- picks by name.

const Case := preload("case.gd")


class Log extends Logger:
	var errors: Array[String] = []

	func _log_error(_function: String, _file: String, _line: int, code: String, rationale: String,
			_notify: bool, _type: int, _traces: Array[ScriptBacktrace]) -> void:
		# This one says only that the machine is busy.
		if "Jolt Physics job system" not in code:
			errors.append(code + rationale)


func _initialize() -> void:
	var heard := Log.new()
	OS.add_logger(heard)
	var only := "".join(OS.get_cmdline_user_args())
	var failures: Array[String] = []
	var played := 0
	await process_frame
	for file: String in ResourceLoader.list_directory("res://cases"):
		var script: GDScript = load("res://cases/" + file)
		if not script.can_instantiate():
			failures.append(file + " does not compile")
		for method: Dictionary in script.get_script_method_list():
			var test: String = method.name
			if not test.begins_with("test_") or only and only not in file + test:
				continue
			var case: Case = script.new()
			case.name = "Level"
			heard.errors.clear()
			root.add_child(case)
			current_scene = case
			await case.call(test)
			case.check_errors(heard.errors)
			for problem: String in case.problems:
				failures.append("%s: %s" % [test, problem])
			played += 1
			heard.errors.clear()
			case.tidy()
			await physics_frame
			await process_frame
			if heard.errors:
				failures.append("%s: freeing the level gave %s" % [test, heard.errors])
	for failure: String in failures:
		print("FAILED ", failure)
	print("%d played, %d failures" % [played, failures.size()])
	OS.remove_logger(heard)
	quit(1 if failures or played == 0 else 0)
