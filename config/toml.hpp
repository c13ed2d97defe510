// toml++, set up the same way wherever it is used, through its documented options.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace bearing::files {
[[noreturn]] inline void toml_gave_up() { throw std::domain_error("not TOML"); }
}  // namespace bearing::files

#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 16
// Some malformed files make its assertions false, and under NDEBUG it would assume them true.
#define TOML_ASSERT(condition) ((condition) ? void() : ::bearing::files::toml_gave_up())
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
