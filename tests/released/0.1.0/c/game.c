/* A C game built against the headers beside it. Its argument is the folder of stored files. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "include/bearing.h"
#include "include/bearing_config.h"

#define DT (1.0f / 60)
#define DEGREES 57.29578
#define CHECK(holds) check(holds, #holds, __LINE__)
#define NEAR(got, wanted, within) near((got) - (wanted), got, within, #got, __LINE__)
#define YAW(got, wanted, within) near(remainder((got) - (wanted), 360), got, within, #got, __LINE__)
#define AT(got, x, y, z, within) near(apart(got, vec(x, y, z)), apart(got, vec(x, y, z)), within, "the miss of " #got, __LINE__)
#define OK(call) check((call) == BRG_STATUS_OK, #call, __LINE__)

static const char* folder;
static brg_error* error;
static int failures;

static void check(bool holds, const char* what, int line) {
  if (!holds && ++failures < 30) printf("game.c:%d: %s\n", line, what);
}

static void near(double miss, double got, double within, const char* what, int line) {
  if (!(fabs(miss) <= within) && ++failures < 30) printf("game.c:%d: %s is %g\n", line, what, got);
}

static brg_vec2 stick(float x, float y) { return (brg_vec2){x, y}; }
static brg_vec3 vec(double x, double y, double z) { return (brg_vec3){x, y, z}; }
static brg_vec3 sum(brg_vec3 a, brg_vec3 b) { return vec(a.x + b.x, a.y + b.y, a.z + b.z); }
static double apart(brg_vec3 a, brg_vec3 b) { return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z); }

static bool has(const brg_events* events, brg_event_kind kind, brg_reason reason) {
  for (uint32_t i = 0; i < events->count; ++i) {
    if (events->items[i].kind == kind && events->items[i].reason == reason) return true;
  }
  return false;
}

/* Every struct lives in used memory, as on a stack: its padding and what follows it are garbage.
 * The library must not read either, nor write past the struct. */
enum { GUARD = 128 };
static unsigned char garbage;
static struct {
  unsigned char* bytes;
  size_t size;
} taken[256];
static size_t taken_count;

static void* take(size_t size) {
  unsigned char* bytes = malloc(size + GUARD);
  if (bytes == NULL || taken_count == sizeof taken / sizeof *taken) abort();
  memset(bytes, garbage, size + GUARD);
  taken[taken_count].bytes = bytes;
  taken[taken_count++].size = size;
  return bytes;
}

static void give_back(void) {
  for (; taken_count > 0; free(taken[taken_count].bytes)) {
    --taken_count;
    for (size_t i = 0; i < GUARD; ++i)
      CHECK(taken[taken_count].bytes[taken[taken_count].size + i] == garbage);
  }
}

static void* take_sized(uint32_t size) { return memcpy(take(size), &size, sizeof size); }
#define NEW(type) ((type*)take_sized(sizeof(type)))

static brg_input* new_input(void) {
  brg_input* in = NEW(brg_input);
  in->move = in->look = in->mouse = stick(0, 0);
  in->lock_to = 0;
  in->lock_on = in->switch_left = in->switch_right = in->dodge = in->sprint = in->strafe = false;
  in->forward_item = in->strafe_forbidden = in->unlock = false;
  return in;
}

static brg_scene* new_scene(void) {
  brg_scene* scene = NEW(brg_scene);
  scene->position = vec(0, 0, 0);
  scene->target_count = scene->camera_count = scene->track_point_count = scene->cut_to = 0;
  scene->has_cut_to = false;
  scene->targets = NULL;
  scene->cameras = NULL;
  scene->track_points = NULL;
  scene->own_camera = NULL;
  scene->user = NULL;
  scene->cast_ray = NULL;
  scene->sweep_sphere = NULL;
  return scene;
}

