// Turning the follow camera's view: by the player, by a lock, and by the tow of the travel.
#pragma once

#include "aim.hpp"
#include "bearing/follow_camera.hpp"
#include "timing.hpp"

namespace bearing::detail {

/// The tow waits this long after a look, so that it does not tug between two mouse movements.
inline constexpr double tow_delay = 0.2;

/// The longest rest that is counted.
inline constexpr float long_rested = View{}.rested;

inline void note_look(View& view) {
  view.rested = 0;
  view.recentering = false;
}

inline void rest(View& view, double time) {
  view.rested = std::min(narrow(view.rested + time), long_rested);
}

/// Tilts within the limits. A pitch that new limits have left outside comes back over `time`.
inline void tilt(const CameraSettings& settings, View& view, double by, double time) {
  constexpr double return_rate = 90;
  const double low = std::min<double>(settings.min_pitch, view.pitch + return_rate * time);
  const double high = std::max<double>(settings.max_pitch, view.pitch - return_rate * time);
  view.pitch = narrow(std::clamp(view.pitch + by, low, high));
}

/// Whether a lock is turning the view, as opposed to leaving it to the player.
inline bool lock_steers(const LockOnSettings& settings, const View& view, bool looking) {
  if (settings.view_turn_rate == 0) return false;
  return settings.look == LockLook::switch_targets ||
         (!looking && due(view.rested, settings.recenter_delay));
}

/// Tilts toward the lock's pitch, and returns the turn toward its bearing.
inline double steer_to_lock(const Settings& settings, View& view, Aim bearing, Point to_target,
                            double time) {
  const double rate = settings.lock_on.view_turn_rate;
  view.pitch = narrow(approach(view.pitch, lock_pitch(settings, to_target), rate * time));
  return chase(view.yaw, bearing, rate, time).total;
}

/// The turn of a view towed on a rope, in degrees, for a travel given in the view's frame. It fades
/// out as the travel comes straight at the camera, where a rope would whip round.
inline double towed_turn(const CameraSettings& settings, Flat travel) {
  constexpr double shortest_rope = 0.5;
  constexpr double cos_150 = -0.8660254037844386;
  constexpr double cos_165 = -0.9659258262890683;
  double pull = settings.swing / std::max<double>(settings.distance, shortest_rope);
  if (travel.y < 0)
    pull *= std::clamp((travel.y / length(travel) - cos_165) / (cos_150 - cos_165), 0.0, 1.0);
  return travel.x * pull * degrees_per_radian;
}

}  // namespace bearing::detail
