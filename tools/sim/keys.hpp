// The keys of [[target]], [[box]], [[water]], [[camera]], [[zone]] and [character]. Each has one
// row in keys.cpp, which both reads and writes it.
#pragma once

#include "sim/scenario.hpp"
#include "toml_reader.hpp"

namespace bearing::sim {

template <class Thing>
files::Names key_names();

/// Sets what the table gives, and refuses any key that is not known.
template <class Thing>
void read_keys(const files::Value& table, Thing& thing);

/// A line for each key that is not as it starts.
template <class Thing>
std::string keys_toml(const Thing& thing);

/// A list of targets, which leaves the rest of `ids` as they are.
void read_ids(const files::Value& list, std::span<TargetId> ids);
std::string ids_toml(std::span<const TargetId> ids);

}  // namespace bearing::sim
