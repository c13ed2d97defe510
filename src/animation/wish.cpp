// Decides what the model should show: a dodge, a swim, a leap, or its feet on the ground.
#include "animation/stages.hpp"

namespace bearing::detail::animation {
namespace {

// Speeds are in the model's heights a second.
constexpr double least_launch = 0.5;  // A gain in upward speed that is a jump.
constexpr double soft_landing = 1;
constexpr double hard_landing = 5;
constexpr double full_stroke = 0.6;  // A swimmer lies flat from this speed.

// A body that is off the ground for less time, as on a bump, keeps running.
constexpr double least_fall_time = 0.12;
constexpr double landing_time = 0.45;
// A landing plants both feet, so only this much of it shows on the move.
constexpr double moving_landing = 0.3;

// With no clip for it, a crouch bows by this much, and a swimmer tips and kicks.
constexpr double stoop = 35;
constexpr double paddling_tip = 25;
constexpr double paddling_cadence = 1.2;

constexpr double most_aim_pitch = 70;
constexpr double most_dive = 60;
// The clips lean already, so the model takes only this share of the body's lean.
constexpr double lean_share = 0.6;

Wish only(ClipRole role) {
  Wish wish;
  at(wish.shares, role) = 1;
  return wish;
}

constexpr std::array dodges{ClipRole::dodge, ClipRole::dodge_back, ClipRole::dodge_left,
                            ClipRole::dodge_right};

/// From the way that a dodge's clip goes to the way that the body does.
double off_dodge(ClipRole role, const AnimatorInput& input) {
  constexpr std::array yaws{0.0, 180.0, -90.0, 90.0};
  const int which = static_cast<int>(role) - static_cast<int>(ClipRole::dodge);
  const Flat velocity = widen(input.local_velocity);
  return is_zero(velocity) ? 0 : wrap(yaw_of(velocity) - at(yaws, which));
}

std::optional<ClipRole> nearest_dodge(const Model& model, const AnimatorInput& input) {
  std::optional<ClipRole> best;
  for (const ClipRole role : dodges) {
    if (has(model, role) &&
        (!best || std::abs(off_dodge(role, input)) < std::abs(off_dodge(*best, input))))
      best = role;
  }
  return best;
}

/// Notes the start of a dodge, a jump or a landing, and gives the clip that starts with it.
std::optional<ClipRole> watch(const Model& model, Memory& memory, const AnimatorInput& input,
                              double time) {
  std::optional<ClipRole> started;
  memory.landed_for = narrow(std::min(memory.landed_for + time, 2 * landing_time));
  if (input.airborne && input.mode == Mode::walk) {
    const double gain = input.vertical_speed - std::max(0.0F, memory.vertical_speed);
    if (gain > least_launch * model.height) started = ClipRole::jump;
    memory.jumped = memory.jumped || started;
    memory.air_time = narrow(std::min(memory.air_time + time, 2 * least_fall_time));
    memory.vertical_speed = input.vertical_speed;
  } else {
    if (memory.air_time > least_fall_time && input.mode == Mode::walk &&
        has(model, ClipRole::land)) {
      started = ClipRole::land;
      memory.landing =
          narrow(share_between(-memory.vertical_speed / model.height, soft_landing, hard_landing));
      memory.landed_for = 0;
    }
    memory.jumped = false;
    memory.air_time = memory.vertical_speed = 0;
  }
  if (!input.dodging) {
    memory.dodge.reset();
  } else if (!memory.dodge || input.dodge_progress < memory.dodge_progress) {
    memory.dodge = nearest_dodge(model, input);
    if (memory.dodge) started = memory.dodge;
  }
  memory.dodge_progress = input.dodge_progress;
  return started;
}

Wish swimming(const Model& model, const AnimatorInput& input) {
  const Flat velocity = widen(input.local_velocity);
  const double speed = length(raised(velocity, input.vertical_speed));
  const double stroke = share_between(speed, 0, full_stroke * model.height);
  Wish wish;
  at(wish.shares, ClipRole::swim) = stroke;
  at(wish.shares, ClipRole::tread) = 1 - stroke;
  wish.whole = yaw_of(velocity) * stroke;
  wish.dive = stroke * std::clamp(atan2_degrees(input.vertical_speed, length(velocity)), -most_dive,
                                  most_dive);
  if (!has(model, ClipRole::swim)) {
    wish.dive -= paddling_tip * stroke;
    wish.cadence = paddling_cadence;
  }
  return wish;
}

Wish grounded(const Model& model, Memory& memory, const AnimatorInput& input) {
  Wish wish = wish_on_foot(model, memory.way, input);
  const double standing = at(wish.shares, ClipRole::idle) + at(wish.shares, ClipRole::crouch);
  if (input.crouching) {
    const double shown = has(model, ClipRole::crouch) ? standing : 0;
    if (!has(model, ClipRole::crouch_walk)) wish.stoop = stoop * (1 - shown);
    return wish;
  }
  const double fresh =
      1 - smoothed(share_between(memory.landed_for, landing_time / 3, landing_time));
  const double landing = memory.landing * fresh * mix(moving_landing, 1, standing);
  for (double& share : wish.shares) share *= 1 - landing;
  at(wish.shares, ClipRole::land) = landing;
  wish.sudden = landing > 0;
  return wish;
}

}  // namespace

Wish wish_for(const Model& model, Memory& memory, const AnimatorInput& input, double time) {
  const std::optional<ClipRole> started = watch(model, memory, input, time);
  const bool swims = input.mode == Mode::swim;
  const bool dodges_now = memory.dodge && !swims;
  Wish wish;
  if (dodges_now) {
    wish = only(*memory.dodge);
    wish.whole = off_dodge(*memory.dodge, input);
    wish.sudden = true;
  } else if (swims) {
    wish = swimming(model, input);
  } else if (memory.jumped && input.vertical_speed > 0) {
    wish = only(ClipRole::jump);
    wish.sudden = true;
  } else if (memory.jumped || memory.air_time > least_fall_time || input.mode == Mode::fly) {
    wish = only(ClipRole::fall);
  } else {
    wish = grounded(model, memory, input);
  }
  wish.restarted = started;
  if (dodges_now || swims) return wish;

  wish.lean = widen(input.lean) * lean_share;
  wish.aiming = std::clamp<double>(input.aiming, 0, 1);
  wish.pitch = std::clamp<double>(input.aim_pitch, -most_aim_pitch, most_aim_pitch) * wish.aiming;
  wish.stoop *= 1 - wish.aiming;
  if (has(model, ClipRole::aim)) {
    // Standing, the legs take the aim's stance too.
    at(wish.shares, ClipRole::aim) = at(wish.shares, ClipRole::idle) * wish.aiming;
    at(wish.shares, ClipRole::idle) *= 1 - wish.aiming;
    if (has(model, ModelJoint::spine)) wish.aim = wish.aiming;
  }
  return wish;
}

}  // namespace bearing::detail::animation
