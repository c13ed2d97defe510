extends SceneTree
# Takes the manual's picture of the example.


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	change_scene_to_file("res://courtyard.tscn")
	await create_timer(0.3).timeout
	var controller: BearingController = current_scene.get_node(^"Hero/BearingController")
	controller.debug_overlay = true
	Input.action_press(&"bearing_lock_on")
	Input.action_press(&"bearing_move_forward")
	await create_timer(0.5).timeout
	Input.action_release(&"bearing_move_forward")
	Input.action_press(&"bearing_move_right")
	await create_timer(0.95).timeout
	RenderingServer.render_loop_enabled = true
	for frame: int in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://godot-game.png")
	quit()
