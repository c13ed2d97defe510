#include "check/excerpt.hpp"

#include <fmt/core.h>

#include <set>

#include "check/trial.hpp"
#include "sim/playback.hpp"

namespace bearing::check {
namespace {

constexpr double shortest_lead = 1.5;
constexpr double lead_growth = 1.15;
constexpr double time_after = 1;

// The script from where `start` has got to until `end`, with its times counted from there.
sim::Scenario script_between(const sim::Scenario& whole, const sim::Playback& start, double end) {
  sim::Scenario part = whole;
  part.duration = end - start.time();
  part.expectations.clear();
  part.actions.erase(part.actions.begin(),
                     part.actions.begin() + static_cast<std::ptrdiff_t>(start.actions_played()));
  part.samples.erase(part.samples.begin(),
                     part.samples.begin() + static_cast<std::ptrdiff_t>(start.samples_played()));
  std::erase_if(part.actions, [&](const sim::Action& action) { return action.time >= end; });
  std::erase_if(part.samples, [&](const sim::Sample& sample) { return sample.time() >= end; });
  for (sim::Action& action : part.actions) action.time = std::max(0.0, action.time - start.time());
  part.steering.erase(part.steering.begin(),
                      part.steering.begin() + static_cast<std::ptrdiff_t>(start.steering_played()));
  std::erase_if(part.steering, [&](const sim::Steer& steer) { return steer.time() >= end; });
  // Rounding up keeps each sample at or before the start of its step.
  const auto shift = static_cast<std::int64_t>(std::ceil(start.time() * 1e6));
  for (sim::Sample& sample : part.samples)
    sample.microseconds = std::max<std::int64_t>(0, sample.microseconds - shift);
  for (sim::Steer& steer : part.steering)
    steer.microseconds = std::max<std::int64_t>(0, steer.microseconds - shift);
  return part;
}

// Makes `part` begin as things stand in `start`.
void set_scene(sim::Scenario& part, const sim::Scenario& whole, const sim::Stage& stage,
               const sim::Playback& start) {
  const sim::Simulation& simulation = start.simulation();
  const sim::Frame& frame = simulation.frame();
  const sim::Inputs& input = simulation.input();
  part.rate = start.rate();
  part.settings = simulation.controller().settings();
  part.character = {sim::narrow(frame.position), frame.motion.facing, frame.camera.yaw,
                    frame.camera.pitch};

  sim::Action first{.hold = simulation.held()};
  for (const sim::InputRow& row : sim::input_table) {
    if (row.get(input) != row.usual()) first.set(row.name, row.get(input));
  }
  if (frame.motion.target != 0) first.lock_to = frame.motion.target;
  if (const CameraId camera = simulation.scene().cut_to; camera != by_volumes)
    first.cut_to = camera;

  std::set<TargetId> away;
  for (const sim::TargetPath& path : whole.targets) away.insert(path.id);
  for (std::size_t i = 0; i < start.actions_played(); ++i) {
    if (const auto& added = whole.actions[i].add_target) away.insert(added->id);
    first.press ^= whole.actions[i].press & sim::swap_shoulder;
  }
  const auto set_going = [&](const sim::TargetPath& path) {
    if (const auto known = stage.target_index.find(path.id); known != stage.target_index.end()) {
      part.targets[known->second] = path;
    } else {
      part.actions.push_front({.add_target = path});
    }
  };
  for (const Target& target : simulation.targets()) {
    sim::TargetPath path = *simulation.target_path(target.id);
    path.position = target.position;
    set_going(path);
    away.erase(target.id);
  }
  for (const TargetId id : away) {
    part.actions.push_front({.remove_target = id});
    set_going(*simulation.target_path(id));
  }

  // A scenario starts at rest, so the first step is taken with no limit on acceleration.
  Settings unlimited = part.settings;
  unlimited.move.acceleration = 0;
  first.settings = files::differences(part.settings, unlimited);
  part.actions.push_front(first);
  const sim::Action second{.time = 1 / part.rate,
                           .settings = files::differences(unlimited, part.settings)};
  part.actions.insert(std::ranges::lower_bound(part.actions, second.time - sim::time_tolerance, {},
                                               &sim::Action::time),
                      second);
}

bool alike(const Fault& found, const Fault& wanted, double shift) {
  return found.kind == wanted.kind && std::abs(found.time + shift - wanted.time) < 0.1 &&
         std::abs(found.size - wanted.size) <= 0.1 * wanted.size &&
         glm::distance(found.feet, wanted.feet) < 0.5;
}

}  // namespace

Excerpt excerpt_of(const sim::Scenario& scenario, const sim::Stage& stage, const Fault& fault,
                   double hidden_time) {
  std::vector<double> leads{shortest_lead};
  while (leads.back() < fault.time) leads.push_back(leads.back() * lead_growth);
  std::ranges::reverse(leads);
  std::vector<sim::Playback> starts;
  sim::Playback playback(scenario, stage);
  for (const double lead : leads) {
    while (playback.time() < fault.time - lead) playback.advance();
    starts.push_back(playback);
  }

  const double end = std::min(scenario.duration, fault.until + time_after);
  Excerpt excerpt{script_between(scenario, starts.front(), end), fault};
  for (auto start = starts.rbegin(); start->time() > 0; ++start) {
    sim::Scenario part = script_between(scenario, *start, end);
    set_scene(part, scenario, stage, *start);
    const std::vector<Fault> faults = try_script(part, stage, hidden_time).findings.faults;
    const auto same = std::ranges::find_if(
        faults, [&](const Fault& found) { return alike(found, fault, start->time()); });
    if (same == faults.end()) continue;
    excerpt = {std::move(part), *same};
    break;
  }
  excerpt.scenario.name =
      fmt::format("{}: {} at {:.2f} s", scenario.name, info(fault.kind).label, excerpt.fault.time);
  return excerpt;
}

}  // namespace bearing::check
