#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <csignal>

#include "cli/commands.hpp"
#include "files.hpp"

namespace bearing::cli {
namespace {

// CLI11's own conversions let "nan" through a range and wrap a negative seed.
template <class Number>
Number number(const std::string& text, const char* option, Number min, Number max) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !(value >= min && value <= max)) {
    throw files::BadInput(fmt::format("{} must be a {} from {} to {}, not \"{}\"", option,
                                      std::is_integral_v<Number> ? "whole number" : "number", min,
                                      max, files::printable(text)));
  }
  return value;
}

template <class Number, class Into>
CLI::Option* add_number(CLI::App& app, const char* option, Into& into, Number min, Number max,
                        const char* help) {
  return app.add_option_function<std::string>(
      option, [=, &into](const std::string& text) { into = number(text, option, min, max); }, help);
}

CLI::Option* add_file(CLI::App& app, const char* option, std::string& into, const char* kind,
                      const char* help) {
  return app.add_option(option, into, help)->type_name(kind)->check([](const std::string& name) {
    return name.empty() ? "needs a file name" : "";
  });
}

void add_assignments(CLI::App& app, std::vector<std::string>& into) {
  app.add_option_function<std::string>(
         "--set", [&into](const std::string& text) { into.push_back(text); },
         "Override a setting, such as move.speed=6")
      ->type_name("KEY=VALUE")
      ->trigger_on_parse();
}

CLI::App& add_scenario_command(CLI::App& app, const char* name, const char* help,
                               RunOptions& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("files", options.files, "Scenario files")->required()->type_name("FILE");
  add_number<std::uint64_t>(command, "--jitter", options.pace.jitter, 0, UINT64_MAX,
                            "Vary each step's length, from this seed")
      ->type_name("SEED");
  add_assignments(command, options.assignments);
  return command;
}

CLI::App& add_play(CLI::App& app, PlayOptions& options) {
  CLI::App& command = *app.add_subcommand("play", "Open the playground");
  add_file(command, "scenario", options.scenario, "FILE", "A scenario or a recording to show");
  add_file(command, "--level", options.level, "FILE.glb", "Play in your own level, .glb or .gltf");
  auto* settings = add_file(command, "--settings", options.settings, "FILE",
                            "Load a settings file, and again whenever it changes");
  command.add_option("--preset", options.preset, "Start from a preset")
      ->type_name("NAME")
      ->excludes(settings);
  add_assignments(command, options.assignments);
  command.add_flag("--tour", options.tour, "Watch a tour of the default level");
  auto* screenshot = add_file(command, "--screenshot", options.screenshot, "OUT.png",
                              "Save a picture and open no window");
  command
      .add_option_function<std::vector<std::string>>(
          "--at",
          [&](const std::vector<std::string>& times) {
            for (const std::string& time : times)
              options.at.push_back(number(time, "--at", 0.0, 1e9));
          },
          "When to take it; several times make numbered pictures")
      ->type_name("SECONDS,...")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->needs(screenshot);
  command.add_option("--size", options.size, "In pixels")->type_name("WxH")->capture_default_str();
  add_number(command, "--scale", options.scale, 0.5F, 4.0F,
             "Size of the text and panels; by default it follows the height")
      ->type_name("N");
  command
      .add_option("--show", options.show,
                  "What to show: hud, help, tuning, insight, overlays, timeline or none")
      ->type_name("PART,...")
      ->delimiter(',')
      ->allow_extra_args(false);
  return command;
}

CLI::App& add_check(CLI::App& app, CheckOptions& options) {
  CLI::App& command = *app.add_subcommand("check", "Find a camera's faults in a play or a level");
  auto* files =
      command.add_option("files", options.files, "Scenarios or recordings")->type_name("FILE");
  auto* level =
      command.add_option("--level", options.levels, "Let a bot roam a glTF or a scenario")
          ->type_name("FILE")
          ->excludes(files);
  add_number(command, "--minutes", options.minutes, 0.01, 600.0, "How long it plays; 5 by default")
      ->type_name("N")
      ->needs(level);
  add_number<std::uint64_t>(command, "--seed", options.seed, 0, UINT64_MAX,
                            "Which play it makes; 1 by default")
      ->type_name("N")
      ->needs(level);
  command.add_option("--preset", options.preset, "Start from a preset")->type_name("NAME");
  add_assignments(command, options.assignments);
  command.add_option("--limit", options.limits, "Change a limit, such as jolt=20 or whip=none")
      ->type_name("NAME=N")
      ->allow_extra_args(false);
  command.add_flag("--brief", options.brief, "Print the rates without the list of faults");
  command.add_flag("--json", options.json, "Print a line of JSON for each file");
  add_file(command, "--plot", options.plot, "OUT.svg", "Mark the faults on a map");
  auto* save = add_file(command, "--save", options.save, "OUT.toml",
                        "Save the worst fault as a short scenario");
  add_number<std::size_t>(command, "--fault", options.fault, 1, 1'000'000'000,
                          "Save the fault with this number instead")
      ->type_name("N")
      ->needs(save);
  return command;
}

int dispatch(int argc, char** argv) {
  CLI::App app("Bearing: movement, facing and a camera for third-person games.", "bearing");
  app.set_version_flag("--version", "bearing " BEARING_VERSION);
  app.require_subcommand(0, 1);

  RunOptions run_options;
  CLI::App& run_command =
      add_scenario_command(app, "run", "Run scenarios and check their expectations", run_options);
  add_number(run_command, "--rate", run_options.pace.rate, 0.001, 100'000.0,
             "Steps a second, in place of the file's")
      ->type_name("HZ");
  add_file(run_command, "--trace", run_options.trace, "OUT|-", "Write every step as JSON Lines");
  add_file(run_command, "--plot", run_options.plot, "OUT.svg", "Draw the path and the yaws");
  run_command.add_flag("--events", run_options.events, "Print each event as it happens");
  const CLI::App& compare_command = add_scenario_command(
      app, "compare", "Show how far apart a scenario ends at different frame rates", run_options);
  CheckOptions check_options;
  const CLI::App& check_command = add_check(app, check_options);
  PlayOptions play_options;
  const CLI::App& play_command = add_play(app, play_options);
  const CLI::App& settings_command =
      *app.add_subcommand("settings", "List every setting and preset");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? held : bad_input;
  }
  if (run_command.parsed()) return run(run_options);
  if (compare_command.parsed()) return compare(run_options);
  if (check_command.parsed()) return check_camera(check_options);
  if (play_command.parsed()) return play(play_options);
  if (!settings_command.parsed()) {
    fmt::print(stderr, "{}", app.help());
    return bad_input;
  }
  fmt::print("{}", settings_reference());
  return held;
}

void complain(const char* why) { static_cast<void>(std::fprintf(stderr, "bearing: %s\n", why)); }

}  // namespace
}  // namespace bearing::cli

int main(int argc, char** argv) {
  using namespace bearing::cli;
#ifdef SIGXFSZ
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // So that a file size limit is a write error.
#endif
  bearing::files::remove_drafts_on_signals();
  try {
    const int status = dispatch(argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    complain("standard output cannot be written");
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return bad_input;
}
