#include "arm.hpp"

#include "aim.hpp"
#include "memo.hpp"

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

double trailed(const Memo::Spring& spring, double before, double moved) {
  const double after = before * spring.kept - moved * spring.gained;
  return std::abs(after) < 1e-7 ? 0 : after;
}

Point trailed(const Memo::Spring& spring, Point before, Point moved) {
  return {trailed(spring, before.x, moved.x), trailed(spring, before.y, moved.y),
          trailed(spring, before.z, moved.z)};
}

Eye axes_of(const Memo& memo) {
  return eye_along(Flat{memo.yaw.sin, memo.yaw.cos}, {memo.pitch.sin, memo.pitch.cos});
}

// Takes up the settings at once, with nothing to ease from.
Arm fresh_arm(const CameraSettings& settings) {
  return {.distance = settings.distance,
          .wanted_distance = settings.distance,
          .height = settings.height,
          .shoulder = settings.shoulder,
          .fov = settings.fov,
          .lag = settings.lag,
          .side_lag = settings.lag,
          .started = true};
}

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
double framing_distance(const Settings& settings, const Arm& arm, Eye axes, Point to_target,
                        bool view_arrived) {
  const Flat ground = flat(to_target);
  if (!view_arrived && settings.lock_on.view_turn_rate > 0 &&
      length(ground) >= overhead_radius(settings.lock_on)) {
    axes = eye_along(ground * (1 / length(ground)), sin_cos(lock_pitch(settings, to_target)));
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

void trail_pivot(const CameraSettings& settings, FollowCameraState& state, Memo& memo,
                 const ArmStep& step) {
  Arm& arm = state.arm;
  // Eases a half-life, and gives its mean over the step.
  const auto mean_eased = [&](float& half_life, float goal) {
    const double before = half_life;
    half_life = eased(half_life, goal, memo.easing.kept);
    return (before + half_life) / 2;
  };
  const float side_goal = step.strafing ? settings.strafe_lag : settings.lag;
  const bool even = arm.side_lag == arm.lag && side_goal == settings.lag;
  remember(memo.lag, mean_eased(arm.lag, settings.lag), step.time);
  const Point before = widen(arm.trail);
  Point after = trailed(memo.lag, before, step.travel);
  if (even) {
    arm.side_lag = arm.lag;
  } else {
    const Point right = raised(right_of(heading(state.view.yaw - step.view_turn / 2)));
    const double side = trailed(spring_over(mean_eased(arm.side_lag, side_goal), step.time),
                                dot(before, right), dot(step.travel, right));
    after = after + right * (side - dot(after, right));
  }
  arm.trail = narrow(after);
}

// Whether there is nothing to ease and the pivot trails alike in every direction, as in most steps.
bool at_rest(const CameraSettings& settings, const Arm& arm, const ArmStep& step) {
  return arm.started && step.target == nullptr && !arm.new_subject && arm.framing == 0 &&
         arm.extension == 1 && arm.distance == settings.distance &&
         arm.wanted_distance == settings.distance && arm.height == settings.height &&
         arm.shoulder == settings.shoulder && arm.fov == settings.fov && arm.lag == settings.lag &&
         arm.side_lag == settings.lag && (!step.strafing || settings.strafe_lag == settings.lag);
}

BEARING_ONE_COPY void ease(const Settings& settings, FollowCameraState& state, Memo& memo,
                           const ArmStep& step) {
  const CameraSettings& camera = settings.camera;
  Arm& arm = state.arm;
  // An arm that has just been cut to frames its target at once.
  const bool fresh = !arm.started;
  if (fresh) arm = fresh_arm(camera);
  if (!(step.time > 0)) return;
  remember(memo.easing, easing_half_life, step.time);
  const Memo::Spring& easing = memo.easing;
  trail_pivot(camera, state, memo, step);
  arm.height = eased(arm.height, camera.height, easing.kept);
  arm.shoulder = eased(arm.shoulder, camera.shoulder, easing.kept);
  arm.fov = eased(arm.fov, camera.fov, easing.kept);
  arm.framing = eased(arm.framing, step.target != nullptr ? 1 : 0, easing.kept);
  arm.extension = eased(arm.extension, 1, easing.kept);

  double wanted = camera.distance;
  if (step.target != nullptr && camera.max_distance > camera.distance) {
    const double needed = framing_distance(settings, arm, axes_of(memo),
                                           widen(*step.target) - step.feet, step.view_arrived);
    wanted = std::clamp<double>(needed, camera.distance, camera.max_distance);
  }
  // What is wanted for one target changes evenly through a step, but a new target is a jump.
  if (arm.new_subject) arm.wanted_distance = narrow(wanted);
  arm.new_subject = false;
  if (fresh) {
    arm.distance = arm.wanted_distance = narrow(wanted);
    arm.framing = step.target != nullptr ? 1 : 0;
  }
  const double trail = trailed(easing, static_cast<double>(arm.distance) - arm.wanted_distance,
                               wanted - arm.wanted_distance);
  arm.distance = eased(narrow(wanted + trail), wanted, 1);
  arm.wanted_distance = narrow(wanted);
}

BEARING_HOT double clear_share(const World& world, const CameraSettings& settings, Point from,
                               Point to) {
  const Sweep sweep{narrow(from), narrow(to), settings.radius, settings.collision_mask};
  if (sweep.from == sweep.to) return 1;
  const double clear = world.sweep_sphere(sweep);
  return clear < 1 ? std::max(clear, 0.0) : 1;
}

}  // namespace

BEARING_SMALL Eye follow_eye(const CameraSettings& settings, const FollowCameraState& state,
                             Point feet) {
  const Arm arm = state.arm.started ? state.arm : fresh_arm(settings);
  Eye eye = eye_along(state.view.yaw, state.view.pitch);
  eye.position = feet + Point{0, arm.height, 0} + arm_offset(settings, arm, eye) * arm.extension;
  return eye;
}

BEARING_HOT CameraPose place_arm(const Settings& settings, FollowCameraState& state, Memo& memo,
                                 const ArmStep& step, const World& world) {
  const CameraSettings& camera = settings.camera;
  Arm& arm = state.arm;
  remember(memo.yaw, state.view.yaw);
  remember(memo.pitch, state.view.pitch);
  if (step.time > 0 && at_rest(camera, arm, step)) {
    remember(memo.lag, arm.lag, step.time);
    arm.trail = narrow(trailed(memo.lag, widen(arm.trail), step.travel));
  } else {
    ease(settings, state, memo, step);
  }
  const Eye axes = axes_of(memo);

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
