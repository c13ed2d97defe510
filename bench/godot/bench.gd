extends SceneTree
# Prints the rows of one table: characters, cost, crowd, jolts, judder or uneven. bench/godot/run.sh runs them.

const Case := preload("case.gd")
const Characters := preload("characters.gd")
const Cost := preload("cost.gd")
const Crowd := preload("crowd.gd")
const Jolts := preload("jolts.gd")
const Judder := preload("judder.gd")
const KINDS: Array[String] = [
	"empty", "spring arm", "Bearing", "Bearing, 1,000 targets", "Bearing, 1,000 targets, soft lock"
]
const CROWDS: Array[String] = ["plain", "Bearing", "Bearing, no contacts"]
const ROUNDS := 3


func _initialize() -> void:
	await process_frame
	var table := OS.get_cmdline_user_args()[0]
	if table == "uneven":
		var dice := RandomNumberGenerator.new()
		process_frame.connect(func() -> void: OS.delay_usec(dice.randi_range(2000, 30000)))
	await call("_judder" if table == "uneven" else "_" + table)
	quit()


func _characters() -> void:
	for file: String in OS.get_cmdline_user_args().slice(1):
		await _play(Characters.new(), ["res://" + file])


func _cost() -> void:
	var best: Dictionary[String, float] = {}
	for turn: int in ROUNDS:
		for kind: String in KINDS:
			var took: float = await _play(Cost.new(), [kind])
			best[kind] = minf(took, best[kind]) if turn > 0 else took
	for kind: String in KINDS.slice(1):
		var over := best[kind] - best["empty"]
		print("| %s | %.1f µs | %.1f times |" % [kind, over, over / (best["spring arm"] - best["empty"])])


func _crowd() -> void:
	for ground: String in ["flat", "stairs"]:
		var best: Array[float] = [INF, INF, INF]
		for turn: int in 2:
			for which: int in 3:
				var took: float = await _play(Crowd.new(), [ground, CROWDS[which]])
				best[which] = minf(best[which], took)
		print("| %s | %.1f µs | %.1f µs, %.1f times | %.1f µs, %.1f times |" % [
			ground, best[0], best[1], best[1] / best[0], best[2], best[2] / best[0]])


func _jolts() -> void:
	var found: Array[Vector3] = await _play(Jolts.new(), [])
	for which: int in 2:
		var name := "spring arm" if which else "Bearing"
		print("| %s | %d | %d | %.2f m |" % [name, found[which].x, found[which].y, found[which].z])


func _judder() -> void:
	var row := "|"
	for rate: int in [30, 60]:
		for interpolated: bool in [true, false]:
			var worst: float = await _play(Judder.new(), [rate, interpolated, 2])
			row += " %.2f mm |" % (worst * 1000)
	print(row)


func _play(case: Case, arguments: Array) -> Variant:
	root.add_child(case)
	var result: Variant = await case.callv(&"measure", arguments)
	case.tidy()
	await physics_frame
	await process_frame
	return result
