// Working out a part of the memo, unless it holds the answer already.
#pragma once

#include "bearing/controller.hpp"
#include "vectors.hpp"

namespace bearing::detail {

/// Unlike ==, it tells 0 from -0, whose sines differ.
inline bool same_bits(double a, double b) {
  return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

inline Flat heading(double yaw, const Memo::Angle& known) {
  return same_bits(yaw, known.degrees) ? Flat{known.sin, known.cos} : heading(yaw);
}

inline void remember(Memo::Angle& known, double degrees) {
  if (same_bits(degrees, known.degrees)) return;
  const SinCos angle = sin_cos(degrees);
  known = {degrees, angle.sin, angle.cos};
}

BEARING_ONE_COPY inline Memo::Spring spring_over(double half_life, double time) {
  if (half_life <= 0) return {half_life, time};
  const double half_lives = time / half_life;
  const double x = half_lives * std::numbers::ln2;
  const double kept = halved(half_lives);
  return {half_life, time, kept, x < 1e-4 ? 1 - x / 2 : (1 - kept) / x};
}

inline void remember(Memo::Spring& known, double half_life, double time) {
  if (!same_bits(half_life, known.half_life) || !same_bits(time, known.time))
    known = spring_over(half_life, time);
}

}  // namespace bearing::detail
