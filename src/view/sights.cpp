#include "view/sights.hpp"

#include "view/turning.hpp"

namespace bearing::detail {
namespace {

// Nearer than this many times the camera's move, holding the mark would whip the view round.
constexpr double nearest_mark = 2.5;

float moved_on(float share, bool to_end, double by) {
  const double goal = to_end ? 1 : 0;
  return narrow(std::abs(goal - share) < by + time_slack ? goal : approach(share, goal, by));
}

// A camera that is giving way to the world gives differently as it comes to the shoulder. The view
// makes up for that too, until the player takes it over.
void make_up_for_world(const Settings& settings, FollowCameraState& state, const Eye& eye,
                       bool holds) {
  Sights& sights = state.sights;
  const Point given = widen(state.clearance.given);
  const Flat aside{dot(given, eye.right), dot(given, eye.up)};
  const Flat by = aside - widen(sights.aside);
  sights.aside = narrow(aside);
  if (!holds || sights.range == 0 || is_zero(by)) return;
  const double range = std::max<double>(sights.range, nearest_mark * settings.aim.distance);
  const double slant = range / std::max(length(flat(eye.forward)), 0.1);
  state.view.yaw = to_yaw(state.view.yaw - atan2_degrees(by.x, range));
  tilt(settings.camera, state.view, -atan2_degrees(by.y, slant), 0);
}

}  // namespace

Crosshair crosshair(const AimSettings& settings, const Surroundings& around, const Eye& eye,
                    Point pivot) {
  const Point from = eye.position + eye.forward * std::max(0.0, seen_by(eye, pivot).z);
  const Point to = from + eye.forward * settings.range;
  const double clear = around.ray(from, to, settings.mask);
  return {mix(from, to, clear), clear < 1};
}

void take_sights(const Settings& settings, FollowCameraState& state, const Input& input,
                 const Surroundings& around, const Eye& eye, bool live) {
  Sights& sights = state.sights;
  make_up_for_world(settings, state, eye, live && !state.view.locked && settings.camera.automatic);
  if (!on_the_move(sights) &&
      (input.mouse != Vec2{} || state.view.turn != 0 || length(around.moved) > 1e-4))
    sights.range = 0;
  if (input.aim != sights.held || input.swap_shoulder) {
    const Point pivot = around.feet + Point{0, settings.camera.height, 0};
    sights.range = narrow(length(flat(crosshair(settings.aim, around, eye, pivot).point - pivot)));
  }
  sights.held = input.aim;
  sights.other_side = sights.other_side != input.swap_shoulder;

  Arm& arm = state.arm;
  arm.airborne = input.airborne;
  if (input.zoom == 0) return;
  arm.zoom =
      narrow(settings.camera.distance - zoomed_distance(settings.camera, arm.zoom + input.zoom));
  arm.new_subject = true;
}

void raise_sights(const Settings& settings, FollowCameraState& state, bool live, double time) {
  if (time == 0) return;
  Sights& sights = state.sights;
  const double hip = settings.camera.shoulder;
  const double aimed = settings.aim.shoulder;
  const double before = shoulder_of(sights, hip, aimed);
  sights.raised = moved_on(sights.raised, sights.held, time / settings.aim.blend);
  sights.swapped = moved_on(sights.swapped, sights.other_side, time / settings.aim.blend);
  const double after = shoulder_of(sights, hip, aimed);
  if (after == before || !live || state.view.locked || !settings.camera.automatic) return;

  // The line of sight passes the pivot at the shoulder offset, and the mark at none.
  const double range =
      std::max<double>(sights.range, nearest_mark * std::max(std::abs(hip), std::abs(aimed)));
  const auto depth = [&](double shoulder) {
    return std::sqrt(range * range - shoulder * shoulder);
  };
  View& view = state.view;
  const SinCos pitch = sin_cos(view.pitch);
  view.yaw = to_yaw(view.yaw + asin_degrees(before / range) - asin_degrees(after / range));
  tilt(settings.camera, view,
       atan2_degrees(pitch.sin * depth(before), pitch.cos * depth(after)) - view.pitch, 0);
}

}  // namespace bearing::detail
