// The cameras, for a game that takes them alone.
#include "camera/clearance.hpp"
#include "camera/conversation.hpp"
#include "camera/fixed_rig.hpp"
#include "camera/follow_rig.hpp"
#include "camera/lens.hpp"
#include "state/checks.hpp"
#include "state/lists.hpp"
#include "targeting/geometry.hpp"
#include "view/sights.hpp"
#include "view/turning.hpp"

namespace bearing {

using namespace detail;

namespace {

// The game has moved the character already, so its travel is taken to have been even.
void turn_view(const Settings& settings, FollowCameraState& state, const Intent& intent,
               const Clock& clock, const Subject& subject) {
  StrafeState strafe{.phase = subject.strafing ? Strafe::on : Strafe::off};
  Events unheard;
  Turning view(settings, state, strafe, intent, clock, true, unheard);
  view.note_lock(subject.target.has_value(), false);
  view.look_by_mouse();
  view.settle();
  const Point velocity = subject.travel * (1 / std::max(clock.real(), time_slack));
  const auto bearing = [&](Point to) {
    return length(flat(to)) < overhead_radius(settings) ? state.view.yaw : yaw_of(flat(to));
  };
  for (double left = clock.real(); left > 0;) {
    const ViewTurn plan = view.plan(flat(velocity), !is_zero(flat(velocity)));
    const double time =
        slice(left, std::min(plan.longest, plan.by == Turner::tow ? short_slice : never));
    if (plan.by == Turner::lock) {
      const Point before = *subject.target - subject.feet + velocity * left;
      const Point after = before - velocity * time;
      view.follow(
          {{bearing(before), wrap(bearing(after) - bearing(before)) / time}, before, after, {}},
          time);
    } else {
      view.turn(plan, flat(velocity) * time, time);
    }
    left -= time;
  }
}

}  // namespace

PlacedCamera step_follow_camera(const Settings& settings, FollowCameraState& state, float dt,
                                const FollowCameraInput& input) {
  const Input asked{.look = input.look,
                    .mouse = input.mouse,
                    .aim = input.aim,
                    .swap_shoulder = input.swap_shoulder,
                    .airborne = input.airborne,
                    .zoom = input.zoom};
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.position, "input.position")
                          .finite(input.travel, "input.travel")
                          .input(asked)
                          .finite(input.target, "input.target")
                          .size(input.target_radius, "input.target_radius")
                          .finite(Vec2{state.view.yaw, state.view.pitch}, "state.view")
                          .error();
  if (error) return {{}, error};

  FollowCameraState next = state;
  const Clock clock(dt, 1);
  const Surroundings around = level_ground(input.position, input.travel, input.world);
  Subject subject{around.feet, clock.real() > 0 ? around.moved : Point{}, clock.real(),
                  input.strafing || input.aim || first_person(settings.camera, next.arm)};
  if (input.locked) subject.target = widen(input.target);
  subject.target_radius = input.target_radius;

  take_sights(settings, next, asked, around,
              as_given(follow_shot(settings, next, around.feet), next.clearance).eye, {});
  Intent intent = intent_of(settings, asked, clock.real());
  ramp_look(settings.look, next.view.ramped, intent, clock.real());
  turn_view(settings, next, intent, clock, subject);
  raise_sights(settings, next, true, clock.real());
  enter_head(settings.camera, next, clock.real(), 0);

  trail_subject(settings, next, subject);
  find_floor(settings, next, around, subject.time);
  Shot shot = follow_shot(settings, next, subject.feet);
  shot = keep_clear(settings.camera, next.clearance, shot, subject, next.arm, around).shot;
  shot = show_target(settings, next, shot, subject);
  const CameraPose pose = finished_pose(settings.camera, next, shot, subject, around.frame);
  state = next;
  return {pose, {}};
}

FixedCameraResult step_fixed_cameras(const Settings& settings, FixedCameraState& state,
                                     const FixedCameraInput& input) {
  Error error = Check(settings)
                    .finite(input.position, "input.position")
                    .finite(input.travel, "input.travel")
                    .dt(input.dt)
                    .error();
  const CameraChoice choice = choose_camera(settings.cuts, either(input.camera_list, input.cameras),
                                            input.cut_to, state.camera, input.position);
  if (!error) error = choice.error;
  if (!error && choice.camera && has_subjects(*choice.camera))
    error = {"camera.subjects", "need the whole controller"};
  if (error) return {.error = error, .camera = state.camera};

  FixedCameraResult result{.camera = choice.camera ? choice.camera->id : follow_camera};
  const bool cut = result.camera != state.camera;
  if (cut) state = {result.camera, off_track};
  if (choice.camera) {
    const Frame level;
    const Framing framing{widen(input.position), settings.camera.height, settings.camera.fov,
                          settings.camera.aspect};
    const Point travel = widen(input.travel);
    const auto follow = [&](double travelled) {
      return FixedRig(*choice.camera, state, level, framing).follow(framing, travelled).forward;
    };
    follow(length(travel));
    if (input.dt == 0 && input.travel != Vec3{}) {
      state.mount.lag = 0;
      state.mount.yaw = Mount{}.yaw;
    }
    if (!cut) trail_pan(state.mount, level, framing, travel, counted(input.dt));
    result.forward_yaw = to_yaw(follow(0));
    result.pose = pose_of(mounted_shot(state.mount, level, framing), level);
  }
  result.pose.cut = cut;
  return result;
}

}  // namespace bearing
