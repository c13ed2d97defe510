// A game in miniature round one Controller. `bearing run` and the playground both step this.
#pragma once

#include <unordered_map>

#include "sim/body.hpp"

namespace bearing::sim {

/// The parts of a scenario that never change, made ready for queries.
class Stage {
 public:
  /// These throw files::BadInput.
  explicit Stage(const Scenario& scenario, const Progress& progress = {});
  Stage(const Scenario& scenario, Level meshes, const Progress& progress = {});

  /// The scenario's own, or else the level's.
  [[nodiscard]] Vec3 start_of(const Scenario& scenario) const;
  [[nodiscard]] const std::vector<TargetPath>& targets_of(const Scenario& scenario) const;
  /// Writes those two into the scenario.
  void furnish(Scenario& scenario) const;

  Level level;
  Physics physics;
  std::vector<FixedCamera> cameras;
  std::unordered_map<TargetId, std::size_t> target_index;

 private:
  std::vector<TargetPath> level_targets_;
  std::vector<Camera> owners_;  // Of the points that the cameras refer to.
};

/// From the feet to where a shot starts.
inline constexpr glm::dvec3 to_hand{0, 1.3, 0};

/// How things stand at the end of a step.
struct Frame {
  double time = 0;
  glm::dvec3 position{0};
  glm::dvec3 velocity{0};  ///< The character's own, without the floor's.
  Carry floor;             ///< How the floor moved in this step.
  bool grounded = true;
  bool forward_item = false;
  bool teleported = false;
  Motion motion;
  CameraPose camera;
  std::optional<Vec3> target;
  bool target_in_frame = false;
  std::optional<Vec3> shot_at;  ///< Where a shot in this step ended.
  int sweeps = 0;               ///< What the controller asked of the world in this step.
  int rays = 0;
  Input input;  ///< As the step took it, presses and mouse included.
};

/// A copy is a snapshot. The stage must outlive it.
class Simulation {
 public:
  Simulation(const Scenario& scenario, const Stage& stage);

  /// These take effect in the next step.
  void apply(const Action& action);
  void apply(const Sample& sample);

  /// Steps to the time `end`.
  void step(float dt, double end);

  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] const Controller& controller() const { return controller_; }
  [[nodiscard]] const Inputs& input() const { return input_; }
  [[nodiscard]] unsigned held() const { return held_; }
  [[nodiscard]] std::span<const Target> targets() const { return live_; }
  [[nodiscard]] Scene scene() const;
  /// Why each target won or lost, if a press in the last step looked for one.
  [[nodiscard]] std::span<const Candidate> press_candidates() const { return candidates_; }

 private:
  struct Mover {
    TargetPath path;
    double since = 0;
    double away_until = 0;
    [[nodiscard]] Vec3 at(double time) const;
    [[nodiscard]] Vec3 velocity(double time) const;
  };

  void move_targets(double time);
  void shoot();
  void describe(const PlacedCamera& camera);

  const Stage* stage_;
  Controller controller_;
  Body body_;
  std::vector<Mover> movers_;
  std::vector<Target> live_;
  std::vector<Candidate> candidates_;
  Inputs input_;
  unsigned pressed_ = 0;
  unsigned held_ = 0;
  unsigned tapped_ = 0;
  bool teleported_ = false;
  CameraId cut_to_ = by_volumes;
  Frame frame_;
};

}  // namespace bearing::sim
