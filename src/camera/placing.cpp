#include "camera/placing.hpp"

#include "camera/clearance.hpp"
#include "camera/director.hpp"

namespace bearing::detail {

Subject subject_of(const State& state, const Surroundings& around) {
  const double time = state.placed ? 0 : state.last_dt;
  Subject subject{around.feet, time > 0 ? around.moved : Point{}, time,
                  state.strafe.phase != Strafe::off};
  if (state.lock.target != 0) subject.target = around.frame.in(state.lock.point);
  subject.target_radius = state.lock.radius;
  subject.stance = around.stance;
  return subject;
}

Shot cleared_shot(const Settings& settings, State& state, const Shot& shot, const Subject& subject,
                  const Surroundings& around) {
  const auto clear =
      keep_clear(settings.camera, state.follow.clearance, shot, subject, state.follow.arm, around);
  if (clear) return *clear;
  cut_picture(state);
  return cleared_shot(settings, state, directed_shot(settings, state, subject.feet), subject,
                      around);
}

}  // namespace bearing::detail