static brg_camera_pose* new_pose(brg_vec3 position, float yaw) {
  brg_camera_pose* pose = NEW(brg_camera_pose);
  pose->position = position;
  pose->forward = vec(sin(yaw / DEGREES), 0, -cos(yaw / DEGREES));
  pose->up = vec(0, 0, 0);
  pose->yaw = yaw;
  pose->pitch = pose->fade = 0;
  pose->fov = 60;
  pose->cut = false;
  return pose;
}

/* Its volume is a 10 m cube about the point that it looks at. */
static void set_camera(brg_fixed_camera* camera, uint32_t id, brg_vec3 position, brg_vec3 look_at) {
  camera->size = sizeof *camera;
  camera->id = id;
  camera->position = position;
  camera->look_at = camera->volume_center = look_at;
  camera->up = vec(0, 0, 0);
  camera->volume_size = vec(10, 10, 10);
  camera->fov = camera->volume_yaw = camera->turns_round_over = 0;
  camera->priority = 0;
  camera->controls = BRG_CUT_RULE_PRESET;
  camera->track_start = camera->track_count = 0;
  camera->pans = camera->has_own_time = camera->forward_follows_track = false;
}

/* The hall looks back along +Z. The gallery, beyond it, pans, and its track runs along +X. */
enum { CELLAR = 11, HALL = 12, GALLERY = 13 };
static void add_cameras(brg_scene* scene) {
  static const brg_vec3 points[] = {{9, 9, 9}, {-20, 0, -30}, {20, 0, -30}};
  brg_fixed_camera* cameras = take(3 * sizeof *cameras);
  set_camera(&cameras[0], CELLAR, vec(95, 0, 0), vec(100, 0, 0));
  cameras[0].controls = BRG_CUT_RULE_EASE;
  cameras[0].has_own_time = true;
  cameras[0].turns_round_over = 1;
  set_camera(&cameras[1], HALL, vec(0, 4, -20), vec(0, 0, -10));
  cameras[1].fov = 40;
  set_camera(&cameras[2], GALLERY, vec(0, 3, -22), vec(0, 0, -30));
  cameras[2].controls = BRG_CUT_RULE_SWITCH;
  cameras[2].pans = cameras[2].forward_follows_track = true;
  cameras[2].track_start = 1;
  cameras[2].track_count = 2;
  scene->cameras = cameras;
  scene->camera_count = 3;
  scene->track_points = points;
  scene->track_point_count = 3;
}

/* 7 is dead ahead and 8 to its right. 5 is out of range, and 6 is hidden on the left. */
static float hide_six(void* user, const brg_ray* ray) {
  (void)user;
  CHECK(ray->layers == 0xFFFFFFFF);
  if (ray->target == 6) AT(ray->to, -2, 1.5, -6, 0.05);
  return ray->target == 6 ? 0.5f : 1;
}

static void add_targets(brg_scene* scene) {
  brg_target* targets = take(4 * sizeof *targets);
  targets[0] = (brg_target){5, {0, 1.5f, -40}, {0, 0, 0}};
  targets[1] = (brg_target){6, {-2, 1.5f, -6}, {0, 0, 0}};
  targets[2] = (brg_target){8, {4, 1.5f, -4}, {0, 0, 0}};
  targets[3] = (brg_target){7, {0, 1.5f, -4}, {0, 0, 0}};
  scene->targets = targets;
  scene->target_count = 4;
  scene->cast_ray = hide_six;
}

/* Everything beyond the z in `user` is solid. */
static float wall_behind(void* user, const brg_sweep* sweep) {
  const float limit = *(const float*)user - sweep->radius;
  if (sweep->to.z <= limit) return 1;
  return sweep->from.z >= limit ? 0 : (limit - sweep->from.z) / (sweep->to.z - sweep->from.z);
}

static float no_answer(void* user, const brg_ray* ray) {
  (void)user, (void)ray;
  return NAN;
}

typedef struct {
  brg_settings* settings;
  brg_controller* controller;
  brg_input* input;
  brg_scene* scene;
  brg_motion* motion;
  brg_camera_pose* pose;
} game;

