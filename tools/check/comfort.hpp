// How restless a camera is. docs/checking.md defines each measure.
#pragma once

#include "check/fault.hpp"

namespace bearing::check {

/// In the order of `measures`.
enum class Measure : std::uint8_t {
  pops,
  rushes,
  kicks,
  whips,
  reversals,
  travel,
  sideways,
  turned,
  askew,
  steep,
  close,
  gone,
  hidden,
  bad,
  target_off,
  arm,
};

// What a sum for each second of play is multiplied by.
inline constexpr double a_minute = 60;
inline constexpr double per_cent = 100;

struct MeasureInfo {
  Measure measure;
  const char* key;  ///< In JSON, and in --limit if it has one.
  const char* label;
  double scale;
  double limit = no_limit;  ///< By default. Some have none since a kind of fault holds them.
};

inline constexpr std::array<MeasureInfo, 16> measures{{
    {Measure::pops, "pops", "pops a minute", a_minute, 4},
    {Measure::rushes, "rushes", "rushes a minute", a_minute, 30},
    {Measure::kicks, "kicks", "kicks a minute", a_minute, 45},
    {Measure::whips, "whips", "whips a minute", a_minute},
    {Measure::reversals, "reversals", "reversals a minute", a_minute, 40},
    {Measure::travel, "travel", "metres a minute", a_minute},
    {Measure::sideways, "sideways", "of which sideways", a_minute},
    {Measure::turned, "turned", "degrees a minute", a_minute, 190},
    {Measure::askew, "askew", "% askew", per_cent},
    {Measure::steep, "steep", "% steep", per_cent},
    {Measure::close, "close", "% close", per_cent},
    {Measure::gone, "gone", "% character gone", per_cent, 30},
    {Measure::hidden, "hidden", "% hidden", per_cent},
    {Measure::bad, "bad", "% any of those four", per_cent},
    {Measure::target_off, "target_off", "% target off screen", per_cent, 1},
    {Measure::arm, "arm", "mean arm, m", 1},
}};

constexpr const MeasureInfo& info(Measure measure) {
  return measures[static_cast<std::size_t>(measure)];
}

/// Sums over some steps.
struct Comfort {
  double& operator[](Measure measure) { return sums[static_cast<std::size_t>(measure)]; }
  double operator[](Measure measure) const { return sums[static_cast<std::size_t>(measure)]; }

  [[nodiscard]] double rate(Measure measure) const {
    return seconds > 0 ? (*this)[measure] * info(measure).scale / seconds : 0;
  }

  Comfort& operator+=(const Comfort& more) {
    seconds += more.seconds;
    for (const MeasureInfo& each : measures) (*this)[each.measure] += more[each.measure];
    return *this;
  }

  double seconds = 0;
  std::array<double, measures.size()> sums{};
};

/// What the player is doing. Aiming comes before a lock.
enum class Mode : std::uint8_t { free, locked, aiming };
inline constexpr std::array mode_names{"free", "locked", "aiming"};

}  // namespace bearing::check
