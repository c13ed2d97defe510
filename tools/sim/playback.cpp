#include "sim/playback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "files.hpp"

namespace bearing::sim {
namespace {

std::minstd_rand seeded(std::uint64_t seed) {
  std::seed_seq words{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U)};
  return std::minstd_rand(words);
}

}  // namespace

Playback::Playback(const Scenario& scenario, const Stage& stage, const Pace& pace)
    : scenario_(&scenario),
      pace_(pace),
      simulation_(scenario, stage),
      rate_(pace.rate.value_or(scenario.rate)),
      random_(seeded(pace.jitter.value_or(0))) {
  if (scenario.duration * rate_ > most_steps) {
    throw files::BadInput(fmt::format(
        "{}: duration makes more than 100 million steps at {} a second", scenario.file, rate_));
  }
  if (!pace.jitter && !pace.land_on_times) return;
  for (const Action& action : scenario.actions) landings_.push_back(action.time);
  for (const Sample& sample : scenario.samples) landings_.push_back(sample.time());
  for (const Steer& steer : scenario.steering) landings_.push_back(steer.time());
  for (const Expectation& expect : scenario.expectations)
    landings_.insert(landings_.end(), {expect.from, expect.to});
  std::sort(landings_.begin(), landings_.end());
}

void Playback::play_script() {
  const double now = time() + time_tolerance;
  const auto& actions = scenario_->actions;
  for (; next_action_ < actions.size() && actions[next_action_].time <= now; ++next_action_) {
    const Action& action = actions[next_action_];
    simulation_.apply(action);
    if (action.rate && !pace_.rate) {
      rate_ = *action.rate;
      rate_since_ = time();
      steps_at_rate_ = 0;
    }
  }
  const auto& samples = scenario_->samples;
  for (; next_sample_ < samples.size() && samples[next_sample_].time() <= now; ++next_sample_)
    simulation_.apply(samples[next_sample_]);
  const auto& steering = scenario_->steering;
  for (; next_steer_ < steering.size() && steering[next_steer_].time() <= now; ++next_steer_)
    simulation_.apply(steering[next_steer_]);
}

double Playback::next_landing() {
  while (next_landing_ < landings_.size() && landings_[next_landing_] <= time() + time_tolerance)
    ++next_landing_;
  const double end = finished() ? std::numeric_limits<double>::infinity() : scenario_->duration;
  return next_landing_ < landings_.size() ? std::min(end, landings_[next_landing_]) : end;
}

const Frame& Playback::advance() {
  play_script();
  const double start = time();
  const double usual = 1 / rate_;
  const double landing = next_landing();
  // Counted, not summed, so that no rounding gathers in the time.
  double end = rate_since_ + static_cast<double>(steps_at_rate_ + 1) / rate_;
  if (pace_.jitter) {
    const double share = static_cast<double>(random_()) / std::minstd_rand::max();
    end = start + usual * (0.5 + share);
    // Near a named time, what is left is shared out so that no step falls below half a length.
    const double left = landing - start;
    if (landing - end < usual / 2) end = left <= 1.5 * usual ? landing : start + left / 2;
  } else if (end > landing + time_tolerance) {
    end = landing;
  } else {
    ++steps_at_rate_;
  }
  const bool whole = std::abs(end - start - usual) < usual * 1e-7;
  simulation_.step(static_cast<float>(whole ? usual : end - start), end);
  return simulation_.frame();
}

}  // namespace bearing::sim
