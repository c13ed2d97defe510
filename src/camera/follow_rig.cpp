#include "camera/follow_rig.hpp"

#include "camera/framing.hpp"
#include "camera/probe.hpp"
#include "math/springs.hpp"
#include "view/sights.hpp"

namespace bearing::detail {
namespace {

// For backing off from a target and taking up new settings.
constexpr double easing_half_life = 0.12;
constexpr double lead_half_life = 0.35;
constexpr double peek_half_life = 0.3;
constexpr double slope_half_life = 0.3;
// In first person the pivot rises by this share of its height, to the eyes.
constexpr double eyes_above_pivot = 0.1;
// In pivot heights. With no room at all, the least look upward would collapse the arm.
constexpr double least_drop = 0.05;

// 1 at the upper limit of the pitch, 0 at rest and -1 at the lower limit.
double tilt_share(const CameraSettings& settings, double pitch) {
  const double limit = pitch > settings.rest_pitch ? settings.max_pitch : settings.min_pitch;
  const double share = smoothed(share_between(pitch, settings.rest_pitch, limit));
  return pitch > settings.rest_pitch ? share : -share;
}

double by_tilt(double tilt, double at_rest, double low, double high) {
  return mix(at_rest, tilt > 0 ? low : high, std::abs(tilt));
}

// From the pivot to the arm's root. The state's trail is a plain spring, which has a closed form.
// What shows of it is limited softly, so that the character stays on screen at any speed.
Point anchor(const CameraSettings& settings, const Arm& arm) {
  const Point trail = widen(arm.trail) + raised(widen(arm.lead), -arm.held);
  if (arm.trail_stiffness == 0) return trail;
  const double most = arm.distance * tan_degrees(arm.fov / 2.0) * std::min(1.0F, settings.aspect) /
                      arm.trail_stiffness;
  const double knee = 0.62 * most;
  const double over = length(trail) - knee;
  if (over <= 0) return trail;
  const double span = most - knee;
  return at_most(trail, knee + span * over / std::sqrt(span * span + over * over));
}

// Returns the part of the vertical travel that the camera follows.
double sit_out_jump(const CameraSettings& settings, Arm& arm, double up) {
  const double held = arm.held;
  arm.rise = arm.airborne ? narrow(arm.rise + up) : 0;
  arm.held = std::clamp(arm.rise, 0.0F, settings.jump_hold);
  return up - (arm.held - held);
}

void trail_pivot(const CameraSettings& settings, FollowCameraState& state, const Subject& subject) {
  Arm& arm = state.arm;
  const double time = subject.time;
  // Eases a half-life, and gives its mean over the step.
  const auto mean_eased = [&](float& half_life, float goal) {
    const double before = half_life;
    half_life = eased(half_life, goal, kept_after(time, easing_half_life));
    return (before + half_life) / 2;
  };
  const double lag = mean_eased(arm.lag, settings.lag);
  const double side_lag =
      mean_eased(arm.side_lag, subject.strafing ? settings.strafe_lag : settings.lag);
  const Flat view = heading(state.view.yaw - state.view.turn / 2);
  const Flat before = into_frame(flat(arm.trail), view);
  const Flat moved = into_frame(flat(subject.travel), view);
  const Flat after{Trailing(side_lag, time)(before.x, moved.x),
                   Trailing(lag, time)(before.y, moved.y)};
  const Trailing vertical(settings.vertical_lag < 0 ? lag : settings.vertical_lag, time);
  arm.trail = narrow(raised(from_frame(after, view),
                            vertical(arm.trail.y, sit_out_jump(settings, arm, subject.travel.y))));

  // A trail is the velocity times its time constant, so a lead is one of reversed, scaled travel.
  const double lead = subject.strafing || subject.target ? 0 : settings.look_ahead;
  const Point led = Trailing(lead_half_life, time)(
      raised(widen(arm.lead)),
      raised(flat(subject.travel)) * (-lead * std::numbers::ln2 / lead_half_life));
  arm.lead = narrow(flat(at_most(led, settings.distance)));

  const Trailing lately(slope_half_life, time);
  arm.slope = narrow(Flat{lately(arm.slope.x, -moved.y),
                          lately(arm.slope.y, arm.rise > 0 ? 0 : -subject.travel.y)});
}

// What is wanted for one subject changes evenly through a step, but a new subject is a jump.
void trail_wanted(float& value, float& wanted, double next, bool jumps, const Trailing& trailing) {
  if (jumps) wanted = narrow(next);
  value =
      eased(narrow(next + trailing(static_cast<double>(value) - wanted, next - wanted)), next, 1);
  wanted = narrow(next) + 0.0F;
}

// From the pivot, with no floor under it but the one that framing keeps above. Framing a high
// target, the camera skims back over the ground instead of being pushed in by it.
Point arm_offset(const CameraSettings& settings, const Arm& arm, const Sights& sights,
                 const Eye& axes) {
  const double aimed = aiming(sights);
  const Point root = anchor(settings, arm) * (1 - aimed);
  Point back = axes.forward * -mix(arm.distance, arm.aim_distance, aimed);
  back.y += arm.framing * std::max(0.0, -back.y - drop_room(arm, arm.height + root.y));
  const double side = shoulder_of(sights, arm.shoulder, arm.aim_shoulder) + arm.peek * (1 - aimed);
  const Point offset = root + axes.right * side + back;
  // A trail up or down tilts the arm and does not stretch it, or every stair would be a jolt.
  const Point level = offset - Point{0, root.y + arm.held * (1 - aimed), 0};
  return mix(offset, unit_or(offset, {}) * length(level), arm.smooth);
}

// How far the camera may drop below the pivot, over a floor this far below the feet.
double room_over(const Arm& arm, double depth) {
  return std::max(least_drop * arm.height, drop_room(arm, arm.height + depth));
}

// An arm that stayed straight would shorten fastest just as it met the floor. This one bends by up
// to `most_bend` degrees, and so slides in along the floor at an even pace.
Point over_floor(Point offset, double room, double most_bend, Flat behind) {
  if (-offset.y <= room) return offset;
  const double whole = length(offset);
  const double meets = asin_degrees(room / whole);
  const double beyond = asin_degrees(-offset.y / whole) - meets;
  const double bend = most_bend * (1 - halved(beyond / most_bend));
  const SinCos dip = sin_cos(meets + beyond - bend);
  const Point way = unit_or(raised(flat(offset)), raised(behind));
  const double run = dip.sin * whole > room ? room * dip.cos / dip.sin : whole * dip.cos;
  return way * run + Point{0, -room, 0};
}

// Keeps the share `kept` of the gap to each setting that says how the arm meets the world.
void take_up_room(const CameraSettings& camera, Arm& arm, double kept) {
  constexpr double least_limit = 1e-3;
  const double stiffness =
      camera.trail_limit > 0 ? 1 / std::max<double>(camera.trail_limit, least_limit) : 0;
  arm.radius = eased(arm.radius, camera.radius, kept);
  arm.near_plane = eased(arm.near_plane, near_plane_of(camera), kept);
  arm.trail_stiffness = eased(arm.trail_stiffness, stiffness, kept);
  arm.smooth = eased(arm.smooth, camera.avoid == Avoid::smooth ? 1 : 0, kept);
}

}  // namespace

Arm started_arm(const Settings& settings, const Arm& arm) {
  const CameraSettings& camera = settings.camera;
  const float distance = narrow(zoomed_distance(camera, arm.zoom));
  Arm started = arm.started ? arm
                            : Arm{.distance = distance,
                                  .wanted_distance = distance,
                                  .zoom = arm.zoom,
                                  .height = camera.height,
                                  .shoulder = camera.shoulder,
                                  .fov = camera.fov,
                                  .lag = camera.lag,
                                  .side_lag = camera.lag,
                                  .started = true,
                                  .cut = arm.cut,
                                  .airborne = arm.airborne};
  if (started.aim_fov == 0) {
    started.aim_distance = settings.aim.distance;
    started.aim_shoulder = settings.aim.shoulder;
    started.aim_fov = settings.aim.fov;
  }
  // An arm from an older save has none of these.
  if (started.radius + started.near_plane == 0) take_up_room(camera, started, 0);
  return started;
}

void trail_subject(const Settings& settings, FollowCameraState& state, const Subject& subject) {
  const CameraSettings& camera = settings.camera;
  Arm& arm = state.arm;
  // An arm that has just been cut to has nothing to ease from.
  const bool fresh = !arm.started;
  arm = started_arm(settings, arm);
  const double kept = fresh ? 0 : kept_after(subject.time, easing_half_life);
  if (subject.time == 0 && !fresh) return;
  if (subject.time > 0) trail_pivot(camera, state, subject);

  const double tilt = subject.target ? 0 : tilt_share(camera, state.view.pitch);
  const double fov = camera.fov + by_tilt(tilt, 0, camera.low_fov, camera.high_fov);
  const double raised_to_eyes = 1 + eyes_above_pivot * in_head(state.sights);
  arm.height = eased(arm.height, camera.height * subject.stance * raised_to_eyes, kept);
  arm.shoulder = eased(arm.shoulder, camera.shoulder, kept);
  arm.fov = eased(arm.fov, std::clamp(fov, 1.0, 179.0), kept);
  arm.aim_distance = eased(arm.aim_distance, settings.aim.distance, kept);
  arm.aim_shoulder = eased(arm.aim_shoulder, settings.aim.shoulder, kept);
  arm.aim_fov = eased(arm.aim_fov, settings.aim.fov, kept);
  take_up_room(camera, arm, kept);
  arm.framing = eased(arm.framing, subject.target ? 1 : 0, kept);

  Stand stand{zoomed_distance(camera, arm.zoom) *
              by_tilt(tilt, 1, camera.low_distance, camera.high_distance)};
  if (subject.target) {
    stand = frame_target(settings, state, arm, anchor(camera, arm),
                         *subject.target + widen(state.view.slack) - subject.feet,
                         subject.target_radius);
  }
  trail_wanted(arm.distance, arm.wanted_distance, stand.distance, arm.new_subject,
               Trailing(fresh ? 0 : easing_half_life, subject.time));
  trail_wanted(arm.peek, arm.wanted_peek, stand.peek, arm.new_subject,
               Trailing(fresh ? 0 : peek_half_life, subject.time));
  arm.new_subject = false;
}

void find_floor(const Settings& settings, FollowCameraState& state, const Surroundings& around,
                double time) {
  const CameraSettings& camera = settings.camera;
  Arm& arm = state.arm;
  const Point offset =
      arm_offset(camera, arm, state.sights, eye_along(state.view.yaw, state.view.pitch));
  // In pivot heights. A lock can rest the camera on this very limit, so rounding must not decide.
  constexpr double rounding = 1e-4;
  if (arm.smooth == 0 || state.sights.in_head == 1 ||
      -offset.y <= room_over(arm, 0) + rounding * arm.height) {
    arm.floor_depth = -1;
    return;
  }
  const Probe probe(camera, arm.fov, around);
  const Point waist = around.feet + Point{0, arm.height / 2.0, 0};
  const double deepest = length(offset);
  const double found = (arm.height / 2.0 + deepest) *
                       probe.share(waist, around.feet - Point{0, deepest, 0}, probe.thin());
  // Nothing finer than this is trusted, so that a coarse answer does not shake the camera.
  const double depth = std::max(0.0, found + probe.thin() - 0.54 * arm.height);
  const bool known = arm.floor_depth >= 0 && !arm.cut;
  arm.floor_depth = narrow(
      known ? approach(arm.floor_depth, depth, fitted(camera).avoid_speed * time / 2) : depth);
}

CameraSettings in_force(const CameraSettings& settings, const Arm& arm) {
  CameraSettings taken = fitted(settings);
  taken.radius = arm.radius;
  if (arm.near_plane != narrow(near_plane_of(settings))) taken.near_plane = arm.near_plane;
  return taken;
}

Shot follow_shot(const Settings& settings, const FollowCameraState& state, Point feet) {
  const CameraSettings& camera = settings.camera;
  const Arm arm = started_arm(settings, state.arm);
  const double aimed = aiming(state.sights);
  Shot shot{eye_along(state.view.yaw, state.view.pitch), mix(arm.fov, arm.aim_fov, aimed), 1, 1,
            aimed};
  Point offset = arm_offset(camera, arm, state.sights, shot.eye);
  if (arm.floor_depth >= 0) {
    const double room = room_over(arm, arm.floor_depth);
    offset = mix(offset, over_floor(offset, room, 0.14 * shot.fov, heading(state.view.yaw + 180.0)),
                 arm.smooth);
  }
  shot.eye.position = feet + Point{0, arm.height, 0} + offset * (1 - in_head(state.sights));
  return shot;
}

}  // namespace bearing::detail
