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
