#include "checks.hpp"
#include "cuts_slice.hpp"

namespace bearing::detail {

CutRule Handover::rule() const {
  return own_rule == CutRule::preset ? settings.controls : own_rule;
}

bool Handover::stopped() const {
  return !state.moving && due(state.still_for, settings.stopped_for);
}

bool Handover::follows_camera() const {
  return state.phase == Controls::camera || state.phase == Controls::turning;
}

// The turn is held as an offset from the camera that shrinks to nothing, so it keeps its side
// however the camera pans.
BEARING_SMALL void Handover::start_turn(double time, bool easing) {
  state.phase = Controls::turning;
  state.easing = easing;
  state.turn_left = narrow(turn_between(state.control_yaw, forward));
  state.timer = timer_at(own_time >= 0 ? own_time : time);
}

BEARING_SMALL void Handover::let_go(Reason reason) {
  events.add(EventKind::controls_let_go, reason);
  start_turn(settings.let_go_over, false);
}

void Handover::hear(double speed, double yaw) {
  const bool was_stopped = stopped();
  if (!hear_speed(settings, state, speed)) return;
  if (was_stopped && state.phase == Controls::turning && !state.easing) {
    state.phase = Controls::camera;
    state.control_yaw = to_yaw(forward);
  }
  if (speed == 0) return;
  if (state.heading_at_cut > 180) state.heading_at_cut = to_yaw(yaw);
  if (state.phase == Controls::kept &&
      std::abs(wrap(yaw - state.heading_at_cut)) > settings.let_go_when_turned_by + angle_slack) {
    let_go(Reason::turned);
  }
  if (state.phase != Controls::kept) state.heading_at_cut = to_yaw(yaw);
}

void Handover::begin() {
  state.phase = rule() == CutRule::leave ? Controls::untouched : Controls::camera;
}

BEARING_SMALL void Handover::cut(Reason reason) {
  const double turned = std::abs(wrap(forward - state.control_yaw));
  if (rule() == CutRule::keep && turned >= settings.keep_if_turned_by - angle_slack) {
    if (state.phase != Controls::kept) state.timer = {};
    state.phase = Controls::kept;
    events.add(EventKind::controls_kept, reason);
  } else if (rule() == CutRule::ease) {
    start_turn(settings.ease_over, true);
  } else {
    begin();
  }
}

void Handover::settle() {
  if (state.phase == Controls::kept) {
    if (stopped()) {
      let_go(Reason::stopped);
    } else if (settings.keep_at_most > 0 && due(seconds(state.timer), settings.keep_at_most)) {
      let_go(Reason::time_limit);
    }
  }
  if (state.phase == Controls::turning && seconds(state.timer) <= time_slack)
    state.phase = Controls::camera;
  if (state.phase != Controls::turning) state.turn_left = 0;
  if (follows_camera()) state.control_yaw = to_yaw(forward - state.turn_left);
}

double Handover::until_next_decision() const {
  if (state.phase == Controls::turning) return seconds(state.timer);
  if (state.phase != Controls::kept) return never;
  const double limit =
      settings.keep_at_most > 0 ? settings.keep_at_most - seconds(state.timer) : never;
  return state.moving ? limit : std::min<double>(limit, settings.stopped_for - state.still_for);
}

double Handover::turn_rate() const {
  return state.phase == Controls::turning ? state.turn_left / seconds(state.timer) : 0;
}

void Handover::elapse(double time) {
  count_stillness(state, time);
  if (state.phase == Controls::kept) add(state.timer, time);
  if (state.phase == Controls::turning) {
    time = std::min(time, seconds(state.timer));
    state.turn_left = narrow(state.turn_left - turn_rate() * time);
    add(state.timer, -time);
  }
}

}  // namespace bearing::detail

namespace bearing {

BEARING_SMALL CutResult step_cuts(const Settings& settings, CutState& state, float dt,
                                  const CutInput& input) {
  using namespace detail;
  CutResult result{.control_yaw = state.control_yaw, .controls = state.phase};
  result.error = Check(settings)
                     .dt(dt)
                     .finite(input.camera_yaw, "input.camera_yaw")
                     .rule(input.controls, "input.controls")
                     .finite(input.turns_round_over, "input.turns_round_over")
                     .finite(input.stick, "input.stick")
                     .finite(input.velocity, "input.velocity")
                     .error();
  if (result.error) return result;
  if (dt > longest_step) result.events.add(EventKind::step_clamped, Reason::long_step);

  // On a cut the player is still answering the old camera, so that is the one they are heard under.
  const bool cut = input.cut && state.started;
  const double heard_under =
      cut ? static_cast<double>(state.control_yaw) + state.turn_left : input.camera_yaw;
  state.started = true;
  Handover handover{settings.cuts, state,          result.events,
                    heard_under,   input.controls, input.turns_round_over};
  const Flat asked =
      settings.cuts.source == CutSource::travel
          ? flat(input.velocity)
          : past_dead_zone(input.stick, settings.move.dead_zone) * settings.move.speed;
  handover.hear(length(asked), yaw_of(asked));
  handover.forward = input.camera_yaw;
  if (cut) {
    result.events.add(EventKind::cut, Reason::game);
    handover.cut(Reason::cut);
  }
  handover.settle();
  for (double left = counted(dt); left > 0;) {
    const double time = slice(left, handover.until_next_decision());
    handover.elapse(time);
    handover.settle();
    left -= time;
  }
  result.control_yaw = state.control_yaw;
  result.controls = state.phase;
  return result;
}

}  // namespace bearing
