@tool
extends EditorExportPlugin
# Says why an export is about to fail for want of a library. Godot would speak only of a file that it
# could not copy, and for a phone not even of that.


func _get_name() -> String:
	return "Bearing"


func _export_file(path: String, _type: String, features: PackedStringArray) -> void:
	if path.get_file() != "bearing.gdextension":
		return
	var libraries := ConfigFile.new()
	libraries.load(path)
	var chosen := ""
	var most := 0
	for key: String in libraries.get_section_keys("libraries"):
		var tags := Array(key.split("."))
		if tags.size() > most and tags.all(func(tag: String) -> bool: return tag in features):
			most = tags.size()
			chosen = libraries.get_value("libraries", key)
	if not chosen.begins_with("bin/"):
		get_export_platform().add_message(
			EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Cannot export", "%s. See %s." % [chosen, path]
		)
