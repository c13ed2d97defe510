#include "sim/recorder.hpp"

#include <algorithm>

#include "files.hpp"

namespace bearing::sim {
namespace {

constexpr std::size_t most_checkpoints = 1024;
constexpr double least_steer = 0.1;

// A recording keeps the start and the targets that it was played with, should its level change.
Scenario self_contained(Scenario scenario, const Stage& stage) {
  stage.furnish(scenario);
  return scenario;
}

std::int32_t in_millimetres(float metres) {
  constexpr double most = Steer::fastest;
  if (std::isnan(metres)) return 0;
  return static_cast<std::int32_t>(std::lround(std::clamp(metres * 1000.0, -most, most)));
}

bool changes_course(const TargetPath& path, Vec3 velocity) {
  return path.sway != Vec3{} || (velocity == Vec3{}) != (path.velocity == Vec3{}) ||
         glm::distance(wide(velocity), wide(path.velocity)) > least_steer;
}

}  // namespace

Recorder::Recorder(Scenario scenario, const Stage& stage)
    : scenario_(self_contained(std::move(scenario), stage)),
      playback_(scenario_, stage),
      checkpoints_{playback_} {}

void Recorder::take_over() {
  live_ = true;
  scenario_.duration = playback_.time();
  scenario_.actions.resize(playback_.actions_played());
  scenario_.samples.resize(playback_.samples_played());
  scenario_.steering.resize(playback_.steering_played());
  scenario_.expectations.clear();
  std::erase_if(checkpoints_,
                [&](const Playback& later) { return later.time() > playback_.time(); });
}

void Recorder::record_targets(const LiveInput& input) {
  const double time = playback_.time();
  for (const TargetId id : input.remove_targets) {
    if (simulation().target_path(id) != nullptr)
      scenario_.actions.push_back({.time = time, .remove_target = id});
  }
  for (const TargetPath& path : input.add_targets)
    scenario_.actions.push_back({.time = time, .add_target = path});
  for (const auto& [id, wanted] : input.steer) {
    const Steer steer{
        std::llround(time * 1e6),
        id,
        {in_millimetres(wanted.x), in_millimetres(wanted.y), in_millimetres(wanted.z)}};
    const TargetPath* path = simulation().target_path(id);
    for (const TargetPath& added : input.add_targets) {
      if (added.id == id) path = &added;
    }
    if (path != nullptr && changes_course(*path, steer.velocity()))
      scenario_.steering.push_back(steer);
  }
}

void Recorder::record(const LiveInput& input) {
  record_targets(input);
  const Simulation& now = simulation();
  Action action{.time = playback_.time(),
                .press = input.press,
                .hold = input.held & ~now.held(),
                .release = now.held() & ~input.held,
                .teleport = input.teleport,
                .lock_to = input.lock_to,
                .mode = input.mode};
  if (input.cut_to != now.scene().cut_to) action.cut_to = input.cut_to;
  if (input.frame != now.input().frame) action.frame = input.frame;
  std::vector<Given> all{{"move", input.move}, {"look", input.look}, {"mouse", input.mouse}};
  if (input.change_item) all.emplace_back("forward_item", !now.input().forward_item);
  all.insert(all.end(), input.inputs.begin(), input.inputs.end());
  Inputs wanted = now.input();
  for (const Given& given : all) give(wanted, within_range(given));

  const Sample sample = sample_of(wanted, playback_.time());
  if (sample.columns != sample_of(now.input(), 0).columns) scenario_.samples.push_back(sample);
  for (const Given& given : all) {
    const InputRow& row = *given.row;
    const bool same = row.kind == InputKind::lasting && row.get(wanted) == row.get(now.input());
    if (row.options.sampled || same) continue;
    for (const std::string_view name : {row.name, row.options.needs}) {
      if (!name.empty())
        action.set(name, within_range({name, input_named(name).get(wanted)}).value);
    }
  }
  if (input.rate != playback_.rate()) action.rate = input.rate;
  if (input.settings && !validate(*input.settings))
    action.settings = files::differences(now.controller().settings(), *input.settings);
  if ((action.press | action.hold | action.release) != 0 || !action.inputs.empty() ||
      action.teleport || action.cut_to || action.lock_to || action.mode || action.frame ||
      action.rate || !action.settings.empty()) {
    scenario_.actions.push_back(std::move(action));
  }
}

void Recorder::step() {
  playback_.advance();
  if (playback_.time() < checkpoints_.back().time() + checkpoint_gap_) return;
  checkpoints_.push_back(playback_);
  // Each holds every target, so a crowded level keeps fewer.
  if (checkpoints_.size() >
      std::max<std::size_t>(4, most_checkpoints / (1 + scenario_.targets.size() / 64))) {
    std::size_t index = 0;
    std::erase_if(checkpoints_, [&](const Playback&) { return index++ % 2 == 1; });
    checkpoint_gap_ *= 2;
  }
}

void Recorder::advance(const LiveInput& input) {
  if (live_) record(input);
  if (live_ || !playback_.finished()) step();
  if (live_) scenario_.duration = playback_.time();
}

bool Recorder::has_step_by(double time) const {
  time += time_tolerance;
  return !playback_.finished() &&
         (time >= scenario_.duration || playback_.time() + 1 / playback_.rate() <= time);
}

void Recorder::seek(double time) {
  live_ = false;
  time = std::max(time, 0.0);
  const double latest = time + time_tolerance;
  const auto later =
      std::partition_point(checkpoints_.begin(), checkpoints_.end(),
                           [&](const Playback& point) { return point.time() <= latest; });
  if (playback_.time() > latest || std::prev(later)->time() > playback_.time())
    playback_ = *std::prev(later);
  while (has_step_by(time)) step();
}

void Recorder::save(const std::filesystem::path& path) const {
  // What is written must open again, so it goes through the reader and its limits first.
  const std::string text = scenario_toml(scenario_, path);
  parse_scenario(text, path);
  files::write_file(path, text);
}

}  // namespace bearing::sim
