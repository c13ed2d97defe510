// Writing settings files.
#pragma once

#include "settings_toml.hpp"

namespace bearing::files {

std::string new_settings_file(const Settings& settings);

/// A settings file's bytes with these values in them, and all else as it was: comments, order,
/// spelling, line ends and encoding. Throws BadInput if the file is bad, before or after.
std::string edit_settings_file(std::string_view bytes, const std::string& name,
                               const std::vector<Change>& changes);

}  // namespace bearing::files
