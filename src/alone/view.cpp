// The strafe and the controls across a cut, for a game that takes them alone.
#include "state/checks.hpp"
#include "view/handover.hpp"
#include "view/strafe.hpp"

namespace bearing {

using namespace detail;

StrafeResult step_strafe(const Settings& settings, StrafeState& state, float dt,
                         const StrafeInput& input) {
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.facing, "input.facing")
                          .finite(input.view_yaw, "input.view_yaw")
                          .finite(input.look_x, "input.look_x")
                          .finite(input.mouse_x, "input.mouse_x")
                          .error();
  if (error) return {error};
  StrafeResult result{.events = events_for(dt)};

  double view_yaw = input.view_yaw;
  decide_strafe(settings.strafe, state, input,
                settings.camera.automatic ? StrafeRoom::all : StrafeRoom::no_swing, result.events);
  settle_swing(settings.strafe, state, view_yaw, result.events);
  if (state.phase == Strafe::swing && input.game_turns_view) {
    // The game has yet to make this step's turn, so the next call judges it.
    add(state.swing_time, counted(dt));
  } else if (state.phase == Strafe::swing) {
    const double time = std::min(counted(dt), until_swing_ends(settings.strafe, state, view_yaw));
    view_yaw += swing(settings.strafe, state, view_yaw, time);
    settle_swing(settings.strafe, state, view_yaw, result.events);
  }

  result.strafe = state.phase;
  result.button_used = uses_button(settings.strafe, input.held, input.allowed);
  result.view_yaw = to_yaw(view_yaw);
  result.facing = state.phase == Strafe::off ? to_yaw(input.facing) : result.view_yaw;
  if (state.phase == Strafe::swing) result.facing = state.latched;
  return result;
}

CutResult step_cuts(const Settings& settings, CutState& state, float dt, const CutInput& input) {
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.camera_yaw, "input.camera_yaw")
                          .rule(input.controls, "input.controls")
                          .finite(input.turns_round_over, "input.turns_round_over")
                          .finite(input.stick, "input.stick")
                          .finite(input.velocity, "input.velocity")
                          .error();
  if (error) return {error, state.control_yaw, state.phase};

  Events events = events_for(dt);
  Viewpoint camera{input.camera_yaw, input.controls, input.turns_round_over};
  if (input.cut && state.started) {
    camera.change = Viewpoint::Change::cut;
    camera.event = {EventKind::cut, Reason::game};
  }
  Handover controls{settings.cuts, state, events};
  controls.watch(camera, intent_of(settings, {.move = input.stick}, dt), flat(input.velocity));
  controls.settle();
  for (double left = counted(dt); left > 0;) {
    const double time = slice(left, controls.until_next_decision());
    controls.elapse(time);
    controls.settle();
    left -= time;
  }
  return {{}, state.control_yaw, state.phase, events};
}

}  // namespace bearing
