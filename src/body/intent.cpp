#include "body/intent.hpp"

namespace bearing::detail {

Intent intent_of(const Settings& settings, const Input& input, double dt) {
  const MoveSettings& move = settings.move;
  const LookSettings& look = settings.look;
  const Flat stick = past_dead_zone(input.move, move.dead_zone);
  const bool pushed = !is_zero(stick);
  const double speed = input.sprint ? move.sprint_speed : move.speed;

  const double scale = input.aim ? settings.aim.look_scale : 1;
  const auto turn = [&](double right, double up) {
    return Flat{look.invert_x ? -right : right, look.invert_y ? -up : up} * scale;
  };
  const Flat tilt = past_dead_zone(input.look, look.dead_zone);
  return {.stick = stick,
          .yaw = pushed ? yaw_of(widen(input.move)) : 0,
          .top_speed = input.aim ? speed * settings.aim.speed_scale : speed,
          .pushed = pushed,
          .sprint = input.sprint,
          .look = turn(tilt.x * look.yaw_rate, tilt.y * look.pitch_rate),
          .mouse = dt > 0 ? turn(input.mouse.x, input.mouse.y) : Flat{}};
}

}  // namespace bearing::detail
