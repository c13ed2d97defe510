// A lock, a circle, a strafe and a cut, with each feature also played alone beside them. The other
// languages' games do the same, and must print the same.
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
}
