// Settings to and from TOML, by way of the settings table.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "bearing/settings.hpp"

namespace bearing::files {

class Value;

struct Change {
  const SettingInfo* setting;
  double value;
};

/// Applies changes that have been checked.
void apply(Settings& settings, const std::vector<Change>& changes);

/// The changes that turn one set of settings into another.
std::vector<Change> differences(const Settings& from, const Settings& to);

std::vector<Change> every_setting(const Settings& settings);

/// In the order of their first settings.
std::vector<std::string_view> section_names();

/// Reads a table of sections, in which `other_keys` are allowed too.
std::vector<Change> read_changes(const Value& sections,
                                 const std::vector<std::string_view>& other_keys = {});

/// Refuses settings that are at odds with each other, at the line that set one of them.
void check_pairs(const Settings& settings, const Value& sections);

/// The preset named in a file's top table, or the defaults.
Settings read_preset(const Value& root);

/// With `under`, the file is laid over those settings, and not over its preset.
Settings read_settings_file(std::string_view bytes, const std::string& name,
                            const std::optional<Settings>& under = {});

/// Reads "move.speed=6". A choice needs no quotes.
Change read_assignment(const std::string& assignment);

/// A setting's value as TOML.
std::string value_toml(const SettingInfo& setting, double value);

/// The changes under headers such as [<prefix>move].
std::string changes_toml(const std::vector<Change>& changes, std::string_view prefix);

/// Every setting, so that a file keeps its meaning if a default changes.
std::string settings_toml(const Settings& settings, std::string_view prefix);

std::string sentence(Error error);

}  // namespace bearing::files
