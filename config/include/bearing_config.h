/* Settings files for C. Link Bearing::Config too. Paths are UTF-8. */
#ifndef BEARING_CONFIG_H
#define BEARING_CONFIG_H

#include "bearing.h"

#if defined(BEARING_SHARED) && defined(_WIN32) && defined(BEARING_BUILDING_CONFIG)
#define BRG_CONFIG_API __declspec(dllexport)
#else
#define BRG_CONFIG_API BRG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

BRG_CONFIG_API brg_status brg_settings_load(brg_settings* settings, const char* path,
                                            brg_error* error);
BRG_CONFIG_API brg_status brg_settings_parse(brg_settings* settings, const char* text,
                                             uint32_t length, brg_error* error);
/* Changes only the settings that the text names. */
BRG_CONFIG_API brg_status brg_settings_merge(brg_settings* settings, const char* text,
                                             uint32_t length, brg_error* error);
BRG_CONFIG_API brg_status brg_settings_save(const brg_settings* settings, const char* path,
                                            brg_error* error);

#ifdef __cplusplus
}
#endif

#endif
