// A trial's findings, for a person and for a program.
#pragma once

#include "check/limits.hpp"
#include "check/trial.hpp"

namespace bearing::check {

struct Report {
  std::string file;
  std::string name;
  Trial trial;
};

/// One line of the table of rates.
struct Row {
  std::optional<Kind> kind;
  std::string label;
  std::string count;
  std::string value;
  std::string limit;
  bool over = false;
};

std::vector<Row> rows_of(const Findings& findings, const Limits& limits);

/// How long the play was and who played, then the arm, then the queries.
std::array<std::string, 3> figures_of(const Trial& trial);

/// Such as "jolt over 1 m (3.54 m)".
std::string describe(const Fault& fault);

/// Each fault on a line, numbered from 1.
std::string fault_list(const Findings& findings);
std::string summary(const Report& report, const Limits& limits);
/// One line.
std::string report_json(const Report& report, const Limits& limits);

/// Places in the list of faults: by kind from the worst, and then from the largest.
std::vector<std::size_t> by_badness(const Findings& findings);

}  // namespace bearing::check
