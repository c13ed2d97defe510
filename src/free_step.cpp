#include "free_step.hpp"

#include "cuts_slice.hpp"
#include "gait_step.hpp"
#include "memo.hpp"
#include "strafe_slice.hpp"
#include "view.hpp"

namespace bearing::detail {

BEARING_HOT FreeStep::FreeStep(const Settings& settings, State& state, Shot& shot, const Memo& memo,
                               const Input& input, const Vec3& position, double dt, Motion& motion)
    : settings_(settings),
      state_(state),
      shot_(shot),
      memo_(memo),
      input_(input),
      position_(position),
      motion_(motion),
      view_(state.follow.view),
      dt_(dt),
      intent_(intent_of(settings.move, input.move, input.sprint)),
      look_rate_(look_rate(settings.look, input.look)),
      mouse_(mouse_turn(settings.look, input.mouse, dt)) {}

BEARING_HOT std::optional<FreeStep::Asked> FreeStep::asked() const {
  if (settings_.cuts.source == CutSource::stick)
    return Asked{length(intent_.stick) * intent_.top_speed, intent_.yaw};
  if (!(state_.last_dt > 0)) return {};
  const Flat travel = flat(position_) - flat(state_.last_position);
  return Asked{length(travel) / state_.last_dt, yaw_of(travel)};
}

// A lock comes before a strafe, and only the follow camera can swing.
BEARING_HOT void FreeStep::decide_strafe(double mouse_x) {
  if (settings_.strafe.mode == StrafeMode::off && !state_.strafe.wanted) return;
  StrafeRoom room = following() ? StrafeRoom::all : StrafeRoom::no_swing;
  if (locked()) room = StrafeRoom::none;
  const bool was_strafing = strafing();
  const StrafeInput asked{.held = input_.strafe,
                          .forward_item = input_.forward_item,
                          .allowed = input_.strafe_allowed,
                          .facing = state_.move.facing,
                          .look_x = input_.look.x,
                          .mouse_x = narrow(mouse_x)};
  detail::decide_strafe(settings_.strafe, state_.strafe, asked, room, motion_.events);
  if (strafing()) view_.recentering = false;
  if (was_strafing && !strafing()) state_.move.keeps_to_stick = true;
}

BEARING_HOT void FreeStep::look_by_mouse() {
  if (!player_has_view() || is_zero(mouse_)) return;
  note_look(view_);
  if (state_.strafe.phase != Strafe::swing) view_.yaw = to_yaw(view_.yaw + mouse_.x);
  tilt(settings_.camera, view_, mouse_.y, 0);
}

BEARING_HOT void FreeStep::settle_view() {
  if (looking() && dt_ > 0) note_look(view_);
  if (view_.recentering && std::abs(wrap(view_.recenter_yaw - view_.yaw)) < 1e-4)
    view_.recentering = false;
  if (state_.strafe.phase == Strafe::swing)
    settle_swing(settings_.strafe, state_.strafe, view_.yaw, motion_.events);
}

BEARING_HOT void FreeStep::give_controls_to_view() {
  state_.cuts.phase = Controls::camera;
  state_.cuts.control_yaw = view_.yaw;
  state_.cuts.turn_left = 0;
}

BEARING_HOT void FreeStep::leave_dodge() {
  MoveState& move = state_.move;
  set_velocity(move, after_dodge(velocity_of(move), wanted_velocity(intent_, ahead())));
}

BEARING_HOT void FreeStep::settle() {
  settle_view();
  give_controls_to_view();
  if (finish_dodge(state_.move)) leave_dodge();
}

BEARING_HOT void FreeStep::turn_view(double turn, double time) {
  view_.yaw = to_yaw(view_.yaw + turn);
  view_turn_ += turn;
  if (!looking()) rest(view_, time);
}

BEARING_HOT Flat FreeStep::move_body(const Steering& control, double time) {
  MoveState& move = state_.move;
  if (dodging(move)) return roll(settings_, move, time);
  if (!strafing()) return detail::run(settings_.move, move, intent_, control, time);
  turn_body(settings_.move, move,
            state_.strafe.phase == Strafe::swing ? Aim{state_.strafe.latched} : Aim{control}, time);
  return slide(settings_.move, move, control, time);
}

// Under a turning control yaw, movement has a closed form once the body is up to speed. Under a
// towed one it must also have finished turning, since the tow feeds back into the stick.
BEARING_HOT double FreeStep::longest_free_slice(const Steering& control, bool towed) const {
  const MoveSettings& move = settings_.move;
  const bool outruns_body = move.turn_rate > 0 && std::abs(control.rate) > move.turn_rate;
  if (!towed) {
    if (control.rate == 0 || dodging(state_.move) || steers_like_tank()) return never;
    if (outruns_body) return short_slice;
    const bool in_body_frame =
        move.travel == Travel::facing && !strafing() && !state_.move.keeps_to_stick;
    if (in_body_frame || !intent_.pushed || move.acceleration == 0) return never;
    return up_to_speed(move, state_.move, control, move.acceleration * short_slice) ? never
                                                                                    : short_slice;
  }
  if (dodging(state_.move) || steers_like_tank() || outruns_body) return short_slice;
  const bool turned =
      !intent_.pushed || std::abs(wrap(control.yaw + intent_.yaw - state_.move.facing)) < 0.05;
  return turned && up_to_speed(move, state_.move, control, 0.004) ? never : short_slice;
}

BEARING_HOT double FreeStep::advance_following(double left, double longest) {
  const CameraSettings& camera = settings_.camera;
  const bool swings = state_.strafe.phase == Strafe::swing;
  const double recenter_turn = view_.recentering ? turn_between(view_.yaw, view_.recenter_yaw) : 0;
  const double recenter_rate = settings_.lock_on.view_turn_rate;
  if (recenter_rate == 0) view_.recentering = false;
  const bool moves = intent_.pushed || dodging(state_.move) || !is_zero(velocity_of(state_.move));
  const bool may_tow = camera.swing > 0 && moves && !strafing() && !looking() && !view_.recentering;
  const bool towed = may_tow && due(view_.rested, tow_delay);

  const Flat view = heading(view_.yaw, memo_.yaw);
  Steering control{{view_.yaw, look_rate_.x}, wanted_velocity(intent_, view)};
  if (swings) {
    longest = std::min(longest, until_swing_ends(settings_.strafe, state_.strafe, view_.yaw));
    control.rate = settings_.strafe.swing_rate;
  } else if (view_.recentering) {
    longest = std::min(longest, std::abs(recenter_turn) / recenter_rate);
    control.rate = recenter_rate;
  } else if (towed) {
    control.rate = towed_turn(camera, into_frame(velocity_of(state_.move), view));
  } else if (may_tow) {
    longest = std::min(longest, tow_delay - view_.rested);
  }
  const double time = slice(left, std::min(longest, longest_free_slice(control, towed)));

  if (swings) {
    control.rate = swing(settings_.strafe, state_.strafe, view_.yaw, time) / time;
  } else if (view_.recentering) {
    control.rate = approach(0, recenter_turn, recenter_rate * time) / time;
  }
  const Flat travel = move_body(control, time);
  travel_ = travel_ + travel;
  double turn = control.rate * time;
  if (towed && std::abs(turn) < 90) {
    // The rate above was a forecast. The turn itself comes from the arc that was run.
    turn = towed_turn(camera,
                      into_frame(travel, heading(view_.yaw + turn / 2)) * (1 / chord_ratio(turn)));
  }
  tilt(camera, view_, look_rate_.y * time, time);
  turn_view(turn, time);
  return time;
}

BEARING_HOT void FreeStep::finish() {
  const MoveState& move = state_.move;
  motion_.displacement = on_ground(travel_);
  motion_.velocity = on_ground(velocity_of(move));
  motion_.strafe_button_used = uses_button(settings_.strafe, input_.strafe, input_.strafe_allowed);
  const bool sidesteps = (locked() || strafing()) && !dodging(move);
  motion_.gait =
      advance_gait(settings_, state_.gait, {motion_.velocity, move.facing, sidesteps}, dt_);
  shot_.view_turn = narrow(view_turn_);
  state_.last_position = position_;
  state_.last_dt = narrow(dt_);
  state_.placed = false;
}

BEARING_HOT void FreeStep::run() {
  if (const auto player = asked())
    hear_under_camera(settings_.cuts, state_.cuts, player->speed, player->yaw);
  decide_strafe(mouse_.x);
  look_by_mouse();
  settle();
  // A copy of the intent, since a pointer into this object would keep all of it out of registers.
  if (input_.dodge)
    start_dodge(settings_.dodge, state_.move, Intent{intent_}, ahead(), state_.move.facing + 180.0);
  for (double left = dt_; left > 0;) {
    shot_.view_arrived = false;
    const double time = advance_following(left, until_dodge_ends());
    count_stillness(state_.cuts, time);
    settle();
    left -= time;
  }
  finish();
}

}  // namespace bearing::detail
