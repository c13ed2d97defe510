#include <fmt/core.h>

#include "check/excerpt.hpp"
#include "check/fault_map.hpp"
#include "cli/commands.hpp"
#include "files.hpp"
#include "toml_reader.hpp"

namespace bearing::cli {
namespace {

Settings preset_named(const std::string& name) {
  std::vector<std::string_view> names;
  for (const Preset& preset : preset_table()) names.emplace_back(preset.name);
  if (const auto found = files::match_choice(name, names)) return preset_table()[*found].settings;
  throw files::BadInput("--preset must be " + files::listed(names) + ", not " +
                        files::quoted(name));
}

// A bare glTF level starts at its own marker, and has its own targets.
sim::Scenario load_place(const std::filesystem::path& path, bool is_level) {
  if (!files::match_choice(files::display(path.extension()), {".glb", ".gltf"}))
    return sim::load_scenario(path);
  if (!is_level)
    throw files::BadInput(files::display(path) + ": a level has no script to play; use --level");
  sim::Scenario scenario;
  scenario.file = files::display(path);
  scenario.name = files::display(path.stem());
  scenario.level = path;
  scenario.from_level = {.start = true, .targets = true};
  return scenario;
}

void save_fault(const CheckOptions& options, const sim::Scenario& scenario, const sim::Stage& stage,
                const check::Findings& findings, double hidden_time) {
  const std::size_t count = findings.faults.size();
  std::FILE* const out = options.json ? stderr : stdout;
  if (count == 0) return fmt::print(out, "There is no fault to save.\n");
  if (options.fault > count) {
    throw files::BadInput(fmt::format("--fault must be a number in the list, from 1 to {}, not {}",
                                      count, options.fault));
  }
  const std::size_t index = options.fault > 0 ? options.fault - 1 : by_badness(findings).front();
  const check::Excerpt excerpt = excerpt_of(scenario, stage, findings.faults[index], hidden_time);
  const std::filesystem::path path = files::path_from_utf8(options.save);
  const std::string text = sim::scenario_toml(excerpt.scenario, path);
  // What is written must open again.
  sim::parse_scenario(text, path);
  files::write_file(path, text);
  fmt::print(out, "Saved fault {} to {}: {} at {:.2f} s of {:.2f}.\n", index + 1,
             files::printable(options.save), describe(excerpt.fault), excerpt.fault.time,
             excerpt.scenario.duration);
}

Status check_one(const std::string& file, const CheckOptions& options, const check::Limits& limits,
                 const std::optional<Settings>& preset,
                 const std::vector<files::Change>& overrides) {
  const bool roams = !options.levels.empty();
  sim::Scenario scenario = load_place(files::path_from_utf8(file), roams);
  for (const std::string& output : {options.plot, options.save}) {
    keep_apart(output, files::path_from_utf8(file));
    keep_apart(output, scenario.level);
  }
  if (roams) {
    scenario.duration = options.minutes * 60;
    scenario.actions.clear();
  }
  std::vector<files::Change> changes =
      files::differences(scenario.settings, preset.value_or(scenario.settings));
  changes.insert(changes.end(), overrides.begin(), overrides.end());
  sim::override_settings(scenario, changes);

  sim::Stage stage(scenario);
  stage.furnish(scenario);
  const check::Report report{
      scenario.file, scenario.name,
      roams ? check::try_level(scenario, stage, options.seed, limits.hidden_time)
            : check::try_script(scenario, stage, limits.hidden_time)};
  const check::Findings& findings = report.trial.findings;
  if (!options.json && !options.brief) fmt::print("{}", fault_list(findings));
  fmt::print("{}", options.json ? report_json(report, limits) : summary(report, limits));
  if (!options.plot.empty()) {
    files::write_file(files::path_from_utf8(options.plot),
                      fault_map(report, limits, scenario, stage.level));
  }
  if (!options.save.empty()) save_fault(options, scenario, stage, findings, limits.hidden_time);
  return limits.passed_by(findings).empty() ? held : not_held;
}

}  // namespace

Status check_camera(const CheckOptions& options) {
  const std::vector<std::string>& inputs = options.levels.empty() ? options.files : options.levels;
  if (inputs.empty())
    throw files::BadInput("check needs scenario files to play, or a --level for the bot to roam");
  if (inputs.size() > 1 && !(options.plot.empty() && options.save.empty()))
    throw files::BadInput("--plot and --save take one scenario or level at a time");
  if (options.plot == "-" || options.save == "-")
    throw files::BadInput("--plot and --save need a file name");
  spare_sources(options.plot);
  const std::filesystem::path save = files::path_from_utf8(options.save);
  keep_apart(options.plot, save);
  // Even an earlier fault may have been edited, or kept as a test.
  if (std::error_code unknown; std::filesystem::is_regular_file(save, unknown))
    throw files::BadInput(options.save + ": --save would overwrite it; choose another name");
  check::Limits limits;
  for (const std::string& limit : options.limits) limits.set(limit);
  const std::vector<files::Change> overrides = read_assignments(options.assignments);
  std::optional<Settings> preset;
  if (!options.preset.empty()) preset = preset_named(options.preset);

  Status worst = held;
  for (const std::string& file : inputs) {
    try {
      worst = std::max(worst, check_one(file, options, limits, preset, overrides));
    } catch (const files::BadInput& error) {
      fmt::print(stderr, "bearing: {}\n", error.what());
      worst = bad_input;
    }
  }
  return worst;
}

}  // namespace bearing::cli
