#include <gmock/gmock.h>

#include "bearing/config.hpp"
#include "settings_edit.hpp"
#include "support/scratch.hpp"

namespace bearing::test {
namespace {

std::string with_speeds(const std::string& text) {
  return files::edit_settings_file(
      text, "f", {{find_setting("move.speed"), 7.25}, {find_setting("move.sprint_speed"), 11}});
}

TEST(EditingSettings, ChangesTheValuesAndNothingElse) {
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"# é\n[move]\n\tsprint_speed=9 # fast\nspeed   = 5.0  # ж\n",
            "# é\n[move]\n\tsprint_speed=11 # fast\nspeed   = 7.25  # ж\n"},
           {"[move] # legs\r\nspeed = 7.250 # kept\r\n\r\n# eyes\r\n[look]",
            "[move] # legs\r\nspeed = 7.250 # kept\r\nsprint_speed = 11\r\n\r\n# eyes\r\n[look]"},
           {"[move]\rspeed = 1", "[move]\rspeed = 7.25\rsprint_speed = 11"},
           {"[move]", "[move]\nspeed = 7.25\nsprint_speed = 11"},
           {"\xEF\xBB\xBFmove.speed = 1\n[look]\n",
            "\xEF\xBB\xBFmove.speed = 7.25\nmove.sprint_speed = 11\n[look]\n"},
           {"move = { speed = 1 } # a", "move = { speed = 7.25, sprint_speed = 11 } # a"},
           {"move = {}", "move = {speed = 7.25, sprint_speed = 11}"},
           {"preset = 'Duel' # b",
            "preset = 'Duel' # b\n\n[move]\nspeed = 7.25\nsprint_speed = 11\n"}})
    EXPECT_EQ(with_speeds(before), after);
}

TEST(EditingSettings, KeepsUtf16) {
  const auto wide = [](const std::string& ascii) {
    std::string bytes = "\xFE\xFF";
    for (const char letter : ascii) bytes += {'\0', letter};
    return bytes;
  };
  EXPECT_EQ(with_speeds(wide("move.speed = 1 # a\r\n")),
            wide("move.speed = 7.25 # a\r\nmove.sprint_speed = 11\r\n"));
}

TEST(EditingSettings, ReplacesValuesOfEveryKind) {
  EXPECT_EQ(
      files::edit_settings_file(
          "[lock_on]\nsight_mask = [\n  1,\n] # a\nauto_next = false\nlook = '''Free-Look'''", "f",
          {{find_setting("lock_on.sight_mask"), 5},
           {find_setting("lock_on.auto_next"), 1},
           {find_setting("lock_on.look"), 0}}),
      "[lock_on]\nsight_mask = [0, 2] # a\nauto_next = true\nlook = \"switch_targets\"");
}

TEST(EditingSettings, AGamesSaveKeepsCommentsAndWritesEverySetting) {
  const Scratch scratch;
  write("feel.toml", "preset = 'tank'\n[look] # eyes\n[move]\nspeed = 1 # slow\n");
  ASSERT_EQ(save_settings("feel.toml", {}).message, "");
  const std::string text = read("feel.toml");
  EXPECT_THAT(text, ::testing::HasSubstr("\nspeed = 5 # slow\n"));
  EXPECT_LT(text.find("[look] # eyes"), text.find("[move]"));
  EXPECT_EQ(std::count(text.begin(), text.end(), '='), 1 + settings_table().size());
  Settings loaded;
  ASSERT_EQ(load_settings("feel.toml", loaded).message, "");
  EXPECT_TRUE(files::differences({}, loaded).empty());
}

}  // namespace
}  // namespace bearing::test
