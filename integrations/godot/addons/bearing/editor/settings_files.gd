@tool
extends EditorInspectorPlugin
# The buttons above a BearingSettings that read and write a TOML file.


func _can_handle(object: Object) -> bool:
	return object is BearingSettings


func _parse_begin(object: Object) -> void:
	var row := HBoxContainer.new()
	for saves: bool in [false, true]:
		var button := Button.new()
		button.text = "Save TOML…" if saves else "Load TOML…"
		button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		button.pressed.connect(_ask.bind(object, saves))
		row.add_child(button)
	add_custom_control(row)


func _ask(settings: BearingSettings, saves: bool) -> void:
	var dialog := EditorFileDialog.new()
	dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE if saves else EditorFileDialog.FILE_MODE_OPEN_FILE
	dialog.add_filter("*.toml", "Bearing settings")
	dialog.file_selected.connect((save_file if saves else load_file).bind(settings))
	dialog.file_selected.connect(dialog.queue_free.unbind(1))
	dialog.canceled.connect(dialog.queue_free)
	EditorInterface.get_base_control().add_child(dialog)
	dialog.popup_file_dialog()


func save_file(path: String, settings: BearingSettings) -> void:
	_tell(settings.save_toml(path))


func load_file(path: String, settings: BearingSettings) -> void:
	var before := settings.changes.duplicate()
	if _tell(settings.load_toml(path)):
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Load Bearing settings")
	history.add_do_property(settings, &"changes", settings.changes.duplicate())
	history.add_undo_property(settings, &"changes", before)
	history.commit_action()


func _tell(problem: String) -> bool:
	if problem:
		push_error(problem)
	return problem != ""