static void set(game g, const char* key, double value) {
  OK(brg_settings_set(g.settings, key, value, error));
  OK(brg_set_settings(g.controller, g.settings, error));
}

/* The body starts and stops at once, so that distances are speed times time. */
static game new_game(void) {
  const game g = {NEW(brg_settings), NEW(brg_controller), new_input(),
                  new_scene(),       NEW(brg_motion),     NEW(brg_camera_pose)};
  OK(brg_settings_init(g.settings, NULL, error));
  OK(brg_init(g.controller, g.settings, error));
  set(g, BRG_MOVE_ACCELERATION, 0);
  return g;
}

static void play(game g, int steps) {
  for (int i = 0; i < steps; ++i) {
    OK(brg_step(g.controller, DT, g.input, g.scene, g.motion, error));
    g.scene->position = sum(g.scene->position, g.motion->displacement);
    OK(brg_place_camera(g.controller, g.scene, g.pose, error));
    g.input->lock_on = g.input->switch_left = g.input->switch_right = g.input->dodge = false;
    g.input->unlock = false;
    g.input->lock_to = 0;
    g.input->mouse = stick(0, 0);
  }
}

static bool shows(const brg_camera_pose* pose, brg_vec3 point) {
  bool* answer = take(sizeof *answer);
  OK(brg_in_frame(pose, 16.0f / 9, &point, answer, error));
  return *answer;
}

static void running(void) {
  const game g = new_game();
  OK(brg_set_view(g.controller, 90, 0, error));
  OK(brg_set_facing(g.controller, 90, error));
  g.input->move = stick(0, 1);
  play(g, 60);
  AT(g.scene->position, 5, 0, 0, 0.01);
  AT(g.motion->velocity, 5, 0, 0, 0.01);
  YAW(g.motion->facing, 90, 0.1);
  YAW(g.motion->control_yaw, 90, 0.1);
  NEAR(g.motion->playback_rate, 1, 0.01);
  CHECK(g.motion->controls == BRG_CONTROLS_CAMERA && g.motion->strafe == BRG_STRAFE_OFF);
  CHECK(g.motion->target == 0 && g.motion->camera == 0 && g.motion->events.count == 0);
  CHECK(!g.motion->dodging && !g.motion->backpedal && !g.motion->strafe_button_used);
  g.input->sprint = true;
  play(g, 60);
  g.input->move = stick(0, 0);
  play(g, 120);
  AT(g.scene->position, 13, 0, 0, 0.01);
  AT(g.pose->position, 13 - 4.5, 1.5, 0, 0.05);
  AT(g.pose->forward, 1, 0, 0, 0.01);
  NEAR(g.pose->fov, 60, 0.1);
  CHECK(g.pose->fade == 0 && !g.pose->cut);

  g.input->look = stick(-1, 0);
  play(g, 30);
  YAW(g.pose->yaw, 0, 0.5);
  g.input->look = stick(0, 0);
  g.input->mouse = stick(30, -10);
  play(g, 1);
  YAW(g.pose->yaw, 30, 0.5);
  NEAR(g.pose->pitch, -10, 0.5);

  const brg_vec3 shift = {-13, 0, 0}, before = g.pose->position, far = {0, 0, 500};
  OK(brg_shift_origin(g.controller, &shift, error));
  g.scene->position = sum(g.scene->position, shift);
  play(g, 1);
  AT(g.pose->position, before.x - 13, before.y, before.z, 0.05);
  OK(brg_teleport(g.controller, &far, error));
  g.scene->position = far;
  play(g, 1);
  CHECK(g.pose->cut);
  NEAR(apart(g.pose->position, vec(0, 1.5, 500)), 4.5, 0.05);
}

static void keeping_out_of_a_wall(void) {
  const game g = new_game();
  float wall = 2;
  g.scene->user = &wall;
  g.scene->sweep_sphere = wall_behind;
  for (int i = 0; i < 120; ++i) {
    play(g, 1);
    CHECK(g.pose->position.z < wall);
  }
  CHECK(shows(g.pose, vec(0, 1.5, 0)));
}

