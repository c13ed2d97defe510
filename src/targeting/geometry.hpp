// Geometry of a lock that the body, the view and the camera all need.
#pragma once

#include "bearing/settings.hpp"
#include "bearing/world.hpp"
#include "math/vectors.hpp"
#include "targeting/seeker.hpp"

namespace bearing::detail {

/// How far above the pivot the top of the head is, in pivot heights.
inline constexpr double head_above_pivot = 0.2;
/// Half the width of the body, in the same.
inline constexpr double half_body = 0.27;

/// The character's size beside a person's, for the settings that are given for a person. A low
/// pivot on a long arm is still a person's.
inline double stature(const CameraSettings& settings) {
  constexpr CameraSettings person;
  return std::max<double>(settings.height / person.height,
                          std::min(1.0F, settings.distance / person.distance));
}

/// Multiplies each length that no setting gives, so that a mouse and a giant play as a person does.
/// Some of them are divided by, so it stays above 0.
inline double body_scale(const CameraSettings& settings) {
  constexpr double smallest = 0.01;
  return std::max(stature(settings), smallest);
}

/// Nearer than this on the ground, a target's bearing swings wildly and the last one is held. The
/// character can step this near only to one that is above or below it.
inline double overhead_radius(const Settings& settings) {
  constexpr double widest = 0.6;
  constexpr double share_of_least = 0.75;
  return std::min(widest * body_scale(settings.camera),
                  share_of_least * settings.lock_on.min_distance);
}

/// How near on the ground the character may come to the centre of a target `height` above its feet.
/// One that is clear of its head or its feet by as much does not stop it, unless it `has_body`.
inline double least_distance(const Settings& settings, const Traits& target, double height,
                             bool has_body = false) {
  const double least = settings.lock_on.min_distance + double{target.radius};
  const double head = settings.camera.height * (1 + head_above_pivot);
  const bool clear = height > head + least || height < -least;
  return clear && !has_body ? 0 : least;
}

/// Whether a point of the target's group is level with the character, as a giant's legs are and no
/// part of a flyer is. An enemy's points are mostly listed together, so the search starts there.
inline bool has_body(const Settings& settings, const Surroundings& around, List<Target> targets,
                     const Traits& target) {
  if (target.group == 0) return false;
  const auto level = [&](std::size_t index) {
    const Target point = item(targets, index);
    return point.group == target.group && point.id != 0 && usable(point) &&
           least_distance(settings, traits_of(point, index),
                          around.frame.in(point.position).y - around.feet.y) > 0;
  };
  for (std::size_t gap = 0; gap < targets.count; ++gap) {
    if (gap <= target.index && level(target.index - gap)) return true;
    if (target.index + gap < targets.count && level(target.index + gap)) return true;
  }
  return false;
}

/// The view's pitch for a target that lies `to_target` from the feet.
inline double lock_pitch(const Settings& settings, Point to_target) {
  const LockOnSettings& lock = settings.lock_on;
  const double run = std::max<double>(length(flat(to_target)), lock.pitch_distance);
  const double pitch = atan2_degrees(to_target.y - settings.camera.height, run) - lock.pitch_offset;
  return std::clamp<double>(std::clamp<double>(pitch, -lock.max_pitch, lock.max_pitch),
                            settings.camera.min_pitch, settings.camera.max_pitch);
}

}  // namespace bearing::detail
