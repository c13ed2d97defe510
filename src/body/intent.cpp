#include "body/intent.hpp"

#include "math/timing.hpp"

namespace bearing::detail {
namespace {

// A stick that is meant to be fully sideways is often a little up or down.
constexpr double full_tilt = 0.9;

// A sprint out of a very slow walk does not make a flyer faster by more than this.
constexpr double most_sprint = 10;

// Root motion over less time than this would be a speed too large for the state.
constexpr double briefest_root = 1e-9;

// A rate of 0 is instant, so one that is scaled to nothing must stay just above it.
double scaled_rate(double rate, double share) {
  constexpr double frozen = 1e-30;
  if (share == 0) return frozen;
  return rate == 0 ? 0 : std::max(rate * share, frozen);
}

// A swimmer or a flyer sprints by the same share as a walker does.
double speed_of(const Settings& settings, const Input& input) {
  const MoveSettings& move = settings.move;
  if (input.crouch) return std::min(move.speed, settings.body.crouch_speed);
  const double on_foot = input.sprint ? move.sprint_speed : move.speed;
  if (input.mode == Mode::walk) return on_foot;
  const double speed =
      input.mode == Mode::swim ? settings.body.swim_speed : settings.body.fly_speed;
  return move.speed > 0 ? speed * std::min(on_foot / move.speed, most_sprint) : speed;
}

Flat tilt_of(const LookSettings& settings, Vec2 raw) {
  const Flat tilt = past_dead_zone(raw, settings.dead_zone);
  if (is_zero(tilt)) return {};
  return tilt * std::min(1 / (1.0 - settings.outer_dead_zone), std::max(1.0, 1 / length(tilt)));
}

Flat curved(Flat tilt, double power) {
  if (is_zero(tilt)) return {};
  return tilt * halved((1 - power) * natural_log(length(tilt)) / std::numbers::ln2);
}

Flat inverted(Flat turn, bool x, bool y) { return {x ? -turn.x : turn.x, y ? -turn.y : turn.y}; }

bool inverts(MouseAxis axis, bool stick) {
  return axis == MouseAxis::as_stick ? stick : axis == MouseAxis::inverted;
}

void read_look(const Settings& settings, const Input& input, double dt, Intent& intent) {
  const LookSettings& look = settings.look;
  const double scale = input.aim ? settings.aim.look_scale : 1;
  intent.tilt = tilt_of(look, input.look);
  const Flat turn = curved(intent.tilt, look.curve) * scale;
  intent.look =
      inverted({turn.x * look.yaw_rate, turn.y * look.pitch_rate}, look.invert_x, look.invert_y);
  intent.swipe = dt > 0 ? widen(input.mouse) * look.mouse_scale : Flat{};
  intent.mouse = inverted(intent.swipe * scale, inverts(look.mouse_x, look.invert_x),
                          inverts(look.mouse_y, look.invert_y));

  // A flick is the same movement of the thumb however slowly the player likes the view to turn.
  constexpr LookSettings usual;
  intent.flick = {intent.tilt.x * std::max(look.yaw_rate, usual.yaw_rate),
                  intent.tilt.y * std::max(look.pitch_rate, usual.pitch_rate)};
}

}  // namespace

Intent intent_of(const Settings& settings, const Input& input, double dt) {
  const MoveSettings& move = settings.move;
  Intent intent;
  intent.in_world = input.go != Vec3{};
  const Flat stick = intent.in_world ? flat(at_most(widen(input.go), 1)) : widen(input.move);
  intent.stick = intent.in_world ? stick : past_dead_zone(input.move, move.dead_zone);
  intent.pushed = !is_zero(intent.stick);
  intent.yaw = intent.pushed ? yaw_of(stick) : 0;
  intent.travel = intent.in_world && move.travel == Travel::tank ? Travel::facing : move.travel;
  intent.sprint = input.sprint && !input.crouch;
  const double speed = speed_of(settings, input);
  intent.asked_speed = input.aim ? speed * settings.aim.speed_scale : speed;
  intent.top_speed = intent.asked_speed * input.speed_scale;

  const double control = input.airborne ? move.air_control : 1;
  intent.acceleration = scaled_rate(move.acceleration, control);
  intent.stopping = move.stopping < 0 ? intent.acceleration : scaled_rate(move.stopping, control);
  intent.turn_share = control * input.turn_scale;
  intent.turn_rate = scaled_rate(move.turn_rate, intent.turn_share);
  const double time = Clock(narrow(dt), input.time_scale).body();
  if (time > briefest_root) intent.root = widen(input.root_motion) * (1 / time);

  read_look(settings, input, dt, intent);
  return intent;
}

void ramp_look(const LookSettings& settings, float& ramped, Intent& intent, double time) {
  if (time == 0) return;
  if (std::abs(intent.tilt.x) < full_tilt) {
    ramped = 0;
    return;
  }
  const double whole = settings.ramp_time;
  const double from = ramped * intent.tilt.x > 0 ? std::min<double>(std::abs(ramped), whole) : 0;
  const double to = std::min(from + time, whole);
  const double missed = to > from ? (to - from) * (1 - (from + to) / (2 * whole)) : 0;
  intent.look.x *= mix(1, settings.ramp_scale, 1 - missed / time);
  ramped = narrow(std::copysign(to, intent.tilt.x)) + 0.0F;
}

}  // namespace bearing::detail