static void strafing(void) {
  const game g = new_game();
  set(g, BRG_STRAFE_MODE, BRG_STRAFE_MODE_LOCK);
  OK(brg_set_facing(g.controller, 90, error));
  g.input->strafe = true;
  play(g, 1);
  CHECK(g.motion->strafe == BRG_STRAFE_SWING && g.motion->strafe_button_used);
  play(g, 90);
  CHECK(g.motion->strafe == BRG_STRAFE_ON);
  YAW(g.pose->yaw, 90, 3);
  g.input->strafe = false;
  g.input->forward_item = true;
  g.input->move = stick(1, 0);
  play(g, 90);
  YAW(g.motion->facing, 90, 3);
  NEAR(g.motion->hip_yaw, 70, 1);
  NEAR(g.motion->spine_yaw, -70, 1);
  g.input->move = stick(0, -1);
  play(g, 30);
  CHECK(g.motion->backpedal);
  NEAR(g.motion->playback_rate, -1, 0.01);
  g.input->strafe_forbidden = true;
  play(g, 1);
  CHECK(g.motion->strafe == BRG_STRAFE_OFF);
}

static void check_pick(uint32_t target, const brg_candidate* why) {
  CHECK(target == 7);
  CHECK(why[0].id == 5 && why[0].verdict == BRG_VERDICT_TOO_FAR);
  CHECK(why[1].id == 6 && why[1].verdict == BRG_VERDICT_HIDDEN);
  CHECK(why[2].id == 8 && why[2].verdict == BRG_VERDICT_LESS_CENTRAL);
  CHECK(why[3].id == 7 && why[3].verdict == BRG_VERDICT_PICKED);
  NEAR(why[2].angle, atan2(4, 8.5) * DEGREES, 0.5);
  NEAR(why[3].distance, hypot(4, 1.5), 0.01);
}

static void locking_on(void) {
  const game g = new_game();
  brg_candidate* why = take(4 * sizeof *why);
  uint32_t target = 0;
  add_targets(g.scene);
  OK(brg_set_view(g.controller, 0, 0, error));
  play(g, 1);
  OK(brg_preview(g.controller, g.scene, &target, why, error));
  check_pick(target, why);

  g.input->lock_on = true;
  play(g, 1);
  CHECK(g.motion->target == 7 && g.motion->controls == BRG_CONTROLS_TARGET);
  CHECK(has(&g.motion->events, BRG_EVENT_KIND_LOCK_ACQUIRED, BRG_REASON_PRESS));
  g.input->switch_right = true;
  play(g, 1);
  CHECK(has(&g.motion->events, BRG_EVENT_KIND_LOCK_SWITCHED, BRG_REASON_BUTTON));
  play(g, 150);
  CHECK(g.motion->target == 8);
  YAW(g.motion->facing, 45, 0.1);
  YAW(g.pose->yaw, 45, 3);
  CHECK(shows(g.pose, vec(4, 1.5, -4)));
  g.input->switch_left = true;
  play(g, 30);
  CHECK(g.motion->target == 7);

  /* 5 m/s * 0.65 for a second and a dodge of 3 m, round a circle of 4 m. */
  g.input->move = stick(1, 0);
  play(g, 60);
  AT(g.scene->position, 4 * sin(3.25 / 4), 0, 4 * cos(3.25 / 4) - 4, 0.01);
  g.input->dodge = true;
  play(g, 12);
  CHECK(g.motion->dodging);
  NEAR(g.motion->dodge_progress, 0.5, 0.01);
  g.input->move = stick(0, 0);
  play(g, 30);
  AT(g.scene->position, 4 * sin(6.25 / 4), 0, 4 * cos(6.25 / 4) - 4, 0.02);
  g.input->unlock = true;
  play(g, 1);
  CHECK(g.motion->target == 0);
  CHECK(has(&g.motion->events, BRG_EVENT_KIND_LOCK_RELEASED, BRG_REASON_GAME));
  g.input->lock_to = 7;
  play(g, 1);
  CHECK(g.motion->target == 7);
}

