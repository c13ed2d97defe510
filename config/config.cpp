#include "bearing/config.hpp"

#include "files.hpp"
#include "settings_edit.hpp"

namespace bearing {
namespace {

template <class Work>
ConfigError reported(Work work) {
  try {
    work();
    return {};
  } catch (const std::exception& error) {
    return {error.what()};
  }
}

}  // namespace

ConfigError parse_settings(std::string_view text, Settings& settings, std::string_view name) {
  return reported([&] { settings = files::read_settings_file(text, std::string(name)); });
}

ConfigError merge_settings(std::string_view text, Settings& settings, std::string_view name) {
  return reported([&] { settings = files::read_settings_file(text, std::string(name), settings); });
}

ConfigError load_settings(const std::filesystem::path& path, Settings& settings) {
  return reported([&] {
    settings = files::read_settings_file(files::read_file(path, files::largest_text),
                                         files::display(path));
  });
}

ConfigError save_settings(const std::filesystem::path& path, const Settings& settings) {
  return reported([&] {
    if (const Error error = validate(settings)) throw files::BadInput(files::sentence(error));
    std::string text = files::new_settings_file(settings);
    // Only a good settings file has comments and an order to keep.
    reported([&] {
      if (!std::filesystem::is_regular_file(path)) return;
      const std::string old = files::read_file(path, files::largest_text);
      if (!old.empty())
        text = files::edit_settings_file(old, files::display(path), files::every_setting(settings));
    });
    files::write_file(path, text);
  });
}

}  // namespace bearing
