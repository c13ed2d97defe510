#include "check/report.hpp"

#include <fmt/format.h>

#include <numeric>

#include "files.hpp"

namespace bearing::check {
namespace {

std::string limit_text(double limit, const char* unit = "") {
  return limit == no_limit ? "" : fmt::format("{:g}{}", limit, unit);
}

std::string comfort_table(const Findings& findings, const Limits& limits) {
  const Comfort all = findings.comfort();
  std::string text =
      fmt::format("  {:<22}{:>7}{:>8}{:>8}\n", "", "all", fmt::join(mode_names, ""), "limit");
  for (const MeasureInfo& each : measures) {
    const auto cell = [&](const Comfort& part) {
      const double rate = part.rate(each.measure);
      return part.seconds > 0 ? fmt::format("{:.{}f}", rate, rate < 10 ? 2 : 0) : "-";
    };
    text += fmt::format("  {:<22}{:>7}", each.label, cell(all));
    for (const Comfort& mode : findings.modes) text += fmt::format("{:>8}", cell(mode));
    if (const double limit = limits.comfort[each.measure]; limit != no_limit)
      text += fmt::format("{:>8g}{}", limit, limits.passed_by(all, each.measure) ? "  over" : "");
    text += "\n";
  }
  return text;
}

}  // namespace

std::vector<Row> rows_of(const Findings& findings, const Limits& limits) {
  std::vector<Row> rows;
  rows.reserve(kinds.size() + 2);
  for (const KindInfo& kind : kinds) {
    rows.push_back({kind.kind, kind.label, fmt::format("{:.0f}", findings.counts[kind.kind]),
                    fmt::format("{:.1f}", findings.rate(kind.kind)),
                    limit_text(limits.rates[kind.kind]), limits.passed_by(findings, kind.kind)});
  }
  rows.push_back({std::nullopt, "longest hidden", "",
                  fmt::format("{:.2f} s", findings.longest_hidden),
                  limit_text(limits.hidden_time, " s"), limits.hidden_too_long(findings)});
  rows.push_back({std::nullopt, "fastest turn, deg/s", "",
                  fmt::format("{:.0f}", findings.fastest_turn), limit_text(limits.turn_rate),
                  limits.turns_too_fast(findings)});
  return rows;
}

std::array<std::string, 3> figures_of(const Trial& trial) {
  const Findings& found = trial.findings;
  std::string play = fmt::format("{} steps, {:.0f}% locked on", found.sweeps.count,
                                 100 * found.locked_seconds / found.seconds);
  if (trial.seed)
    play +=
        fmt::format("; seed {} covered {:.0f}% of the level", *trial.seed, 100 * trial.coverage);
  return {play,
          found.arm.count == 0 ? "arm: the follow camera was not used"
                               : fmt::format("arm: mean {:.2f} m, largest jolt {:.2f} m",
                                             found.arm.mean(), found.largest_jolt),
          fmt::format("a step: {:.1f} sweeps (most {}), {:.1f} rays (most {})", found.sweeps.mean(),
                      found.sweeps.most, found.rays.mean(), found.rays.most)};
}

std::string describe(const Fault& fault) {
  const KindInfo& kind = info(fault.kind);
  return fmt::format("{} ({:.{}f} {})", kind.label, fault.size, fault.size < 10 ? 2 : 0, kind.unit);
}

std::string fault_list(const Findings& findings) {
  std::string text;
  std::size_t number = 0;
  for (const Fault& fault : findings.faults) {
    text += fmt::format("{:5} {:8.2f} s  {:<32} at [{:.1f}, {:.1f}, {:.1f}]\n", ++number,
                        fault.time, describe(fault), fault.feet.x, fault.feet.y, fault.feet.z);
  }
  return text;
}

std::string summary(const Report& report, const Limits& limits) {
  const Findings& findings = report.trial.findings;
  const std::vector<std::string> over = limits.passed_by(findings);
  std::string text = fmt::format("{} {}: {}", over.empty() ? "ok    " : "FAILED",
                                 files::printable(report.file), files::printable(report.name));
  if (!over.empty()) text += fmt::format(" (over the limit: {})", fmt::join(over, ", "));
  text += fmt::format("\n  {:<22}{:>7}{:>12}{:>8}\n", "", "count", "per 10,000", "limit");
  for (const Row& row : rows_of(findings, limits)) {
    text += fmt::format("  {:<22}{:>7}{:>12}{:>8}{}\n", row.label, row.count, row.value,
                        row.limit.empty() ? "none" : row.limit, row.over ? "  over" : "");
  }
  text += comfort_table(findings, limits);
  for (const std::string& line : figures_of(report.trial)) text += "  " + line + "\n";
  return text;
}

std::vector<std::size_t> by_badness(const Findings& findings) {
  std::vector<std::size_t> order(findings.faults.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) {
    return std::pair(findings.faults[i].kind, -findings.faults[i].size);
  });
  return order;
}

}  // namespace bearing::check
