/* The game of ../cpp/game.cpp. */
#include <bearing.h>
#include <bearing_config.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static brg_error error;
static uint32_t hash;

static void check(brg_status status) {
  if (status == BRG_STATUS_OK) return;
  puts(error.message);
  exit(1);
}

static void mix(const float values[8]) {
  uint32_t bits[8];
  memcpy(bits, values, sizeof bits);
  for (int i = 0; i < 8; ++i) hash = (hash ^ bits[i]) * 16777619 + 1;
}

static void print(const brg_controller* controller) {
  unsigned char* saved = malloc(brg_saved_size());
  check(brg_save(controller, saved, brg_saved_size(), &error));
  for (uint32_t i = 0; i < brg_saved_size(); ++i) printf("%02x", saved[i]);
  free(saved);
  puts("");
}

static float cast_ray(void* user, const brg_ray* ray) {
  return ray->target == *(uint32_t*)user ? 0.5F : 1;
}

static float sweep_sphere(void* user, const brg_sweep* sweep) {
  (void)user;
  return sweep->to.z > 2 ? 0.75F : 1;
}

static void play_alone(brg_controller* alone, float dt, const brg_input* input, brg_scene scene,
                       const brg_motion* motion, const brg_camera_pose* camera) {
  brg_camera_choice choice = BRG_INIT(brg_camera_choice);
  brg_camera_pose fixed = BRG_INIT(brg_camera_pose);
  check(brg_step_fixed_cameras(alone, &motion->displacement, &scene, &choice, &fixed, &error));

  brg_move_input move = {.size = sizeof move,
                         .stick = input->move,
                         .control_yaw = camera->yaw,
                         .sprint = true,
                         .dodge = input->dodge};
  brg_move_result moved = BRG_INIT(brg_move_result);
  check(brg_step_move(alone, dt, &move, &moved, &error));
  brg_strafe_input strafe = {.size = sizeof strafe,
                             .held = input->strafe,
                             .facing = motion->facing,
                             .view_yaw = camera->yaw};
  brg_strafe_result strafed = BRG_INIT(brg_strafe_result);
  check(brg_step_strafe(alone, dt, &strafe, &strafed, &error));
  brg_gait_input walk = {.size = sizeof walk,
                         .velocity = motion->velocity,
                         .facing = motion->facing,
                         .strafing = true};
  brg_gait gait = BRG_INIT(brg_gait);
  check(brg_step_gait(alone, dt, &walk, &gait, &error));
  brg_orbit_input orbit = {.size = sizeof orbit,
                           .stick = input->move,
                           .position = scene.position,
                           .center = scene.targets[0].position};
  brg_orbit_result circled = BRG_INIT(brg_orbit_result);
  check(brg_step_orbit(alone, dt, &orbit, &circled, &error));
  brg_cut_input cut = {
      .size = sizeof cut, .camera_yaw = choice.forward_yaw, .cut = fixed.cut, .stick = input->move};
  brg_cut_result controls = BRG_INIT(brg_cut_result);
  check(brg_step_cuts(alone, dt, &cut, &controls, &error));
  brg_chooser chooser = {.size = sizeof chooser, .facing = motion->facing};
  brg_lock_result lock = BRG_INIT(brg_lock_result);
  scene.own_camera = camera;
  check(brg_step_lock(alone, dt, input, &chooser, &scene, &lock, &error));
  brg_follow_camera_input follow = {
      .size = sizeof follow, .travel = motion->displacement, .look = input->look};
  brg_camera_pose followed = BRG_INIT(brg_camera_pose);
  check(brg_step_follow_camera(alone, dt, &follow, &scene, &followed, &error));
  mix((float[]){fixed.yaw, moved.displacement.x, strafed.view_yaw, gait.spine_yaw, circled.bearing,
                controls.control_yaw, lock.view_pitch, followed.position.z});
}

