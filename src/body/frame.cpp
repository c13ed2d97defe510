#include "body/frame.hpp"

namespace bearing::detail {
namespace {

// A frame of floats cannot hold up more exactly than this, and must not chase its own rounding.
constexpr double up_slack = 4e-7;

// A change of up is sudden when it outruns a sprint round a planet of 1.3 m, in degrees a second,
// by more than the degrees between two facets of a rounded floor.
constexpr double fastest_tip = 360;
constexpr double facet = 3;

// Past this many degrees, a little more than onto a wall, up has flipped. The least turn would then
// send some runs back the way they came.
constexpr double flip = 100;

double clear_share(double answer) { return answer < 1 ? std::max(answer, 0.0) : 1; }

Quat unit_quat(Point axis, double w) {
  const double size = std::sqrt(dot(axis, axis) + w * w);
  const Vec3 part = narrow(axis * (1 / size));
  return {part.x, part.y, part.z, narrow(w / size)};
}

// Half a roll about the travel, which so keeps its way. At rest it is about the controls' forward.
Quat rolled_over(const State& state) {
  const Point axis = unit_or({state.move.velocity_x, 0, state.move.velocity_z},
                             raised(heading(state.cuts.control_yaw)));
  const Point part{state.frame.x, state.frame.y, state.frame.z};
  return unit_quat(axis * state.frame.w + cross(part, axis), -dot(part, axis));
}

// The least turn that brings the frame's up to `up`, so that no direction in it twists.
Quat tipped(Quat turn, Point up) {
  const Frame frame(turn);
  const Point was = frame.unrounded_out({0, 1, 0});
  if (length(up - was) < up_slack) return turn;
  const Point halfway = unit_or(was + up, frame.unrounded_out({1, 0, 0}));
  const Point axis = cross(was, halfway);
  const double w = dot(was, halfway);
  const Point part{turn.x, turn.y, turn.z};
  return unit_quat(part * w + axis * turn.w + cross(axis, part), w * turn.w - dot(axis, part));
}

}  // namespace

void turn_with_floor(const Settings& settings, State& state, double turn) {
  if (turn == 0) return;
  for (Degrees* yaw : {&state.move.facing, &state.move.dodge_yaw, &state.strafe.latched,
                       &state.orbit.bearing, &state.cuts.control_yaw, &state.follow.view.yaw,
                       &state.follow.view.recenter_yaw, &state.follow.clearance.yaw})
    *yaw = to_yaw(*yaw + turn);
  // Heard from the stick, this is an angle of the stick.
  Degrees& heard = state.cuts.heading_at_cut;
  if (settings.cuts.source == CutSource::travel && heard <= 180) heard = to_yaw(heard + turn);
  Clearance& clearance = state.follow.clearance;
  for (Vec3* offset :
       {&state.follow.arm.trail, &state.follow.view.slack, &clearance.offset, &clearance.seen_from,
        &clearance.given, &state.tremor.kick, &state.tremor.kick_speed})
    *offset = narrow(turned(widen(*offset), turn));
  for (Mount* mount : {&state.fixed.mount, &state.blend.from}) {
    if (mount->rig != RigKind::carried && mount->rig != RigKind::panning) continue;
    mount->look = narrow(turned(widen(mount->look), turn));
    if (mount->rig == RigKind::panning) continue;
    mount->position = narrow(turned(widen(mount->position), turn));
    mount->up = narrow(turned(widen(mount->up), turn));
  }
  Footing& footing = state.footing;
  for (Vec2* way :
       {&state.follow.arm.lead, &footing.asked, &footing.wall, &footing.lagged, &state.body.wall})
    *way = narrow(from_frame(widen(*way), heading(turn)));
  const Vec3 velocity = narrow(turned({state.move.velocity_x, 0, state.move.velocity_z}, turn));
  state.move.velocity_x = velocity.x;
  state.move.velocity_z = velocity.z;
}

Quat normalized(Quat turn) { return unit_quat({turn.x, turn.y, turn.z}, turn.w); }

Frame::Frame(Quat turn) {
  const auto [x, y, z] = Point{turn.x, turn.y, turn.z};
  const double w = turn.w;
  const double scale = 2 / (x * x + y * y + z * z + w * w);
  x_ = {1 - (y * y + z * z) * scale, (x * y + z * w) * scale, (x * z - y * w) * scale};
  y_ = {(x * y - z * w) * scale, 1 - (x * x + z * z) * scale, (y * z + x * w) * scale};
  z_ = {(x * z + y * w) * scale, (y * z - x * w) * scale, 1 - (x * x + y * y) * scale};
}

double Surroundings::ray(Point from, Point to, LayerMask layers, TargetId target) const {
  return clear_share(world.cast_ray({frame.out(from), frame.out(to), layers, target}));
}

double Surroundings::sweep(Point from, Point to, double radius, LayerMask layers) const {
  const Sweep sweep{frame.out(from), frame.out(to), narrow(radius), layers};
  return sweep.from == sweep.to ? 1 : clear_share(world.sweep_sphere(sweep));
}

Surroundings enter_body_frame(const Settings& settings, State& state, const Scene& scene,
                              const Floor& floor, const Clock& clock) {
  const Point up = widen(scene.up) * (1 / length(widen(scene.up)));
  const Point new_up = Frame(state.frame).in(up);
  const double tip = atan2_degrees(length(flat(new_up)), new_up.y);
  state.frame = tipped(tip > flip ? rolled_over(state) : state.frame, up);
  Surroundings around = surroundings_at(state, scene.position, scene.world);
  around.upended = tip > std::min(flip, facet + fastest_tip * clock.real());
  const Point start = around.feet;
  const double turn = floor.spin * clock.body();
  const Point velocity = around.frame.in(floor.velocity);
  const Point chord = raised(flat(turned(velocity, turn / 2)) * chord_ratio(turn), velocity.y);
  around.carried = chord * clock.body();
  around.feet = start + around.carried;
  around.floor_velocity = turned(velocity, turn);
  around.floor_spin = floor.spin;

  turn_with_floor(settings, state, turn);
  const auto carry = [&](Vec3& point) {
    point = around.frame.out(around.feet + turned(around.frame.in(point)-start, turn));
  };
  if (state.lock.target != 0) carry(state.lock.point);
  if (state.assist.target != 0) carry(state.assist.point);
  return around;
}

}  // namespace bearing::detail