static void cutting(void) {
  const game g = new_game();
  add_cameras(g.scene);
  g.input->move = stick(0, 1);
  play(g, 120);
  CHECK(g.motion->camera == HALL && g.motion->controls == BRG_CONTROLS_KEPT);
  AT(g.scene->position, 0, 0, -10, 0.01);
  AT(g.pose->position, 0, 4, -20, 0.01);
  YAW(g.pose->yaw, 180, 0.1);
  NEAR(g.pose->pitch, -atan2(4, 10) * DEGREES, 0.1);
  NEAR(g.pose->fov, 40, 0.1);

  g.input->move = stick(0, 0);
  g.scene->position = vec(2, 0, -30);
  OK(brg_teleport(g.controller, &g.scene->position, error));
  play(g, 60);
  CHECK(g.motion->camera == GALLERY);
  YAW(g.motion->control_yaw, 90, 0.1);
  YAW(g.pose->yaw, atan2(2, 8) * DEGREES, 0.5);

  g.scene->has_cut_to = true;
  play(g, 30);
  CHECK(g.motion->camera == 0);
  OK(brg_set_view(g.controller, 0, 0, error));
  play(g, 30);
  g.scene->cut_to = CELLAR;
  play(g, 1);
  CHECK(g.pose->cut && has(&g.motion->events, BRG_EVENT_KIND_CUT, BRG_REASON_GAME));
  play(g, 44);
  CHECK(g.motion->controls == BRG_CONTROLS_TURNING);
  play(g, 20);
  YAW(g.motion->control_yaw, 90, 0.1);
}

static void keeping_ones_own_camera(void) {
  const game g = new_game();
  g.scene->own_camera = new_pose(vec(5, 2, 0), -90);
  g.input->move = stick(0, 1);
  play(g, 60);
  AT(g.scene->position, -5, 0, 0, 0.01);
}

static void moving_alone(void) {
  const game g = new_game();
  brg_move_input* move = NEW(brg_move_input);
  brg_move_result* moved = NEW(brg_move_result);
  move->stick = stick(1, 0);
  move->control_yaw = 90;
  move->sprint = true;
  move->dodge = false;
  OK(brg_step_move(g.controller, 0.1f, move, moved, error));
  AT(moved->displacement, 0, 0, 0.8, 0.001);
  AT(moved->velocity, 0, 0, 8, 0.001);
  NEAR(fabs(moved->facing), 72, 0.1);
  CHECK(!moved->dodging);

  brg_orbit_input* orbit = NEW(brg_orbit_input);
  brg_orbit_result* circled = NEW(brg_orbit_result);
  orbit->stick = stick(1, 0);
  orbit->position = orbit->center_travel = vec(0, 0, 0);
  orbit->center = vec(0, 0, -2);
  orbit->sprint = false;
  OK(brg_step_orbit(g.controller, 0.2f, orbit, circled, error));
  AT(circled->displacement, 2 * sin(0.325), 0, 2 * cos(0.325) - 2, 0.001);
  NEAR(apart(circled->velocity, vec(0, 0, 0)), 3.25, 0.001);
  YAW(circled->bearing, -0.325 * DEGREES, 0.1);
}

