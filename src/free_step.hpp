// The part of a step that needs neither a lock nor a fixed camera: running, looking, the strafe and
// the dodge. Most steps need no more, and Step builds on it for those that do.
#pragma once

#include <optional>

#include "bearing/controller.hpp"
#include "move_slice.hpp"

namespace bearing::detail {

class FreeStep {
 public:
  /// Whether run() is the whole of a step in which the follow camera has been chosen.
  static bool suffices(const State& state, const Input& input) {
    return state.lock.target == 0 && !input.lock_on && input.lock_to == 0 && state.cuts.started &&
           state.fixed.camera == follow_camera && state.cuts.phase == Controls::camera;
  }

  /// Everything has been checked.
  FreeStep(const Settings& settings, State& state, Shot& shot, const Memo& memo, const Input& input,
           const Vec3& position, double dt, Motion& motion);

  /// Asks the world nothing, so it cannot fail halfway.
  void run();

 protected:
  struct Asked {
    double speed;
    double yaw;
  };
  /// What the player asks for, as the rules for a cut hear it. The first step has no travel.
  [[nodiscard]] std::optional<Asked> asked() const;

  void decide_strafe(double mouse_x);
  void look_by_mouse();
  void settle_view();
  void give_controls_to_view();
  void leave_dodge();
  void finish();

  /// Takes the longest slice that it may, and returns the one that it took.
  double advance_following(double left, double longest);
  Flat move_body(const Steering& control, double time);
  void turn_view(double turn, double time);
  [[nodiscard]] double longest_free_slice(const Steering& control, bool towed) const;

  [[nodiscard]] double until_dodge_ends() const {
    return dodging(state_.move) ? state_.move.dodge_left : never;
  }
  [[nodiscard]] bool locked() const { return state_.lock.target != 0; }
  [[nodiscard]] bool following() const { return state_.fixed.camera == follow_camera; }
  [[nodiscard]] bool strafing() const { return state_.strafe.phase != Strafe::off; }
  [[nodiscard]] bool steers_like_tank() const {
    return settings_.move.travel == Travel::tank && !strafing();
  }
  /// Where up on the stick points.
  [[nodiscard]] double ahead() const {
    return steers_like_tank() && !locked() ? state_.move.facing : state_.cuts.control_yaw;
  }
  [[nodiscard]] bool player_has_view() const {
    return following() && (!locked() || settings_.lock_on.look == LockLook::free_look);
  }
  [[nodiscard]] bool looking() const { return !is_zero(look_rate_) && player_has_view(); }

  const Settings& settings_;
  State& state_;
  Shot& shot_;
  const Memo& memo_;
  const Input& input_;
  const Vec3& position_;
  Motion& motion_;
  View& view_;
  double dt_;
  Intent intent_;
  Flat look_rate_;
  Flat mouse_;
  Flat travel_;
  double view_turn_ = 0;

 private:
  void settle();
};

}  // namespace bearing::detail
