// A lock, a circle, a strafe and a cut, with each feature also played alone beside them, and then a
// fight. The other languages' games do the same, and must print the same.
#include <bearing/bearing.hpp>
#include <bit>
#include <cstdio>
#ifdef READS_FILE
#include <bearing/config.hpp>
#endif

namespace {

struct Wall {
  [[nodiscard]] static float cast_ray(const bearing::Ray& ray) {
    return ray.target == 2 ? 0.5F : 1;
  }
  [[nodiscard]] static float sweep_sphere(const bearing::Sweep& sweep) {
    return sweep.to.z > 2 ? 0.75F : 1;
  }
};

std::uint32_t hash = 0;

void mix(std::initializer_list<float> values) {
  for (const float value : values)
    hash = (hash ^ std::bit_cast<std::uint32_t>(value)) * 16777619 + 1;
}

void print(const bearing::State& state) {
  for (const std::byte byte : save_state(state))
    std::printf("%02x", std::to_integer<unsigned>(byte));
  std::printf("\n");
}

// A lunge, a blow, an aimed shot and a blend to a rail, on a floor that turns.
void fight() {
  using namespace bearing;
  const std::array targets{Target{.id = 7, .position = {1, 1.5F, -5}, .radius = 1, .group = 1}};
  const std::array<Vec3, 2> rail{{{-9, 4, 1}, {9, 4, 1}}};
  const std::array cameras{FixedCamera{.id = 3, .pans = true, .blend = 0.5F, .rail = rail}};
  const Wall wall;
  Controller player(presets::melee());
  Scene scene{.targets = targets, .world = wall, .cameras = cameras, .floor = {.spin = 8}};
  for (int step = 0; step < 300; ++step) {
    const Input input{.move = {0, 0.5F},
                      .lock_on = step == 70 || step == 90,
                      .aim = step >= 100 && step < 160,
                      .swap_shoulder = step == 130,
                      .airborne = step >= 50 && step < 60,
                      .zoom = step == 5 ? 1.0F : 0,
                      .time_scale = step < 40 ? 1 : 0.5F,
                      .speed_scale = step < 30 ? 0.0F : 1,
                      .cancel = step == 20,
                      .impulse = {step == 50 ? 4.0F : 0, 0, 0},
                      .lunge = {step == 10 ? 3.0F : 0, 0.25F}};
    if (step == 50) player.add_shake({.amount = 0.75F, .kick = {1, 0, 0}});
    if (step == 200) scene.cut_to = 3;
    const Motion motion = player.step(1.0F / 64, input, scene);
    scene.position.x += motion.displacement.x;
    scene.position.z += motion.displacement.z;
    const CameraPose camera = player.place_camera(scene.position, wall);
    if (step == 15 && motion.lunging) std::printf("lunging at %u\n", motion.soft_target);
    if (step == 210 && motion.blending) std::printf("blending to %u\n", motion.camera);
    if (step == 70) std::printf("locked on %u\n", motion.events.begin()->id);
    mix({scene.position.x, motion.aiming, motion.lean.y, camera.position.x, camera.yaw, camera.fov,
         player.aim(scene.position, wall).hit.x, player.get_directions().view_yaw});
  }
  std::printf("%u\n", hash);
  print(player.state());
}

}  // namespace

int main() {
  using namespace bearing;
  Settings settings = presets::platformer();
#ifdef READS_FILE
  if (load_settings("feel.toml", settings)) return 1;
#else
  settings.move.speed = 6.5F;
  settings.lock_on.sideways_scale = 0.8F;
#endif
  const std::array targets{Target{1, {1, 1.5F, -5}}, Target{2, {0, 1.5F, -9}}};
  const std::array<Vec3, 2> track{{{0, 0, 0}, {9, 0, 9}}};
  const std::array cameras{FixedCamera{.id = 4, .position = {5, 5, 5}},
                           FixedCamera{.id = 5,
                                       .position = {0, 6, -30},
                                       .pans = true,
                                       .controls = CutRule::ease,
                                       .turns_round_over = 2,
                                       .track = track,
                                       .forward_follows_track = true}};
  const Wall wall;
  Controller player(settings);
  State alone;
  Vec3 feet;
  constexpr float dt = 1.0F / 64;
  for (int step = 0; step < 600; ++step) {
    const Input input{.move = {1, 0.25F},
                      .look = {step > 300 ? 0.5F : 0, 0},
                      .lock_on = step == 10 || step == 200,
                      .dodge = step == 100,
                      .strafe = step >= 250 && step < 350};
    const CameraId cut_to = step >= 400 ? 5 : by_volumes;
    const Motion motion = player.step(dt, input, {feet, targets, wall, cameras, cut_to});
    feet = {feet.x + motion.displacement.x, 0, feet.z + motion.displacement.z};
    const CameraPose camera = player.place_camera(feet, wall);
    for (const Event event : motion.events)
      std::printf("%d %s %s\n", step, name(event.kind), name(event.reason));
    mix({feet.x, feet.z, motion.facing, motion.control_yaw, motion.gait.hip_yaw, camera.position.x,
         camera.position.y, camera.pitch});

    const auto fixed =
        step_fixed_cameras(settings, alone.fixed, {feet, motion.displacement, cameras, cut_to});
    mix({fixed.pose.yaw,
         step_move(settings, alone.move, dt, {input.move, camera.yaw, true, input.dodge})
             .displacement.x,
         step_strafe(settings, alone.strafe, dt,
                     {.held = input.strafe, .facing = motion.facing, .view_yaw = camera.yaw})
             .view_yaw,
         step_gait(settings, alone.gait, dt, {motion.velocity, motion.facing}).spine_yaw,
         step_orbit(settings, alone.orbit, dt, {input.move, feet, targets[0].position}).bearing,
         step_cuts(settings, alone.cuts, dt,
                   {.camera_yaw = fixed.forward_yaw, .cut = fixed.pose.cut, .stick = input.move})
             .control_yaw,
         step_lock(settings, alone.lock, dt, input,
                   {feet, motion.facing, camera, false, targets, wall})
             .view_pitch,
         step_follow_camera(
             settings, alone.follow, dt,
             {.position = feet, .travel = motion.displacement, .look = input.look, .world = wall})
             .position.z});
  }
  std::printf("%u\n", hash);
  print(player.state());
  print(alone);
  fight();
}
