// Moves the body and turns the view through one slice. For the facing, a dodge comes first, then a
// lock, then a strafe, then free movement.
#include "fixed_shot.hpp"
#include "step.hpp"
#include "track.hpp"
#include "view.hpp"

namespace bearing::detail {

double Step::advance(double left) {
  double longest = until_dodge_ends();
  if (!following()) longest = std::min(longest, handover_.until_next_decision());
  if (camera_ != nullptr && handover_.follows_camera() &&
      (intent_.pushed || !is_zero(velocity_of(state_.move)))) {
    // This camera's forward depends on where the character is, which depends on that forward.
    if (camera_->pans) longest = std::min(longest, short_slice);
    if (on_track(*camera_)) longest = std::min(longest, shortest_slice);
  }

  const Flat before = travel_;
  shot_.view_arrived = false;
  double time = 0;
  if (locked()) {
    time = advance_locked(left, longest);
  } else if (following()) {
    time = advance_following(left, longest);
  } else {
    time = advance_fixed(left, longest);
  }
  handover_.elapse(time);
  if (camera_ != nullptr) follow_camera_forward(length(travel_ - before));
  return time;
}

void Step::follow_camera_forward(double travelled) {
  float& place = state_.fixed.track_place;
  if (on_track(*camera_)) place = narrow(follow_track(camera_->track, place, feet(), travelled));
  handover_.forward = fixed_forward(settings_, *camera_, place, feet());
}

Point Step::to_target() const { return raised(orbit_.to_center(), target_height_); }

Flat Step::orbit_stick() const {
  if (settings_.lock_on.stick == LockStick::target) return intent_.stick;
  return from_frame(intent_.stick,
                    heading(static_cast<double>(state_.cuts.control_yaw) - state_.orbit.bearing));
}

double Step::advance_locked(double left, double longest) {
  const LockOnSettings& lock = settings_.lock_on;
  MoveState& move = state_.move;
  const Flat stick = orbit_stick();
  const bool dodges = dodging(move);
  const Flat goal = dodges
                        ? heading(move.dodge_yaw - orbit_.bearing()) * dodge_speed(settings_.dodge)
                        : orbit_goal(settings_, stick, input_.sprint);
  const double acceleration = dodges ? 0 : settings_.move.acceleration;
  const bool steers = following() && lock_steers(lock, view_, looking());

  longest =
      std::min({longest, lock_.until_next_decision(), orbit_.longest_slice(goal, acceleration)});
  if (following() && !steers && !looking() && !due(view_.rested, lock.recenter_delay)) {
    longest = std::min<double>(longest, lock.recenter_delay - view_.rested);
  }
  const bool view_on_target = steers && view_.yaw == state_.orbit.bearing;
  if (lock.stick == LockStick::screen && intent_.pushed && !view_on_target)
    longest = std::min(longest, shortest_slice);
  // A bearing that laps the body or the view changes which way round is short.
  const double around = std::max<double>(std::abs(goal.x), std::abs(state_.orbit.around));
  const auto outruns = [&](double rate) {
    return rate > 0 && around * degrees_per_radian > 0.8 * rate * orbit_.radius();
  };
  if (outruns(settings_.move.turn_rate) || (steers && outruns(lock.view_turn_rate)))
    longest = std::min(longest, shortest_slice);
  // Close in on the moment that the lock breaks.
  const Flat drift = orbit_.drift();
  const double parting = std::max({0.0, -goal.y, -static_cast<double>(state_.orbit.inward)}) +
                         std::abs(drift.x) + std::abs(drift.y) + std::abs(target_climb_);
  if (parting > 0) {
    longest = std::min(
        longest, std::max((lock.break_range - length(to_target())) / parting, shortest_slice / 32));
  }

  const double time = slice(left, longest);
  const Orbit::Leg leg = orbit_.advance(goal, acceleration, time);
  travel_ = travel_ + leg.travel;
  target_height_ += target_climb_ * time;
  set_velocity(move, orbit_.velocity());
  lock_.elapse(time);
  if (dodges) {
    spend_dodge(move, time);
    move.dodge_yaw = to_yaw(move.dodge_yaw + leg.bearing.rate * time);
  }
  const bool faces_run = input_.sprint && intent_.pushed && !dodges;
  turn_body(settings_.move, move,
            {leg.bearing.yaw + (faces_run ? yaw_of(stick) : 0), leg.bearing.rate}, time);

  if (steers) {
    const float pitch_before = view_.pitch;
    turn_view(steer_to_lock(settings_, view_, leg.bearing, to_target(), time), time);
    shot_.view_arrived = std::abs(view_.pitch - pitch_before) < 0.9 * lock.view_turn_rate * time &&
                         std::abs(view_.yaw - state_.orbit.bearing) < 0.001;
  } else if (following()) {
    const Flat look = looking() ? look_rate_ * time : Flat{};
    tilt(settings_.camera, view_, look.y, time);
    turn_view(look.x, time);
  }
  return time;
}

double Step::advance_fixed(double left, double longest) {
  Steering control = steering(intent_, {state_.cuts.control_yaw, handover_.turn_rate()});
  if (camera_ != nullptr && camera_->pans && !on_track(*camera_) && handover_.follows_camera()) {
    const Point soon = feet() + raised(velocity_of(state_.move) * short_slice);
    control.rate +=
        wrap(fixed_forward(settings_, *camera_, 0, soon) - handover_.forward) / short_slice;
  }
  const double time = slice(left, std::min(longest, longest_free_slice(control, false)));
  travel_ = travel_ + move_body(control, time);
  return time;
}

}  // namespace bearing::detail
