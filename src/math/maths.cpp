#include "math/maths.hpp"

#include <bit>

namespace bearing::detail {

double wrap_from_outside(double degrees) {
  if (!(std::abs(degrees) < 1e15)) return 0;
  const double near = degrees - 360 * rounded(degrees * (1.0 / 360));
  if (near > 180) return near - 360;
  return near <= -180 ? near + 360 : near;
}

SinCos sin_cos(double degrees) {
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
  switch (low_bits(degrees * (1.0 / 90)) & 3U) {
    case 0: return {sin, cos};
    case 1: return {cos, -sin};
    case 2: return {-sin, -cos};
    default: return {-cos, sin};
  }
}

double atan2_degrees(double y, double x) {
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

double halved(double half_lives) {
  if (!(half_lives < 100)) return 0;
  const double whole = rounded(half_lives);
  const double x = (whole - half_lives) * std::numbers::ln2;
  const double x2 = x * x;
  const double x4 = x2 * x2;
  const double series = (1 + x) + x2 * (0.5 + x * (1.0 / 6)) +
                        x4 * ((1.0 / 24 + x * (1.0 / 120)) + x2 * (1.0 / 720 + x * (1.0 / 5040))) +
                        x4 * x4 * (1.0 / 40320 + x * (1.0 / 362880));
  const std::uint64_t exponent = 1023 - low_bits(half_lives);
  return series * std::bit_cast<double>(exponent << 52U);
}

double natural_log(double x) {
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

}  // namespace bearing::detail
