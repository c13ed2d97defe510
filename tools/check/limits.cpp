#include "check/limits.hpp"

#include <charconv>

#include "files.hpp"
#include "toml_reader.hpp"

namespace bearing::check {

Limits::Limits() {
  for (const KindInfo& kind : kinds) rates[kind.kind] = kind.limit;
  for (const MeasureInfo& each : measures) comfort[each.measure] = each.limit;
}

void Limits::set(const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos)
    throw files::BadInput("--limit must be like jolt=20, not " + files::quoted(assignment));
  const std::string name = assignment.substr(0, equals);
  const std::string text = assignment.substr(equals + 1);

  std::vector<std::string_view> names;
  std::vector<double*> values;
  const auto offer = [&](const char* key, double& value) {
    names.emplace_back(key);
    values.push_back(&value);
  };
  for (const KindInfo& kind : kinds) offer(kind.key, rates[kind.kind]);
  offer(hidden_time_key, hidden_time);
  offer(turn_rate_key, turn_rate);
  for (const MeasureInfo& each : measures) {
    if (each.limit != no_limit) offer(each.key, comfort[each.measure]);
  }
  const auto found = files::match_choice(name, names);
  if (!found)
    throw files::BadInput("--limit must name " + files::listed(names) + ", not " +
                          files::quoted(name));

  double value = no_limit;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (text != "none" && (error != std::errc() || end != text.data() + text.size() || !(value >= 0)))
    throw files::BadInput("--limit " + name + " must be a number from 0 up or none, not " +
                          files::quoted(text));
  *values[*found] = value;
}

std::vector<std::string> Limits::passed_by(const Findings& findings) const {
  std::vector<std::string> keys;
  for (const KindInfo& kind : kinds) {
    if (passed_by(findings, kind.kind)) keys.emplace_back(kind.key);
  }
  if (hidden_too_long(findings)) keys.emplace_back(hidden_time_key);
  if (turns_too_fast(findings)) keys.emplace_back(turn_rate_key);
  for (const MeasureInfo& each : measures) {
    if (passed_by(findings.comfort(), each.measure)) keys.emplace_back(each.key);
  }
  return keys;
}

}  // namespace bearing::check
