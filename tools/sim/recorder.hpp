// Live play. Inputs are written into the script and played from there, so a saved recording goes
// down the very path that the live play did.
#pragma once

#include "sim/playback.hpp"

namespace bearing::sim {

/// What the player has done since the last step.
struct LiveInput {
  Vec2 move{};
  Vec2 look{};
  Vec2 mouse{};
  unsigned press = 0;
  unsigned held = 0;
  bool change_item = false;
  std::optional<Vec3> teleport{};
  std::optional<Settings> settings{};
  std::optional<double> rate{};
  std::vector<Given> inputs{};  ///< Any other row of the input table.
  std::optional<CameraId> cut_to{};
  std::optional<TargetId> lock_to{};
  // These act in this order.
  std::vector<TargetId> remove_targets{};
  std::vector<TargetPath> add_targets{};  ///< Each takes the place of any with its id.
  /// Velocities, from where each is. Only a start, a stop or a change of over 0.1 m/s is taken,
  /// which keeps a recording small.
  std::vector<std::pair<TargetId, Vec3>> steer{};
  std::optional<Mode> mode{};
  std::optional<decltype(Input::frame)> frame{};
};

class Recorder {
 public:
  /// Starts by showing the scenario's own script. The stage must outlive it.
  Recorder(Scenario scenario, const Stage& stage);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// Whether the player has the controls, as opposed to the script.
  [[nodiscard]] bool live() const { return live_; }

  /// Drops the script from here on, and gives the player the controls.
  void take_over();

  /// One step. The input counts only when live; otherwise nothing happens at the script's end.
  void advance(const LiveInput& input);

  /// Goes to the last step that ends by `time`, and shows the script from there.
  void seek(double time);

  /// Whether the script has another step that ends by `time`.
  [[nodiscard]] bool has_step_by(double time) const;

  /// Throws files::BadInput.
  void save(const std::filesystem::path& path) const;

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] const Simulation& simulation() const { return playback_.simulation(); }

 private:
  void record(const LiveInput& input);
  void record_targets(const LiveInput& input);
  void step();

  Scenario scenario_;
  Playback playback_;
  std::vector<Playback> checkpoints_;
  double checkpoint_gap_ = 2;
  bool live_ = false;
};

}  // namespace bearing::sim
