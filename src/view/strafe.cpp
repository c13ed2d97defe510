#include "view/strafe.hpp"

namespace bearing::detail {
namespace {

constexpr double mouse_cancel_degrees = 1;

void end_swing(StrafeState& state, Reason reason, Events& events) {
  if (state.phase != Strafe::swing) return;
  state.phase = Strafe::on;
  events.add(EventKind::swing_ended, reason);
}

double swing_left(const StrafeSettings& settings, const StrafeState& state, double view_yaw) {
  return std::max(0.0, std::abs(turn_between(view_yaw, state.latched)) - settings.swing_done);
}

}  // namespace

void decide_strafe(const StrafeSettings& settings, StrafeState& state, const StrafeInput& input,
                   StrafeRoom room, Events& events) {
  const bool by_item =
      input.allowed && (input.aim || (input.forward_item && settings.mode == StrafeMode::lock));
  if (input.aim && room == StrafeRoom::all) room = StrafeRoom::no_swing;
  const bool was_wanted = state.wanted;
  state.wanted = by_item || uses_button(settings, input.held, input.allowed);

  if (!state.wanted || room != StrafeRoom::all) end_swing(state, Reason::released, events);
  if (!state.wanted || room == StrafeRoom::none) {
    state.phase = Strafe::off;
  } else if (state.phase == Strafe::off &&
             (by_item || was_wanted || room == StrafeRoom::no_swing)) {
    state.phase = Strafe::on;
  } else if (state.phase == Strafe::off) {
    state = {.latched = to_yaw(input.facing), .phase = Strafe::swing, .wanted = true};
    events.add(EventKind::swing_started, Reason::press);
  }

  if (state.phase != Strafe::swing) return;
  // The mouse is summed, because a fast frame rate splits one movement into many small ones.
  state.mouse_turn = std::clamp(state.mouse_turn + input.mouse_x, -180.0F, 180.0F);
  const bool by_stick = input.look_x != 0 && std::abs(input.look_x) >= settings.swing_cancel;
  if (by_stick || std::abs(state.mouse_turn) >= mouse_cancel_degrees - angle_slack) {
    end_swing(state, Reason::look, events);
  }
}

void settle_swing(const StrafeSettings& settings, StrafeState& state, double view_yaw,
                  Events& events) {
  if (state.phase != Strafe::swing) return;
  if (swing_left(settings, state, view_yaw) <= angle_slack) {
    end_swing(state, Reason::aligned, events);
  } else if (due(seconds(state.swing_time), settings.swing_limit)) {
    end_swing(state, Reason::time_limit, events);
  }
}

double until_swing_ends(const StrafeSettings& settings, const StrafeState& state, double view_yaw) {
  return std::min(swing_left(settings, state, view_yaw) / settings.swing_rate,
                  settings.swing_limit - seconds(state.swing_time));
}

double swing(const StrafeSettings& settings, StrafeState& state, double view_yaw, double time) {
  add(state.swing_time, time);
  const double turn = std::min(swing_left(settings, state, view_yaw), settings.swing_rate * time);
  return turn_between(view_yaw, state.latched) < 0 ? -turn : turn;
}

}  // namespace bearing::detail
