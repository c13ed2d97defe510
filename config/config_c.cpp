#include "bearing/config.hpp"
#include "bearing_config.h"
#include "call.hpp"
#include "files.hpp"

using namespace bearing;
using namespace bearing::c;

namespace {

template <class Work>
brg_status with_file(Call& call, Work work) {
  try {
    if (const ConfigError error = work()) call.fail(BRG_STATUS_BAD_FILE, error.message.c_str());
  } catch (const std::exception& error) {
    call.fail(BRG_STATUS_BAD_FILE, error.what());
  }
  return call.status();
}

}  // namespace

brg_status brg_settings_load(brg_settings* settings, const char* path, brg_error* error) {
  Call call(error);
  Settings read;
  if (call.sized(settings, "settings") && call.given(path, "path") &&
      with_file(call, [&] { return load_settings(files::path_from_utf8(path), read); }) ==
          BRG_STATUS_OK)
    call.store(*settings, read, "settings");
  return call.status();
}

brg_status brg_settings_parse(brg_settings* settings, const char* text, uint32_t length,
                              brg_error* error) {
  Call call(error);
  Settings read;
  if (call.sized(settings, "settings") && (length == 0 || call.given(text, "text")) &&
      with_file(call, [&] {
        return parse_settings({text, length}, read);
      }) == BRG_STATUS_OK)
    call.store(*settings, read, "settings");
  return call.status();
}

brg_status brg_settings_merge(brg_settings* settings, const char* text, uint32_t length,
                              brg_error* error) {
  Call call(error);
  if (!call.ready(settings, "settings") || (length > 0 && !call.given(text, "text")))
    return call.status();
  Settings merged = held(*settings);
  if (with_file(call, [&] { return merge_settings({text, length}, merged); }) == BRG_STATUS_OK)
    call.store(*settings, merged, "settings");
  return call.status();
}

brg_status brg_settings_save(const brg_settings* settings, const char* path, brg_error* error) {
  Call call(error);
  if (!call.ready(settings, "settings") || !call.given(path, "path")) return call.status();
  return with_file(call,
                   [&] { return save_settings(files::path_from_utf8(path), held(*settings)); });
}
