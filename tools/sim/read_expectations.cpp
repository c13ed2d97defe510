// Reads a scenario's [[expect]] entries, and refuses any that could check nothing.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "sim/fields.hpp"
#include "sim/reading.hpp"

namespace bearing::sim {
namespace {

Names reasons_for(EventKind kind) {
  switch (kind) {
    case EventKind::lock_acquired: return {"press", "auto_next", "game"};
    case EventKind::lock_switched: return {"flick", "button"};
    case EventKind::lock_released: return {"press", "range", "sight", "gone", "game", "released"};
    case EventKind::lock_failed: return {"no_target"};
    case EventKind::swing_started: return {"press"};
    case EventKind::swing_ended: return {"aligned", "look", "time_limit", "released"};
    case EventKind::cut: return {"volume", "game"};
    case EventKind::controls_kept: return {"cut", "lock_ended"};
    case EventKind::controls_let_go: return {"stopped", "turned", "time_limit"};
    case EventKind::step_clamped: return {"long_step"};
    case EventKind::jumped: return {"press", "air"};
    case EventKind::landed:
    case EventKind::crushed: return {"contact"};
    case EventKind::shot_failed: return {"no_target", "sight", "range"};
  }
  return {};
}

void forbid(const Value& entry, const Names& keys, const std::string& why) {
  for (const std::string_view key : keys) {
    if (const auto value = entry.find(key)) value->fail(why);
  }
}

void read_times(const Value& entry, double duration, Expectation& expect) {
  const auto time = entry.find("time");
  const auto from = entry.find("from");
  const auto to = entry.find("to");
  if (time) forbid(entry, {"from", "to"}, "cannot go with time; give time, or from and to");
  expect.at_one_time = time.has_value();
  const auto& start = time ? time : from;
  if (start) expect.from = start->number(0);
  if (expect.from > duration + time_tolerance)
    start->reject(fmt::format("must be 0 to the duration ({})", duration));
  expect.to = time ? expect.from : duration;
  if (to) expect.to = to->number(0);
  if (to && expect.to < expect.from)
    to->reject(fmt::format("must be at least from ({})", expect.from));
}

void read_event(const Value& entry, Expectation& expect) {
  forbid(entry, {"field", "near", "within", "equals", "min", "max"},
         "cannot go with event; use an [[expect]] of its own");
  expect.event = static_cast<EventKind>(entry.need("event").choice(enum_names<EventKind>()));
  if (const auto reason = entry.find("reason")) {
    const Names reasons = reasons_for(expect.event);
    expect.reason = static_cast<Reason>(
        files::match_choice(reasons[reason->choice(reasons)], enum_names<Reason>()).value_or(0));
  }
  if (const auto count = entry.find("count")) expect.count = count->whole(0, 1'000'000'000);
}

void read_field_name(const Value& value, Expectation& expect) {
  static const std::vector<std::string> known = [] {
    std::vector<std::string> all;
    for (const Field& field : trace_fields()) {
      all.emplace_back(field.name);
      if (field.type != FieldType::vector) continue;
      for (const char* part : {".x", ".y", ".z"}) all.push_back(std::string(field.name) + part);
    }
    return all;
  }();
  const Names names = names_of(known);
  const auto index = files::match_choice(value.text(), names);
  if (!index)
    value.fail(files::quoted(value.text()) + " is not a field to expect; " +
               files::suggestion(value.text(), names));
  expect.name = known[*index];
  const std::size_t dot = expect.name.find('.');
  if (dot != std::string::npos) expect.part = expect.name.back() - 'x';
  for (const Field& field : trace_fields()) {
    if (field.name == expect.name.substr(0, dot)) expect.field = &field;
  }
}

class ComparisonReader {
 public:
  explicit ComparisonReader(const Scenario& scenario)
      : cameras_(camera_names(scenario)), camera_set_(cameras_.begin(), cameras_.end()) {}

  void read(const Value& entry, Expectation& expect) const {
    forbid(entry, {"reason", "count"}, "goes with event, not with field");
    read_field_name(entry.need("field"), expect);
    const FieldType type = expect.part ? FieldType::number : expect.field->type;
    const bool numeric =
        type == FieldType::number || type == FieldType::id || type == FieldType::yaw;
    if (!numeric)
      forbid(entry, {"min", "max"},
             "needs a field that is a number, which " + expect.name + " is not");
    if (!numeric && type != FieldType::vector)
      forbid(entry, {"near", "within"}, "needs a field that is a number; use equals");

    if (const auto near = entry.find("near")) {
      forbid(entry, {"equals"}, "cannot go with near");
      expect.wanted = wanted(*near, type);
      if (!entry.find("within")) near->fail("needs within, such as within = 0.01");
      expect.within = entry.need("within").number(0);
    } else {
      forbid(entry, {"within"}, "needs near");
      if (const auto equals = entry.find("equals")) expect.wanted = wanted(*equals, type);
    }
    if (const auto min = entry.find("min")) expect.min = min->number(-1e300, 1e300);
    if (const auto max = entry.find("max")) expect.max = max->number(-1e300, 1e300);
    if (type != FieldType::yaw && expect.min && expect.max && *expect.max < *expect.min) {
      entry.need("max").reject(fmt::format("must be at least min ({})", *expect.min));
    }
    if (expect.wanted.index() == 0 && !expect.min && !expect.max)
      entry.need("field").fail("needs near and within, equals, min or max");
  }

 private:
  [[nodiscard]] FieldValue wanted(const Value& value, FieldType type) const {
    const auto one_of = [&](const Names& names) { return std::string(names[value.choice(names)]); };
    switch (type) {
      case FieldType::flag: return value.flag();
      case FieldType::controls: return one_of(enum_names<Controls>());
      case FieldType::strafe: return one_of(enum_names<Strafe>());
      case FieldType::mode: return one_of(enum_names<Mode>());
      case FieldType::camera:
        return camera_set_.contains(value.text()) ? value.text() : one_of(cameras_);
      case FieldType::vector: {
        static_cast<void>(value.vec3());
        const std::vector<Value> parts = value.items();
        return std::array{parts[0].number(), parts[1].number(), parts[2].number()};
      }
      default: return value.number(-1e300, 1e300);
    }
  }

  Names cameras_;
  std::unordered_set<std::string_view> camera_set_;
};

}  // namespace

Names expectation_keys() {
  return {"time",   "from", "to",  "field", "near",   "within",
          "equals", "min",  "max", "event", "reason", "count"};
}

void read_expectations(const Value& root, Scenario& scenario) {
  const ComparisonReader comparisons(scenario);
  for (const Value& entry : root.all("expect")) {
    entry.allow(expectation_keys());
    Expectation& expect = scenario.expectations.emplace_back();
    expect.line = line_of(entry);
    read_times(entry, scenario.duration, expect);
    if (entry.find("event")) {
      read_event(entry, expect);
    } else if (entry.find("field")) {
      comparisons.read(entry, expect);
    } else {
      entry.fail("needs a field or an event");
    }
  }
}

}  // namespace bearing::sim
