@tool
extends EditorPlugin
# Takes the manual's picture of the editor.


func _ready() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning() or not EditorInterface.get_edited_scene_root():
		await get_tree().process_frame
	await _draw_frames(5)
	var scene := EditorInterface.get_edited_scene_root()
	var hero := scene.get_node(^"Hero")
	scene.set_editable_instance(hero, true)
	var controller := hero.get_node(^"BearingController")
	EditorInterface.set_main_screen_editor("3D")
	EditorInterface.get_selection().add_node(controller)
	EditorInterface.edit_node(controller)
	await _draw_frames(3)
	for property: EditorProperty in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		if property.get_edited_property() == &"settings":
			for picker: EditorResourcePicker in property.find_children("*", "EditorResourcePicker", true, false):
				picker.resource_selected.emit(picker.edited_resource, false)
	await _draw_frames(2)
	for section: Node in EditorInterface.get_inspector().find_children("*", "EditorInspectorSection", true, false):
		if section.get(&"tooltip_text") == "Move":
			section.call(&"unfold")
	EditorInterface.get_editor_viewport_3d().get_camera_3d().look_at_from_position(Vector3(17, 15, 21), Vector3(9, -1, -1))
	await _draw_frames(3)
	get_viewport().get_texture().get_image().save_png("res://godot-editor.png")
	get_tree().quit()


func _draw_frames(count: int) -> void:
	for frame: int in count:
		EditorInterface.get_base_control().queue_redraw()
		await RenderingServer.frame_post_draw
