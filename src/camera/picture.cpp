#include "camera/picture.hpp"

#include <utility>

#include "camera/forecast.hpp"
#include "math/springs.hpp"
#include "view/turning.hpp"

namespace bearing::detail {
namespace {

// The share of the angle to the screen's edge within which things are kept.
constexpr double kept_share = 0.7;
// The same up and down, with no target to show as well. It leaves room for the body below the neck.
constexpr double upright_share = 0.55;
constexpr double fastest_turn = 300;

Flat half_angles(double fov, double aspect) {
  return {atan2_degrees(tan_degrees(fov / 2) * aspect, 1), fov / 2};
}

// The turn nearest to `rest` that brings two angles within `reach` of the middle, or failing that
// one between them.
double least_turn(double rest, double first, double second, double reach) {
  const double least = std::max(first, second) - reach;
  const double most = std::min(first, second) + reach;
  return least <= most ? std::clamp(rest, least, most) : (first + second) / 2;
}

// 1 once a lock has brought the view round to its target, and 0 while it is well off or the
// player's.
double holds_target(const Settings& settings, const View& view, const Subject& subject) {
  if (!subject.target || !lock_steers(settings.lock_on, view)) return 0;
  const Flat to = flat(*subject.target - subject.feet);
  if (length(to) < settings.lock_on.min_distance) return 1;
  return share_between(std::abs(wrap(yaw_of(to) - view.yaw)), 70, 35);
}

struct Correction {
  Flat turn;
  double widened = 0;
};

Correction correction(const Settings& settings, const FollowCameraState& state, const Shot& shot,
                      const Subject& subject) {
  const CameraSettings camera = fitted(settings.camera);
  const Clearance& clearance = state.clearance;
  const double held = holds_target(settings, state.view, subject);
  const double pushed = share_between(length(widen(clearance.given)), 0, 0.2 * state.arm.distance);
  const double backed_off =
      share_between(state.arm.distance, 0.9 * camera.max_distance, camera.max_distance);
  const bool may_turn = camera.avoid == Avoid::smooth && (camera.automatic || held > 0);
  const double turns = may_turn ? pushed * shot.may_turn : 0;
  const double widens = held * std::max(pushed, backed_off) * shot.may_turn;
  // It lets go slowly, so that a camera which is jostled does not tremble.
  const double kept = state.arm.cut ? 0 : kept_after(subject.time, 0.2);
  const Flat rest{eased(clearance.turn.x, 0, kept), eased(clearance.turn.y, 0, kept)};
  const double lens = eased(clearance.widened, 0, kept);
  if (turns == 0 && widens == 0) return {rest, lens};

  // A camera that is nearly in the character looks on past it.
  const double near =
      share_between(clearance.length, 0.25 * camera.fade_distance, 0.45 * camera.fade_distance);
  const double neck = state.arm.height * (1 + head_above_pivot / 2);
  const auto angles = [&](const Eye& eye, Point point) {
    const Point seen = seen_by(eye, point);
    return Flat{atan2_degrees(seen.x, length(Flat{seen.y, seen.z})), atan2_degrees(seen.y, seen.z)};
  };
  const auto both = [&](Flat turn) {
    const Eye eye = turned(shot.eye, turn);
    const Flat character = (angles(eye, subject.feet + Point{0, neck, 0}) + turn) * near;
    const Flat target = subject.target ? angles(eye, *subject.target) + turn : character;
    return std::pair{character, character + (target - character) * held};
  };
  // It turns early for a swerve that is under way, or it could not keep up.
  const Flat half_screen = half_angles(shot.fov, camera.aspect);
  const Flat edge{half_screen.x * kept_share, half_screen.y * mix(upright_share, kept_share, held)};
  const auto early = [](double reach, double swerve, double goal) {
    return std::max(
        0.0, reach - 0.6 * std::max(0.0, std::abs(goal) - std::max(std::abs(swerve), reach)));
  };
  const Flat reach{early(edge.x, clearance.swerve.x, clearance.swerve_goal.x),
                   early(edge.y, clearance.swerve.y, clearance.swerve_goal.y)};

  // Unless the arm is sliding along a wall, it is off to one side because the player is looking
  // round, and the picture must not hold back.
  Flat turn = rest;
  const bool slides =
      leaves_picture({clearance.swerve_goal.x, 0}, pictured_swerve(camera, shot.fov));
  const double most = slides || held > 0 || std::abs(clearance.spin) < 60 ? 90 : std::abs(rest.x);
  const auto [left, right] = both(turn);
  turn.x =
      std::clamp(mix(rest.x, least_turn(rest.x, left.x, right.x, reach.x), turns), -most, most);

  // A lock's limit on the pitch yields only to a camera that has had to go over the character.
  const auto [low, high] = both(turn);
  const double pitch = pitch_of(shot.eye);
  const double limit = std::max(mix(89, settings.lock_on.max_pitch, held), std::abs(pitch));
  const double lowest = mix(limit, 89, share_between(clearance.swerve.y, 25, 45));
  turn.y = std::clamp(mix(rest.y, least_turn(rest.y, low.y, high.y, reach.y), turns),
                      std::min(-lowest - pitch, rest.y), limit - pitch);

  // A player who looks up would rather see what is there than the character.
  const double looks_up =
      share_between(pitch, camera.rest_pitch + looking_up, camera.rest_pitch + 35) * (1 - held);
  turn.y = std::max(turn.y, -75 * (1 - looks_up));

  // If the two cannot both be shown, the target is.
  const auto [character, target] = both(turn);
  const Flat widest =
      half_angles(std::min(shot.fov + clearance.widened, 179.0), camera.aspect) * 0.88;
  const Flat between = turn;
  turn.x = mix(turn.x, std::clamp(turn.x, target.x - widest.x, target.x + widest.x), turns * held);
  turn.y = mix(
      turn.y, std::min(std::clamp(turn.y, target.y - widest.y, target.y + widest.y), limit - pitch),
      turns * held);

  double half = 0;
  for (const Flat off : {character - between, target - between}) {
    const double across = std::min(std::abs(off.x) / 0.85, 80.0);
    half =
        std::max({half, std::abs(off.y) / 0.85, atan2_degrees(tan_degrees(across), camera.aspect)});
  }
  return {turn, std::max(lens, std::clamp<double>(2 * half - shot.fov, 0, settings.lock_on.widen) *
                                   widens)};
}

}  // namespace

Shot keep_in_picture(const Settings& settings, FollowCameraState& state, const Shot& shot,
                     const Subject& subject) {
  const Correction goal = correction(settings, state, shot, subject);
  Clearance& clearance = state.clearance;
  const double most = state.arm.cut ? never : fastest_turn * subject.time;
  const Flat by = goal.turn - widen(clearance.turn);
  clearance.turn =
      narrow(length(by) > most ? widen(clearance.turn) + by * (most / length(by)) : goal.turn);
  clearance.widened = narrow(approach(clearance.widened, goal.widened, most / 2));
  return as_pictured(shot, clearance);
}

CameraPose finished_pose(const CameraSettings& settings, FollowCameraState& state, const Shot& shot,
                         const Subject& subject, const Frame& frame) {
  const double away = length(shot.eye.position - subject.feet - Point{0, state.arm.height, 0});
  const double starts = fitted(settings).fade_distance;
  const double fade = share_between(-away, -starts, -starts / 3);
  CameraPose pose = pose_of(shot, frame);
  pose.fade = narrow(fade * std::max(shot.tether, shot.carried));
  pose.cut = std::exchange(state.arm.cut, false);
  pose.hidden = state.clearance.hidden;
  return pose;
}

}  // namespace bearing::detail
