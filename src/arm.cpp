#include "arm.hpp"

#include "aim.hpp"

namespace bearing::detail {
namespace {

// For coming back out from a wall, backing off for a target and taking up new settings.
constexpr double easing_half_life = 0.12;

constexpr double head_above_pivot = 0.3;
constexpr double floor_clearance = 0.05;
// Framing aims inside this share of the screen, which leaves room for the easing to catch up.
constexpr double framed_share = 0.8;
constexpr double fade_starts = 1.2;
constexpr double fade_ends = 0.4;

// How a spring's trail changes over a step in which its end moves evenly.
struct Spring {
  double kept = 0;    // Of the old trail.
  double gained = 0;  // Of the movement.

  Spring(double half_life, double time) {
    if (half_life <= 0) return;
    const double half_lives = time / half_life;
    const double x = half_lives * std::numbers::ln2;
    kept = halved(half_lives);
    gained = x < 1e-4 ? 1 - x / 2 : (1 - kept) / x;
  }

  [[nodiscard]] double trail(double before, double moved) const {
    const double after = before * kept - moved * gained;
    return std::abs(after) < 1e-7 ? 0 : after;
  }
};

// How far the camera may drop below the pivot before it would meet level ground.
double drop_room(const CameraSettings& settings, const Arm& arm) {
  return std::max(
      0.0, static_cast<double>(arm.height) + arm.trail.y - settings.radius - floor_clearance);
}

Point anchor(const Arm& arm, const Eye& axes) {
  return widen(arm.trail) + axes.right * arm.shoulder;
}

// From the pivot, with nothing in the way. Framing a high target, the camera skims back over the
// ground instead of being pushed in by it.
Point arm_offset(const CameraSettings& settings, const Arm& arm, const Eye& axes) {
  Point back = axes.forward * -arm.distance;
  back.y += arm.framing * std::max(0.0, -back.y - drop_room(settings, arm));
  return anchor(arm, axes) + back;
}

// The least distance at which the head and the target are both well inside the frame. It is worked
// out for the view that the lock is turning to, so the camera does not back off during the turn.
double framing_distance(const Settings& settings, const FollowCameraState& state, Eye axes,
                        Point to_target, bool view_arrived) {
  const Arm& arm = state.arm;
  const Flat ground = flat(to_target);
  if (!view_arrived && settings.lock_on.view_turn_rate > 0 &&
      length(ground) >= overhead_radius(settings.lock_on)) {
    const Flat ahead = ground * (1 / length(ground));
    const SinCos tilt = sin_cos(lock_pitch(settings, to_target));
    axes = {{},
            raised(ahead * tilt.cos, tilt.sin),
            raised(right_of(ahead)),
            raised(ahead * -tilt.sin, tilt.cos)};
  }
  const double tall = tan_degrees(arm.fov / 2.0) * framed_share;
  const double wide = tall * settings.camera.aspect;
  const Point base = anchor(arm, axes);
  const Point head = Point{0, head_above_pivot, 0} - base;
  const Point target = to_target - Point{0, arm.height, 0} - base;

  const double room = drop_room(settings.camera, arm);
  const auto framed = [&](Point point) {
    const double depth = dot(point, axes.forward) + settings.camera.distance;
    return std::abs(dot(point, axes.up)) < depth * tall &&
           std::abs(dot(point, axes.right)) < depth * wide;
  };
  if (settings.camera.distance * axes.forward.y <= room && framed(head) && framed(target)) return 0;

  // For a camera at `start + back * distance`, each edge of the frame gives one bound.
  const auto needed = [&](Point start, Point back) {
    double most = 0;
    for (const Point inside :
         {axes.forward * tall - axes.up, axes.forward * tall + axes.up,
          axes.forward * wide - axes.right, axes.forward * wide + axes.right}) {
      const double gain = -dot(inside, back);
      const double lack = dot(inside, start) - std::min(dot(inside, head), dot(inside, target));
      if (gain > 1e-3 && lack > most * gain) most = lack / gain;
    }
    return most;
  };
  const double straight = std::max<double>(needed({}, axes.forward * -1), settings.camera.distance);
  if (straight * axes.forward.y <= room) return straight;
  return std::max(room / axes.forward.y, needed({0, -room, 0}, raised(flat(axes.forward) * -1)));
}

void trail_pivot(const CameraSettings& settings, FollowCameraState& state, const ArmStep& step,
                 double kept) {
  Arm& arm = state.arm;
  const auto eased_spring = [&](float& half_life, float goal) {
    const double before = half_life;
    half_life = eased(half_life, goal, kept);
    return Spring((before + half_life) / 2, step.time);
  };
  const float side_goal = step.strafing ? settings.strafe_lag : settings.lag;
  const bool even = arm.side_lag == arm.lag && side_goal == settings.lag;
  const Spring spring = eased_spring(arm.lag, settings.lag);
  const Point before = widen(arm.trail);
  Point after{spring.trail(before.x, step.travel.x), spring.trail(before.y, step.travel.y),
              spring.trail(before.z, step.travel.z)};
  if (even) {
    arm.side_lag = arm.lag;
  } else {
    const Point right = raised(right_of(heading(state.view.yaw - step.view_turn / 2)));
    const double side =
        eased_spring(arm.side_lag, side_goal).trail(dot(before, right), dot(step.travel, right));
    after = after + right * (side - dot(after, right));
  }
  arm.trail = narrow(after);
}

// Whether there is nothing to ease, as in most steps.
bool at_rest(const CameraSettings& settings, const Arm& arm, const ArmStep& step) {
  return step.target == nullptr && !arm.new_subject && arm.framing == 0 && arm.extension == 1 &&
         arm.distance == settings.distance && arm.wanted_distance == settings.distance &&
         arm.height == settings.height && arm.shoulder == settings.shoulder &&
         arm.fov == settings.fov && arm.lag == settings.lag &&
         arm.side_lag == (step.strafing ? settings.strafe_lag : settings.lag);
}

// A `fresh` arm has just been cut to, and frames its target at once.
void ease(const Settings& settings, FollowCameraState& state, const ArmStep& step, const Eye& axes,
          bool fresh) {
  const CameraSettings& camera = settings.camera;
  Arm& arm = state.arm;
  const Spring easing(easing_half_life, step.time);
  trail_pivot(camera, state, step, easing.kept);
  arm.height = eased(arm.height, camera.height, easing.kept);
  arm.shoulder = eased(arm.shoulder, camera.shoulder, easing.kept);
  arm.fov = eased(arm.fov, camera.fov, easing.kept);
  arm.framing = eased(arm.framing, step.target != nullptr ? 1 : 0, easing.kept);
  arm.extension = eased(arm.extension, 1, easing.kept);

  double wanted = camera.distance;
  if (step.target != nullptr && camera.max_distance > camera.distance) {
    const double needed =
        framing_distance(settings, state, axes, widen(*step.target) - step.feet, step.view_arrived);
    wanted = std::clamp<double>(needed, camera.distance, camera.max_distance);
  }
  // What is wanted for one target changes evenly through a step, but a new target is a jump.
  if (arm.new_subject) arm.wanted_distance = narrow(wanted);
  arm.new_subject = false;
  if (fresh) {
    arm.distance = arm.wanted_distance = narrow(wanted);
    arm.framing = step.target != nullptr ? 1 : 0;
  }
  const double trail = easing.trail(static_cast<double>(arm.distance) - arm.wanted_distance,
                                    wanted - arm.wanted_distance);
  arm.distance = eased(narrow(wanted + trail), wanted, 1);
  arm.wanted_distance = narrow(wanted);
}

double clear_share(const World& world, const CameraSettings& settings, Point from, Point to) {
  const Sweep sweep{narrow(from), narrow(to), settings.radius, settings.collision_mask};
  if (sweep.from == sweep.to) return 1;
  const double clear = world.sweep_sphere(sweep);
  return clear < 1 ? std::max(clear, 0.0) : 1;
}

}  // namespace

BEARING_SMALL void reset_arm(const CameraSettings& settings, Arm& arm) {
  arm = {.distance = settings.distance,
         .wanted_distance = settings.distance,
         .height = settings.height,
         .shoulder = settings.shoulder,
         .fov = settings.fov,
         .lag = settings.lag,
         .side_lag = settings.lag,
         .started = true};
}

BEARING_SMALL Eye follow_eye(const CameraSettings& settings, const FollowCameraState& state,
                             Point feet) {
  Arm arm = state.arm;
  if (!arm.started) reset_arm(settings, arm);
  Eye eye = eye_along(state.view.yaw, state.view.pitch);
  eye.position = feet + Point{0, arm.height, 0} + arm_offset(settings, arm, eye) * arm.extension;
  return eye;
}

CameraPose place_arm(const Settings& settings, FollowCameraState& state, const ArmStep& step,
                     const World& world) {
  const CameraSettings& camera = settings.camera;
  Arm& arm = state.arm;
  const bool fresh = !arm.started;
  if (fresh) reset_arm(camera, arm);
  const Eye axes = eye_along(state.view.yaw, state.view.pitch);

  if (step.time > 0 && !fresh && at_rest(camera, arm, step)) {
    trail_pivot(camera, state, step, 0);
  } else if (step.time > 0) {
    ease(settings, state, step, axes, fresh);
  }

  // The arm is swept from the true pivot, not the trailing one, which may be behind a corner. Under
  // a low ceiling the pivot itself comes down first.
  const Point waist = step.feet + Point{0, arm.height / 2.0, 0};
  const Point rise{0, arm.height / 2.0, 0};
  const Point pivot = waist + rise * clear_share(world, camera, waist, waist + rise);
  const Point offset = arm_offset(camera, arm, axes);
  const auto clear = narrow(clear_share(world, camera, pivot, pivot + offset));
  arm.extension = arm.cut ? clear : std::min(arm.extension, clear);

  const double squared = dot(offset, offset) * arm.extension * arm.extension;
  const double fade = squared < fade_starts * fade_starts
                          ? (fade_starts - std::sqrt(squared)) / (fade_starts - fade_ends)
                          : 0;
  const bool cut = arm.cut;
  arm.cut = false;
  return {narrow(pivot + offset * arm.extension),
          narrow(axes.forward),
          narrow(axes.up),
          to_yaw(state.view.yaw),
          state.view.pitch,
          arm.fov,
          narrow(std::min(fade, 1.0)),
          cut};
}

}  // namespace bearing::detail
