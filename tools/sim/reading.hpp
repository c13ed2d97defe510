// The parts of the scenario reader.
#pragma once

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

inline TargetId read_id(const Value& value, std::int64_t least = 1) {
  return static_cast<TargetId>(value.whole(least, 0xFFFFFFFF));
}

/// "follow" and the cameras' names.
Names camera_names(const Scenario& scenario);

TargetPath read_target(const Value& entry);

/// Each needs the world and the duration to have been read.
void read_script(const Value& root, Scenario& scenario);
void read_expectations(const Value& root, Scenario& scenario);

}  // namespace bearing::sim
