extends RefCounted


# Microseconds, of all Godot's threads, as Linux counts it, so that other programs do not add to it.
static func processor_time() -> float:
	var nanoseconds := 0
	for thread: String in DirAccess.get_directories_at("/proc/self/task"):
		nanoseconds += FileAccess.open("/proc/self/task/%s/schedstat" % thread, FileAccess.READ).get_line().get_slice(" ", 0).to_int()
	return nanoseconds / 1000.0
