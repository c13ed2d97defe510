// A playground frame apart from drawing, with a bot at the keys and every panel and overlay open.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "playground/app.hpp"
#include "support/gltf.hpp"
#include "support/live_bot.hpp"
#include "support/scratch.hpp"

namespace bearing::bench {
namespace {

void frame(benchmark::State& state) {
  const test::Scratch scratch;
  playground::Launch launch{.scenario = playground::default_scenario(),
                            .visible = false,
                            .shown = {true, true, true, true, true}};
  if (state.range(0) > 0) {
    test::write("hills.glb", test::hills(static_cast<int>(std::sqrt(state.range(0) / 2))).glb());
    launch.scenario.level = "hills.glb";
    launch.scenario.character.position.y = 4;
  }
  playground::App app(std::move(launch));
  test::Bot bot(1);
  std::vector<double> times;
  for ([[maybe_unused]] auto each : state) {
    const auto start = std::chrono::steady_clock::now();
    app.update(0);
    app.session().input = test::next_live(bot);
    app.session().update(1.0 / 60);
    app.lay_out();
    ImGui::Render();
    times.push_back(
        std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  state.counters["p99"] = times[times.size() * 99 / 100];
}

BENCHMARK(frame)->Name("frame")->Arg(0)->Arg(500'000)->Iterations(10'000)->Repetitions(1);

}  // namespace
}  // namespace bearing::bench
