#include "playground/settings_file.hpp"

#include <algorithm>
#include <utility>

#include "files.hpp"
#include "settings_edit.hpp"

namespace bearing::playground {

namespace fs = std::filesystem;

SettingsFile::SettingsFile(const Settings& start, std::vector<files::Change> overrides)
    : overrides_(std::move(overrides)), held_{start} {}

void SettingsFile::watch(fs::path path) {
  path_ = std::move(path);
  stamp_.reset();
}

std::optional<Settings> SettingsFile::poll(const Settings& shown) {
  std::error_code missing;
  const std::pair stamp{fs::last_write_time(path_, missing), fs::file_size(path_, missing)};
  // An editor may empty the file before it writes it, so an empty one gets a second look.
  if (!std::exchange(was_empty_, stamp.second == 0) && was_empty_) return std::nullopt;
  if (std::exchange(stamp_, stamp) == stamp) return std::nullopt;
  return read(shown);
}

std::optional<Settings> SettingsFile::read(const Settings& shown) {
  error_.clear();
  std::error_code unknown;
  if (!loaded() && !fs::exists(path_, unknown)) return std::nullopt;
  try {
    const std::string name = files::display(path_);
    std::string bytes = files::read_file(path_, files::largest_text);
    const Settings stored = files::read_settings_file(bytes, name);
    Settings merged = shown;
    for (const auto& [setting, value] : files::differences(held_.back(), stored)) {
      if (!is_overridden(*setting, shown)) set(merged, *setting, value);
    }
    if (const Error error = validate(merged)) {
      stamp_.reset();  // A slider may settle it.
      throw files::BadInput(name + ": with --set and the tuning that is not saved, " +
                            files::sentence(error));
    }
    if (bytes_ != bytes) held_.push_back(stored);
    bytes_ = std::move(bytes);
    if (!files::differences(shown, merged).empty()) return merged;
  } catch (const files::BadInput& error) {
    error_ = error.what();
  }
  return std::nullopt;
}

std::vector<Replacement> SettingsFile::save(const fs::path& path, const Settings& shown,
                                            const std::vector<Replacement>& agreed) {
  const std::string name = files::display(path);
  if (name.empty()) throw files::BadInput("the file needs a name");
  std::error_code unknown;
  const bool watched = path == path_ || fs::equivalent(path, path_, unknown);
  // A deleted file comes back with its comments.
  std::optional<std::string> old = watched ? bytes_ : std::nullopt;
  if (fs::is_regular_file(path, unknown)) old = files::read_file(path, files::largest_text);

  Settings stored = old ? files::read_settings_file(*old, name) : held_.back();
  const bool seen = !old || (watched && old == bytes_);
  std::vector<Replacement> replacements = between(stored, shown);
  if (!seen && !replacements.empty() && replacements != agreed) return replacements;

  std::vector<files::Change> changes;
  changes.reserve(replacements.size());
  for (const Replacement& one : replacements) changes.push_back({one.setting, one.to});
  files::apply(stored, changes);
  if (const Error error = validate(stored))
    throw files::BadInput("without --set, " + files::sentence(error));
  std::string bytes =
      old ? files::edit_settings_file(*old, name, changes) : files::new_settings_file(stored);
  files::write_file(path, bytes);

  watch(path);
  held_.push_back(stored);
  bytes_ = std::move(bytes);
  error_.clear();
  return {};
}

std::vector<Replacement> SettingsFile::between(const Settings& from, const Settings& shown) const {
  std::vector<Replacement> replacements;
  for (const auto& [setting, value] : files::differences(from, shown)) {
    if (!is_overridden(*setting, shown))
      replacements.push_back({setting, get(from, *setting), value});
  }
  return replacements;
}

std::vector<Replacement> SettingsFile::unsaved(const Settings& shown) const {
  return between(held_.back(), shown);
}

bool SettingsFile::has_held(const Settings& settings) const {
  return std::any_of(held_.begin(), held_.end(),
                     [&](const Settings& held) { return between(held, settings).empty(); });
}

bool SettingsFile::is_overridden(const SettingInfo& setting, const Settings& shown) const {
  if (std::none_of(overrides_.begin(), overrides_.end(),
                   [&](const files::Change& change) { return change.setting == &setting; }))
    return false;
  Settings overridden = shown;
  files::apply(overridden, overrides_);
  return get(overridden, setting) == get(shown, setting);
}

}  // namespace bearing::playground
