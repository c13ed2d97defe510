// A step with a lock or a fixed camera in it: puts the features in order and settles who wins.
#pragma once

#include "cuts_slice.hpp"
#include "free_step.hpp"
#include "lock_slice.hpp"
#include "orbit_slice.hpp"

namespace bearing::detail {

/// As a track place: the next step searches the whole track.
inline constexpr float off_track = -1;

/// The active camera, for a character at `feet`.
Eye active_eye(const Settings& settings, const State& state, const Shot& shot, Point feet);

class Step final : FreeStep, public Seeker {
 public:
  /// `camera` is the fixed camera chosen for this step, if any. Everything has been checked.
  Step(const Settings& settings, State& state, Shot& shot, const Memo& memo, const Input& input,
       const Scene& scene, const FixedCamera* camera, double dt, Motion& motion);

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
  void settle();
  void settle_dodge();
  void hand_over_controls();

  // Movement through one slice, in step_advance.cpp. Each takes the longest slice that it may and
  // returns the one that it took.
  double advance(double left);
  double advance_locked(double left, double longest);
  double advance_fixed(double left, double longest);
  void follow_camera_forward(double travelled);
  [[nodiscard]] Flat orbit_stick() const;
  [[nodiscard]] Point to_target() const;

  const Scene& scene_;
  const FixedCamera* camera_;
  Lock lock_;
  Orbit orbit_;
  Handover handover_;
  double target_height_ = 0;
  double target_climb_ = 0;
};

}  // namespace bearing::detail
