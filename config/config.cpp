#include "bearing/config.hpp"

#include "files.hpp"
#include "settings_toml.hpp"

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

ConfigError load_settings(const std::filesystem::path& path, Settings& settings) {
  return reported([&] {
    settings = files::read_settings_file(files::read_file(path, files::largest_text),
                                         files::display(path));
  });
}

ConfigError save_settings(const std::filesystem::path& path, const Settings& settings) {
  return reported([&] { files::write_settings_file(path, settings); });
}

}  // namespace bearing
