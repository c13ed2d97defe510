#include "body/free.hpp"

#include "body/rebound.hpp"

namespace bearing::detail {

void FreeBody::start_dodge(double control_yaw) {
  detail::start_dodge(settings_.dodge, state_, intent_, ahead(control_yaw), state_.facing + 180.0);
}

// A body that runs where it faces turns its speed away from a wall, and has none to undo.
void FreeBody::feel(const Wall& wall, double control_yaw, bool struck) {
  if (!wall.stands() || dashing(state_) || (runs_as_faced() && intent_.pushed)) return;
  const Flat wanted = steers_like_tank()
                          ? heading(state_.facing) * (intent_.stick.y * intent_.top_speed)
                          : wanted_velocity(intent_, control_yaw);
  if (struck || wall.left_by(wanted)) set_velocity(state_, wall.felt(velocity_of(state_), wanted));
}

void FreeBody::settle(double control_yaw) {
  recover(state_, intent_.stick * intent_.top_speed);
  if (!finish_dash(state_)) return;
  set_velocity(state_,
               after_dash(velocity_of(state_), wanted_velocity(intent_, ahead(control_yaw))));
}

// Under a turning control yaw, movement has a closed form once the body is up to speed. Under a
// towed one it must also have finished turning, since the tow feeds back into the stick.
bool FreeBody::has_closed_form(const Steering& control, bool towed) const {
  if (dashing(state_) ? quarry_.has_value() : !is_zero(intent_.root)) return false;
  const bool ignores_controls = dashing(state_) || steers_like_tank();
  if (!towed && (control.rate == 0 || ignores_controls)) return true;
  if (ignores_controls || (intent_.turn_rate > 0 && std::abs(control.rate) > intent_.turn_rate))
    return false;
  if (towed) {
    const bool turned =
        !intent_.pushed || std::abs(wrap(control.yaw + intent_.yaw - state_.facing)) < 0.05;
    return turned && up_to_speed(intent_, state_, control, 0.004);
  }
  return (runs_as_faced() && !rebounding(state_)) || is_zero(control.wanted) ||
         intent_.acceleration == 0 ||
         up_to_speed(intent_, state_, control, intent_.acceleration * short_slice);
}

double FreeBody::longest_slice(Heading control, bool towed) const {
  const double longest = has_closed_form(steering(intent_, control), towed) ? never : short_slice;
  return dashing(state_) ? std::min<double>(longest, state_.dodge_left) : longest;
}

Flat FreeBody::steer(Heading control, double time) {
  const Steering asked = steering(intent_, control);
  if (!strafing()) return run(settings_.move, state_, intent_, asked, time);
  turn_body(intent_, state_, strafe_.phase == Strafe::swing ? Heading{strafe_.latched} : control,
            time);
  return slide(intent_, state_, asked, time);
}

Flat FreeBody::move(Heading control, double time) {
  if (dashing(state_)) {
    const Flat travel = dash(settings_, state_, quarry_, time);
    if (state_.dodge != Dodge::backstep) turn_body(intent_, state_, {state_.dodge_yaw}, time);
    return travel;
  }
  const double before = state_.facing;
  const Flat travel = steer(control, time);
  const double gradual_turn = intent_.turn_rate > 0 ? wrap(state_.facing - before) : 0;
  return travel + root(state_.facing - gradual_turn / 2) * time;
}

}  // namespace bearing::detail
