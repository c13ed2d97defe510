extends "case.gd"
# The processor's time for a whole frame, with a player running round in the open.

const Clock := preload("clock.gd")
const PlainPlayer := preload("plain_player.gd")
const FRAMES := 1500


# In microseconds.
func measure(kind: String) -> float:
	await begin()
	if kind == "empty" or kind == "spring arm":
		body.free()
		camera.free()
	if kind == "spring arm":
		body = PlainPlayer.new()
		body.position.y = 1
		add_shape(body, CapsuleShape3D.new())
		add_child(body)
	if kind.ends_with("soft lock"):
		use_preset("melee")
	for index: int in 1000 if "targets" in kind else 0:
		var target := BearingTarget.new()
		target.position = Vector3(40 + index * 0.05, 1, 0).rotated(Vector3.UP, index)
		add_child(target)
	hold("move_forward")
	hold("look_right", 0.5)
	await wait(1)
	var start := Clock.processor_time()
	for frame: int in FRAMES:
		await get_tree().physics_frame
	return (Clock.processor_time() - start) / FRAMES
