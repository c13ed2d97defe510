@tool
extends EditorPlugin

const ExportCheck := preload("export_check.gd")
const Gizmos := preload("gizmos.gd")
const SettingsFiles := preload("settings_files.gd")

var _export_check := ExportCheck.new()
var _gizmos := Gizmos.new()
var _files := SettingsFiles.new()


func _enter_tree() -> void:
	add_node_3d_gizmo_plugin(_gizmos)
	add_inspector_plugin(_files)
	add_export_plugin(_export_check)


func _exit_tree() -> void:
	remove_export_plugin(_export_check)
	remove_inspector_plugin(_files)
	remove_node_3d_gizmo_plugin(_gizmos)
