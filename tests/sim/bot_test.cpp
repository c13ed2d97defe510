// A bot plays the playground's level, and plain geometry checks the camera.
#include <gtest/gtest.h>

#include <glm/gtc/quaternion.hpp>

#include "support/live_bot.hpp"

namespace bearing::test {
namespace {

struct Solid {
  explicit Solid(const sim::Box& box)
      : center(sim::wide(box.center)),
        half(sim::wide(box.size) / 2.0),
        inverse(glm::mat3_cast(
            glm::inverse(glm::angleAxis(-glm::radians<double>(box.yaw), glm::dvec3(0, 1, 0)) *
                         glm::angleAxis(glm::radians<double>(box.pitch), glm::dvec3(1, 0, 0))))) {}

  [[nodiscard]] double distance(const glm::dvec3& point) const {
    return glm::length(glm::max(glm::abs(inverse * (point - center)) - half, 0.0));
  }

  [[nodiscard]] bool blocks(const glm::dvec3& from, const glm::dvec3& to) const {
    const glm::dvec3 start = inverse * (from - center);
    const glm::dvec3 way = inverse * (to - from) + 1e-30;
    const glm::dvec3 enters = (-half * glm::sign(way) - start) / way;
    const glm::dvec3 leaves = (half * glm::sign(way) - start) / way;
    return std::max({0.0, enters.x, enters.y, enters.z}) <
           std::min({1.0, leaves.x, leaves.y, leaves.z});
  }

  glm::dvec3 center;
  glm::dvec3 half;
  glm::dmat3 inverse;
};

// The smooth camera keeps room only round the middle of a near plane 0.1 m ahead. A blend gives
// that room up by degrees as it nears a camera that the level has placed.
double room_for(const sim::Frame& frame, const CameraSettings& settings) {
  if (frame.motion.blending) return 0.01;
  if (settings.avoid == Avoid::snap) return 0.2;
  const double tall = std::tan(glm::radians(frame.camera.fov / 2.0));
  return 0.097 * std::hypot(tall, tall * settings.aspect);
}

int steps_asked() {
  const char* asked = std::getenv("BEARING_STEPS");
  return asked != nullptr ? std::stoi(asked) : 20'000;
}

class BotPlay : public ::testing::TestWithParam<std::tuple<std::size_t, Avoid>> {};

TEST_P(BotPlay, KeepsTheCameraClearAndTheLockInFrame) {
  const auto [preset, avoid] = GetParam();
  sim::Scenario scenario = sim::load_scenario(BEARING_SOURCE_DIR "/scenarios/playground.toml");
  scenario.settings = preset_table()[preset].settings;
  scenario.settings.camera.avoid = avoid;
  // The smooth camera may let something pass by.
  const double longest_hidden =
      avoid == Avoid::snap ? 0 : scenario.settings.camera.hide_time + 0.02;
  const std::vector<Solid> solids(scenario.boxes.begin(), scenario.boxes.end());
  const sim::Stage stage(scenario);
  sim::Recorder recorder(scenario, stage);
  recorder.take_over();
  Bot bot(static_cast<std::uint32_t>(preset) + 1);
  constexpr std::array<Vec3, 9> places{{{0, 0, -8},
                                        {2, 0, -15},
                                        {-9, 0, -8},
                                        {30, 0, -14},
                                        {-22, 0, 0},
                                        {-36, 0, -8},
                                        {-5, 2, 17},
                                        {10, 0, 17.5F},
                                        {23, 0, 14}}};

  TargetId arrived_at = 0;
  int framed = 0;
  int pushed_in = 0;
  double last_in_sight = 0;
  const int steps = steps_asked();
  for (int step = 0; step < steps; ++step) {
    sim::LiveInput input = next_live(bot);
    if (step % 600 == 0) input.teleport = places[bot.dice.below(places.size())];
    recorder.advance(input);
    const sim::Frame& frame = recorder.simulation().frame();
    const bool follows = frame.motion.camera == follow_camera;
    const glm::dvec3 eye = sim::wide(frame.camera.position);
    const glm::dvec3 pivot = frame.position + glm::dvec3(0, 1.5, 0);
    const bool by_plane = avoid == Avoid::smooth && !frame.motion.blending;
    const glm::dvec3 kept = eye + sim::wide(frame.camera.forward) * (by_plane ? 0.1 : 0);
    double clearance = 1e9;
    bool hidden = false;
    for (const Solid& solid : solids) {
      clearance = std::min(clearance, solid.distance(kept));
      hidden = hidden || (follows && !frame.motion.blending && solid.blocks(pivot, eye));
      ASSERT_GT(solid.distance(pivot), 0.2) << "the body is in a wall in step " << step;
    }
    if (!hidden) last_in_sight = frame.time;
    ASSERT_LE(frame.time - last_in_sight, longest_hidden) << "walled off in step " << step;
    ASSERT_GT(std::min(clearance, kept.y), room_for(frame, scenario.settings.camera))
        << "in step " << step << ", at a height of " << eye.y << " and a field of view of "
        << frame.camera.fov << (frame.motion.blending ? ", in a blend" : "")
        << (follows ? "" : ", under a fixed camera");
    const bool in_open =
        recorder.simulation().controller().state().follow.clearance.given == Vec3{};
    pushed_in += static_cast<int>(clearance < 0.26);

    if (!follows || frame.teleported || frame.motion.target != arrived_at) arrived_at = 0;
    if (!follows || !frame.target) continue;
    const glm::dvec3 to = sim::wide(*frame.target) - pivot;
    const double pitch = glm::degrees(std::atan2(to.y, std::max(4.0, sim::ground_length(to)))) -
                         scenario.settings.lock_on.pitch_offset;
    if (sim::yaw_gap(frame.camera.yaw, sim::yaw_of(to)) < 0.5 &&
        std::abs(frame.camera.pitch - std::clamp(pitch, -25.0, 25.0)) < 0.5)
      arrived_at = frame.motion.target;
    if (arrived_at == 0 || !in_open) continue;
    ++framed;
    ASSERT_TRUE(frame.target_in_frame) << "in step " << step;
  }
  EXPECT_GT(framed, steps / 40);
  EXPECT_GT(pushed_in, steps / 40);
}

INSTANTIATE_TEST_SUITE_P(Presets, BotPlay,
                         ::testing::Combine(::testing::Range<std::size_t>(0, preset_table().size()),
                                            ::testing::Values(Avoid::smooth, Avoid::snap)),
                         [](const auto& which) {
                           return std::string(preset_table()[std::get<0>(which.param)].name) +
                                  (std::get<1>(which.param) == Avoid::snap ? "_snap" : "_smooth");
                         });

}  // namespace
}  // namespace bearing::test
