// Settings files. Link Bearing::Config. Nothing here throws.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "bearing/settings.hpp"

#if defined(BEARING_SHARED) && defined(_WIN32) && defined(BEARING_BUILDING_CONFIG)
#define BEARING_CONFIG_API __declspec(dllexport)
#else
#define BEARING_CONFIG_API BEARING_API
#endif

namespace bearing {

/// True when something went wrong. The message names the file, the line and the key.
struct ConfigError {
  std::string message;
  explicit operator bool() const { return !message.empty(); }
};

/// Replaces `settings` with the file's, over its preset or the defaults. On an error they are left
/// as they were.
BEARING_CONFIG_API ConfigError load_settings(const std::filesystem::path& path, Settings& settings);

/// The same for a file's bytes. `name` is for messages.
BEARING_CONFIG_API ConfigError parse_settings(std::string_view text, Settings& settings,
                                              std::string_view name = "settings");

/// Changes only the settings that the file names, as for a player's options. Its preset is not
/// used.
BEARING_CONFIG_API ConfigError merge_settings(std::string_view text, Settings& settings,
                                              std::string_view name = "settings");

/// Writes every setting. A good settings file at `path` keeps its comments and order, and any other
/// file is replaced. The old file stays whole until the new one is.
BEARING_CONFIG_API ConfigError save_settings(const std::filesystem::path& path,
                                             const Settings& settings);

}  // namespace bearing
