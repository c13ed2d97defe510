#include "body/rebound.hpp"

namespace bearing::detail {
namespace {

// Beyond this a stick is being pushed; no spring carries it so far.
constexpr double firm_push = 0.55;
// How long after a firm push the stick may still be on its way back.
constexpr float release_time = 0.1F;
constexpr double opposite_angle = 135;

void slacken(MoveState& state) {
  state.spring = Spring::slack;
  state.spring_left = state.spring_yaw = 0;
}

void wind_down(MoveState& state, double time) {
  state.spring_left = narrow(state.spring_left - time);
  if (state.spring_left <= time_slack) slacken(state);
}

}  // namespace

void watch_stick(const MoveSettings& settings, MoveState& state, Vec2 raw, const Intent& intent,
                 double time) {
  if (settings.snap_back == 0) return slacken(state);
  if (intent.pushed && length(widen(raw)) > firm_push) {
    state.spring = Spring::loaded;
    state.spring_yaw = to_yaw(intent.yaw);
    state.spring_left = release_time;
    return;
  }
  const bool opposite =
      intent.pushed && std::abs(wrap(intent.yaw - state.spring_yaw)) > opposite_angle + angle_slack;
  if (state.spring == Spring::loaded && opposite) {
    state.spring = Spring::rebounding;
    state.spring_left = settings.snap_back;
  } else if (state.spring == Spring::loaded) {
    wind_down(state, time);
  } else if (intent.pushed && !opposite) {
    slacken(state);
  }
}

void elapse_rebound(MoveState& state, double time) {
  if (rebounding(state)) wind_down(state, time);
}

}  // namespace bearing::detail
