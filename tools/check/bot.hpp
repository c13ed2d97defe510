// Plays a level as a person would, by writing inputs into a scenario's script just ahead of its
// playback. What it did can therefore be saved and played again.
#pragma once

#include "check/gaze.hpp"
#include "check/walkways.hpp"

namespace bearing::check {

class Bot {
 public:
  /// Drops the scenario's script, and gives it targets if it has none. Both must outlive the bot.
  Bot(sim::Scenario& scenario, sim::Stage& stage, std::uint64_t seed);

  /// Adds the inputs for the next step.
  void play(const sim::Simulation& simulation);

  /// The share of the walkable level that it has been in.
  [[nodiscard]] double coverage() const;

 private:
  enum class Task : std::uint8_t { rest, travel, to_wall, push, aim, to_fight, engage, fight };

  void add_targets(sim::Stage& stage);
  void think(const sim::Simulation& simulation);
  void choose_task(const sim::Simulation& simulation);
  void begin(Task task, double seconds);
  void push(double yaw, double seconds);
  void set_out(Task task, const sim::Simulation& simulation);
  [[nodiscard]] std::optional<std::size_t> choose_goal(const Walkways::Routes& routes);
  [[nodiscard]] std::optional<std::size_t> choose_foe(const Walkways::Routes& routes,
                                                      std::span<const Target> targets);
  void aim();
  void follow_way();
  void arrive();
  void engage(const sim::Frame& frame);
  void fight(const sim::Frame& frame);
  void move_foe(TargetId id, const glm::dvec3& point, double seconds);
  void steer(const sim::Frame& frame, const Settings& settings);
  [[nodiscard]] Gaze::Wish wish() const;

  sim::Scenario* scenario_;
  const sim::Stage* stage_;
  Walkways walkways_;
  Dice dice_;
  Gaze gaze_;
  std::vector<int> visits_;  // For each patch.

  double now_ = 0;
  glm::dvec3 feet_{0};
  std::size_t last_spot_ = 0;
  double next_thought_ = 0;
  sim::Action action_;
  CameraId camera_ = follow_camera;

  Task task_ = Task::rest;
  double task_until_ = 0.5;
  std::deque<glm::dvec3> way_;
  double way_gap_ = 0;
  double progress_time_ = 0;
  int times_stuck_ = 0;
  double heading_ = 0;
  double pace_ = 0;
  unsigned held_ = 0;
  std::optional<double> watched_yaw_;  // While strafing, or backing into a wall.
  glm::dvec2 stick_{0};
  glm::dvec2 stick_goal_{0};

  glm::dvec3 foe_{0};
  double next_move_ = 0;
  double next_fight_ = 0;
  std::optional<sim::TargetMove> foe_halt_;
  double foe_stops_ = 0;
};

}  // namespace bearing::check