static void fight(uint32_t hidden) {
  brg_settings settings = BRG_INIT(brg_settings);
  brg_controller player = BRG_INIT(brg_controller);
  check(brg_settings_init(&settings, "melee", &error));
  check(brg_init(&player, &settings, &error));
  const brg_target target = {.id = 7, .position = {1, 1.5F, -5}, .radius = 1, .group = 1};
  const brg_vec3 rail[] = {{-9, 4, 1}, {9, 4, 1}};
  const brg_fixed_camera railed = {.size = sizeof railed,
                                   .id = 3,
                                   .pans = true,
                                   .blend = 0.5F,
                                   .has_blend = true,
                                   .rail_count = 2};
  const brg_shake blow = {.size = sizeof blow, .amount = 0.75F, .kick = {1, 0, 0}};
  brg_scene scene = {.size = sizeof scene,
                     .targets = &target,
                     .target_count = 1,
                     .cameras = &railed,
                     .camera_count = 1,
                     .track_points = rail,
                     .track_point_count = 2,
                     .cut_to = 3,
                     .user = &hidden,
                     .cast_ray = cast_ray,
                     .sweep_sphere = sweep_sphere,
                     .floor = {.spin = 8}};
  for (int step = 0; step < 300; ++step) {
    const brg_input input = {.size = sizeof input,
                             .move = {0, 0.5F},
                             .lock_on = step == 70 || step == 90,
                             .aim = step >= 100 && step < 160,
                             .swap_shoulder = step == 130,
                             .airborne = step >= 50 && step < 60,
                             .zoom = (float)(step == 5),
                             .time_scale = 0.5F,
                             .has_time_scale = step >= 40,
                             .has_speed_scale = step < 30,
                             .cancel = step == 20,
                             .impulse = {4 * (float)(step == 50), 0, 0},
                             .lunge = {3 * (float)(step == 10), 0.25F}};
    brg_motion motion = BRG_INIT(brg_motion);
    brg_camera_pose camera = BRG_INIT(brg_camera_pose);
    brg_aim_result shot = BRG_INIT(brg_aim_result);
    brg_directions directions = BRG_INIT(brg_directions);
    if (step == 50) check(brg_add_shake(&player, &blow, &error));
    scene.has_cut_to = step >= 200;
    check(brg_step(&player, 1.0F / 64, &input, &scene, &motion, &error));
    scene.position.x += motion.displacement.x;
    scene.position.z += motion.displacement.z;
    check(brg_place_camera(&player, &scene, &camera, &error));
    check(brg_aim(&player, &scene.position, &scene, &shot, &error));
    check(brg_get_directions(&player, &directions, &error));
    if (step == 15 && motion.lunging) printf("lunging at %u\n", motion.soft_target);
    if (step == 210 && motion.blending) printf("blending to %u\n", motion.camera);
    if (step == 70) printf("locked on %u\n", motion.event_ids[0]);
    mix((float[]){scene.position.x, motion.aiming, motion.lean.y, camera.position.x, camera.yaw,
                  camera.fov, shot.hit.x, directions.view_yaw});
  }
  printf("%u\n", hash);
  print(&player);
}

int main(void) {
  brg_settings settings = BRG_INIT(brg_settings);
  brg_controller player = BRG_INIT(brg_controller);
  check(brg_settings_load(&settings, "feel.toml", &error));
  check(brg_init(&player, &settings, &error));
  brg_controller alone = player;

  const brg_target targets[] = {{.id = 1, .position = {1, 1.5F, -5}},
                                {.id = 2, .position = {0, 1.5F, -9}}};
  const brg_vec3 track[] = {{0, 0, 0}, {9, 0, 9}};
  const brg_fixed_camera cameras[] = {{.size = sizeof *cameras, .id = 4, .position = {5, 5, 5}},
                                      {.size = sizeof *cameras,
                                       .id = 5,
                                       .position = {0, 6, -30},
                                       .pans = true,
                                       .controls = BRG_CUT_RULE_EASE,
                                       .has_own_time = true,
                                       .turns_round_over = 2,
                                       .track_count = 2,
                                       .forward_follows_track = true}};
  uint32_t hidden = 2;
  brg_scene scene = {.size = sizeof scene,
                     .targets = targets,
                     .target_count = 2,
                     .cameras = cameras,
                     .camera_count = 2,
                     .track_points = track,
                     .track_point_count = 2,
                     .cut_to = 5,
                     .user = &hidden,
                     .cast_ray = cast_ray,
                     .sweep_sphere = sweep_sphere};
  const float dt = 1.0F / 64;
  for (int step = 0; step < 600; ++step) {
    const brg_input input = {.size = sizeof input,
                             .move = {1, 0.25F},
                             .look = {step > 300 ? 0.5F : 0, 0},
                             .lock_on = step == 10 || step == 200,
                             .dodge = step == 100,
                             .strafe = step >= 250 && step < 350};
    brg_motion motion = BRG_INIT(brg_motion);
    brg_camera_pose camera = BRG_INIT(brg_camera_pose);
    scene.has_cut_to = step >= 400;
    check(brg_step(&player, dt, &input, &scene, &motion, &error));
    scene.position.x += motion.displacement.x;
    scene.position.z += motion.displacement.z;
    check(brg_place_camera(&player, &scene, &camera, &error));
    for (uint32_t i = 0; i < motion.events.count; ++i)
      printf("%d %s %s\n", step, brg_event_kind_name(motion.events.items[i].kind),
             brg_reason_name(motion.events.items[i].reason));
    mix((float[]){scene.position.x, scene.position.z, motion.facing, motion.control_yaw,
                  motion.hip_yaw, camera.position.x, camera.position.y, camera.pitch});
    play_alone(&alone, dt, &input, scene, &motion, &camera);
  }
  printf("%u\n", hash);
  print(&player);
  print(&alone);
  fight(hidden);
  return 0;
}
