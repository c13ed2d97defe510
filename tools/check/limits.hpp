// How much of each fault a camera may have and still pass.
#pragma once

#include <string>

#include "check/judge.hpp"

namespace bearing::check {

inline constexpr const char* hidden_time_key = "hidden_time";
inline constexpr const char* turn_rate_key = "turn_rate";

struct Limits {
  Limits();

  /// Reads "jolt=20" or "whip=none". Throws files::BadInput.
  void set(const std::string& assignment);

  [[nodiscard]] bool passed_by(const Findings& findings, Kind kind) const {
    return findings.rate(kind) > rates[kind];
  }
  /// A play of under a minute is allowed as much as a whole one.
  [[nodiscard]] bool passed_by(const Comfort& found, Measure measure) const {
    return found[measure] * info(measure).scale >
           comfort[measure] * std::max(found.seconds, a_minute);
  }
  [[nodiscard]] bool turns_too_fast(const Findings& findings) const {
    return findings.fastest_turn > turn_rate;
  }
  [[nodiscard]] bool hidden_too_long(const Findings& findings) const {
    return findings.longest_hidden > hidden_time + 1e-6;
  }
  /// The keys of the limits that were passed.
  [[nodiscard]] std::vector<std::string> passed_by(const Findings& findings) const;

  PerKind<double> rates;  ///< Per 10,000 steps.
  Comfort comfort;        ///< As each measure is reported.
  double turn_rate = 60;
  double hidden_time = usual_hidden_time;
};

}  // namespace bearing::check
