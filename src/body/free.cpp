#include "body/free.hpp"

namespace bearing::detail {

void FreeBody::start_dodge(double control_yaw) {
  detail::start_dodge(settings_.dodge, state_, intent_, ahead(control_yaw), state_.facing + 180.0);
}

void FreeBody::settle(double control_yaw) {
  if (!finish_dodge(state_)) return;
  set_velocity(state_,
               after_dodge(velocity_of(state_), wanted_velocity(intent_, ahead(control_yaw))));
}

// Under a turning control yaw, movement has a closed form once the body is up to speed. Under a
// towed one it must also have finished turning, since the tow feeds back into the stick.
bool FreeBody::has_closed_form(const Steering& control, bool towed) const {
  const MoveSettings& move = settings_.move;
  const bool ignores_controls = dodging(state_) || steers_like_tank();
  if (!towed && (control.rate == 0 || ignores_controls)) return true;
  if (ignores_controls || (move.turn_rate > 0 && std::abs(control.rate) > move.turn_rate))
    return false;
  if (towed) {
    const bool turned =
        !intent_.pushed || std::abs(wrap(control.yaw + intent_.yaw - state_.facing)) < 0.05;
    return turned && up_to_speed(move, state_, control, 0.004);
  }
  const bool runs_as_faced = move.travel == Travel::facing && !strafing() && !state_.keeps_to_stick;
  return runs_as_faced || !intent_.pushed || move.acceleration == 0 ||
         up_to_speed(move, state_, control, move.acceleration * short_slice);
}

double FreeBody::longest_slice(Heading control, bool towed) const {
  const double longest = has_closed_form(steering(intent_, control), towed) ? never : short_slice;
  return dodging(state_) ? std::min<double>(longest, state_.dodge_left) : longest;
}

Flat FreeBody::move(Heading control, double time) {
  if (dodging(state_)) return roll(settings_, state_, time);
  const Steering asked = steering(intent_, control);
  if (!strafing()) return run(settings_.move, state_, intent_, asked, time);
  turn_body(settings_.move, state_,
            strafe_.phase == Strafe::swing ? Heading{strafe_.latched} : control, time);
  return slide(settings_.move, state_, asked, time);
}

}  // namespace bearing::detail
