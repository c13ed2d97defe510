// Prints the settings table for the generator: a row for each setting, with its value in each
// preset.
#include <cstdio>

#include "bearing/settings.hpp"

int main() {
  for (const bearing::Preset& preset : bearing::preset_table()) std::printf("%s ", preset.name);
  for (const bearing::SettingInfo& row : bearing::settings_table()) {
    std::printf("\n%s\t%d\t%s\t%g\t%g\t%s\t%s\t%s\t", row.key, static_cast<int>(row.type), row.unit,
                row.min, row.max, row.rule, row.help, row.same_as ? row.same_as : "");
    for (const char* choice : row.choices) std::printf("%s ", choice);
    std::printf("\t");
    for (const bearing::Preset& preset : bearing::preset_table())
      std::printf("%g ", get(preset.settings, row));
  }
}
