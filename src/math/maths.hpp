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

/// Added to a number under 2^51 in size, it leaves the nearest whole number in the lowest bits.
inline constexpr double rounding_shift = 6755399441055744.0;

inline double rounded(double x) { return (x + rounding_shift) - rounding_shift; }

/// Those of rounded(x), with no cast that could overflow.
inline std::uint32_t low_bits(double x) {
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(x + rounding_shift));
}

double wrap_from_outside(double degrees);

/// Into (-180, 180].
inline double wrap(double degrees) {
  return std::abs(degrees) < 180 ? degrees : wrap_from_outside(degrees);
}

inline Degrees to_yaw(double degrees) {
  if (std::abs(degrees) < 179) return static_cast<float>(degrees) + 0.0F;
  const auto yaw = static_cast<float>(wrap_from_outside(degrees));
  return yaw <= -180 ? 180 : yaw + 0.0F;
}

/// A choice of left or right that is within this many degrees of a tie goes right.
inline constexpr double tie_angle = 0.01;

/// The short way from one yaw to another. An about-turn goes right even when rounding has left it
/// a hair to the left, so that it takes the same side at every frame rate.
inline double turn_between(double from, double to) {
  const double turn = wrap(to - from);
  return turn < tie_angle - 180 ? turn + 360 : turn;
}

struct SinCos {
  double sin;
  double cos;
};

SinCos sin_cos(double degrees);

inline double tan_degrees(double degrees) {
  const SinCos angle = sin_cos(degrees);
  return angle.sin / angle.cos;
}

/// In [-180, 180], and 0 for (0, 0).
double atan2_degrees(double y, double x);

/// What is left after a number of half-lives, 0 or more: 2 to the power of minus that.
double halved(double half_lives);

/// atanh(z) / z, for sizes up to 0.18.
inline double atanh_ratio(double z) {
  const double z2 = z * z;
  const double z4 = z2 * z2;
  return (1 + z2 * (1.0 / 3)) + z4 * (1.0 / 5 + z2 * (1.0 / 7)) +
         z4 * z4 * ((1.0 / 9 + z2 * (1.0 / 11)) + z4 * (1.0 / 13));
}

/// For a positive, normal number.
double natural_log(double x);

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

inline double mix(double from, double to, double share) { return from + (to - from) * share; }

/// How far a value has come from one number to another, held to 0 to 1.
inline double share_between(double value, double from, double to) {
  return from == to ? (value > from ? 1 : 0) : std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// Takes 0 to 1 from rest to rest.
inline double smoothed(double share) { return share * share * (3 - 2 * share); }

inline double acos_degrees(double cosine) {
  cosine = std::clamp(cosine, -1.0, 1.0);
  return atan2_degrees(std::sqrt(1 - cosine * cosine), cosine);
}

inline double asin_degrees(double sine) { return 90 - acos_degrees(sine); }

}  // namespace bearing::detail
