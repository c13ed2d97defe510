#pragma once

#include <string>
#include <string_view>

namespace bearing::files {

inline constexpr std::size_t most_entries = 100'000;

/// toml++ builds whatever it is given. This throws BadInput for a file with enough punctuation,
/// outside its comments and quotes, to exhaust the memory, the stack or the user's patience.
void check_limits(std::string_view text, const std::string& name);

}  // namespace bearing::files
