// Only move_and_slide() can set a body's contacts, so it retraces the core's move, and where it
// ends is thrown away.
#include <numbers>

#include "character.hpp"

namespace bearing::godot {
namespace {

// The edge of a stair holds the body, though it is steeper than any floor.
constexpr double any_floor = 88 * std::numbers::pi / 180;
constexpr double no_floor = -1;
// Of the safe margin: toward a floor by too little to be stopped, and into anything else by enough.
constexpr float floor_press = 0.25F;
constexpr float wall_press = 3;
// In metres. Godot Physics can miss an edge with one snap, and a snap does nothing once it has a
// floor.
constexpr std::array snap_lengths{0.03, 0.1, 0.3};

void set_steepest(Character body, double angle) {
  static const Method set_angle("CharacterBody3D", "set_floor_max_angle", 373806689);
  set_angle(body.node, nullptr, angle);
}

// The time that move_and_slide() will take for a step.
double slide_time(Character body) {
  static const Method in_physics("Engine", "is_in_physics_frame", 36873697);
  static const Method physics_time("Node", "get_physics_process_delta_time", 1740695150);
  static const Method drawn_time("Node", "get_process_delta_time", 1740695150);
  static void* const main_loop = singleton("Engine");
  return (in_physics.get<bool>(main_loop) ? physics_time : drawn_time).get<double>(body.node);
}

void find_floor(Character body) {
  static const Method get_length("CharacterBody3D", "get_floor_snap_length", 191475506);
  static const Method set_length("CharacterBody3D", "set_floor_snap_length", 373806689);
  static const Method snap("CharacterBody3D", "apply_floor_snap", 3218959716);
  const auto own_length = get_length.get<double>(body.node);
  set_steepest(body, any_floor);
  for (const double length : snap_lengths) {
    set_length(body.node, nullptr, length);
    snap(body.node, nullptr);
  }
  set_length(body.node, nullptr, own_length);
}

}  // namespace

void retrace(Character body, brg_vec3 end, brg_vec3 own, const brg_body_result& met) {
  static const Method get_steepest("CharacterBody3D", "get_floor_max_angle", 1740695150);
  static const Method get_margin("CharacterBody3D", "get_safe_margin", 1740695150);
  static const Method move_and_slide("CharacterBody3D", "move_and_slide", 2240911060);
  const auto steepest = get_steepest.get<double>(body.node);
  const brg_vec3 up = body.up();
  brg_vec3 into = unit(is_zero(met.wall_normal) ? met.push : met.wall_normal * -1);
  if (met.ceiling) into = into + up;
  brg_vec3 press = into * wall_press;
  if (met.grounded) {
    press = press - up * floor_press;
    if (is_zero(into)) set_steepest(body, any_floor);
  } else if (!met.ceiling) {
    set_steepest(body, no_floor);
  }
  const auto time = static_cast<float>(slide_time(body));
  const auto margin = static_cast<float>(get_margin.get<double>(body.node));
  body.set_velocity(time > 0 ? (own + press * margin) * (1 / time) : brg_vec3{});
  static_cast<void>(move_and_slide.get<bool>(body.node));
  body.set_position(end);
  if (met.grounded && !body.slid_floor()) {
    find_floor(body);
    body.set_position(end);
  }
  set_steepest(body, steepest);
}

}  // namespace bearing::godot
