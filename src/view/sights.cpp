#include "view/sights.hpp"

#include "state/lists.hpp"
#include "targeting/geometry.hpp"
#include "view/turning.hpp"

namespace bearing::detail {
namespace {

// Nearer than this many times the camera's move, holding the mark would whip the view round.
constexpr double nearest_mark = 2.5;

float moved_on(float share, bool to_end, double by) {
  const double goal = to_end ? 1 : 0;
  return narrow(std::abs(goal - share) < by + time_slack ? goal : approach(share, goal, by));
}

// A game's rays often leave its enemies out. Each is taken to be at least as wide and as tall as
// the character, about its point.
double range_of_mark(const Settings& settings, const Surroundings& around, const Eye& eye,
                     List<Target> targets) {
  const double height = settings.camera.height;
  const Point pivot = around.feet + Point{0, height, 0};
  double range = length(flat(crosshair(settings.aim, around, eye, pivot).point - pivot));
  for (std::size_t i = 0; i < targets.count; ++i) {
    const Target target = item(targets, i);
    if (target.id == 0 || !usable(target)) continue;
    const Point point = around.frame.in(target.position);
    const Point seen = seen_by(eye, point);
    if (seen.z > seen_by(eye, pivot).z &&
        std::abs(seen.x) < std::max<double>(target.radius, half_body * height) &&
        std::abs(seen.y) < std::max<double>(target.radius, height))
      range = std::min(range, length(flat(point - pivot)));
  }
  return range;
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
                 const Surroundings& around, const Eye& eye, List<Target> targets) {
  Sights& sights = state.sights;
  if (input.aim != sights.held || input.swap_shoulder)
    sights.range = narrow(range_of_mark(settings, around, eye, targets));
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

void enter_head(const CameraSettings& settings, FollowCameraState& state, double time,
                double least_time) {
  // Seconds. A usual arm then comes in no faster than it would for a wall.
  constexpr double usual_time = 0.6;
  state.sights.in_head = moved_on(state.sights.in_head, first_person(settings, state.arm),
                                  state.arm.cut ? 1 : time / std::max(usual_time, least_time));
}

}  // namespace bearing::detail
