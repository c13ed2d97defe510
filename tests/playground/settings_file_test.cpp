#include "playground/settings_file.hpp"

#include <gmock/gmock.h>

#include "files.hpp"
#include "support/scratch.hpp"

namespace bearing::playground {
namespace {

using test::read;
using test::write;

struct WatchedFile : ::testing::Test {
  void open(const std::string& text, const std::vector<files::Change>& overrides = {}) {
    write("feel.toml", text);
    file = SettingsFile({}, overrides);
    file.watch("feel.toml");
    files::apply(shown, overrides);
    reload();
  }
  void reload() { shown = file.read(shown).value_or(shown); }
  bool save(const char* path = "feel.toml") { return file.save(path, shown).empty(); }

  test::Scratch scratch;
  SettingsFile file{Settings{}};
  Settings shown;
};

TEST_F(WatchedFile, SaveLeavesAFileWithATypoAlone) {
  open("move.speed = 3");
  write("feel.toml", "move.speed = 9\nmove.sped = 1");
  reload();
  shown.camera.fov = 70;
  EXPECT_THROW(save(), files::BadInput);
  EXPECT_EQ(read("feel.toml"), "move.speed = 9\nmove.sped = 1");

  write("feel.toml", "move.speed = 9\n");
  reload();
  EXPECT_TRUE(save());
  EXPECT_EQ(read("feel.toml"), "move.speed = 9\n\n[camera]\nfov = 70\n");
}

TEST_F(WatchedFile, AnOverrideIsNeverSavedAndNeverUndoesASlider) {
  open("move.speed = 3\ncamera.fov = 50\n",
       {files::read_assignment("move.speed=6.1"), files::read_assignment("camera.fov=80")});
  EXPECT_EQ(shown.move.speed, 6.1F);
  EXPECT_TRUE(file.has_held(shown));
  shown.camera.fov = 70;
  EXPECT_FALSE(file.has_held(shown));
  ASSERT_TRUE(save());
  EXPECT_EQ(read("feel.toml"), "move.speed = 3\ncamera.fov = 70\n");

  write("feel.toml", "move.speed = 4\ncamera.fov = 70\n");
  reload();
  EXPECT_EQ(shown.move.speed, 6.1F);
  EXPECT_EQ(shown.camera.fov, 70);
  ASSERT_TRUE(save("new.toml"));
  EXPECT_EQ(files::read_settings_file(read("new.toml"), "").move.speed, 4);
}

TEST_F(WatchedFile, AnEditThatWasNotReadYetIsNotReplaced) {
  open("move.speed = 3");
  write("feel.toml", "move.speed = 4");
  EXPECT_FALSE(save());
  EXPECT_EQ(read("feel.toml"), "move.speed = 4");
}

TEST_F(WatchedFile, AnotherFileIsReplacedOnlyAsItWasShown) {
  open("");
  write("other.toml", "move.speed = 7.25");
  const std::vector<Replacement> asked = file.save("other.toml", shown);
  EXPECT_EQ(asked, (std::vector<Replacement>{{find_setting("move.speed"), 7.25, 5}}));
  write("other.toml", "move.speed = 8");
  const std::vector<Replacement> again = file.save("other.toml", shown, asked);
  EXPECT_EQ(read("other.toml"), "move.speed = 8");
  EXPECT_TRUE(file.save("other.toml", shown, again).empty());
  EXPECT_EQ(read("other.toml"), "move.speed = 5");

  write("scenario.toml", "duration = 1");
  EXPECT_THROW(save("scenario.toml"), files::BadInput);
  EXPECT_EQ(read("scenario.toml"), "duration = 1");
}

TEST_F(WatchedFile, AnEditAtOddsWithASliderWaitsForIt) {
  open("");
  shown.camera.min_pitch = 10;
  write("feel.toml", "camera.max_pitch = 5");
  EXPECT_FALSE(file.poll(shown));
  EXPECT_THAT(file.error(), ::testing::HasSubstr("camera.min_pitch"));
  shown.camera.min_pitch = 0;
  EXPECT_EQ(file.poll(shown).value_or(shown).camera.max_pitch, 5);
}

TEST_F(WatchedFile, ADeletedFileComesBackWithItsComments) {
  open("move.speed = 3 # slow");
  std::filesystem::remove("feel.toml");
  reload();
  EXPECT_TRUE(save());
  EXPECT_EQ(read("feel.toml"), "move.speed = 3 # slow");
}

}  // namespace
}  // namespace bearing::playground
