// The choice of target, for a game that takes it alone.
#include "targeting/assists.hpp"
#include "targeting/geometry.hpp"
#include "targeting/lock.hpp"

namespace bearing {

using namespace detail;

namespace {

Check check_chooser(const Settings& settings, const LockScene& scene) {
  return Check(settings)
      .finite(scene.position, "scene.position")
      .finite(scene.facing, "scene.facing")
      .finite(scene.camera, "scene.camera");
}

Seeker seeker_in(const Settings& settings, const LockScene& scene, const Surroundings& around) {
  return {around,
          either(scene.target_list, scene.targets),
          eye_of(scene.camera),
          around.feet,
          scene.facing,
          scene.fixed_camera,
          0,
          lens_of(settings, scene.camera),
          body_scale(settings.camera)};
}

}  // namespace

LockResult step_lock(const Settings& settings, LockState& state, float dt, const Input& input,
                     const LockScene& scene) {
  if (const Error error = check_chooser(settings, scene).dt(dt).input(input).error())
    return {error};
  LockResult result{.events = events_for(dt)};
  LockState next = state;
  const Clock clock(dt, input.time_scale);
  const Intent intent = intent_of(settings, input, clock.real());
  const Surroundings around = level_ground(scene.position, {}, scene.world);
  const Seeker seeker = seeker_in(settings, scene, around);
  Lock lock(settings, next, intent, clock, result.events);
  const auto settle = [&] {
    const Way flick = lock.settle(widen(next.point) - seeker.feet);
    if (flick != Way::none) lock.switch_to(flick, Reason::flick, seeker);
  };
  lock.decide(input, seeker);
  settle();
  for (double left = clock.real(); left > 0 && next.target != 0;) {
    const double time = slice(left, lock.until_next_decision());
    lock.elapse(time);
    settle();
    left -= time;
  }
  result.soft_target =
      choose_soft_target(settings, next, seeker, intent, yaw_of(seeker.eye), false).id;
  state = next;

  if (state.target == 0) return result;
  const Point to = widen(state.point) - seeker.feet;
  const bool overhead = length(flat(to)) < overhead_radius(settings);
  result.target = state.target;
  result.point = state.point;
  result.view_yaw = to_yaw(overhead ? yaw_of(seeker.eye) : yaw_of(flat(to)));
  result.view_pitch = narrow(lock_pitch(settings, to));
  return result;
}

Pick pick_target(const Settings& settings, const LockScene& scene, std::span<Candidate> why) {
  if (const Error error = check_chooser(settings, scene).error()) return {error};
  const Surroundings around = level_ground(scene.position, {}, scene.world);
  return explain_pick(settings, seeker_in(settings, scene, around), either(scene.why_list, why));
}

}  // namespace bearing
