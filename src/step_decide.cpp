// Who owns the control yaw, the facing and the view.
#include "arm.hpp"
#include "fixed_shot.hpp"
#include "step.hpp"
#include "track.hpp"
#include "view.hpp"

namespace bearing::detail {
namespace {

// A target that seems to move faster than this has been put somewhere else.
constexpr double fastest_target = 30;

}  // namespace

BEARING_SMALL Eye active_eye(const Settings& settings, const State& state, const Shot& shot,
                             Point feet) {
  if (state.fixed.camera == follow_camera) return follow_eye(settings.camera, state.follow, feet);
  if (state.fixed.camera == own_camera)
    return eye_toward(widen(shot.position), widen(shot.look), widen(shot.up));
  return fixed_eye(shot.position, shot.look, shot.up, shot.pans,
                   feet + Point{0, settings.camera.height, 0});
}

Step::Step(const Settings& settings, State& state, Shot& shot, const Memo& memo, const Input& input,
           const Scene& scene, const FixedCamera* camera, double dt, Motion& motion)
    : FreeStep(settings, state, shot, memo, input, scene.position, dt, motion),
      Seeker(scene.targets, scene.world),
      scene_(scene),
      camera_(camera),
      lock_{settings, state.lock, *this, motion.events, look_rate_},
      orbit_(settings.lock_on, state.orbit),
      handover_{settings.cuts, state.cuts, motion.events,
                static_cast<double>(state.cuts.control_yaw) + state.cuts.turn_left} {}

void Step::run() {
  const TargetId first_target = state_.lock.target;
  time_left = dt_;
  watch_cameras();
  decide_lock();
  decide_strafe(mouse_.x);
  look_by_mouse();
  settle();
  if (input_.dodge) {
    start_dodge(settings_.dodge, state_.move, intent_, ahead(),
                (locked() ? orbit_.bearing() : facing()) + 180);
  }
  while (time_left > 0) {
    time_left -= advance(time_left);
    settle();
  }
  if (state_.lock.target != first_target) state_.follow.arm.new_subject = true;
  finish();
}

void Step::hear_player() {
  if (const auto player = asked()) handover_.hear(player->speed, player->yaw);
}

void Step::watch_cameras() {
  const CameraPose* own = scene_.own_camera;
  CameraId active = camera_ != nullptr ? camera_->id : follow_camera;
  if (own != nullptr) active = own_camera;
  const bool first = !state_.cuts.started;
  const bool cut = active != state_.fixed.camera || (own != nullptr && own->cut);
  if (camera_ != nullptr) {
    shot_ = {camera_->position, camera_->look_at, camera_->up, camera_->fov, 0, camera_->pans};
    handover_.own_rule = camera_->controls;
    handover_.own_time = camera_->turns_round_over;
  } else if (own != nullptr) {
    shot_ = {own->position, own->forward, own->up, own->fov};
  }

  // On a cut the player is still answering the old camera, so that is the one they are heard under.
  if (cut) hear_player();
  state_.cuts.started = true;
  state_.fixed.camera = active;
  if (own != nullptr) handover_.forward = yaw_of(eye());
  if (camera_ != nullptr) {
    float& place = state_.fixed.track_place;
    if (cut || place == off_track)
      place = on_track(*camera_) ? narrow(nearest_place(camera_->track, feet())) : 0;
    // The slices have followed the character's own steps; this is for whatever else moved it.
    const double moved = length(flat(scene_.position) - flat(state_.last_position));
    follow_camera_forward(cut ? 0 : moved - length(velocity_of(state_.move)) * state_.last_dt);
  }
  if (!cut) {
    hear_player();
    return;
  }

  const bool by_game = own != nullptr || scene_.cut_to != by_volumes;
  if (!first || own == nullptr)
    motion_.events.add(EventKind::cut, by_game ? Reason::game : Reason::volume);
  view_.recentering = false;
  state_.follow.arm.started = false;
  state_.follow.arm.cut = true;
  if (following()) {
    view_.yaw = state_.cuts.control_yaw;
  } else if (first && (own != nullptr || !by_game)) {
    // Play begins under this camera, so there is no direction to keep.
    handover_.begin();
  } else if (state_.cuts.phase != Controls::target) {
    handover_.cut(Reason::cut);
  }
}

void Step::decide_lock() {
  const TargetId before = state_.lock.target;
  const Vec3 point_before = state_.lock.point;
  const bool found_nothing = lock_.decide(input_, mouse_);
  if (found_nothing && following() && settings_.lock_on.view_turn_rate > 0) {
    // The facing is latched: it follows the stick, which follows the view, and would never be met.
    view_.recentering = true;
    view_.recenter_yaw = state_.move.facing;
  }
  follow_lock(before, point_before);
}

// Starts the orbit for the rest of the step, and carries the velocity into and out of it.
void Step::follow_lock(TargetId before, Vec3 point_before) {
  if (!locked()) {
    if (before != 0) state_.move.keeps_to_stick = true;
    return;
  }
  const bool same = state_.lock.target == before;
  Point moved = widen(state_.lock.point) - widen(point_before);
  const double most = fastest_target * time_left;
  if (!same || dot(moved, moved) > most * most) moved = widen(lock_.target().velocity) * time_left;
  if (time_left <= time_slack || dot(moved, moved) > most * most) moved = {};
  const Point start = widen(state_.lock.point) - moved;
  const Point drift = moved * (1 / std::max(time_left, time_slack));
  target_height_ = start.y - scene_.position.y;
  target_climb_ = drift.y;

  if (before == 0) state_.orbit = {.bearing = state_.move.facing};
  const double bearing_before = state_.orbit.bearing;
  orbit_.start(flat(feet()), flat(start), flat(drift));
  if (!same) {
    set_speeds(state_.orbit, into_frame(velocity_of(state_.move), orbit_.inward()));
    view_.recentering = false;
    view_.rested = long_rested;
  } else if (dodging(state_.move)) {
    state_.move.dodge_yaw =
        to_yaw(state_.move.dodge_yaw + (orbit_.bearing() - orbit_.jump() - bearing_before));
  }
}

void Step::settle_dodge() {
  MoveState& move = state_.move;
  if (!finish_dodge(move)) return;
  if (locked()) {
    set_speeds(state_.orbit, after_dodge(speeds_of(state_.orbit),
                                         orbit_goal(settings_, orbit_stick(), input_.sprint)));
    set_velocity(move, orbit_.velocity());
  } else {
    leave_dodge();
  }
}

// The target has the controls before any camera. When it gives them up under a fixed camera, that
// goes by the rules for a cut.
void Step::hand_over_controls() {
  CutState& cuts = state_.cuts;
  if (locked() && settings_.lock_on.stick == LockStick::target) {
    cuts.phase = Controls::target;
    cuts.control_yaw = state_.orbit.bearing;
    cuts.turn_left = 0;
  } else if (following()) {
    give_controls_to_view();
  } else {
    if (cuts.phase == Controls::target) handover_.cut(Reason::lock_ended);
    handover_.settle();
  }
}

void Step::settle() {
  if (locked()) {
    const TargetId before = state_.lock.target;
    hand_over_controls();
    lock_.check_range(to_target());
    lock_.settle();
    if (state_.lock.target != before) {
      follow_lock(before, {});
      decide_strafe(0);
    }
  }
  settle_view();
  hand_over_controls();
  settle_dodge();
}

}  // namespace bearing::detail
