// What a game can ask of the camera between two steps. None of it changes the state.
#include "body/intent.hpp"
#include "camera/director.hpp"
#include "camera/probe.hpp"
#include "camera/zones.hpp"
#include "state/checks.hpp"
#include "targeting/geometry.hpp"
#include "view/sights.hpp"
#include "view/turning.hpp"

namespace bearing {

using namespace detail;

namespace {

// A person's shot that ends this near its point has hit it.
constexpr double hit_slack = 0.02;

// The pose as it would be had the view been turned further.
CameraPose orbited(const CameraPose& pose, const Frame& frame, Point pivot, Flat by) {
  const Eye eye = frame.in(pose);
  const Point arm = seen_by(eye, pivot);
  Eye after = turned(eye, by);
  after.position = pivot - after.right * arm.x - after.up * arm.y - after.forward * arm.z;
  CameraPose result = pose_of({after, pose.fov}, frame);
  result.fade = pose.fade;
  result.cut = pose.cut;
  result.hidden = pose.hidden;
  result.inside_target = pose.inside_target;
  result.first_person = pose.first_person;
  return result;
}

}  // namespace

AimResult Controller::aim(Vec3 muzzle, World world) const {
  if (const Error error = Check(bad_settings_).finite(muzzle, "muzzle").error()) return {error};
  const Settings settings = zoned(settings_, state_.zone);
  const Surroundings around = surroundings_at(state_, state_.placed_position, world);
  const Point from = around.frame.in(muzzle);
  // The player cannot point a fixed camera, so there the body aims.
  const bool by_body = !following(state_) && state_.fixed.camera != own_camera;
  const TargetId locked = by_body ? state_.lock.target : 0;
  Crosshair target{around.frame.in(state_.lock.point), true};
  if (!by_body) {
    target = crosshair(settings.aim, around, steady_shot(settings, state_, around.feet).eye,
                       framing_of(settings, state_, around.feet).pivot());
  } else if (locked == 0) {
    const Point ahead = raised(heading(state_.move.facing));
    target = crosshair(settings.aim, around, eye_toward(from, ahead, {0, 1, 0}), from);
  }
  const double clear = around.ray(from, target.point, settings.aim.mask, locked);
  const bool blocked =
      (1 - clear) * length(target.point - from) > hit_slack * body_scale(settings.camera);
  return {{},
          around.frame.out(target.point),
          around.frame.out(blocked ? mix(from, target.point, clear) : target.point),
          target.found,
          blocked};
}

PlacedCamera Controller::draw_camera(const CameraPose& before, const CameraPose& after,
                                     float fraction, Vec2 mouse, World world) const {
  const Error error = Check(bad_settings_)
                          .finite(before, "before")
                          .finite(after, "after")
                          .finite(fraction, "fraction")
                          .finite(mouse, "mouse")
                          .error();
  if (error) return {{}, error};
  const Settings settings = zoned(settings_, state_.zone);
  const CameraPose plain = blend(before, after, fraction);
  const View& view = state_.follow.view;
  const bool locked_out = view.locked && settings.lock_on.look == LockLook::switch_targets;
  if (!following(state_) || blending(state_) || locked_out) return {plain, {}};

  // The last step's mouse has been shown in full already, so it is not blended in again.
  const double share = after.cut ? 1 : share_between(fraction, 0, 1);
  const Flat asked =
      intent_of(settings, {.mouse = mouse, .aim = state_.follow.sights.held}, 1).mouse;
  View tilted = view;
  tilt(settings.camera, tilted, asked.y, 0);
  const Flat pending{state_.strafe.phase == Strafe::swing ? 0 : asked.x,
                     static_cast<double>(tilted.pitch) - view.pitch};
  if (is_zero(pending) && (view.mouse == Vec2{} || share == 1)) return {plain, {}};

  const Surroundings around = surroundings_at(state_, state_.placed_position, world);
  const Point pivot = framing_of(settings, state_, around.feet).pivot();
  const CameraPose caught_up =
      orbited(before, around.frame, pivot - around.moved, widen(view.mouse));
  const Point drawn_pivot = pivot - around.moved * (1 - share);
  CameraPose pose = orbited(blend(caught_up, after, fraction), around.frame, drawn_pivot, pending);
  // Giving way is for the step. Until then a camera that would meet the world only turns.
  const Probe probe(settings.camera, pose.fov, around);
  if (!probe.clear(drawn_pivot, around.frame.in(pose.position), probe.near_plane()))
    pose.position = plain.position;
  return {pose, {}};
}

}  // namespace bearing
