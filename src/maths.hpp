// Platforms agree only on + - * / and sqrt, so the core has its own trigonometry, exp and log.
// Each is good to about 1e-11, far below the floats that it ends up in. Angles are in degrees,
// which makes the reduction exact and a right angle's cosine exactly 0.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include "bearing/types.hpp"

#ifdef __FAST_MATH__
#error "Bearing's core gives wrong results with -ffast-math; build it with -fno-fast-math"
#endif

namespace bearing::detail {

inline constexpr double radians_per_degree = std::numbers::pi / 180;
inline constexpr double degrees_per_radian = 180 / std::numbers::pi;
inline constexpr double never = std::numeric_limits<double>::infinity();

/// To the nearest whole number, for sizes under 2^51.
inline double rounded(double x) {
  constexpr double shift = 6755399441055744.0;
  return (x + shift) - shift;
}

/// Into (-180, 180].
inline double wrap(double degrees) {
  if (degrees > -180 && degrees <= 180) return degrees;
  if (!(std::abs(degrees) < 1e15)) return 0;
  const double near = degrees - 360 * rounded(degrees * (1.0 / 360));
  if (near > 180) return near - 360;
  return near <= -180 ? near + 360 : near;
}

inline Degrees to_yaw(double degrees) {
  const auto yaw = static_cast<float>(wrap(degrees));
  return yaw <= -180 ? 180 : yaw + 0.0F;
}

/// The short way from one yaw to another. An about-turn goes right even when rounding has left it
/// a hair to the left, so that it takes the same side at every frame rate.
inline double turn_between(double from, double to) {
  const double turn = wrap(to - from);
  return turn < -179.99 ? turn + 360 : turn;
}

struct SinCos {
  double sin;
  double cos;
};

inline SinCos sin_cos(double degrees) {
  if (std::abs(degrees) > 1e6) degrees = wrap(degrees);
  const double quarters = rounded(degrees * (1.0 / 90));
  const double x = (degrees - 90 * quarters) * radians_per_degree;
  const double x2 = x * x;
  const double x4 = x2 * x2;
  const double x8 = x4 * x4;
  const double sin = x * ((1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040)) +
                          x8 * (1.0 / 362880 - x2 * (1.0 / 39916800)));
  const double cos = (1 - x2 * 0.5) + x4 * (1.0 / 24 - x2 * (1.0 / 720)) +
                     x8 * ((1.0 / 40320 - x2 * (1.0 / 3628800)) + x4 * (1.0 / 479001600));
  switch (static_cast<std::int32_t>(quarters) & 3) {
    case 0: return {sin, cos};
    case 1: return {cos, -sin};
    case 2: return {-sin, -cos};
    default: return {-cos, sin};
  }
}

inline double tan_degrees(double degrees) {
  const SinCos angle = sin_cos(degrees);
  return angle.sin / angle.cos;
}

/// In [-180, 180], and 0 for (0, 0).
inline double atan2_degrees(double y, double x) {
  const double small = std::min(std::abs(x), std::abs(y));
  const double large = std::max(std::abs(x), std::abs(y));
  if (large == 0) return 0;
  // Measure from the nearest of 0, 22.5 and 45 degrees, so that a short series will do.
  constexpr double tan_22_5 = std::numbers::sqrt2 - 1;
  double base = 0;
  double tangent = 0;
  if (small > 0.668178637919299 * large) {
    base = 45;
    tangent = 1;
  } else if (small > 0.198912367379658 * large) {
    base = 22.5;
    tangent = tan_22_5;
  }
  const double t = (small - tangent * large) / (large + tangent * small);
  const double t2 = t * t;
  const double t4 = t2 * t2;
  const double series = (1 - t2 * (1.0 / 3)) + t4 * (1.0 / 5 - t2 * (1.0 / 7)) +
                        t4 * t4 * ((1.0 / 9 - t2 * (1.0 / 11)) + t4 * (1.0 / 13));
  double angle = base + t * degrees_per_radian * series;
  if (std::abs(y) > std::abs(x)) angle = 90 - angle;
  if (x < 0) angle = 180 - angle;
  return y < 0 ? -angle : angle;
}

/// What is left after a number of half-lives, 0 or more: 2 to the power of minus that.
inline double halved(double half_lives) {
  if (!(half_lives < 100)) return 0;
  const double whole = rounded(half_lives);
  const double x = (whole - half_lives) * std::numbers::ln2;
  const double x2 = x * x;
  const double x4 = x2 * x2;
  const double series = (1 + x) + x2 * (0.5 + x * (1.0 / 6)) +
                        x4 * ((1.0 / 24 + x * (1.0 / 120)) + x2 * (1.0 / 720 + x * (1.0 / 5040))) +
                        x4 * x4 * (1.0 / 40320 + x * (1.0 / 362880));
  const auto exponent = static_cast<std::uint64_t>(1023 - static_cast<std::int32_t>(whole));
  return series * std::bit_cast<double>(exponent << 52U);
}

/// atanh(z) / z, for sizes up to 0.18.
inline double atanh_ratio(double z) {
  const double z2 = z * z;
  const double z4 = z2 * z2;
  return (1 + z2 * (1.0 / 3)) + z4 * (1.0 / 5 + z2 * (1.0 / 7)) +
         z4 * z4 * ((1.0 / 9 + z2 * (1.0 / 11)) + z4 * (1.0 / 13));
}

/// For a positive, normal number.
inline double natural_log(double x) {
  const auto bits = std::bit_cast<std::uint64_t>(x);
  double exponent = static_cast<std::int32_t>(bits >> 52U) - 1023;
  auto mantissa = std::bit_cast<double>((bits & 0xFFFFFFFFFFFFFULL) | 0x3FF0000000000000ULL);
  if (mantissa > std::numbers::sqrt2) {
    mantissa *= 0.5;
    exponent += 1;
  }
  const double z = (mantissa - 1) / (mantissa + 1);
  return exponent * std::numbers::ln2 + 2 * z * atanh_ratio(z);
}

/// The chord of an arc over the arc's length.
inline double chord_ratio(double arc_degrees) {
  const double x = arc_degrees * (radians_per_degree / 2);
  const double x2 = x * x;
  return x2 < 0.01 ? 1 - x2 * (1.0 / 6 - x2 * (1.0 / 120 - x2 * (1.0 / 5040)))
                   : sin_cos(arc_degrees / 2).sin / x;
}

inline double approach(double value, double goal, double most) {
  return std::clamp(goal, value - most, value + most);
}

inline float narrow(double value) { return static_cast<float>(value); }

/// Moves a value toward its goal, keeping the fraction `kept` of the gap. It lands once the gap is
/// too small to see, so that no value creeps on into denormals.
inline float eased(float value, double goal, double kept) {
  const double gap = (value - goal) * kept;
  return narrow(std::abs(gap) < 1e-5 * (1 + std::abs(goal)) ? goal : goal + gap);
}

}  // namespace bearing::detail
