@tool
extends RefCounted
# Makes a controller's signals of what a step decided.

const Stage := preload("stage.gd")

var _soft_id := 0
var _dodging := false
var _mode := 0
var _zone := 0


func announce(to: BearingController, stage: Stage, mover: BearingMover) -> void:
	var motion := to.motion
	var jumped := false
	for index: int in motion.get_events_count():
		var kind := motion.get_events_items_kind(index)
		if kind == BearingNative.EVENT_KIND_JUMPED:
			jumped = true
			continue
		var reason := BearingNative.reason_name(motion.get_events_items_reason(index))
		var about := stage.find(motion.get_event_ids(index))
		to.event.emit(BearingNative.event_kind_name(kind), reason)
		match kind:
			BearingNative.EVENT_KIND_LOCK_ACQUIRED:
				to.lock_acquired.emit(about as BearingTarget, reason)
			BearingNative.EVENT_KIND_LOCK_SWITCHED:
				to.lock_switched.emit(about as BearingTarget, reason)
			BearingNative.EVENT_KIND_LOCK_RELEASED:
				to.lock_released.emit(about as BearingTarget, reason)
			BearingNative.EVENT_KIND_LOCK_FAILED:
				to.lock_failed.emit(reason)
			BearingNative.EVENT_KIND_CUT:
				to.camera_changed.emit(about as BearingCamera, reason)
			BearingNative.EVENT_KIND_SHOT_FAILED:
				to.shot_failed.emit(about as BearingCamera, reason)
	if motion.get_zone() != _zone:
		_zone = motion.get_zone()
		to.zone_changed.emit(to.active_zone)
	if motion.get_soft_target() != _soft_id:
		_soft_id = motion.get_soft_target()
		to.soft_target_changed.emit(to.soft_target)
	if motion.get_dodging() != _dodging:
		_dodging = not _dodging
		if _dodging:
			to.dodged.emit()
	if motion.get_mode() != _mode:
		_mode = motion.get_mode()
		to.body_mode_changed.emit(_mode)
	if jumped:
		to.jumped.emit()
	if mover.get_landed():
		to.landed.emit(mover.landing_speed)
	if mover.get_crushed():
		to.crushed.emit()
