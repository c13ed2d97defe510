// The body frame: axes in which up is +Y and the floor is still. Every stage works in it, and the
// game's points and queries pass through it on the way in and out.
#pragma once

#include "bearing/controller.hpp"
#include "math/eye.hpp"
#include "math/timing.hpp"

namespace bearing::detail {

/// Turns between the world's axes and the body's. With +Y up it changes no bit.
class Frame {
 public:
  Frame() = default;
  explicit Frame(Quat turn);

  [[nodiscard]] Point in(Point world) const {
    return {dot(world, x_), dot(world, y_), dot(world, z_)};
  }
  [[nodiscard]] Point in(Vec3 world) const { return in(widen(world)); }
  [[nodiscard]] Eye in(const CameraPose& world) const {
    return eye_toward(in(world.position), in(world.forward), in(world.up));
  }
  [[nodiscard]] Point unrounded_out(Point local) const {
    return x_ * local.x + y_ * local.y + z_ * local.z;
  }
  [[nodiscard]] Vec3 out(Point local) const { return narrow(unrounded_out(local)); }

 private:
  Point x_{1, 0, 0};
  Point y_{0, 1, 0};
  Point z_{0, 0, 1};
};

/// The world as the stages see it.
struct Surroundings {
  Frame frame{};
  World world{};
  Point feet{};   ///< Where the floor alone would leave them at the end of the step.
  Point moved{};  ///< By the feet since the last step began, the floor's share apart.
  Point floor_velocity{};
  double floor_spin = 0;
  bool upended = false;  ///< Up has changed too suddenly for the picture to follow.
  Point carried{};       ///< By the floor, in this step.
  double stance = 1;     ///< The body's height, as a share of its standing height.

  /// Each gives the share of the way that is clear, from 0 to 1 whatever the game answers.
  [[nodiscard]] double ray(Point from, Point to, LayerMask layers, TargetId target = 0) const;
  [[nodiscard]] double sweep(Point from, Point to, double radius, LayerMask layers) const;

  /// What the floor's own motion makes of the velocity of something at `point`.
  [[nodiscard]] Point over_floor(Point velocity, Point point) const {
    return velocity - floor_velocity -
           raised(right_of(flat(point - feet))) * (floor_spin * radians_per_degree);
  }
};

/// Turns every direction that the state holds in the body frame.
void turn_with_floor(const Settings& settings, State& state, double turn);

/// Tips the frame to the scene's up, and lets the floor make its whole move for the step, with
/// everything that rides on it.
Surroundings enter_body_frame(const Settings& settings, State& state, const Scene& scene,
                              const Floor& floor, const Clock& clock);

/// For calls between steps, which leave the frame as it is.
inline Surroundings surroundings_at(const State& state, Vec3 feet, World world) {
  const Frame frame(state.frame);
  return {.frame = frame,
          .world = world,
          .feet = frame.in(feet),
          .moved = frame.in(feet)-frame.in(state.last_position),
          .stance = state.body.stance};
}

/// For a feature alone, whose up is +Y.
inline Surroundings level_ground(Vec3 feet, Vec3 moved, World world = {}) {
  return {{}, world, widen(feet), widen(moved)};
}

Quat normalized(Quat turn);

}  // namespace bearing::detail
