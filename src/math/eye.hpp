#pragma once

#include "math/vectors.hpp"

namespace bearing::detail {

/// A camera's position and axes.
struct Eye {
  Point position;
  Point forward;
  Point right;
  Point up;
};

inline Eye eye_along(Flat ahead, SinCos tilt) {
  return {{},
          raised(ahead * tilt.cos, tilt.sin),
          raised(right_of(ahead)),
          raised(ahead * -tilt.sin, tilt.cos)};
}

inline Eye eye_along(double yaw, double pitch) { return eye_along(heading(yaw), sin_cos(pitch)); }

/// With an `up` that lies along `forward`, the top of the screen is -Z, or failing that +Y.
Eye eye_toward(Point position, Point forward, Point up);

inline Eye eye_of(const CameraPose& pose) {
  return eye_toward(widen(pose.position), widen(pose.forward), widen(pose.up));
}

/// The way along the ground that runs up the screen. It holds for a camera that looks straight
/// down, whose forward has no bearing.
double yaw_of(const Eye& eye);

inline double pitch_of(const Eye& eye) {
  return atan2_degrees(eye.forward.y, length(flat(eye.forward)));
}

/// Tilted up by `by.y` degrees, and then turned right about the vertical by `by.x`.
Eye turned(const Eye& eye, Flat by);

/// A point in the eye's own axes: right, up and ahead.
inline Point seen_by(const Eye& eye, Point point) {
  const Point to = point - eye.position;
  return {dot(to, eye.right), dot(to, eye.up), dot(to, eye.forward)};
}

bool shows(const Eye& eye, double fov, double aspect, Point point);

}  // namespace bearing::detail
