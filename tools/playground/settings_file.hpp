// A settings file that is read again whenever it changes.
#pragma once

#include <filesystem>
#include <optional>

#include "settings_toml.hpp"

namespace bearing::playground {

class SettingsFile {
 public:
  /// `overrides` are laid over whatever the file says.
  SettingsFile(std::filesystem::path path, std::vector<files::Change> overrides);

  /// The file's settings, if it has changed and is good.
  std::optional<Settings> poll();

  /// What is wrong with the file now, or nothing.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  std::filesystem::path path_;
  std::vector<files::Change> overrides_;
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> stamp_;
  bool was_empty_ = true;
  std::string error_;
};

}  // namespace bearing::playground
