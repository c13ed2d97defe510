#include "camera/shake.hpp"

#include "math/springs.hpp"

namespace bearing::detail {
namespace {

// A full shake takes this long to come on, so that it starts with no jump.
constexpr double onset = 0.05;
constexpr double kick_settling = 0.25;
// The speed that carries that spring out to 1.
constexpr double full_kick = 3.89 / kick_settling * std::numbers::e;
constexpr std::uint32_t noise_period = 4096;

double noise_at(std::uint32_t knot, std::uint32_t channel) {
  std::uint32_t bits = ((knot % noise_period) * 3 + channel + 1) * 0x9E3779B1U;
  bits = (bits ^ (bits >> 15U)) * 0x85EBCA77U;
  bits ^= bits >> 13U;
  // The sign alternates, or a run of like values would be a lean and not a shake.
  const double size = 0.35 + 0.65 * (bits & 0xFFFFU) / 0xFFFF;
  return knot % 2 == 0 ? size : -size;
}

// Smooth, and from -1 to 1. The channels run at unlike rates, so that they do not move as one.
double noise(double phase, std::uint32_t channel) {
  const double along = phase * (2 - 0.375 * channel) + 0.5;
  const double knot = std::floor(along);
  const auto index = static_cast<std::uint32_t>(knot);
  return mix(noise_at(index, channel), noise_at(index + 1, channel), smoothed(along - knot));
}

}  // namespace

void excite(Tremor& tremor, const Shake& shake, const Frame& frame, Vec3 feet) {
  const double away = length(widen(shake.from) - widen(feet));
  const double share = shake.reach > 0 ? 1 - share_between(away, 0, shake.reach) : 1;
  tremor.wanted = narrow(std::min(1.0, tremor.wanted + shake.amount * share));
  const Point kick = at_most(frame.in(shake.kick), 1) * (share * full_kick);
  tremor.kick_speed = narrow(at_most(widen(tremor.kick_speed) + kick, full_kick));
}

void calm(const ShakeSettings& settings, Tremor& tremor, double time) {
  const double shaking = std::min<double>(time, tremor.wanted * settings.duration);
  // Every channel comes round to its start after this many cycles.
  constexpr double cycles = 8.0 * noise_period;
  const double phase = seconds(tremor.phase) + shaking * settings.frequency;
  tremor.phase = timer_at(phase < cycles ? phase : phase - cycles);
  tremor.wanted =
      shaking < time ? 0 : narrow(std::max(0.0, tremor.wanted - time / settings.duration));
  tremor.level = std::min(tremor.wanted, narrow(tremor.level + time / onset));
  glide(tremor.kick.x, tremor.kick_speed.x, 0, kick_settling, 1e-4, time);
  glide(tremor.kick.y, tremor.kick_speed.y, 0, kick_settling, 1e-4, time);
  glide(tremor.kick.z, tremor.kick_speed.z, 0, kick_settling, 1e-4, time);
}

Shot shaken(const Settings& settings, const Tremor& tremor, Shot shot) {
  const double angle = settings.camera.automatic ? settings.shake.angle * settings.shake.scale : 0;
  if (angle == 0 || (tremor.level == 0 && tremor.kick == Vec3{})) return shot;
  const double size = angle * tremor.level * (1 + tremor.level) / 2;
  const double phase = seconds(tremor.phase);
  const Point kick = at_most(widen(tremor.kick), 1) * angle;
  Eye& eye = shot.eye;
  const double roll = size * noise(phase, 2) / 3;
  shot.fov = std::clamp(shot.fov - dot(kick, eye.forward), 1.0, 179.0);
  eye = turned(eye, {size * noise(phase, 1) + dot(kick, eye.right),
                     size * noise(phase, 0) + dot(kick, eye.up)});
  eye.right = turned_about(eye.right, eye.forward, roll);
  eye.up = turned_about(eye.up, eye.forward, roll);
  return shot;
}

}  // namespace bearing::detail
