#include <nlohmann/json.hpp>

#include "check/report.hpp"

namespace bearing::check {

std::string report_json(const Report& report, const Limits& limits) {
  using Json = nlohmann::ordered_json;
  const Findings& findings = report.trial.findings;
  const auto point = [](const glm::dvec3& p) { return Json{p.x, p.y, p.z}; };
  const auto spread = [](const Spread& of) { return Json{{"mean", of.mean()}, {"most", of.most}}; };
  const std::vector<std::string> over = limits.passed_by(findings);

  Json json{{"file", report.file}, {"name", report.name}, {"ok", over.empty()}, {"over", over}};
  if (report.trial.seed) {
    json["seed"] = *report.trial.seed;
    json["coverage"] = report.trial.coverage;
  }
  json["steps"] = findings.sweeps.count;
  json["seconds"] = findings.seconds;
  json["locked_seconds"] = findings.locked_seconds;
  for (const KindInfo& kind : kinds) {
    json["counts"][kind.key] = std::llround(findings.counts[kind.kind]);
    json["rates"][kind.key] = findings.rate(kind.kind);
    json["limits"][kind.key] = limits.rates[kind.kind];
  }
  json["limits"][hidden_time_key] = limits.hidden_time;
  json[hidden_time_key] = findings.longest_hidden;
  json["limits"][turn_rate_key] = limits.turn_rate;
  json[turn_rate_key] = findings.fastest_turn;
  json["largest_turn"] = findings.largest_turn;
  const auto put_comfort = [&](const char* mode, const Comfort& part) {
    json["comfort"][mode]["seconds"] = part.seconds;
    for (const MeasureInfo& each : measures)
      json["comfort"][mode][each.key] = part.rate(each.measure);
  };
  put_comfort("all", findings.comfort());
  for (std::size_t i = 0; i < mode_names.size(); ++i) put_comfort(mode_names[i], findings.modes[i]);
  for (const MeasureInfo& each : measures) {
    if (each.limit != no_limit) json["limits"][each.key] = limits.comfort[each.measure];
  }
  json["largest_jolt"] = findings.largest_jolt;
  json["arm"] = spread(findings.arm);
  json["sweeps"] = spread(findings.sweeps);
  json["rays"] = spread(findings.rays);
  Json& faults = json["faults"] = Json::array();
  for (const Fault& fault : findings.faults) {
    faults.push_back({{"number", faults.size() + 1},
                      {"kind", info(fault.kind).key},
                      {"time", fault.time},
                      {"until", fault.until},
                      {"size", fault.size},
                      {"position", point(fault.feet)},
                      {"camera_position", point(fault.camera)}});
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace bearing::check
