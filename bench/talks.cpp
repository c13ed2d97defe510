// Prints how often a conversation's camera finds a place: bearing_talks SCENARIO-OR-LEVEL...
// The bot plays for five minutes. Each second someone stands 1.2 to 2.5 m from it, in its sight.
#include <fmt/core.h>

#include "check/bot.hpp"
#include "sim/playback.hpp"

namespace bearing::bench {
namespace {

struct Counting {
  [[nodiscard]] float cast_ray(const Ray& ray) const {
    ++*queries;
    return world.cast_ray(ray);
  }
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    ++*queries;
    return world.sweep_sphere(sweep);
  }
  World world;
  int* queries;
};

// The head of someone who could walk straight to the character.
std::optional<Vec3> someone_near(const sim::Simulation& simulation, check::Dice& dice) {
  const glm::dvec3 way = sim::along_yaw(dice.between(0, 360)) * dice.between(1.2, 2.5);
  const World world = simulation.scene().world;
  const BodyResult walked = move_capsule({},
                                         {.feet = sim::narrow(simulation.frame().position),
                                          .move = sim::narrow(way),
                                          .floor_normal = {0, 1, 0}},
                                         world);
  if (!walked.grounded || sim::ground_length(sim::wide(walked.moved) - way) > 0.01) return {};
  return Vec3{walked.feet.x, walked.feet.y + 1.5F, walked.feet.z};
}

void measure(const std::filesystem::path& file) {
  sim::Scenario scenario;
  if (file.extension() == ".toml") {
    scenario = sim::load_scenario(file);
  } else {
    scenario.level = file;
    scenario.from_level = {true, true};
  }
  scenario.duration = 300;
  sim::Stage stage(scenario);
  check::Bot bot(scenario, stage, 7);
  check::Dice dice(7);
  sim::Playback playback(scenario, stage);
  const sim::Simulation& simulation = playback.simulation();
  const std::array cameras{FixedCamera{.id = 1, .subjects = {1}}};
  int talks = 0;
  int found = 0;
  int total = 0;
  int most = 0;
  for (double next = 1; !playback.finished(); playback.advance()) {
    bot.play(simulation);
    if (playback.time() < next || !simulation.frame().grounded) continue;
    const auto head = someone_near(simulation, dice);
    if (!head) continue;
    next = playback.time() + 1;
    const std::array targets{Target{1, *head}};
    int queries = 0;
    const Counting world{stage.physics, &queries};
    Controller player = simulation.controller();
    const Scene scene{sim::narrow(simulation.frame().position), targets, world, cameras, 1};
    if (player.step(0, {.unlock = true}, scene).camera == 1) ++found;
    ++talks;
    total += queries;
    most = std::max(most, queries);
  }
  fmt::print("| {} | {} of {} | {:.1f}, {} |\n", file.stem().string(), found, talks,
             static_cast<double>(total) / talks, most);
}

}  // namespace
}  // namespace bearing::bench

int main(int count, char** words) try {
  fmt::print("| level | places found | queries: mean, most |\n|---|---|---|\n");
  for (int word = 1; word < count; ++word) bearing::bench::measure(words[word]);
} catch (const std::exception& error) {
  static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
  return 2;
}
