@tool
extends RefCounted
# What a controller draws over the picture. It hangs under the camera, to be in that one's viewport.

const Overlay := preload("overlay.gd")
const Reticle := preload("reticle.gd")

var _layer: CanvasLayer
var _reticle: Reticle
var _overlay: Overlay


func show_on(camera: Camera3D, controller: BearingController) -> void:
	if is_instance_valid(_layer) and _layer.get_parent() != camera:
		clear()
	if not camera:
		return
	if not is_instance_valid(_layer):
		_layer = CanvasLayer.new()
		_layer.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		_reticle = Reticle.new(controller)
		_overlay = Overlay.new(controller)
		_layer.add_child(_reticle)
		_layer.add_child(_overlay)
		camera.add_child(_layer, false, Node.INTERNAL_MODE_BACK)
	_overlay.visible = controller.debug_overlay
	_overlay.process_mode = Node.PROCESS_MODE_INHERIT if _overlay.visible else Node.PROCESS_MODE_DISABLED


# It goes back to sleep when it has nothing to draw.
func wake_reticle() -> void:
	if is_instance_valid(_layer):
		_reticle.set_process(true)


func clear() -> void:
	if is_instance_valid(_layer):
		_layer.process_mode = Node.PROCESS_MODE_DISABLED
		_layer.hide()
		_layer.queue_free()
	_layer = null
