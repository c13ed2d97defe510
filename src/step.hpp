// One step of the whole controller: puts the features in order and settles who wins.
#pragma once

#include "bearing/controller.hpp"
#include "cuts_slice.hpp"
#include "lock_slice.hpp"
#include "move_slice.hpp"
#include "orbit_slice.hpp"

namespace bearing::detail {

/// As a track place: the next step searches the whole track.
inline constexpr float off_track = -1;

/// The active camera, for a character at `feet`.
Eye active_eye(const Settings& settings, const State& state, const Shot& shot, Point feet);

class Step final : public Seeker {
 public:
  /// `camera` is the fixed camera chosen for this step, if any. Everything has been checked.
  Step(const Settings& settings, State& state, Shot& shot, const Input& input, const Scene& scene,
       const FixedCamera* camera, double dt, Motion& motion);

  void run();

  [[nodiscard]] Eye eye() const override { return active_eye(settings_, state_, shot_, feet()); }
  [[nodiscard]] Point feet() const override { return widen(scene_.position) + raised(travel_); }
  [[nodiscard]] double facing() const override { return state_.move.facing; }
  [[nodiscard]] bool fixed_camera() const override { return camera_ != nullptr; }

 private:
  // Decisions, in step_decide.cpp.
  void hear_player();
  void watch_cameras();
  void decide_lock();
  void follow_lock(TargetId before, Vec3 point_before);
  void decide_strafe(double mouse_x);
  void look_by_mouse();
  void decide_dodge();
  void settle();
  void settle_dodge();
  void hand_over_controls();

  // Movement through one slice, in step_advance.cpp. Each takes the longest slice that it may and
  // returns the one that it took.
  double advance(double left);
  double advance_locked(double left, double longest);
  double advance_following(double left, double longest);
  double advance_fixed(double left, double longest);
  Flat move_body(Aim control, double time);
  void turn_view(double turn, double time);
  void follow_camera_forward(double travelled);
  [[nodiscard]] double longest_free_slice(Aim control, bool towed) const;
  [[nodiscard]] Flat orbit_stick() const;
  [[nodiscard]] Point to_target() const;

  [[nodiscard]] bool locked() const { return state_.lock.target != 0; }
  [[nodiscard]] bool following() const { return state_.fixed.camera == follow_camera; }
  [[nodiscard]] bool strafing() const { return state_.strafe.phase != Strafe::off; }
  [[nodiscard]] bool steers_like_tank() const {
    return settings_.move.travel == Travel::tank && !strafing();
  }
  [[nodiscard]] bool player_has_view() const {
    return following() && (!locked() || settings_.lock_on.look == LockLook::free_look);
  }
  [[nodiscard]] bool looking() const { return player_has_view() && !is_zero(lock_.look_rate); }

  const Settings& settings_;
  State& state_;
  Shot& shot_;
  const Input& input_;
  const Scene& scene_;
  const FixedCamera* camera_;
  Motion& motion_;
  View& view_;
  double dt_;
  Intent intent_;
  Flat mouse_;
  Lock lock_;
  Orbit orbit_;
  Handover handover_;
  Flat travel_;
  double view_turn_ = 0;
  double target_height_ = 0;
  double target_climb_ = 0;
};

}  // namespace bearing::detail
