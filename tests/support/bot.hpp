// A seeded player who holds sticks for a while, flicks, and presses everything.
#pragma once

#include <cmath>
#include <cstdint>
#include <random>

#include "bearing/input.hpp"

namespace bearing::test {

/// The standard fixes mt19937's numbers but not its distributions', so those are made here.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  float between(double low, double high) {
    return static_cast<float>(low + (high - low) * static_cast<double>(engine_()) / 4294967296.0);
  }
  bool chance(double share) { return between(0, 1) < share; }
  std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(engine_() % count); }
  Vec2 stick() { return {between(-1, 1), between(-1, 1)}; }
  Vec3 point(double reach, double height) {
    return {between(-reach, reach), between(0, height), between(-reach, reach)};
  }

 private:
  std::mt19937 engine_;
};

class Bot {
 public:
  /// `haste` is how many times as often as a person it changes its mind.
  explicit Bot(std::uint32_t seed, double haste = 1) : dice(seed), haste_(haste) {}

  const Input& next() {
    const auto every = [&](double steps) { return dice.chance(haste_ / steps); };
    if (every(50)) input_.move = dice.chance(0.8) ? dice.stick() : Vec2{};
    if (every(30)) input_.look = dice.chance(0.3) ? dice.stick() : Vec2{};
    input_.mouse = every(60) ? Vec2{dice.between(-20, 20), dice.between(-10, 10)} : Vec2{};
    input_.lock_on = every(150);
    input_.switch_left = every(300);
    input_.switch_right = every(300);
    input_.dodge = every(200);
    if (every(200)) input_.sprint = dice.chance(0.3);
    if (every(100)) input_.strafe = dice.chance(0.3);
    if (every(300)) input_.forward_item = dice.chance(0.4);
    if (every(300)) input_.strafe_allowed = dice.chance(0.9);
    return input_;
  }

  /// The same, and also all that a game with a fight and a gun in it asks for.
  Input next_with_everything() {
    const auto every = [&](double steps) { return dice.chance(haste_ / steps); };
    if (every(120)) input_.aim = dice.chance(0.3);
    if (every(150)) input_.airborne = dice.chance(0.2);
    if (every(150)) input_.lock_held = dice.chance(0.6);
    if (every(300))
      input_.time_scale = dice.chance(0.7) ? 1 : dice.chance(0.2) ? 0 : dice.between(0, 1.5);
    if (every(150)) input_.speed_scale = dice.chance(0.7) ? 1 : dice.between(0, 1);
    if (every(150)) input_.turn_scale = dice.chance(0.7) ? 1 : dice.between(0, 1);
    Input input = next();
    input.swap_shoulder = every(300);
    input.cancel = every(400);
    if (every(200)) input.zoom = dice.between(-2, 2);
    if (every(400)) input.impulse = dice.point(6, 0);
    if (every(300)) input.lunge = {dice.between(1, 5), dice.between(0.1, 0.5)};
    return input;
  }

  Dice dice;

 private:
  double haste_;
  Input input_;
};

}  // namespace bearing::test
