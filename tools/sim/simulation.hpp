// A game in miniature round one Controller. `bearing run` and the playground both step this.
#pragma once

#include "sim/crates.hpp"
#include "sim/stage.hpp"

namespace bearing::sim {

/// From the feet to where a shot starts.
inline constexpr glm::dvec3 to_hand{0, 1.3, 0};

/// A sweep that the controller asked for, and the share of it that was clear.
struct Probe {
  Sweep sweep;
  float answer = 1;
};

/// How things stand at the end of a step.
struct Frame {
  double time = 0;
  double world_time = 0;  ///< It follows the time scale, and places the targets and boxes.
  glm::dvec3 position{0};
  glm::dvec3 velocity{0};  ///< The character's own, without the floor's, in the world's time.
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
  Inputs input;                  ///< As the step took it, presses and mouse included.
  std::optional<AimResult> aim;  ///< From the hand, while aim is held.
  TargetId shot_target = 0;      ///< What a shot in this step hit.
  std::vector<Shake> shakes;     ///< Added since the step before.
  std::vector<Probe> probes;     ///< One for each of `sweeps`.
  glm::dvec3 drawn{0};           ///< The feet, smoothed over steps.
  double drawn_climb = 0;        ///< How fast they and the camera went along up in this step.
  double camera_climb = 0;
  double landing_speed = 0;  ///< Of the last landing.
  int casts = 0;             ///< What the mover asked of the world in this step.
  int framed = 0;            ///< The targets that the input names and that are there.
  int framed_in_picture = 0;
};

/// A copy is a snapshot. The stage must outlive it.
class Simulation {
 public:
  Simulation(const Scenario& scenario, const Stage& stage);

  /// These take effect in the next step.
  void apply(const Action& action);
  void apply(const Sample& sample);
  void apply(const Steer& steer);

  /// Steps to the time `end`.
  void step(float dt, double end);

  [[nodiscard]] const Frame& frame() const { return frame_; }
  [[nodiscard]] const BodyResult& body() const { return body_; }
  [[nodiscard]] const Controller& controller() const { return controller_; }
  [[nodiscard]] const Inputs& input() const { return input_; }
  [[nodiscard]] unsigned held() const { return held_; }
  [[nodiscard]] std::span<const Target> targets() const { return targets_.present(); }
  /// As it was last set going, even if it is away; null for an id that has never been added.
  [[nodiscard]] const TargetPath* target_path(TargetId id) const { return targets_.path(id); }
  [[nodiscard]] std::span<const Crate> crates() const { return crates_.all(); }
  [[nodiscard]] Scene scene() const;
  /// Why each target won or lost, if a press in the last step looked for one.
  [[nodiscard]] std::span<const Candidate> press_candidates() const { return candidates_; }

 private:
  // A camera that moves once it is shown.
  struct Dolly {
    std::size_t index;
    Vec3 to;
    double duration;
    double age = 0;
  };

  double world_time_at(double end);
  void move_cameras(double time);
  void preview_press(bool takes_hold);
  Inputs take_input(double body_time);
  void put_body(glm::dvec3 feet);
  void take_move(const BodyResult& move);
  void move_body(World world, double time);
  void shoot();
  void describe(const PlacedCamera& camera);

  const Stage* stage_;
  Controller controller_;
  glm::dvec3 up_;
  glm::dvec3 feet_{0};
  BodyResult body_;
  glm::dvec3 game_velocity_{0};  // While the game has the body.
  double boost_owed_ = 0;
  Crates crates_;
  Targets targets_;
  std::vector<Dolly> dollies_;
  std::vector<FixedCamera> cameras_;  // Empty unless some move.
  std::vector<Candidate> candidates_;
  std::vector<Shake> shakes_;
  Inputs input_;
  unsigned pressed_ = 0;
  unsigned held_ = 0;
  unsigned tapped_ = 0;
  bool teleported_ = false;
  CameraId cut_to_ = by_volumes;
  // The world's time is counted from the last change of scale, so that no rounding gathers.
  double scale_ = 1;
  double scaled_since_ = 0;
  double world_time_then_ = 0;
  Frame frame_;
};

}  // namespace bearing::sim
