// The commands of the bearing program. Each returns its exit status or throws files::BadInput.
#pragma once

#include <string>
#include <vector>

#include "sim/playback.hpp"

namespace bearing::cli {

enum Status { held = 0, not_held = 1, bad_input = 2 };

struct RunOptions {
  std::vector<std::string> files;
  sim::Pace pace;
  std::string trace;
  std::string plot;
  std::vector<std::string> assignments;
  bool events = false;
};

struct PlayOptions {
  std::string scenario;
  std::string level;
  std::string settings;
  std::string preset;
  std::vector<std::string> assignments;
  std::string screenshot;
  std::vector<double> at;
  std::string size = "1280x720";
  float scale = 0;
  std::vector<std::string> show;
  bool tour = false;
};

struct CheckOptions {
  std::vector<std::string> files;
  std::vector<std::string> levels;
  double minutes = 5;
  std::uint64_t seed = 1;
  std::string preset;
  std::vector<std::string> assignments;
  std::vector<std::string> limits;
  bool json = false;
  bool brief = false;
  std::string plot;
  std::string save;
  std::size_t fault = 0;  ///< From 1; 0 is the worst.
};

Status check_camera(const CheckOptions& options);
Status run(const RunOptions& options);
Status compare(const RunOptions& options);
Status play(const PlayOptions& options);

/// The settings reference, in Markdown.
std::string settings_reference();

std::vector<files::Change> read_assignments(const std::vector<std::string>& assignments);

/// Refuses an output that is the same file as another that the command uses.
void keep_apart(const std::string& output, const std::filesystem::path& other);

/// Refuses to write a trace or a picture over a file that a person wrote, as when an option's own
/// file name is left out and it takes the next word.
void spare_sources(const std::string& output);

}  // namespace bearing::cli