static void strafing_alone(void) {
  const game g = new_game();
  brg_strafe_input* strafe = NEW(brg_strafe_input);
  brg_strafe_result* swung = NEW(brg_strafe_result);
  set(g, BRG_STRAFE_MODE, BRG_STRAFE_MODE_HOLD);
  strafe->facing = 90;
  strafe->view_yaw = strafe->look_x = strafe->mouse_x = 0;
  strafe->held = true;
  strafe->forward_item = strafe->forbidden = strafe->game_turns_view = false;
  OK(brg_step_strafe(g.controller, 0.1f, strafe, swung, error));
  CHECK(swung->strafe == BRG_STRAFE_SWING && swung->button_used);
  CHECK(swung->events.count == 1 && swung->events.items[0].kind == BRG_EVENT_KIND_SWING_STARTED);
  YAW(swung->facing, 90, 0.01);
  CHECK(swung->view_yaw > 0 && swung->view_yaw < 36.01f);

  brg_gait_input* travel = NEW(brg_gait_input);
  brg_gait* gait = NEW(brg_gait);
  travel->velocity = vec(-2.5 * sqrt(0.5), 0, 2.5 * sqrt(0.5));
  travel->facing = 0;
  travel->strafing = true;
  for (int i = 0; i < 90; ++i) OK(brg_step_gait(g.controller, DT, travel, gait, error));
  CHECK(gait->backpedal);
  NEAR(gait->playback_rate, -0.5, 0.01);
  NEAR(gait->hip_yaw, 45, 1);
  NEAR(gait->spine_yaw, -45, 1);

  brg_rig* rig = NEW(brg_rig);
  brg_joint_turns* turns = NEW(brg_joint_turns);
  rig->hip_yaw = 60;
  rig->spine_yaw = -60;
  rig->up = vec(0, 0, 0);
  rig->pelvis = rig->spine = (brg_quat){0, 0, 0, 1};
  rig->left_handed = false;
  OK(brg_turn_joints(rig, turns, error));
  NEAR(turns->pelvis.y / turns->pelvis.w, -tan(30 / DEGREES), 0.001);
  NEAR(turns->spine.y / turns->spine.w, tan(30 / DEGREES), 0.001);
}

static void locking_alone(void) {
  const game g = new_game();
  brg_chooser* chooser = NEW(brg_chooser);
  brg_lock_result* lock = NEW(brg_lock_result);
  brg_candidate* why = take(4 * sizeof *why);
  uint32_t target = 0;
  chooser->facing = 45;
  chooser->fixed_camera = false;
  add_targets(g.scene);
  g.scene->own_camera = new_pose(vec(0, 1.5, 4.5), 0);
  OK(brg_pick_target(g.controller, chooser, g.scene, &target, why, error));
  check_pick(target, why);
  chooser->fixed_camera = true;
  g.input->lock_on = true;
  OK(brg_step_lock(g.controller, DT, g.input, chooser, g.scene, lock, error));
  CHECK(lock->target == 8 && has(&lock->events, BRG_EVENT_KIND_LOCK_ACQUIRED, BRG_REASON_PRESS));
  AT(lock->point, 4, 1.5, -4, 0.001);
  YAW(lock->view_yaw, 45, 0.1);
  NEAR(lock->view_pitch, -15, 0.1);
}

static void cameras_alone(void) {
  const game g = new_game();
  const brg_vec3 still = {0, 0, 0};
  brg_camera_choice* choice = NEW(brg_camera_choice);
  add_cameras(g.scene);
  g.scene->position = vec(0, 0, -30);
  OK(brg_step_fixed_cameras(g.controller, &still, g.scene, choice, g.pose, error));
  CHECK(choice->camera == GALLERY && g.pose->cut);
  YAW(choice->forward_yaw, 90, 0.1);
  AT(g.pose->position, 0, 3, -22, 0.001);

  brg_cut_input* cut = NEW(brg_cut_input);
  brg_cut_result* controls = NEW(brg_cut_result);
  cut->camera_yaw = 20;
  cut->controls = BRG_CUT_RULE_PRESET;
  cut->turns_round_over = 0;
  cut->stick = stick(0, 1);
  cut->velocity = still;
  cut->cut = cut->has_own_time = false;
  OK(brg_step_cuts(g.controller, DT, cut, controls, error));
  cut->camera_yaw = 170;
  cut->cut = true;
  OK(brg_step_cuts(g.controller, DT, cut, controls, error));
  YAW(controls->control_yaw, 20, 0.01);
  CHECK(controls->controls == BRG_CONTROLS_KEPT);
  CHECK(has(&controls->events, BRG_EVENT_KIND_CONTROLS_KEPT, BRG_REASON_CUT));

  const game h = new_game();
  brg_follow_camera_input* follow = NEW(brg_follow_camera_input);
  follow->travel = still;
  follow->look = stick(0, 0);
  follow->mouse = stick(90, 15);
  follow->target = vec(0, 1.5, 8);
  follow->strafing = follow->locked = false;
  OK(brg_step_follow_camera(h.controller, DT, follow, h.scene, h.pose, error));
  AT(h.pose->position, -4.5, 1.5, 0, 0.05);
  follow->mouse = stick(0, 0);
  follow->locked = true;
  for (int i = 0; i < 150; ++i)
    OK(brg_step_follow_camera(h.controller, DT, follow, h.scene, h.pose, error));
  YAW(h.pose->yaw, 180, 3);
}

