extends Control
# A mark on the locked target, and a crosshair while aiming.

const SHADOW := Color(0, 0, 0, 0.5)
const GOLD := Color(1, 0.82, 0.35)

var _controller: BearingController


func _init(controller: BearingController) -> void:
	_controller = controller
	mouse_filter = MOUSE_FILTER_IGNORE


func _process(_delta: float) -> void:
	visible = _controller.show_reticle and (_controller.motion.target != 0 or _controller.motion.aiming > 0)
	set_process(visible)
	queue_redraw()


func _draw() -> void:
	if not is_instance_valid(_controller):
		return
	var camera: Camera3D = get_parent().get_parent()
	var screen := camera.get_viewport().get_visible_rect()
	var unit := screen.size.y / 720
	var aiming := _controller.motion.aiming
	if aiming > 0:
		draw_circle(screen.get_center(), 3.5 * unit, Color(SHADOW, aiming / 2), true, -1, true)
		draw_circle(screen.get_center(), 2 * unit, Color(Color.WHITE, aiming), true, -1, true)
	var target := _controller.target
	if not target:
		return
	var point := target.get_global_transform_interpolated().origin
	if not camera.is_position_behind(point):
		var at := camera.unproject_position(point)
		draw_circle(at, 11 * unit, SHADOW, false, 5 * unit, true)
		draw_circle(at, 11 * unit, GOLD, false, 2.5 * unit, true)
		draw_circle(at, 2.5 * unit, GOLD, true, -1, true)
