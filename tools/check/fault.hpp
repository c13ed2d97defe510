// What can be wrong with a camera. docs/checking.md defines each kind.
#pragma once

#include <array>
#include <cstddef>
#include <limits>

#include "sim/geometry.hpp"

namespace bearing::check {

/// In the order of `kinds`, which is from the worst.
enum class Kind : std::uint8_t {
  inside,
  big_jolt,
  jolt,
  hidden,
  lost,
  target_lost,
  lurch,
  pump,
  whip,
  tremble,
  cut_turn,
  askew,
  steep,
};

inline constexpr double no_limit = std::numeric_limits<double>::infinity();

struct KindInfo {
  Kind kind;
  const char* key;  ///< In --limit and in JSON.
  const char* label;
  const char* unit;  ///< Of a fault's size.
  double limit;      ///< By default, per 10,000 steps.
};

inline constexpr std::array<KindInfo, 13> kinds{{
    {Kind::inside, "inside", "inside the world", "s", 0},
    {Kind::big_jolt, "big_jolt", "jolt over 1 m", "m", 1},
    {Kind::jolt, "jolt", "jolt over 0.3 m", "m", 15},
    {Kind::hidden, "hidden", "character hidden", "s", no_limit},
    {Kind::lost, "lost", "character lost", "s", 100},
    {Kind::target_lost, "target_lost", "locked target lost", "s", 10},
    {Kind::lurch, "lurch", "lurch over 0.3 m", "m", 15},
    {Kind::pump, "pump", "pumping", "m", 5},
    {Kind::whip, "whip", "view whips", "deg/s", 0},
    {Kind::tremble, "tremble", "view trembles", "deg", 5},
    {Kind::cut_turn, "cut_turn", "cut turns the travel", "deg", 0},
    {Kind::askew, "askew", "picture askew", "deg", 20},
    {Kind::steep, "steep", "picture steep", "deg", 1},
}};

inline constexpr double usual_hidden_time = 0.4;

constexpr const KindInfo& info(Kind kind) { return kinds[static_cast<std::size_t>(kind)]; }

template <class T>
struct PerKind {
  T& operator[](Kind kind) { return values[static_cast<std::size_t>(kind)]; }
  const T& operator[](Kind kind) const { return values[static_cast<std::size_t>(kind)]; }

  std::array<T, kinds.size()> values{};
};

/// An unbroken run of steps with the same thing wrong.
struct Fault {
  Kind kind{};
  double time = 0;   ///< The end of its first step.
  double until = 0;  ///< The end of its last.
  double size = 0;   ///< At its worst, in the kind's unit.
  glm::dvec3 feet{0};
  glm::dvec3 camera{0};
};

}  // namespace bearing::check