static void helpers(void) {
  brg_camera_pose* between = NEW(brg_camera_pose);
  OK(brg_blend(new_pose(vec(0, 0, 0), 0), new_pose(vec(2, 0, 0), 20), 0.5f, between, error));
  AT(between->position, 1, 0, 0, 0.001);
  YAW(between->yaw, 10, 0.1);
  CHECK(shows(between, vec(1, 0, -5)) && !shows(between, vec(1, 0, 5)));
  YAW(brg_blend_yaw(170, -170, 0.5f), 180, 0.01);
  AT(brg_to_engine(BRG_AXES_UNREAL, vec(1, 2, -3)), 300, 100, 200, 0.01);
  AT(brg_from_engine(BRG_AXES_UNITY, vec(1, 2, 3)), 1, 2, -3, 0.001);
  NEAR(brg_yaw_to_engine(BRG_AXES_GODOT, 90), -90 / DEGREES, 0.001);
  YAW(brg_yaw_from_engine(BRG_AXES_Z_UP, 1), -DEGREES, 0.01);
  const brg_quat turn = brg_rotation_to_engine(BRG_AXES_UNITY, vec(1, 0, 0), vec(0, 1, 0));
  NEAR(turn.y * turn.w, 0.5, 0.001);
  CHECK(strcmp(brg_event_kind_name(BRG_EVENT_KIND_STEP_CLAMPED), "step_clamped") == 0);
  CHECK(strcmp(brg_reason_name(BRG_REASON_LONG_STEP), "long_step") == 0);
}

static void refusing(void) {
  const game g = new_game();
  CHECK(brg_step(g.controller, DT, NULL, g.scene, g.motion, NULL) == BRG_STATUS_NULL_POINTER);
  CHECK(brg_set_facing(NEW(brg_controller), 0, error) == BRG_STATUS_NOT_INITIALISED);
  CHECK(brg_settings_set(g.settings, "no.such", 1, error) == BRG_STATUS_UNKNOWN_NAME);
  CHECK(brg_settings_parse(g.settings, "[move", 5, error) == BRG_STATUS_BAD_FILE);
  g.input->move.x = NAN;
  CHECK(brg_step(g.controller, DT, g.input, g.scene, g.motion, error) == BRG_STATUS_BAD_VALUE);
  CHECK(strstr(error->message, "move") != NULL);
  g.input->move.x = 1;
  g.input->lock_on = true;
  add_targets(g.scene);
  g.scene->cast_ray = no_answer;
  CHECK(brg_step(g.controller, DT, g.input, g.scene, g.motion, error) == BRG_STATUS_QUERY_FAILED);
  g.input->size = 0;
  CHECK(brg_step(g.controller, DT, g.input, g.scene, g.motion, error) == BRG_STATUS_WRONG_SIZE);
}

static const char* path(const char* name) {
  static char text[4096];
  snprintf(text, sizeof text, "%s/%s", folder, name);
  return text;
}

