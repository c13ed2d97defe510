@tool
extends EditorPlugin

const Gizmos := preload("gizmos.gd")
const SettingsFiles := preload("settings_files.gd")

var _gizmos := Gizmos.new()
var _files := SettingsFiles.new()


func _enter_tree() -> void:
	add_node_3d_gizmo_plugin(_gizmos)
	add_inspector_plugin(_files)


func _exit_tree() -> void:
	remove_inspector_plugin(_files)
	remove_node_3d_gizmo_plugin(_gizmos)
