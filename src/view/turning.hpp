// Who turns the follow camera's view, one slice at a time. All of it keeps real time.
#pragma once

#include <optional>

#include "bearing/follow_camera.hpp"
#include "body/footing.hpp"
#include "body/intent.hpp"
#include "math/ramps.hpp"
#include "targeting/assists.hpp"
#include "view/strafe.hpp"

namespace bearing::detail {

enum class Turner : std::uint8_t { nobody, player, swing, recenter, tow, lock, drift };

/// The view's turn through the next slice, which must be no longer than `longest`.
struct ViewTurn {
  Turner by = Turner::nobody;
  double rate = 0;
  double longest = never;
};

/// Where a zone wants the view, and the seconds in which it should all but get there.
struct Drift {
  std::optional<Degrees> yaw;
  std::optional<Degrees> pitch;
  double time = 1;
};

/// How a locked target moved about the character through one slice.
struct Passage {
  Heading bearing;
  Point before;  ///< From the feet to the target, as is the next.
  Point after;
  Point moved;  ///< By the target itself.
};

/// Whether a lock is turning the view, as opposed to leaving it to the player.
bool lock_steers(const LockOnSettings& settings, const View& view);

class Turning {
 public:
  /// While another camera is active the view is not `live`, and stays as it was left.
  Turning(const Settings& settings, FollowCameraState& state, StrafeState& strafe,
          const Intent& intent, const Clock& clock, bool live, Events& events,
          const Drift& drift = {});

  /// Says whether there is a lock, and whether its target is a new one.
  void note_lock(bool locked, bool new_target);

  /// Starts a turn to a yaw, which goes on until it gets there or the player looks.
  void recenter(double yaw);

  void look_by_mouse();

  /// Gives the look this help in the next slice.
  void assist(const Pull& pull) { pull_ = pull; }

  /// Acts on looking, and on turns that have arrived.
  void settle();

  /// `velocity` is the body's, and `stirs` says that it is moving or about to.
  [[nodiscard]] ViewTurn plan(Flat velocity, bool stirs) const;

  /// Carries out any plan but the lock's.
  void turn(const ViewTurn& plan, Flat travel, double time);

  /// Carries out the lock's.
  void follow(const Passage& passage, double time);

 private:
  [[nodiscard]] bool strafing() const { return strafe_.phase != Strafe::off; }
  [[nodiscard]] bool player_has_view() const;
  [[nodiscard]] bool looking() const { return !is_zero(intent_.look) && player_has_view(); }
  [[nodiscard]] Flat look() const { return intent_.look * pull_.kept + pull_.follow; }
  [[nodiscard]] double until_rested(double delay) const;
  [[nodiscard]] bool drifts() const;
  double drift_yaw(double time);
  void note_look();
  void end_arrived_turns();
  void return_pitch(double time);
  void finish(double turn, double time);

  const Settings& settings_;
  View& view_;
  Arm& arm_;
  const Sights& sights_;
  StrafeState& strafe_;
  const Intent& intent_;
  const Clock& clock_;
  bool live_;
  Events& events_;
  Drift drift_;
  Pull pull_;
};

/// Puts right the last step's tow, now that it is known how far the body really went.
void mend_tow(const CameraSettings& settings, View& view, const Hindsight& travel);

/// Tilts within the limits. A pitch that new limits have left outside comes back over `time`.
void tilt(const CameraSettings& settings, View& view, double by, double time);

}  // namespace bearing::detail