static double get(const brg_settings* settings, const char* key) {
  double value = NAN;
  OK(brg_settings_get(settings, key, &value, error));
  return value;
}

static void settings(void) {
  brg_settings* tuned = NEW(brg_settings);
  brg_setting_info* info = NEW(brg_setting_info);
  int found = 0;
  for (uint32_t i = 0; brg_describe_setting(i, info); ++i) {
    if (strcmp(info->key, BRG_MOVE_TRAVEL) == 0) {
      CHECK(info->type == BRG_SETTING_TYPE_CHOICE);
      CHECK(strcmp(info->choices[BRG_MOVE_TRAVEL_TANK], "tank") == 0);
      ++found;
    } else if (strcmp(info->key, BRG_MOVE_DEAD_ZONE) == 0) {
      CHECK(info->type == BRG_SETTING_TYPE_NUMBER && info->min == 0 && info->max == 0.9f);
      CHECK(info->unit != NULL && *info->rule != 0 && *info->help != 0);
      ++found;
    }
  }
  CHECK(found == 2 && strcmp(brg_preset_name(0), "default") == 0);
  OK(brg_settings_init(tuned, "shooter", error));
  CHECK(get(tuned, BRG_CAMERA_SHOULDER) == 0.5);
  OK(brg_settings_load(tuned, path("settings.toml"), error));
  CHECK(get(tuned, BRG_MOVE_SPEED) == 7.25 && get(tuned, BRG_LOCK_ON_SIGHT_MASK) == 5);
  OK(brg_settings_save(tuned, "saved-by-c.toml", error));
  OK(brg_settings_parse(tuned, "move.speed = 3", 14, error));
  CHECK(get(tuned, BRG_MOVE_SPEED) == 3);
  OK(brg_settings_load(tuned, "saved-by-c.toml", error));
  CHECK(get(tuned, BRG_MOVE_SPEED) == 7.25 && remove("saved-by-c.toml") == 0);
}

/* Half of a dodge of 3 m along +Z is left, from (10, 0, 21.5). */
static void saving(void) {
  const game g = new_game(), loaded = new_game(), copied = new_game();
  unsigned char* bytes = take(1024);
  FILE* file = fopen(path("mid-dodge.state"), "rb");
  if (file == NULL) abort();
  OK(brg_load(g.controller, bytes, (uint32_t)fread(bytes, 1, 1024, file), error));
  fclose(file);
  g.scene->position = vec(10, 0, 21.5);
  play(g, 3);
  CHECK(g.motion->dodging);

  OK(brg_save(g.controller, bytes, 1024, error));
  OK(brg_load(loaded.controller, bytes, brg_saved_size(), error));
  memcpy(copied.controller, g.controller, sizeof *g.controller);
  loaded.scene->position = copied.scene->position = g.scene->position;
  play(g, 30);
  play(loaded, 30);
  play(copied, 30);
  AT(g.scene->position, 10, 0, 23, 0.01);
  CHECK(apart(g.scene->position, loaded.scene->position) == 0);
  CHECK(apart(g.pose->position, loaded.pose->position) == 0);
  CHECK(apart(g.pose->position, copied.pose->position) == 0);
}

int main(int argc, char** argv) {
  void (*const parts[])(void) = {running, keeping_out_of_a_wall, strafing, locking_on, cutting,
                                 keeping_ones_own_camera, moving_alone, strafing_alone,
                                 locking_alone, cameras_alone, helpers, refusing, settings, saving};
  /* As floats these are NaN and 12.08, and as flags both are set. */
  const unsigned char fills[] = {0xFF, 0x41};
  if (argc != 2) return 2;
  folder = argv[1];
  for (size_t fill = 0; fill < sizeof fills; ++fill) {
    garbage = fills[fill];
    for (size_t i = 0; i < sizeof parts / sizeof *parts; ++i) {
      error = take(sizeof *error);
      parts[i]();
      give_back();
    }
  }
  return failures > 0;
}
