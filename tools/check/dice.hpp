// Chance from a seed. The standard's distributions differ between libraries, so they are not used.
#pragma once

#include <random>

namespace bearing::check {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
  }
  bool chance(double share) { return between(0, 1) < share; }
  double side() { return chance(0.5) ? 1 : -1; }
  double either_way(double low, double high) {
    const double size = between(low, high);
    return size * side();
  }
  std::size_t below(std::size_t count) { return engine_() % count; }
  Dice another() { return Dice(engine_()); }

 private:
  std::mt19937_64 engine_;
};

}  // namespace bearing::check
