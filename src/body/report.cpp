// What the rules make of a move, between the step and the camera.
#include "body/rise.hpp"
#include "math/springs.hpp"
#include "state/checks.hpp"

namespace bearing {

using namespace detail;

namespace {

// Short enough that the drawn feet stay within a stair of the real ones, at a run.
constexpr double smoothing_half_life = 0.03;
// A floor that bends more tightly than this many of the body's radii is an edge, not a slope.
constexpr double tightest_slope = 4;

// The drawn body follows a slope at once, and trails every other change of height on the ground.
void smooth_steps(const BodySettings& settings, BodyState& body, Point moved, Point normal_before,
                  Point normal, double time) {
  const bool on_foot = normal_before.y > 0 && normal.y > 0;
  const bool on_slope =
      length(normal - normal_before) * tightest_slope * settings.radius <= length(flat(moved));
  double bump = on_foot ? moved.y : 0;
  if (on_foot && on_slope) bump = dot(moved, normal) / normal.y;
  const double most = std::max(settings.step_height, settings.radius);
  body.smoothing_before = body.smoothing;
  body.smoothing =
      narrow(std::clamp(Trailing(smoothing_half_life, time)(body.smoothing, bump), -most, most));
}

// The square of a falling speed grows evenly with the height that has been fallen. A lift may also
// catch up with a body that is still rising.
double landing_speed(const BodyState& body, double asked, double fell) {
  if (body.rise > 0) return -body.rise;
  const double before = std::min(body.rise_before, 0.0F);
  const double after = std::min(body.rise, 0.0F);
  return std::sqrt(mix(before * before, after * after, share_between(fell, 0, asked)));
}

void leave_floor(const JumpSettings& settings, BodyState& body, const Frame& frame) {
  const Point kept =
      settings.floor_speed == FloorSpeed::none ? Point{} : frame.in(body.floor.velocity);
  const bool takes_rise = kept.y > 0 || settings.floor_speed == FloorSpeed::all;
  if (takes_rise) body.rise = narrow(body.rise + kept.y);
  body.floor = {frame.out(raised(flat(kept)))};
}

Error fault_in_contact(Error earlier, const Contact& contact) {
  return Check(earlier)
      .finite(contact.feet, "contact.feet")
      .finite(contact.floor_normal, "contact.floor_normal")
      .push(contact.floor.velocity, "contact.floor.velocity")
      .finite(contact.floor.spin, "contact.floor.spin")
      .finite(contact.wall_normal, "contact.wall_normal")
      .error();
}

void take_report(const Settings& settings, State& state, BodyResult& result) {
  BodyState& body = state.body;
  const Frame frame(state.frame);
  const bool walks = body.mode == Mode::walk;
  const bool grounded = result.grounded && walks;
  const Point moved = frame.in(result.feet) - frame.in(state.last_position);
  const Point normal = grounded ? unit_or(frame.in(result.floor_normal), {0, 1, 0}) : Point{};
  if (!body.reported) {
    smooth_steps(settings.body, body, moved, frame.in(body.floor_normal), normal,
                 state.last_body_dt);
  }

  if (grounded && body.support == Support::air) {
    result.events.add(EventKind::landed, Reason::contact);
    const double speed = landing_speed(body, frame.in(body.drift).y, moved.y);
    result.landing_speed = narrow(std::max(0.0, speed + frame.in(result.floor.velocity).y));
  }
  if (result.crushed && !body.crushed) result.events.add(EventKind::crushed, Reason::contact);

  if (body.support == Support::ground && !grounded && walks)
    leave_floor(settings.jump, body, frame);
  if (grounded || !walks) {
    body.floor = grounded ? result.floor : Floor{};
    body.air_jumps = 0;
    // A body that the game gives back can jump at once, as from a ladder.
    body.air_time = floats(body.mode) ? BodyState{}.air_time : 0;
  }
  if (grounded || (result.grounded && body.rise < 0)) {
    body.rise = 0;
  } else if (result.ceiling && !body.reported && state.last_body_dt > 0) {
    // A ceiling may be moving, as in a lift, so the body keeps the speed that it really had.
    body.rise = narrow(std::clamp<double>(moved.y / state.last_body_dt, -largest_push, body.rise));
  }
  body.support = grounded ? Support::ground : Support::air;
  if (!walks) body.support = Support::unknown;
  body.floor_normal = frame.out(normal);
  body.wall = narrow(flat(unit_or(raised(flat(frame.in(result.wall_normal))), {})) * -1);
  body.cramped = result.cramped;
  body.crushed = result.crushed;
  body.reported = true;
  result.vertical_speed = body.rise;
  result.smoothing = body.smoothing;
}

}  // namespace

BodyResult Controller::report(const Contact& contact) {
  if (const Error error = fault_in_contact(bad_settings_, contact))
    return {{usable(contact.feet) ? contact.feet : state_.last_position}, error};
  BodyResult result{contact};
  take_report(settings_, state_, result);
  return result;
}

BodyResult Controller::move_body(Vec3 position, World world) {
  const BodyState& body = state_.body;
  if (body.mode == Mode::game) return report({position});
  const Frame frame(state_.frame);
  CapsuleMove move{.feet = position,
                   .up = frame.out({0, 1, 0}),
                   .floor_normal = body.support == Support::ground ? body.floor_normal : Vec3{},
                   .crouching = body.crouching,
                   .floats = floats(body.mode)};
  if (!body.reported) {
    move.move = whole_move(state_);
    move.carry = body.carry;
    move.dt = state_.last_body_dt;
    move.guards_ledge = body.guards_ledge;
  } else if (body.support == Support::air && body.rise > 0) {
    // Paused on its way up, it has not landed on the floor that it is still near.
    return report({.feet = position, .cramped = body.cramped, .crushed = body.crushed});
  }
  BodyResult result = move_capsule(move, world);
  if (!result.error) result.error = fault_in_contact({}, result);
  if (result.error) return {{usable(position) ? position : state_.last_position}, result.error};
  take_report(settings_, state_, result);
  return result;
}

}  // namespace bearing
