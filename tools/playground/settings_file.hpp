// The file that tuning is kept in: read again whenever it changes, and saved a value at a time.
#pragma once

#include <filesystem>
#include <optional>

#include "settings_toml.hpp"

namespace bearing::playground {

/// A value in a file, and what a save would put in its place.
struct Replacement {
  const SettingInfo* setting;
  double from;
  double to;

  bool operator==(const Replacement&) const = default;
};

class SettingsFile {
 public:
  /// `start` stands for the file's settings until one is read. `overrides` are from --set: a
  /// setting that is still at such a value is neither saved nor reloaded.
  explicit SettingsFile(const Settings& start, std::vector<files::Change> overrides = {});

  /// The file need not exist yet.
  void watch(std::filesystem::path path);

  /// `shown` with whatever has been changed in the file since it was last read, if anything has.
  std::optional<Settings> poll(const Settings& shown);
  /// The same, whatever the file's time and size say.
  std::optional<Settings> read(const Settings& shown);

  /// Saves, and watches that file from then on. If that would replace values that were never
  /// loaded, other than those `agreed` to, it saves nothing and returns them. Throws
  /// files::BadInput, for one thing if what is there is not a good settings file.
  std::vector<Replacement> save(const std::filesystem::path& path, const Settings& shown,
                                const std::vector<Replacement>& agreed = {});

  /// What a save to the watched file would change.
  [[nodiscard]] std::vector<Replacement> unsaved(const Settings& shown) const;
  /// Whether these settings have been loaded or saved at some time, or are those of the start.
  [[nodiscard]] bool has_held(const Settings& settings) const;
  [[nodiscard]] bool is_overridden(const SettingInfo& setting, const Settings& shown) const;

  [[nodiscard]] bool loaded() const { return bytes_.has_value(); }
  /// What is wrong with the file now, or nothing.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  [[nodiscard]] std::vector<Replacement> between(const Settings& from, const Settings& shown) const;

  std::filesystem::path path_;
  std::vector<files::Change> overrides_;
  std::vector<Settings> held_;        // What the file has said, the latest last.
  std::optional<std::string> bytes_;  // Of the latest.
  std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> stamp_;
  bool was_empty_ = true;
  std::string error_;
};

}  // namespace bearing::playground
