#include <bearing/bearing.hpp>
#include <cstdio>
#include <vector>

int main() {
  bearing::Controller player{bearing::presets::action_rpg()};
  std::vector<bearing::Target> enemies{{.id = 1, .position = {0, 1.5F, -5}}};
  bearing::World physics;  // Open air. Yours needs cast_ray() and sweep_sphere().
  bearing::Vec3 feet;

  for (int frame = 0; frame < 120; ++frame) {
    bearing::Input input{.move = {1, 0}, .lock_on = frame == 0};  // Lock on and circle.
    auto motion = player.step(1.0F / 60, input, {feet, enemies, physics});
    if (motion.error) return 1;

    feet.x += motion.displacement.x;  // Your physics moves the body,
    feet.z += motion.displacement.z;
    auto camera = player.place_camera(feet, physics);  // and then the camera follows.

    std::printf("target %u, facing %.0f, view %.0f\n", motion.target, motion.facing, camera.yaw);
  }
}
