#include "sim/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/fields.hpp"
#include "toml_reader.hpp"

namespace bearing::sim {
namespace {

using Triple = std::array<double, 3>;

std::string shown(const FieldValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{:.10g}", *number);
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* text = std::get_if<std::string>(&value)) return files::quoted(*text);
  if (const auto* triple = std::get_if<Triple>(&value))
    return fmt::format("[{:.10g}]", fmt::join(*triple, ", "));
  return "null";
}

std::string wanted_text(const Expectation& expect) {
  std::vector<std::string> parts;
  if (expect.within) {
    parts.push_back(fmt::format("within {} of {}", *expect.within, shown(expect.wanted)));
  } else if (expect.wanted.index() != 0) {
    parts.push_back(shown(expect.wanted));
  }
  if (expect.min) parts.push_back(fmt::format("at least {}", *expect.min));
  if (expect.max) parts.push_back(fmt::format("at most {}", *expect.max));
  return fmt::format("{}", fmt::join(parts, " and "));
}

// The core's numbers are floats, so a bound is met to within what a float resolves. An id is exact.
double slack_for(const Expectation& expect, double value) {
  return expect.field->type == FieldType::id ? 0 : 1e-9 + 1.2e-7 * std::abs(value);
}

bool number_holds(const Expectation& expect, double got) {
  const bool yaw = expect.field->type == FieldType::yaw;
  const double slack = slack_for(expect, got);
  if (const auto* wanted = std::get_if<double>(&expect.wanted)) {
    const double off = yaw ? yaw_gap(got, *wanted) : std::abs(got - *wanted);
    if (off > expect.within.value_or(0) + slack) return false;
  }
  if (yaw && expect.min && expect.max) {
    const double arc = *expect.max >= *expect.min ? *expect.max - *expect.min
                                                  : 360 - std::fmod(*expect.min - *expect.max, 360);
    return yaw_gap(got, *expect.min + arc / 2) <= arc / 2 + slack;
  }
  return got >= expect.min.value_or(got) - slack && got <= expect.max.value_or(got) + slack;
}

bool holds(const Expectation& expect, const FieldValue& got) {
  if (const auto* number = std::get_if<double>(&got)) return number_holds(expect, *number);
  if (const auto* triple = std::get_if<Triple>(&got)) {
    const auto [x, y, z] = *triple;
    const auto& wanted = std::get<Triple>(expect.wanted);
    return std::hypot(x - wanted[0], y - wanted[1], z - wanted[2]) <=
           expect.within.value_or(0) + slack_for(expect, std::hypot(x, y, z));
  }
  return got.index() != 0 && got == expect.wanted;
}

}  // namespace

Judge::Judge(const Scenario& scenario, Frame start)
    : scenario_(scenario), previous_(std::move(start)) {
  for (const Expectation& expect : scenario.expectations) watches_.push_back({&expect});
  std::stable_sort(watches_.begin(), watches_.end(),
                   [](const Watch& a, const Watch& b) { return a.expect->from < b.expect->from; });
}

void Judge::check(Watch& watch, const Frame& frame) const {
  const Expectation& expect = *watch.expect;
  ++watch.steps;
  if (expect.field == nullptr) {
    watch.events +=
        std::count_if(frame.motion.events.begin(), frame.motion.events.end(), [&](Event event) {
          return event.kind == expect.event && event.reason == expect.reason.value_or(event.reason);
        });
    return;
  }
  FieldValue got = expect.field->read(frame, scenario_);
  if (const auto* triple = std::get_if<Triple>(&got); triple != nullptr && expect.part)
    got = double{(*triple)[*expect.part]};
  if (!holds(expect, got)) {
    watch.failure = fmt::format("at {:.7g} s, expected {} to be {}, got {}", frame.time,
                                expect.name, wanted_text(expect), shown(got));
  }
}

void Judge::close(Watch& watch) const {
  const Expectation& expect = *watch.expect;
  if (expect.at_one_time) check(watch, previous_);
  const std::string when = expect.at_one_time
                               ? fmt::format("at {} s", expect.to)
                               : fmt::format("from {} to {} s", expect.from, expect.to);
  if (watch.steps == 0) {
    watch.failure = when + ", no step ends, so nothing was checked";
  } else if (expect.field == nullptr &&
             (expect.count ? watch.events != *expect.count : watch.events == 0)) {
    watch.failure =
        fmt::format("{}, expected {} {}{}, got {}", when,
                    expect.count ? std::to_string(*expect.count) : "at least 1", name(expect.event),
                    expect.reason ? fmt::format(" ({})", name(*expect.reason)) : "", watch.events);
  }
}

void Judge::see(const Frame& frame) {
  while (started_ < watches_.size() &&
         watches_[started_].expect->from <= frame.time + time_tolerance)
    open_.push_back(&watches_[started_++]);
  std::erase_if(open_, [&](Watch* watch) {
    const bool over = frame.time > watch->expect->to + time_tolerance;
    if (over) close(*watch);
    if (!over && !watch->expect->at_one_time) check(*watch, frame);
    return over || !watch->failure.empty();
  });
  previous_ = frame;
}

std::vector<std::string> Judge::failures() {
  while (started_ < watches_.size()) open_.push_back(&watches_[started_++]);
  for (Watch* watch : open_) close(*watch);
  open_.clear();
  std::sort(watches_.begin(), watches_.end(),
            [](const Watch& a, const Watch& b) { return a.expect < b.expect; });
  std::vector<std::string> messages;
  for (const Watch& watch : watches_) {
    if (!watch.failure.empty())
      messages.push_back(
          fmt::format("{}:{}: {}", scenario_.file, watch.expect->line, watch.failure));
  }
  return messages;
}

}  // namespace bearing::sim
