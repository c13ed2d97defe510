// Puts the stages in order. Each call works on a copy of the state, so that a refusal or a query
// that throws changes nothing.
#include "bearing/controller.hpp"

#include "body/rise.hpp"
#include "camera/arrival.hpp"
#include "camera/clearance.hpp"
#include "camera/group.hpp"
#include "camera/lens.hpp"
#include "camera/shake.hpp"
#include "camera/zones.hpp"
#include "edges.hpp"
#include "view/sights.hpp"

namespace bearing {

using namespace detail;

Motion Controller::step(float dt, const Input& input, const Scene& scene) {
  if (const Error error = Check(bad_settings_).dt(dt).input(input).scene(scene).error())
    return motion_of(settings_, state_, error);
  State state = state_;
  Events events = events_for(dt);
  const Clock clock(dt, input.time_scale);

  const ZoneResult zone = follow_zones(settings_, state, scene, clock.real());
  if (zone.error) return motion_of(settings_, state_, zone.error);
  const Settings settings = zoned(settings_, state.zone);

  const Surroundings around =
      enter_body_frame(settings, state, scene, floor_of(state.body, input, scene.floor), clock);
  learn_from_body(settings, state, around, clock);
  Input allowed = permit(settings, state, input, around);
  if (take_off(settings, state.body, allowed, around, clock.body(), events))
    allowed.airborne = true;
  const Intent intent = read_sticks(settings, state, allowed, around, clock);
  const Step step{settings,  allowed, clock,
                  around,    intent,  either(scene.target_list, scene.targets),
                  zone.drift};

  // Which camera.
  Director director(settings, state, scene, around, clock);
  if (director.error()) return motion_of(settings_, state_, director.error());
  Handover controls{settings.cuts, state.cuts, events};
  controls.watch(director.direct(events), intent, last_velocity(state, around));

  // Which target.
  const Seeker seeker = seeker_of(settings, state, around, step.targets, {}, clock.body());
  Lock lock(settings, state.lock, intent, clock, events);
  lock.decide(allowed, seeker, state.last_body_dt);
  finish_arrival(settings, state, around, lock.farthest());
  take_sights(settings, state.follow, allowed, around, seeker.eye, step.targets);
  state.follow.inside_target =
      target_around(settings.camera, state.lock, step.targets, around.frame, seeker.eye.position);

  // The view, the travel and the rise.
  const Stride stride =
      Slices(step, state, controls, director.fixed_rig(), lock, events).run(state_.lock.target);
  advance_rise(settings, state.body, allowed, intent, around, clock.body());
  director.follow_last_camera(stride.travel);
  enter_head(settings.camera, state.follow, clock.real(), state.zone.duration);
  follow_group(settings, state, allowed, step.targets, around, around.feet + raised(stride.travel),
               clock.real());
  calm(settings.shake, state.tremor, clock.real());

  const Motion motion = leave_body_frame(step, state, stride, events);
  state_ = state;
  return motion;
}

PlacedCamera Controller::place_camera(Vec3 position, World world) {
  if (const Error error = Check(bad_settings_).finite(position, "position").error()) {
    const Frame frame(state_.frame);
    return {pose_of(steady_shot(settings_, state_, frame.in(state_.placed_position)), frame),
            error};
  }
  State state = state_;
  const Settings settings = zoned(settings_, state.zone);
  const Surroundings around = drawn_surroundings(state, position, world);
  const Subject subject = subject_of(state, around);

  track_subject(settings, state, subject, around);
  Shot shot;
  const bool travelling =
      blending(state) || (!following(state) && gives_way(state.follow.clearance));
  if (travelling && subject.time == 0 && drawn_feet(state, position) == state.placed_position) {
    // A paused blend stays where it is, even half-way round something.
    shot = steady_shot(settings, state, subject.feet);
  } else {
    shot = clear_shot(settings, state, subject, around);
    shot = show_target(settings, state.follow, shot, subject);
  }
  shot = shaken(settings, state.tremor, shot);
  const CameraPose pose = finished_pose(settings.camera, state.follow, shot, subject, around.frame);

  state.placed = true;
  state.placed_position = drawn_feet(state, position);
  state_ = state;
  return {pose, {}};
}

Pick Controller::preview(const Scene& scene, std::span<Candidate> why) const {
  if (const Error error = Check(bad_settings_).scene(scene).error()) return {error};
  const Settings settings = zoned(settings_, state_.zone);
  const Surroundings around = surroundings_at(state_, scene.position, scene.world);
  Seeker seeker = seeker_of(settings, state_, around, either(scene.target_list, scene.targets));
  if (const CameraPose* own = scene.own_camera) {
    seeker.eye = around.frame.in(*own);
    seeker.fixed_camera = false;
    seeker.fov = lens_of(settings, *own);
  }
  return explain_pick(settings, seeker, either(scene.why_list, why));
}

}  // namespace bearing
