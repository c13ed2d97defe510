// What the mover asks of a CharacterBody3D, and of the floor under it.
#pragma once

#include <optional>

#include "engine.hpp"
#include "vectors.hpp"

namespace bearing::godot {

struct FloorMotion {
  brg_vec3 velocity{};
  brg_vec3 turning{};  ///< Radians a second.
};

/// It lasts for one call from a script.
struct Character {
  [[nodiscard]] Transform transform() const;
  [[nodiscard]] brg_vec3 up() const;
  [[nodiscard]] brg_vec3 gravity() const;
  [[nodiscard]] brg_vec3 velocity() const;
  void set_position(brg_vec3 position) const;
  void set_basis(const Basis& basis) const;
  void set_velocity(brg_vec3 velocity) const;

  /// A hash of its shapes, and of each property that stands for a setting.
  [[nodiscard]] std::uint64_t fingerprint() const;
  /// As its own move_and_slide() found it, if that ended on a floor.
  [[nodiscard]] std::optional<FloorMotion> slid_floor() const;
  /// Godot has moved the floor already. With `before_move`, `point` is from before it did.
  [[nodiscard]] FloorMotion motion_of(Object floor, brg_vec3 point, bool before_move) const;

  void* node = nullptr;
};

/// Keeps is_on_floor(), get_slide_collision() and their like true to the core's move, and leaves
/// the body at `end`. `own` is the way there, less what a floor carried it.
void retrace(Character body, brg_vec3 end, brg_vec3 own, const brg_body_result& met);

}  // namespace bearing::godot
