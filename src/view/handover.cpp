#include "view/handover.hpp"

namespace bearing::detail {

CutRule Handover::rule() const {
  return camera.rule == CutRule::preset ? settings.controls : camera.rule;
}

bool Handover::stopped() const {
  return !state.moving && due(state.still_for, settings.stopped_for);
}

bool Handover::follows_camera() const {
  return state.phase == Controls::camera || state.phase == Controls::turning;
}

// The turn is held as an offset from the camera that shrinks to nothing, so it keeps its side
// however the camera pans.
void Handover::start_turn(double time, bool easing) {
  state.phase = Controls::turning;
  state.easing = easing;
  state.turn_left = narrow(turn_between(state.control_yaw, camera.forward));
  state.timer = timer_at(camera.turn_time >= 0 ? camera.turn_time : time);
}

void Handover::let_go(Reason reason) {
  events.add(EventKind::controls_let_go, reason);
  start_turn(settings.let_go_over, false);
}

void Handover::hear(const Intent& intent, std::optional<Flat> velocity) {
  const bool by_stick = settings.source == CutSource::stick;
  if (!by_stick && !velocity) return;
  const double speed = by_stick ? length(intent.stick) * intent.asked_speed : length(*velocity);
  const double yaw = by_stick ? intent.yaw : yaw_of(*velocity);
  const bool was_stopped = stopped();
  state.moving = speed >= settings.stopped_below * (1 - 1e-6);
  if (!state.moving) return;
  state.still_for = 0;
  if (was_stopped && state.phase == Controls::turning && !state.easing) {
    state.phase = Controls::camera;
    state.control_yaw = to_yaw(camera.forward);
  }
  if (speed == 0) return;
  if (state.heading_at_cut > 180) state.heading_at_cut = to_yaw(yaw);
  if (state.phase == Controls::kept &&
      std::abs(wrap(yaw - state.heading_at_cut)) > settings.let_go_when_turned_by + angle_slack) {
    let_go(Reason::turned);
  }
  if (state.phase != Controls::kept) state.heading_at_cut = to_yaw(yaw);
}

void Handover::watch(const Viewpoint& active, const Intent& intent, std::optional<Flat> velocity) {
  state.started = true;
  if (active.change == Viewpoint::Change::none) camera = active;
  hear(intent, velocity);
  if (active.event) events.add(active.event->kind, active.event->reason, active.event->id);
  camera = active;
  if (active.change == Viewpoint::Change::first) begin();
  if (active.change == Viewpoint::Change::cut && state.phase != Controls::target) cut(Reason::cut);
  if (active.change == Viewpoint::Change::upended && follows_camera()) keep(Reason::cut);
}

void Handover::give_to_target(double bearing) {
  state.phase = Controls::target;
  state.control_yaw = to_yaw(bearing);
  state.turn_left = 0;
}

void Handover::settle_under_view(double yaw) {
  if (state.phase != Controls::kept && state.phase != Controls::turning)
    state.phase = Controls::camera;
  camera.forward = yaw;
  settle();
}

// Gives the controls to the camera, unless its rule is to leave them.
void Handover::begin() {
  state.phase = rule() == CutRule::leave ? Controls::untouched : Controls::camera;
}

bool Handover::pan_would_trap() const {
  const double ahead = settings.source == CutSource::stick ? 0 : state.control_yaw;
  return state.moving && state.heading_at_cut <= 180 &&
         std::abs(wrap(state.heading_at_cut - ahead)) >= camera.keeps_from;
}

// Controls that were let go into a pan's trap would only be kept again.
bool Handover::has_time_limit() const { return settings.keep_at_most > 0 && !pan_would_trap(); }

void Handover::keep(Reason reason) {
  if (state.phase != Controls::kept) state.timer = {};
  state.phase = Controls::kept;
  events.add(EventKind::controls_kept, reason);
}

void Handover::cut(Reason reason) {
  const double turned = std::abs(wrap(camera.forward - state.control_yaw));
  if (rule() == CutRule::keep && turned >= settings.keep_if_turned_by - angle_slack) {
    keep(reason);
  } else if (rule() == CutRule::ease) {
    start_turn(settings.ease_over, true);
  } else {
    begin();
  }
}

void Handover::settle() {
  // When a lock gives the controls up under a fixed camera, that goes by the rules for a cut.
  if (state.phase == Controls::target) cut(Reason::lock_ended);
  if (state.phase == Controls::kept) {
    if (stopped()) {
      let_go(Reason::stopped);
    } else if (has_time_limit() && due(seconds(state.timer), settings.keep_at_most)) {
      let_go(Reason::time_limit);
    }
  }
  if (state.phase == Controls::turning && seconds(state.timer) <= time_slack)
    state.phase = Controls::camera;
  if (state.phase != Controls::turning) state.turn_left = 0;
  if (follows_camera()) state.control_yaw = to_yaw(camera.forward - state.turn_left);
  if (state.phase == Controls::camera && pan_would_trap()) keep(Reason::cut);
}

double Handover::until_next_decision() const {
  if (state.phase == Controls::turning) return seconds(state.timer);
  if (state.phase != Controls::kept) return never;
  const double limit = has_time_limit() ? settings.keep_at_most - seconds(state.timer) : never;
  return state.moving ? limit : std::min<double>(limit, settings.stopped_for - state.still_for);
}

double Handover::turn_rate() const {
  return state.phase == Controls::turning ? state.turn_left / seconds(state.timer) : 0;
}

void Handover::elapse(double time) {
  if (!state.moving) state.still_for = narrow(state.still_for + time);
  if (state.phase == Controls::kept) add(state.timer, time);
  if (state.phase == Controls::turning) {
    time = std::min(time, seconds(state.timer));
    state.turn_left = narrow(state.turn_left - turn_rate() * time);
    add(state.timer, -time);
  }
}

}  // namespace bearing::detail
