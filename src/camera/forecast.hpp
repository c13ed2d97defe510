// Seeing trouble coming, and choosing the cheapest way for the arm to give way to it.
#pragma once

#include "camera/probe.hpp"
#include "camera/shot.hpp"

namespace bearing::detail {

/// An arm by its angles, in degrees, and its length.
struct Polar {
  double bearing = 0;
  double elevation = 0;
  double length = 0;
};

/// An arm that stands straight up has no bearing of its own, and takes `behind`.
inline Polar polar_of(Point offset, double behind) {
  const double run = length(flat(offset));
  return {run > 1e-6 ? yaw_of(flat(offset)) : behind, atan2_degrees(offset.y, run), length(offset)};
}

inline Point point_of(const Polar& arm) {
  const SinCos lift = sin_cos(arm.elevation);
  return raised(heading(arm.bearing) * lift.cos, lift.sin) * arm.length;
}

inline Polar swerved(const Polar& arm, Flat by, double size) {
  return {arm.bearing + by.x, std::clamp(arm.elevation + by.y, -90.0, 90.0), size};
}

/// How far the arm can swerve, round and up, with the character still well in the picture.
inline Flat pictured_swerve(const CameraSettings& settings, double fov) {
  return {0.3 * fov * std::min(1.0F, settings.aspect), 0.35 * fov};
}

/// Such a swerve takes the character out of the picture, which must then turn to keep it.
inline bool leaves_picture(Flat swerve, Flat pictured) {
  return std::abs(swerve.x) > 1.2 * pictured.x || swerve.y > 1.2 * pictured.y;
}

/// A view this many degrees above its resting pitch is looking up.
inline constexpr double looking_up = 10;

/// The arm that a shot asks for, and how it is moving.
struct Outlook {
  const Probe& probe;
  const Shot& shot;
  Point root;
  Polar arm;
  double length = 0;  ///< That the arm has now.
  Point velocity;
  double spin = 0;  ///< Degrees a second.
  bool locked = false;
  bool looks_up = false;    ///< So the picture will not look down at the character from above.
  bool may_corner = false;  ///< The picture may turn, so the arm may swerve as far as it needs.
};

struct Room {
  double now = 0;    ///< How long the arm could be this instant.
  double least = 0;  ///< The least that is coming. What only passes is left out.
  double soon = 0;   ///< The same, of what is nearly here and will last.
  double ahead = 0;  ///< How long it should be now, to be in by the time that comes.
};

/// Sets the state's swerve goal, and returns the room that the arm has there.
Room plan_swerve(const CameraSettings& settings, Clearance& state, const Outlook& outlook,
                 double time);

}  // namespace bearing::detail
