extends SceneTree
# Compiles every script in the project with Godot's warnings as errors.

# `:=` is a type, and most of Godot's own results are not worth a variable.
const ALLOWED: Array[String] = ["inferred_declaration", "return_value_discarded"]
const GROUP := "debug/gdscript/warnings/"


func _initialize() -> void:
	if "--configure" in OS.get_cmdline_user_args():
		for property: Dictionary in ProjectSettings.get_property_list():
			var key: String = property.name
			if key.begins_with(GROUP) and property.type == TYPE_INT and key.get_file() not in ALLOWED:
				ProjectSettings.set_setting(key, 2)
		ProjectSettings.set_setting(GROUP + "exclude_addons", false)
		ProjectSettings.set_setting(GROUP + "directory_rules", {"res://addons": 1})
		quit(ProjectSettings.save())
	else:
		quit(0 if _compiles("res://") else 1)


func _compiles(folder: String) -> bool:
	var good := true
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			good = _compiles(folder + entry) and good
		elif entry.ends_with(".gd"):
			var script: GDScript = load(folder + entry)
			good = script != null and script.get_instance_base_type() != &"" and good
	return good
