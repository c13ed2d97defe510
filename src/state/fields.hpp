// Every field of the state, once, in the order in which a save holds them, with the values that a
// step can leave in it. The order is fixed by what users have stored. A new field goes at the end,
// and has its default in an older save. One that goes leaves `retired` in its place.
#pragma once

#include "bearing/controller.hpp"

namespace bearing::detail {

struct Span {
  float low;
  float high;
};

namespace spans {
inline constexpr Span any{-1e20F, 1e20F};
inline constexpr Span size{0, 1e20F};
inline constexpr Span angle{-181, 181};
inline constexpr Span share{0, 1};
inline constexpr Span lens{0, 179};
inline constexpr Span step{0, 2.5F};
inline constexpr std::uint8_t last_turn = 255;
}  // namespace spans

/// Places in the list. `common` ends all that a program for an earlier release can change; after it
/// come the features that a program has to ask for.
enum class Place : std::uint8_t { version_2, common, end };

/// `each` has number(float, Span), word(uint32), flag(bool), choice(enum, last), left_out(any) for
/// what is not saved, retired(count) for bytes that only version 2 holds, and stops_at(Place).
/// `state` is a State, const or not.
constexpr void each_field(auto& state, auto& each) {
  using namespace spans;
  const auto numbers = [&](Span span, auto&... values) { (each.number(values, span), ...); };
  const auto pairs = [&](Span span, auto&... values) { (numbers(span, values.x, values.y), ...); };
  const auto vectors = [&](auto&... values) { (numbers(any, values.x, values.y, values.z), ...); };
  const auto flags = [&](auto&... values) { (each.flag(values), ...); };
  const auto timer = [&](auto& value) {
    numbers(size, value.seconds);
    numbers(any, value.rest);
  };
  const auto mount = [&](auto& value) {
    vectors(value.position, value.look, value.up);
    numbers(lens, value.fov);
    numbers({0, 80}, value.dead_zone);
    numbers(size, value.lag);
    numbers(any, value.rail_place);
    each.choice(value.rig, RigKind::carried);
    each.left_out(value.spare);
  };

  auto& move = state.move;
  numbers(angle, move.facing, move.dodge_yaw);
  numbers(any, move.velocity_x, move.velocity_z);
  numbers(size, move.dodge_left);
  each.choice(move.dodge, Dodge::lunge);
  flags(move.keeps_to_stick);
  each.choice(move.course, Course::passing);
  each.choice(move.spring, Spring::rebounding);
  numbers(size, move.dodge_duration, move.dodge_distance, move.spring_left);
  numbers(angle, move.spring_yaw);

  auto& strafe = state.strafe;
  timer(strafe.swing_time);
  numbers(angle, strafe.latched);
  numbers(any, strafe.mouse_turn);
  each.choice(strafe.phase, Strafe::on);
  flags(strafe.wanted);
  each.left_out(strafe.spare);

  auto& gait = state.gait;
  numbers(angle, gait.hip_yaw);
  flags(gait.backpedal);
  each.left_out(gait.spare);

  auto& lock = state.lock;
  each.word(lock.target);
  each.left_out(lock.last_index);  // A shortcut into this machine's list, in this machine's order.
  vectors(lock.point);
  timer(lock.unseen);
  numbers(size, lock.cooldown);
  pairs(any, lock.flick_now, lock.flick_before);
  numbers(step, lock.flick_age);
  each.choice(lock.stick_spent, Way::up);
  each.choice(lock.mouse_spent, Way::up);
  flags(lock.hidden, lock.held);
  numbers(size, lock.mouse_rest, lock.radius);
  each.word(lock.soft);
  each.choice(lock.soft_turn, last_turn);
  each.left_out(lock.spare);

  auto& orbit = state.orbit;
  numbers(any, orbit.inward, orbit.around);
  numbers(size, orbit.radius);
  numbers(angle, orbit.bearing);

  auto& cuts = state.cuts;
  numbers(angle, cuts.control_yaw, cuts.turn_left, cuts.heading_at_cut);
  timer(cuts.timer);
  numbers(size, cuts.still_for);
  each.choice(cuts.phase, Controls::target);
  flags(cuts.moving, cuts.easing, cuts.started);

  each.word(state.fixed.camera);
  numbers(any, state.fixed.track_place);
  mount(state.fixed.mount);

  auto& view = state.follow.view;
  numbers(angle, view.yaw, view.pitch, view.recenter_yaw);
  numbers(size, view.rested);
  pairs(any, view.speed);
  vectors(view.slack);
  pairs(angle, view.mouse);
  numbers(any, view.turn, view.ramped);
  each.choice(view.errand, Errand::level);
  flags(view.locked, view.by_mouse, view.towed);

  auto& arm = state.follow.arm;
  vectors(arm.trail);
  pairs(any, arm.lead, arm.slope);
  numbers(any, arm.rise, arm.zoom, arm.shoulder, arm.peek, arm.wanted_peek, arm.aim_shoulder,
          arm.floor_depth);
  numbers(size, arm.held, arm.distance, arm.wanted_distance, arm.height, arm.lag, arm.side_lag,
          arm.aim_distance);
  numbers(lens, arm.fov, arm.aim_fov);
  numbers(share, arm.framing);
  flags(arm.started, arm.cut, arm.new_subject, arm.airborne);

  auto& sights = state.follow.sights;
  numbers(share, sights.raised, sights.swapped);
  numbers(size, sights.range);
  each.retired(8);
  flags(sights.held, sights.other_side);
  each.left_out(sights.spare);

  each.retired(112);  // How it kept clear of the world, which is worked out afresh.

  auto& blend = state.blend;
  mount(blend.from);
  each.word(blend.camera);
  timer(blend.clock);
  numbers(size, blend.duration);
  numbers(any, blend.turn, blend.round);
  each.choice(blend.ease, BlendEase::linear);
  flags(blend.tethered, blend.ends_in_sight);

  auto& tremor = state.tremor;
  numbers(share, tremor.wanted, tremor.level);
  numbers({0, 1e5F}, tremor.phase.seconds);
  numbers({-0.01F, 0.01F}, tremor.phase.rest);
  vectors(tremor.kick, tremor.kick_speed);

  pairs(any, state.footing.asked, state.footing.lagged);
  pairs({-1.01F, 1.01F}, state.footing.wall);
  each.word(state.assist.target);
  vectors(state.assist.point);
  each.choice(state.assist_turn, last_turn);

  vectors(state.last_position, state.placed_position);
  numbers(step, state.last_dt, state.last_body_dt);
  numbers({-1, 1}, state.frame.x, state.frame.y, state.frame.z, state.frame.w);
  flags(state.placed);
  if (each.stops_at(Place::version_2)) return;

  numbers(angle, state.fixed.mount.yaw, blend.from.yaw);
  flags(state.teleported);
  each.choice(state.pointed, Pointed::view);
  each.choice(blend.tuck, std::uint8_t{100});

  numbers(size, arm.radius, arm.near_plane, arm.trail_stiffness);
  numbers(share, arm.smooth);
  auto& clearance = state.follow.clearance;
  vectors(clearance.offset, clearance.seen_from, clearance.given, clearance.place, clearance.speed);
  numbers(any, clearance.spin);
  numbers(angle, clearance.yaw, clearance.pitch, clearance.tilt);
  numbers(lens, clearance.widened);
  numbers(share, clearance.aimed);
  numbers(size, clearance.pace, clearance.roomy_for, clearance.hidden_for, clearance.search_clock);
  for (auto& steps : clearance.lean) each.choice(steps, last_turn);
  flags(clearance.placed, clearance.held_in, clearance.travels, clearance.hidden);
  each.left_out(clearance.spare);
  each.left_out(state.follow.inside_target);  // Each step finds it anew.

  numbers(share, sights.in_head);

  if (each.stops_at(Place::common)) return;

  auto& body = state.body;
  vectors(body.floor_normal, body.floor.velocity, body.drift, body.carry);
  pairs({-1.01F, 1.01F}, body.wall);
  numbers(any, body.floor.spin, body.rise, body.rise_before, body.smoothing, body.smoothing_before);
  numbers(size, body.air_time, body.press_age, body.boost, body.led_speed);
  numbers(share, body.stance);
  each.choice(body.mode, Mode::game);
  each.choice(body.support, Support::air);
  each.choice(body.press, JumpPress::let_go);
  each.choice(body.air_jumps, last_turn);
  flags(body.reported, body.jumping, body.crouching, body.cramped, body.crushed, body.guards_ledge);
  each.left_out(body.spare);

  auto& group = state.group;
  numbers(any, group.back, group.back_speed);
  numbers(size, group.wanted_back, group.hold);
  pairs(any, group.shift, group.shift_speed);

  auto& talk = state.talk;
  each.word(talk.camera);
  numbers(size, talk.age, talk.wait);
  each.choice(talk.failure, Reason::no_target);
  flags(talk.placed);
  each.left_out(talk.spare);

  auto& zone = state.zone;
  each.word(zone.id);
  numbers(size, zone.blend, zone.duration, zone.left);
  numbers(any, zone.slack, zone.bounds.yaw);
  vectors(zone.bounds.center, zone.bounds.size);
  for (auto& bits : zone.changed) each.word(bits);
  for (auto& value : zone.values) each.word(value);
}

}  // namespace bearing::detail
