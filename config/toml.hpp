// toml++, set up the same way wherever it is used.
#pragma once

#include <stdexcept>

// toml++ 3.3 asserts things that some malformed files make false, and with NDEBUG it tells the
// compiler to assume them. Its headers are read here with those checks throwing instead.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) ((condition) ? void() : ::bearing::files::toml_gave_up())
#define TOML_ENABLE_FORMATTERS 0

namespace bearing::files {
[[noreturn]] inline void toml_gave_up() { throw std::domain_error("not TOML"); }
}  // namespace bearing::files

#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
