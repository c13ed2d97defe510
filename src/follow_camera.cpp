#include "bearing/follow_camera.hpp"

#include "arm.hpp"
#include "checks.hpp"
#include "view.hpp"

namespace bearing {

using namespace detail;

namespace {

// Turns the view over one step for a character that the game has already moved.
double turn_view(const Settings& settings, View& view, const FollowCameraInput& input,
                 double step) {
  const bool player_looks = !input.locked || settings.lock_on.look == LockLook::free_look;
  const Flat rate = player_looks ? look_rate(settings.look, input.look) : Flat{};
  const Flat mouse = player_looks ? mouse_turn(settings.look, input.mouse, step) : Flat{};
  const bool looking = !is_zero(rate);
  if (looking || !is_zero(mouse)) note_look(view);
  view.yaw = to_yaw(view.yaw + mouse.x);
  tilt(settings.camera, view, mouse.y, 0);

  const Point to_target = widen(input.target) - widen(input.position);
  const bool tows = !input.locked && !input.strafing && !looking && settings.camera.swing > 0;
  const double delay = input.locked ? settings.lock_on.recenter_delay : tow_delay;
  double total = 0;
  for (double left = step; left > 0;) {
    const bool waited = due(view.rested, delay);
    const double wanted = waited || looking ? never : delay - view.rested;
    const double time = slice(left, tows ? std::min(wanted, short_slice) : wanted);
    double turn = rate.x * time;
    if (input.locked && lock_steers(settings.lock_on, view, looking)) {
      const bool overhead = length(flat(to_target)) < overhead_radius(settings.lock_on);
      turn = steer_to_lock(settings, view, {overhead ? view.yaw : yaw_of(flat(to_target))},
                           to_target, time);
    } else {
      tilt(settings.camera, view, rate.y * time, time);
    }
    if (tows && waited) {
      const Flat travel = flat(input.travel) * (time / step);
      const double guess = towed_turn(settings.camera, into_frame(travel, heading(view.yaw)));
      turn = towed_turn(settings.camera, into_frame(travel, heading(view.yaw + guess / 2)));
    }
    view.yaw = to_yaw(view.yaw + turn);
    if (!looking) rest(view, time);
    total += turn;
    left -= time;
  }
  return total;
}

}  // namespace

PlacedCamera step_follow_camera(const Settings& settings, FollowCameraState& state, float dt,
                                const FollowCameraInput& input) {
  const Error error = Check(settings)
                          .dt(dt)
                          .finite(input.position, "input.position")
                          .finite(input.travel, "input.travel")
                          .finite(input.look, "input.look")
                          .finite(input.mouse, "input.mouse")
                          .finite(input.target, "input.target")
                          .finite(Vec2{state.view.yaw, state.view.pitch}, "state.view")
                          .error();
  if (error) return {{}, error};

  FollowCameraState next = state;
  const double step = counted(dt);
  const double turn = turn_view(settings, next.view, input, step);
  const ArmStep arm{widen(input.position),
                    widen(input.travel),
                    step,
                    turn,
                    input.strafing,
                    input.locked ? &input.target : nullptr};
  Memo memo;
  const CameraPose pose = place_arm(settings, next, memo, arm, input.world);
  state = next;
  return {pose, {}};
}

}  // namespace bearing
