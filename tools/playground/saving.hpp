// Saving and quitting, and the questions that they ask before anything would be lost.
#pragma once

#include "playground/panels.hpp"
#include "playground/settings_file.hpp"

namespace bearing::playground {

class Saving {
 public:
  Saving(SettingsFile file, Panels& panels, Session& session)
      : file_(std::move(file)), panels_(panels), session_(session) {}

  /// Takes in any changes to the file.
  void poll();
  /// Saves the settings on screen to the file named in the panel, or asks first.
  void save();
  /// The user would like to close the window. A second time needs no answer.
  void close();
  /// Lays out the open question, if there is one, and acts on its answer.
  void draw();

  [[nodiscard]] bool done() const { return closing_ && (discard_ || !unsaved()); }
  /// The tuning that quitting would lose, as TOML under a line that says so, or nothing.
  [[nodiscard]] std::string farewell() const;
  [[nodiscard]] const SettingsFile& file() const { return file_; }

 private:
  struct Question {
    std::string path;
    Settings settings;
    std::vector<Replacement> replacements;
  };

  [[nodiscard]] std::optional<Session::Set> unsaved() const;
  void take(const std::optional<Settings>& reloaded);
  void write(Question request);
  void ask_to_replace(const Question& question);
  void ask_to_quit(const Session::Set& set);

  SettingsFile file_;
  Panels& panels_;
  Session& session_;
  std::optional<Question> question_;
  bool closing_ = false;
  bool discard_ = false;
};

}  // namespace bearing::playground
