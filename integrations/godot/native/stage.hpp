// One player's scene: the roster's lists, and the queries of Godot's physics.
#pragma once

#include <memory>

#include "capsules.hpp"
#include "outlook.hpp"
#include "roster.hpp"
#include "values.hpp"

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
  Object space;  ///< A PhysicsDirectSpaceState3D.
  Object rays;   ///< A script with cast_ray(from, to, layers, target) and leave_out(id).
  Outlook outlook;
  Shapes spheres;
  Capsules capsules;
  brg_camera_pose own_pose{};
  std::vector<brg_candidate> why;
};

template <>
struct Value<Stage*> : Value<brg_scene*> {
  static Stage* read(const void* from) {
    return static_cast<Stage*>(Value<brg_scene*>::read(from));
  }
};

template <>
struct Value<const brg_scene*> : Value<brg_scene*> {
  static const brg_scene* read(const void* from) {
    Stage* stage = Value<Stage*>::read(from);
    return stage != nullptr ? stage->furnished() : nullptr;
  }
};

}  // namespace bearing::godot
