// Whatever the reader takes must play, and must read again once it has been written.
#include "files.hpp"
#include "sim/expectations.hpp"
#include "sim/playback.hpp"
#include "sim/plot.hpp"
#include "sim/trace.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  using namespace bearing;
  sim::Scenario scenario;
  try {
    scenario = sim::parse_scenario({bytes, size}, "fuzz.toml");
    scenario.level.clear();
    const sim::Stage stage(scenario);
    sim::Playback playback(scenario, stage);
    sim::Judge judge(scenario, playback.simulation().frame());
    sim::Plot plot(scenario, stage, playback.simulation());
    for (int step = 0; step < 20 && !playback.finished(); ++step) {
      judge.see(playback.advance());
      plot.see(playback.simulation());
    }
    sim::trace_line(playback.simulation().frame(), scenario);
    judge.failures();
    static_cast<void>(plot.svg());
  } catch (const files::BadInput&) {
    return 0;
  }
  sim::parse_scenario(sim::scenario_toml(scenario, "fuzz.toml"), "fuzz.toml");
  return 0;
}
