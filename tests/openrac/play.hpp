// Playing the stand-in.
#pragma once

#include <cmath>

#include "openrac/host.hpp"

namespace bearing::test {

inline constexpr float degree = pi / 180;
inline constexpr int blaster = 0x0F;

inline float gap(float a, float b) { return std::abs(std::remainder(a - b, 2 * pi)); }

inline void arm(Host& game, int item = blaster) {
  game.hero<int>(0x10B4) = 2;
  game.hero<int>(0x10B8) = item;
}

inline void push(Host& game, float degrees_left, int ticks) {
  game.stick_pushed = true;
  game.stick_angle = degrees_left * degree;
  game.tick(ticks);
}

inline bool strafes_left(Host& game) {
  push(game, 90, 40);
  return gap(game.facing(), game.camera_yaw()) < 0.06 &&
         gap(game.travel, game.camera_yaw() + pi / 2) < 1e-3;
}

// How far the cycle moves in a tick, in ticks' worth at the animation's speed.
inline double cycle_step(Host& game) {
  const auto place = [&](std::size_t keys, double blend) {
    double time = blend / Host::key_rates[keys % Host::key_rates.size()];
    for (std::size_t key = 0; key < keys; ++key) time += 1 / Host::key_rates[key];
    return time;
  };
  const auto now = [&] {
    return place(game.at<std::uint8_t>(game.moby + 0x50), game.at<float>(game.moby + 0x54));
  };
  const double before = now();
  game.tick();
  return std::remainder(now() - before, place(Host::key_rates.size(), 0)) / game.hero<float>(0xA90);
}

}  // namespace bearing::test
