// What queries cost in Bullet, and how many the mover makes.
#include <benchmark/benchmark.h>

#include "sim/playback.hpp"

namespace bearing::bench {
namespace {

// The camera's sphere, along an arm that ends in a wall.
void sweep(benchmark::State& state) {
  const sim::Level no_meshes;
  const sim::Physics physics({{{0, 2, 4}, {8, 4, 1}}}, no_meshes);
  for ([[maybe_unused]] auto each : state)
    benchmark::DoNotOptimize(physics.sweep_sphere({{0, 1.5F, 0}, {0, 2.7F, 4.3F}, 0.25F}));
}

// A run of three seconds along a floor, or up stairs of 18 by 30 cm.
void mover(benchmark::State& state) {
  sim::Scenario scenario;
  scenario.duration = 3;
  scenario.actions.emplace_back().set("move", Vec2{0, 1});
  for (int stair = 0; stair < 60; ++stair) {
    const auto along = static_cast<float>(stair);
    const float top = state.range(0) == 0 ? 0 : 0.18F * (along + 1);
    scenario.boxes.push_back({{0, top - 1, -0.5F - 0.3F * along}, {4, 2, 0.3F}});
  }
  const sim::Stage stage(scenario);
  double queries = 0;
  double steps = 0;
  for ([[maybe_unused]] auto each : state) {
    for (sim::Playback play(scenario, stage); !play.finished();) {
      queries += play.advance().casts;
      ++steps;
    }
  }
  state.counters["queries"] = queries / steps;
}

// A second of play, in a field of so many spinning boxes.
void spinning(benchmark::State& state) {
  sim::Scenario scenario;
  scenario.duration = 1;
  scenario.actions.emplace_back().set("move", Vec2{0, 1});
  for (int box = 0; box < state.range(0); ++box) {
    const std::div_t place = std::div(box, 100);
    scenario.boxes.push_back({.center = {static_cast<float>(3 * place.rem - 148), 1,
                                         static_cast<float>(-3 * place.quot)},
                              .spin = 30});
  }
  const sim::Stage stage(scenario);
  for ([[maybe_unused]] auto each : state) {
    for (sim::Playback play(scenario, stage); !play.finished();) play.advance();
  }
}

BENCHMARK(sweep)->Name("bullet/sweep");
BENCHMARK(mover)->Name("mover/stairs")->Arg(0)->Arg(1);
BENCHMARK(spinning)->Name("spinning")->Arg(1'000)->Arg(10'000);

}  // namespace
}  // namespace bearing::bench
