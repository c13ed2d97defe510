// One sitting in the playground: the simulation, its clock and what has happened. It has no window.
#pragma once

#include <memory>

#include "playground/brawl.hpp"
#include "playground/history.hpp"

namespace bearing::playground {

inline constexpr double slow_speed = 0.2;

/// What is drawn: an instant between the last two steps.
struct Moment {
  double time = 0;
  glm::dvec3 feet{0};
  CameraPose camera;
  float facing = 0;
  Gait gait;
  double stride = 0;  ///< In whole cycles of the walk or the run.
  float roll = 0;     ///< 0 to 1 through a dodge.
  double early = 0;   ///< Seconds of the world's time before the last step's end.
  double world_time = 0;
  float crouch = 0;  ///< 0 to 1, as is the next.
  float prone = 0;   ///< Lying along the water.

  [[nodiscard]] glm::dvec3 place_of(const Target& target) const {
    return sim::wide(target.position) - sim::wide(target.velocity) * early;
  }
};

class Session {
 public:
  struct Set {
    char letter;
    Settings settings;
  };

  Session(sim::Scenario scenario, std::unique_ptr<sim::Stage> stage);

  /// Lets real time go by. Presses, taps and mouse movement wait in `input` until a step uses them.
  void update(double seconds);
  void single_step();
  /// Pauses at the last step that ends by `time`.
  void seek(double time);
  void take_over();

  /// While a scenario is being shown, it is played again with the change.
  void set_settings(const Settings& settings);
  [[nodiscard]] const Settings& settings() const;
  [[nodiscard]] const Settings& first_settings() const { return first_settings_; }
  /// Exchanges the settings with the other set, which starts as a copy of the first.
  void swap_settings();
  [[nodiscard]] char settings_letter() const { return swapped_ ? 'B' : 'A'; }
  /// Both sets as the user last left them, whatever the script or the timeline has done since.
  [[nodiscard]] std::array<Set, 2> tuned_sets() const;
  [[nodiscard]] double rate() const { return input.rate.value_or(recorder_->playback().rate()); }

  [[nodiscard]] Moment moment() const;
  [[nodiscard]] const sim::Recorder& recorder() const { return *recorder_; }
  [[nodiscard]] const sim::Simulation& simulation() const { return recorder_->simulation(); }
  [[nodiscard]] const sim::Frame& frame() const { return simulation().frame(); }
  [[nodiscard]] const sim::Scenario& scenario() const { return recorder_->scenario(); }
  [[nodiscard]] const sim::Stage& stage() const { return *stage_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Brawl& brawl() const { return brawl_; }

  sim::LiveInput input;
  unsigned tapped = 0;   ///< Held buttons that have been down since the last step.
  bool attack = false;   ///< Pressed since the last step.
  float zoom = 0;        ///< Metres nearer, since the last step.
  float time_scale = 1;  ///< Of the body alone, whereas `speed` is of everything.
  bool paused = false;
  double speed = 1;

 private:
  void step(float share_of_mouse);
  void forget();
  [[nodiscard]] bool at_end() const;

  std::unique_ptr<sim::Stage> stage_;
  std::optional<sim::Recorder> recorder_;
  History history_;
  Brawl brawl_;
  sim::Frame before_;
  double stride_before_ = 0;
  double stride_ = 0;
  float crouch_ = 0;
  float prone_ = 0;
  double owed_ = 0;  // Seconds since the last step's end.
  Settings first_settings_;
  Settings other_settings_;
  std::optional<Settings> tuned_;
  bool swapped_ = false;
  bool played_ = false;
};

}  // namespace bearing::playground
