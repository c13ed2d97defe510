#include "cli/play.hpp"

#include <fmt/core.h>

#include <regex>

#include "files.hpp"
#include "toml_reader.hpp"

namespace bearing::cli {
namespace {

glm::ivec2 read_size(const std::string& text) {
  std::smatch parts;
  if (std::regex_match(text, parts, std::regex("([0-9]{3,4})[xX]([0-9]{3,4})"))) {
    const glm::ivec2 size{std::stoi(parts[1]), std::stoi(parts[2])};
    if (std::min(size.x, size.y) >= 100 && std::max(size.x, size.y) <= 8192) return size;
  }
  throw files::BadInput(
      "--size must be a width and a height from 100 to 8192, such as 1280x720, not " +
      files::quoted(text));
}

std::size_t choose(const char* option, const std::string& word,
                   const std::vector<std::string_view>& choices) {
  if (const auto found = files::match_choice(word, choices)) return *found;
  throw files::BadInput(
      fmt::format("{} must be {}, not {}", option, files::listed(choices), files::quoted(word)));
}

playground::Shown read_shown(const PlayOptions& options) {
  const bool window = options.screenshot.empty();
  if (options.show.empty()) return {.help = window, .timeline = window};
  std::array<bool, 7> on{};
  for (const std::string& part : options.show)
    on.at(choose("--show", part,
                 {"hud", "help", "tuning", "insight", "overlays", "timeline", "none"})) = true;
  return {on[0], on[1], on[2], on[3], on[4], on[5] || window};
}

void choose_world(const PlayOptions& options, playground::Launch& launch) {
  sim::Scenario& scenario = launch.scenario;
  launch.has_places = options.scenario.empty() && options.level.empty();
  const bool bare_level = options.scenario.empty() && !options.level.empty();
  if (options.tour && !launch.has_places)
    throw files::BadInput("--tour is of the default level, so it takes no scenario or --level");
  scenario = options.scenario.empty() ? playground::default_scenario()
                                      : sim::load_scenario(files::path_from_utf8(options.scenario));
  if (bare_level) {
    const Settings settings = scenario.settings;
    scenario = {};
    scenario.file = options.level;
    scenario.from_level = {.start = true, .targets = true};
    scenario.settings = settings;
    scenario.duration = 3600;
  }
  if (!options.level.empty()) scenario.level = files::path_from_utf8(options.level);
  launch.live = options.scenario.empty() && !options.tour && options.screenshot.empty();
  if (launch.live) scenario.name = "Played in the playground";
}

void choose_settings(const PlayOptions& options, playground::Launch& launch) {
  const std::vector<files::Change> overrides = read_assignments(options.assignments);
  Settings settings = launch.scenario.settings;
  if (!options.preset.empty()) {
    std::vector<std::string_view> names;
    for (const Preset& preset : preset_table()) names.emplace_back(preset.name);
    settings = preset_table()[choose("--preset", options.preset, names)].settings;
  }
  playground::SettingsFile& file = launch.settings_file =
      playground::SettingsFile(settings, overrides);
  const bool named = !options.settings.empty();
  if (named) launch.save_path = options.settings;
  // A scenario, the tour and a preset each say what to play with. Only a plain start does not.
  if (named || (launch.live && options.preset.empty())) {
    const std::filesystem::path path = files::path_from_utf8(launch.save_path);
    if (named && !std::filesystem::exists(path))
      throw files::BadInput(options.settings + ": cannot be read: No such file or directory");
    file.watch(path);
    files::apply(settings, overrides);
    settings = file.poll(settings).value_or(settings);
    if (named && !file.error().empty()) throw files::BadInput(file.error());
  }
  std::vector<files::Change> changes = files::differences(launch.scenario.settings, settings);
  changes.insert(changes.end(), overrides.begin(), overrides.end());
  sim::override_settings(launch.scenario, changes);
}

void take_screenshots(const PlayOptions& options, playground::App& app) {
  const std::vector<double> times = options.at.empty() ? std::vector{0.0} : options.at;
  const sim::Scenario& scenario = app.session().scenario();
  for (const double time : times) {
    if (time > scenario.duration + sim::time_tolerance)
      throw files::BadInput(
          fmt::format("--at {} is after the scenario's end at {} s", time, scenario.duration));
  }
  for (std::size_t i = 0; i < times.size(); ++i) {
    std::filesystem::path path = files::path_from_utf8(options.screenshot);
    if (times.size() > 1)
      path.replace_filename(path.stem().concat(fmt::format("-{:03}", i + 1)) += path.extension());
    for (const std::string& input :
         {options.scenario, options.settings, files::display(scenario.level)})
      keep_apart(files::display(path), files::path_from_utf8(input));
    spare_sources(files::display(path));
    app.session().seek(times[i]);
    app.draw_settled();
    app.window().save_png(path);
  }
}

}  // namespace

playground::Launch launch_of(const PlayOptions& options) {
  playground::Launch launch;
  launch.size = read_size(options.size);
  launch.scale = options.scale;
  launch.visible = options.screenshot.empty();
  launch.shown = read_shown(options);
  choose_world(options, launch);
  choose_settings(options, launch);
  return launch;
}

Status play(const PlayOptions& options) {
  playground::App app(launch_of(options));
  if (options.screenshot.empty()) {
    app.run();
  } else {
    take_screenshots(options, app);
  }
  return held;
}

}  // namespace bearing::cli
