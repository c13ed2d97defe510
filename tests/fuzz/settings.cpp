// Whatever the reader takes must be valid, and must come back the same from a saved file.
#include "files.hpp"
#include "settings_toml.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  using namespace bearing;
  Settings settings;
  try {
    settings = files::read_settings_file({bytes, size}, "fuzz.toml");
  } catch (const files::BadInput&) {
    return 0;
  }
  const Settings again =
      files::read_settings_file(files::settings_toml(settings, ""), "again.toml");
  if (validate(settings) || !files::differences(settings, again).empty()) std::abort();
  return 0;
}
