extends Control
# Why each target on screen would win or lose a pick, and the latest events.

const MOST_EVENTS := 6
const MOST_LABELS := 40
const LINE := 18

var _controller: BearingController
var _reasons: Dictionary[BearingTarget, BearingCandidate] = {}
var _events: Array[String] = []


func _init(controller: BearingController) -> void:
	_controller = controller
	mouse_filter = MOUSE_FILTER_IGNORE
	process_physics_priority = controller.process_physics_priority + 1
	controller.event.connect(_on_event)


func _physics_process(_delta: float) -> void:
	_reasons = _controller.explain_pick()


func _process(_delta: float) -> void:
	queue_redraw()


func _on_event(kind: String, reason: String) -> void:
	_events.append("%s: %s" % [kind.replace("_", " "), reason.replace("_", " ")])
	_events = _events.slice(-MOST_EVENTS)


func _draw() -> void:
	if not is_instance_valid(_controller):
		return
	var camera: Camera3D = get_parent().get_parent()
	var motion := _controller.motion
	var lines: Array[String] = [
		"%.1f m/s, facing %d°, stick up is %d°" % [motion.velocity.length(), motion.facing, motion.control_yaw],
		"camera: %s" % (_controller.active_camera.name if _controller.active_camera else &"follow"),
	]
	_write(Vector2(12, 24), lines + _events, Color.WHITE)
	var labels := 0
	for key: Variant in _reasons:
		if not is_instance_valid(key) or labels == MOST_LABELS:
			continue
		var target: BearingTarget = key
		if not target.is_inside_tree() or not camera.is_position_in_frustum(target.global_position):
			continue
		labels += 1
		var why := _reasons[target]
		var at := camera.unproject_position(target.global_position)
		var colour := Color.LAWN_GREEN if why.verdict == BearingController.Verdict.PICKED else Color.LIGHT_SALMON
		draw_circle(at, 4, colour)
		var figures := "%d°, %.1f m, score %.0f" % [why.angle, why.distance, why.score]
		var verdict: String = str(BearingController.Verdict.find_key(why.verdict)).capitalize()
		_write(at + Vector2(14, -4), [verdict, figures], colour)


func _write(at: Vector2, lines: Array[String], colour: Color) -> void:
	var font := get_theme_default_font()
	for line: String in lines:
		draw_string_outline(font, at, line, HORIZONTAL_ALIGNMENT_LEFT, -1, 14, 5, Color.BLACK)
		draw_string(font, at, line, HORIZONTAL_ALIGNMENT_LEFT, -1, 14, colour)
		at.y += LINE
