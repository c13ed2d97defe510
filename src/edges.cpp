#include "edges.hpp"

#include "body/gait.hpp"
#include "body/rebound.hpp"
#include "body/rise.hpp"
#include "view/sights.hpp"

namespace bearing::detail {
namespace {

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

// Under a lock, forward is toward the target. A view that the level aims does not steer up and
// down.
double steering_pitch(const Settings& settings, const State& state, const Surroundings& around) {
  if (state.lock.target != 0) {
    const Point to = around.frame.in(state.lock.point) - around.feet;
    return atan2_degrees(to.y - settings.camera.height, length(flat(to)));
  }
  if (state.fixed.camera == own_camera)
    return pitch_of(directed_shot(settings, state, around.feet).eye);
  return following(state) ? state.follow.view.pitch : 0;
}

}  // namespace

void learn_from_body(const Settings& settings, State& state, const Surroundings& around,
                     const Clock& clock) {
  const Hindsight travel = learn_footing(state.footing, around, around.floor_spin * clock.body());
  if (state.body.reported) state.footing.wall = state.body.wall;
  if (clock.real() > 0) mend_tow(settings.camera, state.follow.view, travel);
}

Intent read_sticks(const Settings& settings, State& state, const Input& input,
                   const Surroundings& around, const Clock& clock) {
  Intent intent = intent_of(settings, input, clock.real());
  if (floats(input.mode))
    follow_pitch(settings, input, steering_pitch(settings, state, around), around.feet, intent);
  ramp_look(settings.look, state.follow.view.ramped, intent, clock.real());
  watch_stick(settings.move, state.move, intent.in_world ? Vec2{} : input.move, intent,
              clock.real());
  return intent;
}

std::optional<Flat> last_velocity(const State& state, const Surroundings& around) {
  if (!(state.last_body_dt > 0)) return {};
  return flat(around.moved) * (1.0 / state.last_body_dt);
}

Motion leave_body_frame(const Step& step, State& state, const Stride& stride,
                        const Events& events) {
  const Frame& frame = step.around.frame;
  state.last_position = frame.out(step.around.feet);
  state.last_dt = narrow(step.clock.real());
  state.last_body_dt = narrow(step.clock.body());
  state.placed = false;
  state.footing.asked = narrow(stride.travel);
  state.body.guards_ledge =
      step.settings.body.ledge_guard && (stride.dashed || !is_zero(step.intent.root));

  Motion motion = motion_of(step.settings, state);
  const bool sidesteps = (motion.target != 0 || motion.strafe != Strafe::off) && !motion.dodging;
  motion.displacement = frame.out(raised(stride.travel));
  motion.velocity = frame.out(raised(stride.velocity));
  motion.move = whole_move(state);
  motion.carry = state.body.carry;
  motion.guards_ledge = state.body.guards_ledge;
  motion.strafe_button_used =
      uses_button(step.settings.strafe, step.input.strafe, step.input.strafe_allowed);
  motion.gait =
      advance_gait(step.settings, state.gait,
                   {on_ground(stride.velocity), motion.facing, sidesteps}, step.clock.body());
  describe_body(step, state.footing, stride, motion);
  motion.events = events;
  return motion;
}

Vec3 drawn_feet(const State& state, Vec3 feet) {
  return narrow(widen(feet) + Frame(state.frame).unrounded_out({0, state.body.smoothing, 0}));
}

Surroundings drawn_surroundings(const State& state, Vec3 feet, World world) {
  Surroundings around = surroundings_at(state, drawn_feet(state, feet), world);
  around.moved.y -= state.body.smoothing_before;
  return around;
}

Motion motion_of(const Settings& settings, const State& state, Error error) {
  const Frame frame(state.frame);
  // A fixed camera that had to give way arrives after its blend's time is up.
  const bool late =
      !following(state) && length(widen(state.follow.clearance.given)) > settings.camera.radius;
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
          .blending = blending(state) || late,
          .lunging = lunging(state.move),
          .soft_target = state.lock.soft,
          .assist_target = state.assist.target,
          .vertical_speed = state.body.rise,
          .mode = state.body.mode,
          .crouching = state.body.crouching,
          .zone = state.zone.id};
}

}  // namespace bearing::detail
