// Joins the fight in examples/fight.hpp to the simulation. A target with a radius is an enemy,
// or a point of one if it has a group.
#pragma once

#include <map>

#include "fight.hpp"
#include "sim/recorder.hpp"

namespace bearing::playground {

class Brawl {
 public:
  explicit Brawl(const sim::Scenario& scenario);

  /// Adds what the fight does in the next step to `input`, and so to the recording.
  void play(const sim::Simulation& simulation, float dt, bool attack, sim::LiveInput& input);
  /// Keeps up with a recording, so that its swings and blows can be drawn.
  void follow(const sim::Simulation& simulation, float dt);

  [[nodiscard]] const fight::Fight& fight() const { return fight_; }
  /// The enemy that a target is a point of, or null.
  [[nodiscard]] const fight::Enemy* enemy_of(const Target& target) const;

 private:
  struct Home {
    std::vector<sim::TargetPath> points;
    int health = 0;
    float absent = 0;
  };

  void look_round(const sim::Simulation& simulation, float dt, sim::LiveInput& input);
  [[nodiscard]] Vec3 velocity_of(const fight::Enemy& enemy, World world) const;

  fight::Fight fight_;
  std::vector<Home> homes_;  // One for each enemy.
  std::map<TargetId, std::size_t> by_point_;
};

}  // namespace bearing::playground
