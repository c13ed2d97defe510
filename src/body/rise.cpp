#include "body/rise.hpp"

#include <utility>

#include "math/ramps.hpp"
#include "state/checks.hpp"

namespace bearing::detail {
namespace {

constexpr float long_ago = BodyState{}.air_time;
// Of the depth at which it floats. A jump from water goes this much higher, to reach the bank.
constexpr double water_jump = 0.5;
// Of the body's height. This near its floating depth, a swimmer is at the surface.
constexpr double surface_slack = 0.01;

double gravity_of(const JumpSettings& settings, const Input& input) {
  return input.gravity < 0 ? settings.gravity : input.gravity;
}

bool within(float age, float grace) { return age <= grace + time_slack; }

void set_rise(BodyState& body, double speed) {
  body.rise = narrow(std::clamp<double>(speed, -largest_push, largest_push)) + 0.0F;
}

void note_button(const JumpSettings& settings, BodyState& body, const Input& input) {
  if (input.forbid.jump || !within(body.press_age, settings.grace)) body.press = JumpPress::none;
  if (input.jump) {
    body.press = JumpPress::held;
    body.press_age = 0;
  }
  if (input.jump_released && body.press == JumpPress::held) body.press = JumpPress::let_go;
  if (body.press == JumpPress::none) body.press_age = 0;
}

bool jump(const Settings& settings, BodyState& body, const Input& input, Point feet,
          Events& events) {
  const bool walks = body.mode == Mode::walk;
  const bool from_water =
      body.mode == Mode::swim &&
      depth_under_surface(settings.body, input, feet) < surface_slack * settings.body.height &&
      !body.jumping;
  const bool from_ground = walks && within(body.air_time, settings.jump.grace);
  const bool from_air = walks && !from_ground && body.support == Support::air &&
                        body.air_jumps + 1 <= static_cast<double>(settings.jump.air_jumps);
  if (settings.jump.height == 0 || !(from_water || from_ground || from_air)) return false;
  const double height =
      settings.jump.height + (from_water ? water_jump * settings.body.swim_depth : 0);
  set_rise(body,
           std::max<double>(body.rise, std::sqrt(2 * gravity_of(settings.jump, input) * height)));
  if (from_air) ++body.air_jumps;
  events.add(EventKind::jumped, from_air ? Reason::air : Reason::press);
  return true;
}

// Returns the height gained: up under gravity, down under more, and then at the fastest fall.
double fall(const JumpSettings& settings, double gravity, BodyState& body, double time) {
  double speed = body.rise;
  double height = 0;
  const auto go_until = [&](double end_speed, double pull) {
    const double part =
        speed > end_speed && pull > 0 ? std::min(time, (speed - end_speed) / pull) : 0;
    height += (speed - pull * part / 2) * part;
    speed -= pull * part;
    time -= part;
  };
  go_until(0, gravity);
  go_until(settings.max_fall_speed > 0 ? -settings.max_fall_speed : -never,
           gravity * settings.fall_scale);
  set_rise(body, speed);
  return height + speed * time;
}

double climb(const Settings& settings, BodyState& body, const Input& input, const Intent& intent,
             Point feet, double time) {
  const double room =
      body.mode == Mode::swim ? depth_under_surface(settings.body, input, feet) : never;
  if (body.jumping || room < -surface_slack * settings.body.height)
    return fall(settings.jump, gravity_of(settings.jump, input), body, time);
  const Flat goal{0, intent.climb};
  const Ramp change = ramp({0, body.rise}, goal, intent.acceleration_to(goal), time);
  set_rise(body, change.travel.y < room ? change.velocity.y : 0);
  return std::min(change.travel.y, room);
}

}  // namespace

Floor floor_of(const BodyState& body, const Input& input, const Floor& given) {
  if (!body.reported || input.mode == Mode::game) return given;
  const bool is_given = given.velocity != Vec3{} || given.spin != 0;
  return body.support != Support::air && is_given ? given : body.floor;
}

bool take_off(const Settings& settings, BodyState& body, const Input& input,
              const Surroundings& around, double time, Events& events) {
  note_button(settings.jump, body, input);
  if (!body.reported) return false;
  if (input.set_velocity) set_rise(body, around.frame.in(input.velocity).y);
  const bool jumps =
      body.press != JumpPress::none && time > 0 && jump(settings, body, input, around.feet, events);
  const bool lets_go = jumps ? body.press == JumpPress::let_go : input.jump_released;
  if (jumps) body.press = JumpPress::none;
  body.jumping =
      (jumps || (body.jumping && !input.set_velocity)) && body.rise > 0 && body.mode != Mode::fly;
  if (jumps) body.boost = 0;
  if (body.jumping && lets_go && body.mode == Mode::walk) {
    body.rise -= std::max(0.0F, body.rise - body.boost) * (1 - settings.jump.release_scale);
    body.jumping = false;
  }
  const double impulse = around.frame.in(input.impulse).y;
  set_rise(body, body.rise + impulse);
  body.boost = body.jumping ? narrow(std::max(0.0, body.boost + impulse)) : 0;

  // A push that gravity undoes within the step does not lift the body.
  const bool stands = body.mode == Mode::walk && body.support == Support::ground;
  const bool leaves = jumps || (stands && body.rise > gravity_of(settings.jump, input) * time);
  if (leaves) body.air_time = long_ago;
  if (stands && !leaves) body.rise = 0;
  return leaves;
}

void advance_rise(const Settings& settings, BodyState& body, const Input& input,
                  const Intent& intent, const Surroundings& around, double time) {
  body.drift = body.carry = {};
  if (body.press != JumpPress::none) body.press_age = narrow(body.press_age + time);
  if (time == 0) return;
  if (!std::exchange(body.reported, false)) {
    body.support = Support::unknown;
    body.floor = {};
    body.rise = body.smoothing = body.smoothing_before = 0;
    return;
  }
  body.rise_before = body.rise;
  double height = 0;
  if (floats(body.mode)) {
    height = climb(settings, body, input, intent, around.feet, time);
  } else if (body.mode == Mode::walk && (body.support != Support::ground || body.rise > 0)) {
    height = fall(settings.jump, gravity_of(settings.jump, input), body, time);
  }
  const bool rides = body.support == Support::ground || body.mode == Mode::game;
  if (rides) body.floor = {around.frame.out(around.floor_velocity), narrow(around.floor_spin)};
  body.carry = around.frame.out(rides ? around.carried : Point{});
  body.drift = around.frame.out(Point{0, height, 0} + (rides ? Point{} : around.carried));
  body.air_time = narrow(std::min<double>(body.air_time + time, long_ago));
}

}  // namespace bearing::detail
