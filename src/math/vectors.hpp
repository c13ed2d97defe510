// The core works in doubles and rounds to floats once, at its edge.
#pragma once

#include "math/maths.hpp"

namespace bearing::detail {

/// A vector on the ground, laid out like a stick: x is right (+X) and y is ahead (-Z).
struct Flat {
  double x = 0;
  double y = 0;
};

inline Flat operator+(Flat a, Flat b) { return {a.x + b.x, a.y + b.y}; }
inline Flat operator-(Flat a, Flat b) { return {a.x - b.x, a.y - b.y}; }
inline Flat operator*(Flat a, double k) { return {a.x * k, a.y * k}; }
inline double dot(Flat a, Flat b) { return a.x * b.x + a.y * b.y; }
inline double length(Flat a) { return std::sqrt(dot(a, a)); }
inline bool is_zero(Flat a) { return a.x == 0 && a.y == 0; }
inline double yaw_of(Flat a) { return atan2_degrees(a.x, a.y); }
inline Flat right_of(Flat a) { return {a.y, -a.x}; }

inline Flat heading(double yaw) {
  const SinCos angle = sin_cos(yaw);
  return {angle.sin, angle.cos};
}

/// Out of, and into, the frame whose "ahead" is the unit vector `ahead`.
inline Flat from_frame(Flat local, Flat ahead) {
  return right_of(ahead) * local.x + ahead * local.y;
}
inline Flat into_frame(Flat world, Flat ahead) {
  return {dot(world, right_of(ahead)), dot(world, ahead)};
}

struct Point {
  double x = 0;
  double y = 0;
  double z = 0;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Point operator*(Point a, double k) { return {a.x * k, a.y * k, a.z * k}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point cross(Point a, Point b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Point unit_or(Point a, Point fallback) {
  const double size = length(a);
  return size > 1e-9 ? a * (1 / size) : fallback;
}

inline Point widen(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 narrow(Point p) { return {narrow(p.x) + 0.0F, narrow(p.y) + 0.0F, narrow(p.z) + 0.0F}; }
inline Flat widen(Vec2 v) { return {v.x, v.y}; }
inline Vec2 narrow(Flat a) { return {narrow(a.x) + 0.0F, narrow(a.y) + 0.0F}; }
inline Flat flat(Point p) { return {p.x, -p.z}; }
inline Flat flat(Vec3 v) { return flat(widen(v)); }
inline Point raised(Flat a, double height = 0) { return {a.x, height, -a.y}; }
inline Vec3 on_ground(Flat a) { return narrow(raised(a)); }

/// A stick past its round dead zone, rescaled to a length of 0 to 1.
inline Flat past_dead_zone(Vec2 raw, double dead_zone) {
  const Flat stick{raw.x, raw.y};
  const double squared = dot(stick, stick);
  if (squared <= dead_zone * dead_zone) return {};
  const double size = std::sqrt(squared);
  return stick * ((std::min(size, 1.0) - dead_zone) / ((1 - dead_zone) * size));
}

inline Point mix(Point from, Point to, double share) { return from + (to - from) * share; }

/// Turned to the right about the vertical.
inline Point turned(Point p, double yaw) { return raised(from_frame(flat(p), heading(yaw)), p.y); }

/// Turned anticlockwise about a unit axis.
inline Point turned_about(Point p, Point axis, double degrees) {
  const SinCos angle = sin_cos(degrees);
  return p * angle.cos + cross(axis, p) * angle.sin + axis * (dot(axis, p) * (1 - angle.cos));
}

inline Point at_most(Point p, double most) {
  const double size = length(p);
  return size > most ? p * (most / size) : p;
}

inline Point toward(Point from, Point to, double most) { return from + at_most(to - from, most); }

}  // namespace bearing::detail
