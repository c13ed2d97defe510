#pragma once

#include "bearing/settings.hpp"

namespace bearing::detail {

/// The rows of `camera`. A save knows them by their places, so a new one goes last.
std::span<const SettingInfo> camera_table();

}  // namespace bearing::detail
