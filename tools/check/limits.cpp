#include "check/limits.hpp"

#include <charconv>

#include "files.hpp"
#include "toml_reader.hpp"

namespace bearing::check {

Limits::Limits() {
  for (const KindInfo& kind : kinds) rates[kind.kind] = kind.limit;
}

void Limits::set(const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos)
    throw files::BadInput("--limit must be like jolt=20, not " + files::quoted(assignment));
  const std::string name = assignment.substr(0, equals);
  const std::string text = assignment.substr(equals + 1);

  std::vector<std::string_view> names;
  names.reserve(kinds.size() + 1);
  for (const KindInfo& kind : kinds) names.emplace_back(kind.key);
  names.emplace_back(hidden_time_key);
  const auto found = files::match_choice(name, names);
  if (!found)
    throw files::BadInput("--limit must name " + files::listed(names) + ", not " +
                          files::quoted(name));

  double value = no_limit;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (text != "none" && (error != std::errc() || end != text.data() + text.size() || !(value >= 0)))
    throw files::BadInput("--limit " + name + " must be a number from 0 up or none, not " +
                          files::quoted(text));
  (*found < kinds.size() ? rates.values[*found] : hidden_time) = value;
}

std::vector<std::string> Limits::passed_by(const Findings& findings) const {
  std::vector<std::string> keys;
  for (const KindInfo& kind : kinds) {
    if (passed_by(findings, kind.kind)) keys.emplace_back(kind.key);
  }
  if (hidden_too_long(findings)) keys.emplace_back(hidden_time_key);
  return keys;
}

}  // namespace bearing::check
