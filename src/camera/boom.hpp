// The spring arm as it lies in one step, and its questions to the world. What it carries is the
// middle of the near plane, since the least sphere round that plane is centred there.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// A move of less than this many pivot heights is not worth heeding.
inline constexpr double least_stir = 0.02;
/// Each sphere is this much larger than the one that is swept from where it stopped, which would
/// otherwise start in contact.
inline constexpr double sphere_step = 1.1;

/// In one step. The follow rig has one more, to find the floor.
inline constexpr int most_sweeps = 23;

/// A *place* is in the arm's own axes: to its right, above it, and along it from its base.
struct Boom {
  Boom(const CameraSettings& in_force, const Clearance& state, const Shot& wanted,
       const Subject& followed, double pivot_height, const Surroundings& world);

  /// Lowers the root from under a low ceiling, and shrinks the spheres to fit a narrow place.
  void fit();

  /// The share of the way that is free. Once the sweeps are spent, every way counts as blocked.
  double sweep(Point from, Point to, double radius) {
    if (++sweeps > most_sweeps) return 0;
    return around.sweep(from, to, radius, settings.collision_mask);
  }
  bool clear(Point from, Point to, double radius) { return sweep(from, to, radius) == 1; }

  [[nodiscard]] Point in_world(Point place) const {
    return base + right * place.x + up * place.y + along * place.z;
  }
  [[nodiscard]] Point place_of(Point position) const {
    return {dot(position - base, right), dot(position - base, up), dot(position - base, along)};
  }
  /// Whether a camera there has a point within that share of its picture.
  [[nodiscard]] bool pictures(Point position, Point point, double share = 1) const;
  /// Whether it lacks a locked target that the shot had.
  [[nodiscard]] bool loses_target(Point position, double share = 1) const;

  /// The sphere that the arm needs, and the one for a line of sight.
  [[nodiscard]] double tight() const { return hull * sphere_step; }
  [[nodiscard]] double thin() const { return hull / 10; }

  const CameraSettings& settings;
  const Shot& shot;
  const Subject& subject;
  const Surroundings& around;
  double height;
  double fov;
  Point lens;           ///< From the camera to its near plane.
  Point asked;          ///< Where the shot puts that.
  Point last_camera;    ///< After the step before.
  Point last;           ///< Its near plane then.
  Point root;           ///< The pivot, or as near to it as there is room.
  double hull = 0;      ///< The sphere that holds the near plane, and is never entered.
  double roomy = 0;     ///< The one to plan with.
  double shoulder = 0;  ///< From the root to the base, which is on the line of sight while aiming.
  Point base;
  Point right;
  Point up;
  Point along;
  double whole = 0;  ///< The length that the shot asks for.
  int sweeps = 0;

 private:
  void lay();
};

/// Chooses the lean and the length to head for.
Point plan_place(Boom& boom, Clearance& state);

/// The nearest that the camera may come to `wanted` in this step, on its way to `goal`.
Point guard_position(Boom& boom, Clearance& state, Point wanted, Point goal);

/// Notes that nothing is between the camera and the character.
inline void note_in_sight(const Boom& boom, Clearance& state) {
  state.seen_from = narrow(boom.root - boom.subject.feet);
  state.hidden = false;
  state.hidden_for = 0;
}

}  // namespace bearing::detail
