#include "playground/settings_file.hpp"

#include <utility>

#include "files.hpp"

namespace bearing::playground {

SettingsFile::SettingsFile(std::filesystem::path path, std::vector<files::Change> overrides)
    : path_(std::move(path)), overrides_(std::move(overrides)) {}

std::optional<Settings> SettingsFile::poll() {
  std::error_code missing;
  const std::pair stamp{std::filesystem::last_write_time(path_, missing),
                        std::filesystem::file_size(path_, missing)};
  // An editor may empty the file before it writes it, so an empty one gets a second look.
  if (!std::exchange(was_empty_, stamp.second == 0) && was_empty_) return std::nullopt;
  if (std::exchange(stamp_, stamp) == stamp) return std::nullopt;
  try {
    const std::string name = files::display(path_);
    Settings settings =
        files::read_settings_file(files::read_file(path_, files::largest_text), name);
    files::apply(settings, overrides_);
    if (const Error error = validate(settings))
      throw files::BadInput(name + ": with --set, " + files::sentence(error));
    error_.clear();
    return settings;
  } catch (const files::BadInput& error) {
    error_ = error.what();
    return std::nullopt;
  }
}

}  // namespace bearing::playground
