// Saved state version 1. Its order and sizes are those of bytes that users have stored, and never
// change; only where each value goes may.
#include "state/bytes.hpp"

namespace bearing::detail {

void read_version_1(Reader& reader, State& state) {
  using namespace spans;
  const auto numbers = [&](Span span, auto&... values) { (reader.number(values, span), ...); };
  const auto flags = [&](auto&... values) { (reader.flag(values), ...); };
  const auto vector = [&](Vec3& value) { numbers(any, value.x, value.y, value.z); };
  const auto timer = [&](Timer& value) {
    numbers(size, value.seconds);
    numbers(any, value.rest);
  };

  MoveState& move = state.move;
  numbers(angle, move.facing);
  numbers(any, move.velocity_x, move.velocity_z);
  numbers(angle, move.dodge_yaw);
  numbers(size, move.dodge_left);
  reader.choice(move.dodge, Dodge::backstep);
  flags(move.keeps_to_stick);
  reader.skip(2);

  timer(state.strafe.swing_time);
  numbers(angle, state.strafe.latched);
  numbers(any, state.strafe.mouse_turn);
  reader.choice(state.strafe.phase, Strafe::on);
  flags(state.strafe.wanted);
  reader.skip(2);

  numbers(angle, state.gait.hip_yaw);
  flags(state.gait.backpedal);
  reader.skip(3);

  LockState& lock = state.lock;
  reader.word(lock.target);
  reader.skip(4);
  vector(lock.point);
  timer(lock.unseen);
  numbers(size, lock.cooldown);
  numbers(any, lock.flick_now.x, lock.flick_now.y, lock.flick_before.x, lock.flick_before.y);
  numbers(step, lock.flick_age);
  reader.choice(lock.stick_spent, Way::up);
  flags(lock.hidden);
  reader.skip(2);

  numbers(any, state.orbit.inward, state.orbit.around);
  numbers(size, state.orbit.radius);
  numbers(angle, state.orbit.bearing);

  CutState& cuts = state.cuts;
  numbers(angle, cuts.control_yaw, cuts.turn_left, cuts.heading_at_cut);
  timer(cuts.timer);
  numbers(size, cuts.still_for);
  reader.choice(cuts.phase, Controls::target);
  flags(cuts.moving, cuts.easing, cuts.started);

  reader.word(state.fixed.camera);
  numbers(any, state.fixed.track_place);

  View& view = state.follow.view;
  numbers(angle, view.yaw, view.pitch);
  numbers(size, view.rested);
  numbers(angle, view.recenter_yaw);
  reader.choice(view.errand, Errand::recenter);
  reader.skip(3);

  Arm& arm = state.follow.arm;
  vector(arm.trail);
  reader.skip(4);  // How far the world had pushed the camera in.
  numbers(size, arm.distance, arm.wanted_distance, arm.height);
  numbers(any, arm.shoulder);
  numbers(lens, arm.fov);
  numbers(size, arm.lag, arm.side_lag);
  numbers(share, arm.framing);
  flags(arm.started, arm.cut, arm.new_subject);
  reader.skip(1);

  vector(state.last_position);
  numbers({0, 0.25F}, state.last_dt);
  flags(state.placed);

  view.locked = lock.target != 0;
  state.last_body_dt = state.last_dt;
  state.placed_position = state.last_position;
}

}  // namespace bearing::detail
