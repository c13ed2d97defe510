// One player's scene: the roster's lists, and the queries of Godot's physics.
#pragma once

#include <memory>

#include "capsules.hpp"
#include "roster.hpp"

namespace bearing::godot {

struct Stage : brg_scene {
  /// Brings the lists up to date. Every call that is given the scene goes through this.
  const brg_scene* furnished();

  [[nodiscard]] float sweep(const brg_sweep& sweep);
  using CapsuleQuestion = brg_hit (Capsules::*)(void* space, const brg_capsule_query& capsule);
  /// Asks again for as long as it meets a body that lets this one through.
  [[nodiscard]] brg_hit meet(const brg_capsule_query& capsule, CapsuleQuestion question);
  [[nodiscard]] float ray(const brg_ray& ray) const;

  std::shared_ptr<Roster> roster;
  Object body;
  Object space;   ///< A PhysicsDirectSpaceState3D.
  Object query;   ///< A PhysicsShapeQueryParameters3D, whose shape is the next.
  Object sphere;  ///< A SphereShape3D.
  Object rays;    ///< A script with cast_ray(from, to, layers, target) and leave_out(id).
  Capsules capsules;
  brg_camera_pose own_pose{};
  std::vector<brg_candidate> why;
  float radius = 0;  ///< The sphere's.
  bool has_cameras = true;
  bool has_zones = true;
};

}  // namespace bearing::godot
