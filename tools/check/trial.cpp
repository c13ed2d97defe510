#include "check/trial.hpp"

#include "check/bot.hpp"
#include "sim/playback.hpp"

namespace bearing::check {
namespace {

constexpr double most_footsteps = 8000;

Trial play_through(const sim::Scenario& scenario, const sim::Stage& stage, double hidden_time,
                   Bot* bot) {
  sim::Playback playback(scenario, stage);
  const sim::Simulation& simulation = playback.simulation();
  Judge judge(hidden_time);
  Trial trial;
  while (true) {
    judge.see(simulation);
    const Moment& now = judge.moment();

    if (trial.trail.empty() || now.teleported ||
        now.time >= trial.trail.back().time + scenario.duration / most_footsteps)
      trial.trail.push_back({now.time, now.feet, now.target != 0, now.teleported});
    std::optional<double>& shortest = trial.trail.back().shortest_arm;
    if (const auto arm = judge.arm()) shortest = std::min(*arm, shortest.value_or(*arm));

    if (playback.finished()) break;
    if (bot != nullptr) bot->play(simulation);
    playback.advance();
  }
  trial.findings = judge.findings();
  std::ranges::stable_sort(trial.findings.faults, {}, &Fault::time);
  return trial;
}

}  // namespace

Trial try_script(const sim::Scenario& scenario, const sim::Stage& stage, double hidden_time) {
  return play_through(scenario, stage, hidden_time, nullptr);
}

Trial try_level(sim::Scenario& scenario, sim::Stage& stage, std::uint64_t seed,
                double hidden_time) {
  Bot bot(scenario, stage, seed);
  Trial trial = play_through(scenario, stage, hidden_time, &bot);
  trial.seed = seed;
  trial.coverage = bot.coverage();
  return trial;
}

}  // namespace bearing::check
