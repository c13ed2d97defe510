// How much of each fault a camera may have and still pass.
#pragma once

#include <string>

#include "check/judge.hpp"

namespace bearing::check {

inline constexpr const char* hidden_time_key = "hidden_time";

struct Limits {
  Limits();

  /// Reads "jolt=20" or "whip=none". Throws files::BadInput.
  void set(const std::string& assignment);

  [[nodiscard]] bool passed_by(const Findings& findings, Kind kind) const {
    return findings.rate(kind) > rates[kind];
  }
  [[nodiscard]] bool hidden_too_long(const Findings& findings) const {
    return findings.longest_hidden > hidden_time + 1e-6;
  }
  /// The keys of the limits that were passed.
  [[nodiscard]] std::vector<std::string> passed_by(const Findings& findings) const;

  PerKind<double> rates;  ///< Per 10,000 steps.
  double hidden_time = usual_hidden_time;
};

}  // namespace bearing::check
