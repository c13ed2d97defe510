// The parts of the scenario reader.
#pragma once

#include <functional>

#include "sim/scenario.hpp"
#include "toml_reader.hpp"

namespace bearing::sim {

using files::Names;
using files::Value;

inline constexpr double lowest_rate = 0.001;
inline constexpr double highest_rate = 100'000;

template <class List>
Names names_of(const List& list) {
  return {std::begin(list), std::end(list)};
}

inline int line_of(const Value& value) {
  return static_cast<int>(value.node().source().begin.line);
}

/// "follow" and the cameras' names.
Names camera_names(const Scenario& scenario);

Names script_keys();
Names expectation_keys();

/// Each needs the world and the duration to have been read.
void read_script(const Value& root, Scenario& scenario);
void read_samples(const Value& value, Scenario& scenario);
void read_steering(const Value& value, Scenario& scenario,
                   const std::function<bool(TargetId)>& known);
void read_expectations(const Value& root, Scenario& scenario);

template <class Enum>
Names enum_names() {
  Names names;
  while (const char* next = name(static_cast<Enum>(names.size()))) names.emplace_back(next);
  return names;
}

}  // namespace bearing::sim
