// Puts the stages in order. Each call works on a copy of the state, so that a refusal or a query
// that throws changes nothing.
#include "bearing/controller.hpp"

#include "body/gait.hpp"
#include "body/rebound.hpp"
#include "camera/clearance.hpp"
#include "camera/picture.hpp"
#include "camera/shake.hpp"
#include "slices.hpp"
#include "view/sights.hpp"

namespace bearing {

using namespace detail;

namespace {

Motion motion_of(const Settings& settings, const State& state, Error error = {}) {
  const Frame frame(state.frame);
  return {.error = error,
          .facing = state.move.facing,
          .control_yaw = state.cuts.control_yaw,
          .controls = state.cuts.phase,
          .strafe = state.strafe.phase,
          .dodging = dodging(state.move),
          .dodge_progress = narrow(dodge_progress(settings.dodge, state.move)),
          .target = state.lock.target,
          .camera = state.fixed.camera,
          .frame = state.frame,
          .forward = frame.out(raised(heading(state.move.facing))),
          .aiming = narrow(aiming(state.follow.sights)),
          .blending = blending(state),
          .lunging = lunging(state.move),
          .soft_target = state.lock.soft,
          .assist_target = state.assist.target};
}

void learn_from_body(const Settings& settings, State& state, const Surroundings& around,
                     const Clock& clock) {
  const Hindsight travel = learn_footing(state.footing, around, around.floor_spin * clock.body());
  if (clock.real() > 0) mend_tow(settings.camera, state.follow.view, travel);
}

Intent read_sticks(const Settings& settings, State& state, const Input& input, const Clock& clock) {
  Intent intent = intent_of(settings, input, clock.real());
  ramp_look(settings.look, state.follow.view.ramped, intent, clock.real());
  watch_stick(settings.move, state.move, input.move, intent, clock.real());
  return intent;
}

void describe_body(const Step& step, Footing& footing, const Stride& stride, Motion& motion) {
  const double time = step.clock.body();
  const Wall wall(footing);
  const Flat ahead = heading(motion.facing);
  const Flat velocity = wall.past(stride.velocity);
  const Flat lean =
      advance_lean(step.settings.move, footing, wall.past(stride.travel), velocity, time);
  motion.local_velocity = narrow(into_frame(velocity, ahead));
  motion.turn_rate = time > time_slack ? narrow(stride.turn / time) : 0;
  motion.lean = narrow(into_frame(lean, ahead));
}

Motion leave_body_frame(const Step& step, State& state, const Stride& stride,
                        const Events& events) {
  const Frame& frame = step.around.frame;
  state.last_position = frame.out(step.around.feet);
  state.last_dt = narrow(step.clock.real());
  state.last_body_dt = narrow(step.clock.body());
  state.placed = false;
  state.footing.asked = narrow(stride.travel);

  Motion motion = motion_of(step.settings, state);
  const bool sidesteps = (motion.target != 0 || motion.strafe != Strafe::off) && !motion.dodging;
  motion.displacement = frame.out(raised(stride.travel));
  motion.velocity = frame.out(raised(stride.velocity));
  motion.strafe_button_used =
      uses_button(step.settings.strafe, step.input.strafe, step.input.strafe_allowed);
  motion.gait =
      advance_gait(step.settings, state.gait,
                   {on_ground(stride.velocity), motion.facing, sidesteps}, step.clock.body());
  describe_body(step, state.footing, stride, motion);
  motion.events = events;
  return motion;
}

std::optional<Flat> last_velocity(const State& state, const Surroundings& around) {
  if (!(state.last_body_dt > 0)) return {};
  return flat(around.moved) * (1.0 / state.last_body_dt);
}

Subject subject_of(const State& state, const Surroundings& around) {
  const double time = state.placed ? 0 : state.last_dt;
  Subject subject{around.feet, time > 0 ? around.moved : Point{}, time,
                  state.strafe.phase != Strafe::off};
  if (state.lock.target != 0) subject.target = around.frame.in(state.lock.point);
  subject.target_radius = state.lock.radius;
  return subject;
}

// A blend that the world leaves no way becomes a cut.
Shot cleared_shot(const Settings& settings, State& state, const Subject& subject,
                  const Surroundings& around) {
  const Shot shot = directed_shot(settings, state, subject.feet);
  Clearance& clearance = state.follow.clearance;
  const Arm& arm = state.follow.arm;
  if (shot.tether > 0) return keep_clear(settings.camera, clearance, shot, subject, arm, around);
  const auto free = let_go(settings.camera, clearance, shot, subject, arm, around, blending(state));
  if (free) return *free;
  cut_picture(state);
  return cleared_shot(settings, state, subject, around);
}

}  // namespace

Motion Controller::step(float dt, const Input& input, const Scene& scene) {
  if (const Error error = Check(bad_settings_).dt(dt).input(input).scene(scene).error())
    return motion_of(settings_, state_, error);
  State state = state_;
  Events events = events_for(dt);
  const Clock clock(dt, input.time_scale);

  const Surroundings around = enter_body_frame(state, scene, clock);
  learn_from_body(settings_, state, around, clock);
  const Intent intent = read_sticks(settings_, state, input, clock);
  const Step step{settings_, input,  clock,
                  around,    intent, either(scene.target_list, scene.targets)};

  // Which camera.
  Director director(settings_, state, scene, around);
  if (director.error()) return motion_of(settings_, state_, director.error());
  Handover controls{settings_.cuts, state.cuts, events};
  controls.watch(director.direct(clock, events), intent, last_velocity(state, around));

  // Which target.
  const Seeker seeker = seeker_of(settings_, state, around, step.targets, {}, clock.body());
  Lock lock(settings_, state.lock, intent, clock, events);
  lock.decide(input, seeker, state.last_body_dt);
  take_sights(settings_, state.follow, input, around, seeker.eye);

  // The view and the travel.
  const Stride stride =
      Slices(step, state, controls, director.fixed_rig(), lock, events).run(state_.lock.target);
  raise_sights(settings_, state.follow, following(state), clock.real());
  director.elapse(stride.travel, clock.real());
  calm(settings_.shake, state.tremor, clock.real());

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
  const Surroundings around = surroundings_at(state, position, world);
  const Subject subject = subject_of(state, around);

  track_subject(settings_, state, subject, around);
  Shot shot = cleared_shot(settings_, state, subject, around);
  shot = keep_in_picture(settings_, state.follow, shot, subject);
  shot = shaken(settings_, state.tremor, shot);
  const CameraPose pose =
      finished_pose(settings_.camera, state.follow, shot, subject, around.frame);

  state.placed = true;
  state.placed_position = position;
  state_ = state;
  return {pose, {}};
}

Pick Controller::preview(const Scene& scene, std::span<Candidate> why) const {
  if (const Error error = Check(bad_settings_).scene(scene).error()) return {error};
  const Surroundings around = surroundings_at(state_, scene.position, scene.world);
  Seeker seeker = seeker_of(settings_, state_, around, either(scene.target_list, scene.targets));
  if (const CameraPose* own = scene.own_camera) {
    const Frame& frame = around.frame;
    seeker.eye = eye_toward(frame.in(own->position), frame.in(own->forward), frame.in(own->up));
    seeker.fixed_camera = false;
    seeker.fov = lens_of(settings_, *own);
  }
  return explain_pick(settings_, seeker, either(scene.why_list, why));
}

}  // namespace bearing
