#pragma once

#include <string>
#include <string_view>

#include "toml.hpp"
#include "toml_limits.hpp"

namespace bearing::files {

/// Parses a file's bytes however an editor saved them. Throws BadInput, and does so before building
/// anything for a file whose size or nesting would exhaust the memory or the stack.
toml::table parse_toml(std::string_view bytes, const std::string& name);

}  // namespace bearing::files
