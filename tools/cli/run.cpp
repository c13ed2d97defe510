#include <fmt/core.h>

#include "cli/commands.hpp"
#include "files.hpp"
#include "sim/expectations.hpp"
#include "sim/plot.hpp"
#include "sim/trace.hpp"
#include "toml_reader.hpp"

namespace bearing::cli {
namespace {

void print_events(std::FILE* out, const sim::Frame& frame, const sim::Scenario& scenario) {
  for (const Event& event : frame.motion.events) {
    fmt::print(out, "{:8.2f} s  {}\n", frame.time, sim::describe(event, frame, scenario));
  }
}

Status run_one(const sim::Scenario& scenario, const RunOptions& options) {
  const bool trace_to_output = options.trace == "-";
  std::FILE* const report = trace_to_output ? stderr : stdout;
  const sim::Stage stage(scenario);
  sim::Playback playback(scenario, stage, options.pace);
  sim::Judge judge(scenario, playback.simulation().frame());

  for (const std::string& output : {options.trace, options.plot}) {
    spare_sources(output);
    keep_apart(output, files::path_from_utf8(scenario.file));
    keep_apart(output, scenario.level);
  }
  keep_apart(options.trace, files::path_from_utf8(options.plot));
  std::optional<files::OutputFile> trace;
  std::optional<files::OutputFile> plot_file;
  std::optional<sim::Plot> plot;
  if (!options.trace.empty() && !trace_to_output)
    trace.emplace(files::path_from_utf8(options.trace));
  if (!options.plot.empty()) {
    plot_file.emplace(files::path_from_utf8(options.plot));
    plot.emplace(scenario, stage, playback.simulation());
  }

  while (!playback.finished()) {
    const sim::Frame& frame = playback.advance();
    judge.see(frame);
    if (trace) trace->write(sim::trace_line(frame, scenario));
    if (trace_to_output) fmt::print("{}", sim::trace_line(frame, scenario));
    if (plot) plot->see(playback.simulation());
    if (options.events) print_events(report, frame, scenario);
  }

  // Neither old file is replaced until both new ones are whole.
  if (plot && plot_file) {
    plot_file->write(plot->svg());
    plot_file->finish();
  }
  if (trace) trace->commit();
  if (plot_file) plot_file->commit();

  const std::vector<std::string> failures = judge.failures();
  for (const std::string& failure : failures) fmt::print(report, "{}\n", failure);
  const std::size_t count = scenario.expectations.size();
  fmt::print(report, "{} {}: {} ({} of {} expectations held)\n",
             failures.empty() ? "ok    " : "FAILED", files::printable(scenario.file),
             files::printable(scenario.name), count - failures.size(), count);
  return failures.empty() ? held : not_held;
}

}  // namespace

std::vector<files::Change> read_assignments(const std::vector<std::string>& assignments) {
  std::vector<files::Change> changes;
  changes.reserve(assignments.size());
  for (const std::string& assignment : assignments)
    changes.push_back(files::read_assignment(assignment));
  return changes;
}

void keep_apart(const std::string& output, const std::filesystem::path& other) {
  namespace fs = std::filesystem;
  if (output.empty() || output == "-" || other.empty()) return;
  std::error_code unknown;
  const fs::path path = fs::weakly_canonical(fs::absolute(files::path_from_utf8(output)), unknown);
  if (!unknown && !fs::is_other(path, unknown) &&
      path == fs::weakly_canonical(fs::absolute(other), unknown)) {
    throw files::BadInput(output +
                          ": would overwrite another file of this command; choose another name");
  }
}

void spare_sources(const std::string& output) {
  const std::filesystem::path path = files::path_from_utf8(output);
  if (files::match_choice(files::display(path.extension()), {".toml", ".glb", ".gltf"}) &&
      std::filesystem::exists(path))
    throw files::BadInput(output + ": would overwrite a scenario, settings or a level");
}

Status run(const RunOptions& options) {
  if (options.files.size() > 1 && !(options.trace.empty() && options.plot.empty())) {
    throw files::BadInput("--trace and --plot take one scenario at a time");
  }
  if (options.plot == "-") throw files::BadInput("--plot needs a file name, such as plot.svg");
  const std::vector<files::Change> changes = read_assignments(options.assignments);
  Status worst = held;
  for (const std::string& file : options.files) {
    try {
      sim::Scenario scenario = sim::load_scenario(files::path_from_utf8(file));
      sim::override_settings(scenario, changes);
      worst = std::max(worst, run_one(scenario, options));
    } catch (const files::BadInput& error) {
      fmt::print(stderr, "bearing: {}\n", error.what());
      worst = bad_input;
    }
  }
  return worst;
}

}  // namespace bearing::cli
