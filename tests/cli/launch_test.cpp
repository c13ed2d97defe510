// Which settings the playground starts with, and what Save then does to their file.
#include <gmock/gmock.h>

#include "cli/play.hpp"
#include "files.hpp"
#include "support/scratch.hpp"

namespace bearing::cli {
namespace {

struct Start : ::testing::Test {
  Start() { test::write(usual, tuned); }

  test::Scratch scratch;
  const std::string usual = "bearing-settings.toml";
  const std::string tuned = "# mine\n[move]\nspeed = 7.25\n";
};

TEST_F(Start, APlainOneLoadsTheUsualFileAndSaveKeepsIt) {
  std::vector<PlayOptions> starts(3);
  starts[1].level = "castle.glb";
  starts[2].assignments = {"camera.fov=70"};
  for (const PlayOptions& options : starts) {
    test::write(usual, tuned);
    playground::Launch launch = launch_of(options);
    Settings shown = launch.scenario.settings;
    EXPECT_EQ(shown.move.speed, 7.25F);
    shown.move.sprint_speed = 11;
    EXPECT_TRUE(launch.settings_file.save(launch.save_path, shown).empty());
    EXPECT_EQ(test::read(usual), tuned + "sprint_speed = 11\n");
  }
}

TEST_F(Start, AnyOtherLeavesItUnreadAndSaveAsksFirst) {
  test::write("walk.toml", "duration = 1");
  std::vector<PlayOptions> starts(3);
  starts[0].preset = "shooter";
  starts[1].tour = true;
  starts[2].scenario = "walk.toml";
  for (const PlayOptions& options : starts) {
    playground::Launch launch = launch_of(options);
    EXPECT_NE(launch.scenario.settings.move.speed, 7.25F);
    EXPECT_FALSE(launch.settings_file.save(launch.save_path, launch.scenario.settings).empty());
    EXPECT_EQ(test::read(usual), tuned);
  }
}

TEST_F(Start, ATypoInTheUsualFileIsShownAndNotSavedOver) {
  test::write(usual, tuned + "sped = 1\n");
  playground::Launch launch = launch_of({});
  EXPECT_THAT(launch.settings_file.error(), ::testing::HasSubstr("sped"));
  EXPECT_THROW(launch.settings_file.save(launch.save_path, launch.scenario.settings),
               files::BadInput);
  EXPECT_EQ(test::read(usual), tuned + "sped = 1\n");
}

}  // namespace
}  // namespace bearing::cli
