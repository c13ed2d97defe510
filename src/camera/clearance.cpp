// In each step the solver
//   1. lays out the arm that the shot asks for (boom.cpp);
//   2. sweeps it where it is heading, tries a few leans, and takes the cheapest (plan.cpp);
//   3. springs toward that place, with bounded speed and acceleration (here);
//   4. sweeps once more, and keeps out of whatever it did not see coming (guard.cpp).
#include "camera/clearance.hpp"

#include "camera/boom.hpp"
#include "camera/follow_rig.hpp"
#include "camera/probe.hpp"
#include "math/springs.hpp"

namespace bearing::detail {
namespace {

// It cruises at this share of camera.avoid_speed, and keeps the rest for when it is caught out. It
// takes this many seconds to get up to speed, on a spring of this many radians a second.
constexpr double cruise_share = 0.54;
constexpr double ramp_time = 0.06;
constexpr double spring_rate = 12;
// The bounds leave the spring no closed form, so it is stepped by no more seconds than this.
constexpr double spring_slice = 1.0 / 120;
// It lands within this many pivot heights, so that a camera which is left alone stands still.
constexpr double landing_gap = 1e-3;
// A blend may have far to go back out, and goes this many times as fast.
constexpr double blend_haste = 10;
// A blend has jumped if it comes in at this many times camera.avoid_speed.
constexpr double leap_speed = 4;
// An arm within this share of its whole length counts as whole.
constexpr double full_slack = 0.03;
constexpr double snap_half_life = 0.12;
// Metres that are only rounding.
constexpr double negligible = 1e-6;

// The length that the last step's shot asked for.
double last_whole(const Boom& boom, const Clearance& state) {
  return length(boom.last + boom.subject.travel - widen(state.given) - boom.base);
}

// An arm that only leans has its whole length, and keeps it as the shot draws back.
void keep_whole(const Boom& boom, Clearance& state) {
  const double before = last_whole(boom, state);
  if (boom.whole > before && length(widen(state.place)) > before * (1 - full_slack))
    state.place.z += narrow(boom.whole - before);
}

// Critically damped.
Point sprung(const Boom& boom, Clearance& state, Point goal) {
  const Point home{0, 0, boom.whole};
  Point place = state.held_in ? widen(state.place) : home;
  Point speed = widen(state.speed);
  if (boom.shot.aimed > state.aimed) {
    // It is on the line of sight by the time that the aim is up.
    const double kept = (1 - boom.shot.aimed) / (1 - state.aimed);
    place = {place.x * kept, place.y * kept, place.z};
    speed = {speed.x * kept, speed.y * kept, speed.z};
  }
  if (boom.subject.time > 0) place.z = std::min(place.z, boom.whole);
  const double haste = boom.shot.carried < 1 && goal.z > place.z ? blend_haste : 1;
  // A quick turn of the view can leave it so far aside that the character is off the screen.
  const bool caught_out = !boom.pictures(boom.in_world(place), boom.root) &&
                          length(place) > boom.settings.fade_distance;
  const double top = haste * (caught_out ? 1 : cruise_share) * boom.settings.avoid_speed;
  double left = boom.subject.time;
  while (left > 0) {
    const double time = std::min(left, spring_slice);
    const Point wanted = at_most((goal - place) * (spring_rate / 2), top);
    speed = toward(speed, mix(speed, wanted, 2 * spring_rate * time), top * time / ramp_time);
    place = place + speed * time;
    left -= spring_slice;
  }
  const double gap = length(goal - place) + length(speed) / spring_rate;
  if (!state.placed || (boom.subject.time > 0 && gap < landing_gap * boom.height)) {
    place = goal;
    speed = {};
  }
  state.place = narrow(place);
  state.speed = narrow(speed);
  state.held_in = length(place - home) > negligible * boom.whole;
  return state.held_in ? boom.in_world(place) : boom.asked;
}

Point smooth_position(Boom& boom, Clearance& state) {
  boom.fit();
  keep_whole(boom, state);
  const Point goal = plan_place(boom, state);
  const Point wanted = sprung(boom, state, goal);
  const Point position = guard_position(boom, state, wanted, boom.in_world(goal));
  if (length(position - wanted) <= negligible * boom.whole) return position;

  // The spring goes on from there, and no longer pushes against what stopped it.
  const Point push = unit_or(boom.place_of(position) - boom.place_of(wanted), {});
  const Point speed = widen(state.speed);
  state.speed = narrow(speed - push * std::min(0.0, dot(speed, push)));
  state.place = narrow(boom.place_of(position));
  state.held_in = true;
  state.roomy_for = 0;
  return position;
}

// In at once, and out on a spring. Under a low ceiling the pivot comes down first.
Point snap_position(Boom& boom, Clearance& state) {
  const CameraSettings& settings = boom.settings;
  const double radius = settings.near_plane > 0
                            ? Probe(settings, boom.shot.fov, boom.around).roomy()
                            : settings.radius;
  keep_whole(boom, state);
  const Point pivot = boom.root;
  const Point rise{0, boom.height / 2, 0};
  boom.root = pivot - rise * (1 - boom.sweep(pivot - rise, pivot, radius));
  note_in_sight(boom, state);

  // A lean is left only by a change from smooth.
  const double kept = kept_after(boom.subject.time, snap_half_life);
  const Point lean{eased(state.place.x, 0, kept), eased(state.place.y, 0, kept), 0};
  const double before =
      state.held_in ? share_between(state.place.z, 0, last_whole(boom, state)) : 1;
  const float out = eased(narrow(before), 1, kept);
  const Point arm = (boom.shot.eye.position - pivot) * out + boom.right * lean.x + boom.up * lean.y;
  const double free = boom.sweep(boom.root, boom.root + arm, radius);
  state.place = narrow((lean + Point{0, 0, boom.whole * out}) * free);
  state.speed = {};
  state.held_in = out * free < 1 || length(lean) > 0;
  return boom.root + arm * free + boom.lens;
}

// A camera that the game has placed only eases to that place.
Point loose_position(const Boom& boom, Clearance& state) {
  keep_whole(boom, state);
  note_in_sight(boom, state);
  state.lean = Clearance{}.lean;
  return sprung(boom, state, {0, 0, boom.whole});
}

// A blend must not pass through the world, nor jump in to keep out of it. One that is `late` gives
// up sooner, since between two pillars it could try the same way out for ever.
bool gives_up(Boom& boom, const Clearance& state, Point camera, bool late) {
  const double radius = boom.settings.radius;
  const double arm = length(camera + boom.lens - boom.root);
  const double last_arm = length(boom.last - boom.root);
  const double short_by = length(boom.asked - boom.root) - arm;
  const auto comes_in = [&](double speed, double slack) {
    return last_arm - arm > speed * boom.settings.avoid_speed * boom.subject.time +
                                length(boom.subject.travel) + slack;
  };
  const bool was_left_behind = last_arm > last_whole(boom, state) + radius;
  return ((short_by > radius || was_left_behind) && comes_in(leap_speed, radius)) ||
         !boom.clear(boom.last_camera, camera, boom.thin()) ||
         (late && short_by > 0 && comes_in(cruise_share, landing_gap * boom.height));
}

}  // namespace

Cleared keep_clear(const CameraSettings& settings, Clearance& state, Shot shot,
                   const Subject& subject, const Arm& rig, const Surroundings& around) {
  const CameraSettings taken_up = in_force(settings, rig);
  Boom boom(taken_up, state, shot, subject, rig.height, around);
  const bool smooth = settings.avoid == Avoid::smooth;
  // One that is late from a blend stays on its tether, as long as that can bring it to its place.
  const bool late = shot.tether == 0 && state.given != Vec3{};
  const bool tethered = shot.tether > 0 || (late && smooth &&
                                            boom.clear(boom.root, shot.eye.position,
                                                       Probe(settings, shot.fov, around).roomy()));
  const Point position = !tethered ? loose_position(boom, state)
                         : smooth  ? smooth_position(boom, state)
                                   : snap_position(boom, state);

  const Point camera = position - boom.lens;
  // The move that ends a blend is part of it.
  const bool on_its_way = shot.travels || state.travels || late;
  const bool blocked = state.placed && on_its_way && gives_up(boom, state, camera, late);
  state.travels = shot.travels;
  const Point given = camera - shot.eye.position;
  state.given = length(given) > negligible ? narrow(given) : Vec3{};
  state.offset = narrow(camera - subject.feet);
  state.yaw = to_yaw(yaw_of(shot.eye));
  state.pitch = narrow(pitch_of(shot.eye));
  state.aimed = narrow(shot.aimed);
  state.placed = true;
  if (state.given != Vec3{}) shot.eye.position = camera;
  return {shot, blocked};
}

}  // namespace bearing::detail
