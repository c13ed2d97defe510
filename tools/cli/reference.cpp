#include <fmt/format.h>

#include "cli/commands.hpp"

namespace bearing::cli {

std::string settings_reference() {
  std::string page = R"(# Settings

`bearing settings` prints this page from the library's table of settings.

A settings file is TOML with any of the sections below, laid over an optional preset. A game reads it
with [`load_settings`](packages.md#settings-files).

```toml
format = 1
preset = "shooter"

[camera]
distance = 3.5
collision_mask = [0, 4]
```

Settings may change between any two steps. A range with no upper end stops at 1e9.
`camera.min_pitch` may not be above `camera.max_pitch`, nor `strafe.backpedal_off` above
`strafe.backpedal_on`.

## Presets

| name | differs from the defaults by |
|---|---|
)";
  for (const Preset& preset : preset_table()) {
    std::vector<std::string> changes;
    for (const auto& [setting, value] : files::differences({}, preset.settings)) {
      changes.push_back(fmt::format("`{} = {}`", setting->key, files::value_toml(*setting, value)));
    }
    page += fmt::format("| {} | {} |\n", preset.name,
                        changes.empty() ? "nothing" : fmt::format("{}", fmt::join(changes, ", ")));
  }

  std::string_view section;
  for (const SettingInfo& setting : settings_table()) {
    const std::string_view key = setting.key;
    const std::size_t dot = key.find('.');
    if (section != key.substr(0, dot)) {
      section = key.substr(0, dot);
      page += fmt::format(
          "\n## [{}]\n\n| key | default | range | unit | meaning |\n|---|---|---|---|---|\n",
          section);
    }
    const std::string usual = setting.type == SettingType::layers
                                  ? "all layers"
                                  : files::value_toml(setting, get({}, setting));
    const std::string_view range = std::string_view(setting.rule).substr(std::size("must be"));
    page += fmt::format("| `{}` | {} | {} | {} | {} |\n", key.substr(dot + 1), usual, range,
                        setting.unit, setting.help);
  }
  return page;
}

}  // namespace bearing::cli
