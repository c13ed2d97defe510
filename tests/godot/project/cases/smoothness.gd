extends "../judder.gd"


func test_physics_at_30_with_interpolation() -> void:
	near(await measure(30, true, 1), 0, 0.001, "the judder")


func test_physics_at_30_without() -> void:
	near(await measure(30, false, 1), 0, 0.001, "the judder")


func test_physics_at_60_with_interpolation() -> void:
	near(await measure(60, true, 1), 0, 0.001, "the judder")


func test_physics_at_60_without() -> void:
	near(await measure(60, false, 1), 0, 0.001, "the judder")


func test_a_body_that_is_not_smoothed_is_seen_to_judder() -> void:
	controller.smooth_body = false
	check(await measure(30, false, 1) > 0.05, "the measure sees it")
