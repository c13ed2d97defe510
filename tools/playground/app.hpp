// The playground: a window on a session.
#pragma once

#include "playground/saving.hpp"
#include "playground/window.hpp"

namespace bearing::playground {

/// The default level, with its tour.
sim::Scenario default_scenario();

struct Launch {
  sim::Scenario scenario;
  bool live = true;         ///< The player has the controls from the start.
  bool has_places = false;  ///< It is the default level, whose parts the number keys go to.
  SettingsFile settings_file{scenario.settings};
  std::string save_path = "bearing-settings.toml";
  glm::ivec2 size{1280, 720};
  float scale = 0;
  bool visible = true;
  Shown shown{};
};

class App {
 public:
  /// Loads the level, showing its progress. Throws if that fails or there is no window to be had.
  explicit App(Launch launch);

  /// Until the window is closed. Then prints any tuning that was not saved.
  void run();

  /// Takes events and lets `seconds` go by. False once the window has been closed.
  bool update(double seconds);
  /// Does all of a frame's work that is not drawing. Follow it with draw().
  void lay_out();
  void draw();
  /// One frame, after enough layouts for the panels to find their sizes.
  void draw_settled();

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] const Panels& panels() const { return panels_; }
  [[nodiscard]] const Saving& saving() const { return saving_; }
  [[nodiscard]] const Window& window() const { return window_; }

 private:
  Session load(Launch& launch);
  template <class Work>
  void guarded(Work work);
  void obey(Command command);
  void report_bug();
  void watch_settings(double seconds);

  Window window_;
  Session session_;
  Renderer renderer_;
  Devices devices_;
  Panels panels_;
  Picture picture_;
  const gl::Surface* canvas_ = nullptr;
  Saving saving_;
  double since_poll_ = 0;
};

}  // namespace bearing::playground
