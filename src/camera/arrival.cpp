#include "camera/arrival.hpp"

#include "camera/director.hpp"
#include "view/turning.hpp"

namespace bearing::detail {

Degrees arrival_yaw(const State& state) {
  if (state.pointed == Pointed::view) return state.follow.view.yaw;
  const bool runs_on = state.pointed == Pointed::nothing && state.cuts.moving;
  return runs_on ? state.cuts.control_yaw : state.move.facing;
}

void face_target(const Settings& settings, State& state, Point feet, double farthest) {
  View& view = state.follow.view;
  if (state.lock.target == 0 || !following(state) || !lock_steers(settings.lock_on, view)) return;
  const Point to = Frame(state.frame).in(state.lock.point) - feet;
  if (length(flat(to)) < overhead_radius(settings) || length(to) > farthest) return;
  view = {
      .yaw = to_yaw(yaw_of(flat(to))), .pitch = narrow(lock_pitch(settings, to)), .locked = true};
  state.follow.arm.started = false;
  cut_picture(state);
}

void finish_arrival(const Settings& settings, State& state, const Surroundings& around,
                    double farthest) {
  if (state.teleported || around.upended) face_target(settings, state, around.feet, farthest);
  state.teleported = false;
  state.pointed = Pointed::nothing;
}

}  // namespace bearing::detail
