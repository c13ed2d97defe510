// What holds in every step of the scenarios in scenarios/cuts/, beside their own expectations.
#include <gtest/gtest.h>

#include <filesystem>

#include "sim/playback.hpp"

namespace bearing::sim {
namespace {

void expect_the_character_on_screen(const Scenario& scenario) {
  const Stage stage(scenario);
  const CameraSettings& camera = scenario.settings.camera;
  int lost = 0;
  for (Playback play(scenario, stage); !play.finished();) {
    const Frame& frame = play.advance();
    const Vec3 pivot = narrow(frame.position + glm::dvec3(0, camera.height, 0));
    lost += in_frame(frame.camera, camera.aspect, pivot) ? 0 : 1;
  }
  EXPECT_EQ(lost, 0);
}

TEST(PlacedCameras, NoScenarioLosesTheCharacter) {
  for (const auto& file :
       std::filesystem::directory_iterator(BEARING_SOURCE_DIR "/scenarios/cuts")) {
    SCOPED_TRACE(file.path().filename().string());
    expect_the_character_on_screen(load_scenario(file.path()));
  }
}

TEST(PlacedCameras, NoBlendThroughADoorwayLosesTheCharacter) {
  Scenario hall = load_scenario(BEARING_SOURCE_DIR "/scenarios/cuts/into-the-hall.toml");
  for (const float blend : {0.3F, 0.5F, 1.0F, 2.0F}) {
    for (const float aside : {-1.2F, 0.0F, 1.2F}) {
      SCOPED_TRACE(testing::Message() << blend << " s, " << aside << " m aside");
      hall.settings.cuts.blend = blend;
      hall.character.position = Vec3{-13, 0, aside};
      expect_the_character_on_screen(hall);
    }
  }
}

}  // namespace
}  // namespace bearing::sim
