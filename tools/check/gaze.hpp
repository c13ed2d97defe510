// The bot's hand on the look stick or the mouse. It moves in bursts, as a person's does.
#pragma once

#include <optional>

#include "bearing/settings.hpp"
#include "check/dice.hpp"
#include "sim/geometry.hpp"

namespace bearing::check {

class Gaze {
 public:
  /// What the player would like to see.
  struct Wish {
    std::optional<double> yaw{};
    bool needed = false;  ///< Even by a player who is leaving the camera alone.
    bool curious = false;
  };
  struct Look {
    glm::dvec2 stick{0};
    glm::dvec2 mouse{0};
  };

  explicit Gaze(Dice dice) : dice_(dice) {}

  Look next(double time, double dt, const CameraPose& view, const LookSettings& settings,
            const Wish& wish);
  void stop() { burst_left_ = 0; }

 private:
  std::optional<glm::dvec2> choose_turn(const CameraPose& view, const Wish& wish);

  Dice dice_;
  double habit_until_ = 0;
  bool uses_mouse_ = false;
  bool leaves_alone_ = false;
  double rests_until_ = 0;
  glm::dvec2 turn_{0};
  double burst_time_ = 0;
  double burst_left_ = 0;
};

}  // namespace bearing::check
