// A C++ game written against 0.1.0. Its argument is the folder of stored files.
#include <algorithm>
#include <bearing/axes.hpp>
#include <bearing/bearing.hpp>
#include <bearing/config.hpp>
#include <bearing/save.hpp>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <type_traits>
#include <vector>

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

using namespace bearing;

namespace game {

constexpr float dt = 1.0F / 60;
constexpr float radian = 57.29578F;
std::filesystem::path folder;
int failures = 0;

void check(bool holds, const char* what, int line) {
  if (!holds && ++failures < 30) std::printf("game.cpp:%d: %s\n", line, what);
}

bool near(double a, double b, double within) { return std::abs(a - b) <= within; }
bool near(Vec3 a, Vec3 b, double within) {
  return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z) <= within;
}
bool yaw_near(double a, double b, double within) {
  return std::abs(std::remainder(a - b, 360)) <= within;
}
bool same(const char* a, const char* b) { return std::strcmp(a, b) == 0; }

// After `arc` metres to the right, from the origin, round a point 4 m ahead.
Vec3 on_circle(float arc) { return {4 * std::sin(arc / 4), 0, 4 * std::cos(arc / 4) - 4}; }

const Settings instant{.move = {.acceleration = 0}};
const Target targets[] = {{8, {4, 1.5F, -4}}, {.id = 7, .position = {0, 1.5F, -4}, .velocity = {}}};
const FixedCamera cameras[] = {
    {.id = 11, .position = {95, 0, 0}, .look_at = {100, 0, 0}, .controls = CutRule::ease},
    {12, {0, 4, -20}, {0, 0, -10}, false, {0, 1, 0}, 40, {{0, 0, -10}, {10, 10, 10}, 0}}};

// Everything beyond z = 2 is solid.
struct Wall {
  float cast_ray(const Ray& ray) const { return sweep_sphere({ray.from, ray.to, 0, ray.layers}); }
  float sweep_sphere(const Sweep& sweep) const {
    const float limit = 2 - sweep.radius;
    if (sweep.to.z <= limit) return 1;
    return sweep.from.z >= limit ? 0 : (limit - sweep.from.z) / (sweep.to.z - sweep.from.z);
  }
};

struct Game {
  Controller controller{instant};
  Scene scene{};
  Motion motion{};
  PlacedCamera pose{};
  std::vector<Event> events{};

  void play(int steps, Input input = {}) {
    for (int i = 0; i < steps; ++i) {
      motion = controller.step(dt, input, scene);
      scene.position.x += motion.displacement.x;
      scene.position.z += motion.displacement.z;
      pose = controller.place_camera(scene.position, scene.world);
      CHECK(!motion.error && !pose.error);
      events.insert(events.end(), motion.events.begin(), motion.events.end());
      input.lock_on = input.dodge = false;
    }
  }

  bool had(EventKind kind, Reason reason) const {
    return std::count(events.begin(), events.end(), Event{kind, reason}) == 1;
  }
};

// Neighbours have different values, so that a member put in between or moved shows.
void members_keep_their_order() {
  const Input input{{1, 2}, {3, 4}, {5, 6}, true, false, true, false, true, false, true, false, true, 9};
  CHECK(input.move.y == 2 && input.look.x == 3 && input.mouse.y == 6 && input.lock_to == 9);
  CHECK(input.lock_on && input.switch_right && input.sprint && input.forward_item && input.unlock);
  CHECK(!input.switch_left && !input.dodge && !input.strafe && !input.strafe_allowed);
  const Input named{.move = {}, .look = {}, .mouse = {}, .lock_on = false, .switch_left = false,
                    .switch_right = false, .dodge = true, .sprint = false, .strafe = false,
                    .forward_item = false, .strafe_allowed = true, .unlock = false, .lock_to = 0};
  CHECK(named.dodge);

  const Vec3 track[] = {{0, 0, 0}, {1, 0, 0}};
  const FixedCamera camera{3, {1, 0, 0}, {2, 0, 0}, true, {0, 0, 1}, 50, {{4, 0, 0}, {5, 0, 0}, 6},
                           7, CutRule::leave, 8, track, true};
  CHECK(camera.id == 3 && camera.position.x == 1 && camera.look_at.x == 2 && camera.pans);
  CHECK(camera.up.z == 1 && camera.fov == 50 && camera.volume.center.x == 4);
  CHECK(camera.volume.size.x == 5 && camera.volume.yaw == 6 && camera.priority == 7);
  CHECK(camera.turns_round_over == 8 && camera.track.size() == 2 && camera.forward_follows_track);

  const CameraPose pose{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}, 2, 3, 4, 0.5F, true};
  CHECK(pose.position.x == 1 && pose.forward.z == 1 && pose.up.y == 1 && pose.yaw == 2);
  CHECK(pose.pitch == 3 && pose.fov == 4 && pose.fade == 0.5F && pose.cut);
  const Scene scene{{1, 2, 3}, targets, World{}, cameras, 12, &pose};
  CHECK(scene.position.z == 3 && scene.targets[1].id == 7 && scene.cameras[0].id == 11);
  CHECK(scene.cut_to == 12 && scene.own_camera == &pose);
  const Target target{1, {2, 0, 0}, {3, 0, 0}};
  CHECK(target.position.x == 2 && target.velocity.x == 3);
  const Ray ray{{1, 0, 0}, {2, 0, 0}, 3, 4};
  CHECK(ray.to.x == 2 && ray.layers == 3 && ray.target == 4);
}

// files/settings.toml holds these, and none of them is a default.
const Settings tuned{
    {7.25F, 9, 30, 600, Travel::facing, 0.2F},
    {0.25F, 150, 100, true, true},
    {3.5F, 0.5F},
    {5, 10, 1.25F, -0.5F, -60, 50, 70, 1.5F, 0.1F, 0.03F, 0.75F, 0.3F, 0x80000001},
    {StrafeMode::hold, 300, 3, 0.4F, 1.5F, 120, 105, 65},
    {18, 55, 22, 1.5F, 5, true, LockLook::free_look, 9, 80, 7, 0.25F, 0.6F, 480, 12, 3, 30,
     LockStick::screen, 0.7F, 0.4F, 1.1F},
    {CutRule::ease, 15, 0.3F, 0.15F, 50, 0.35F, 4, 0.6F, CutSource::travel, 0.45F}};

void settings_files_open_whole() {
  Settings loaded;
  const ConfigError error = load_settings(folder / "settings.toml", loaded);
  CHECK(!error && error.message.empty() && !validate(loaded));
  for (const SettingInfo& setting : settings_table())
    check(get(loaded, setting) == get(tuned, setting), setting.key, __LINE__);

  CHECK(!save_settings("saved-by-cpp.toml", presets::tank()));
  CHECK(!load_settings("saved-by-cpp.toml", loaded) && loaded.move.travel == Travel::tank);
  CHECK(std::filesystem::remove("saved-by-cpp.toml"));
  CHECK(!parse_settings("preset = \"duel\"\n[move]\nspeed = 6", loaded));
  CHECK(loaded.move.speed == 6 && loaded.lock_on.back_scale == presets::duel().lock_on.back_scale);
  CHECK(parse_settings("move.speed = -1", loaded, "feel").message.find("feel") != std::string::npos);

  const SettingInfo* fov = find_setting("camera.fov");
  CHECK(fov->type == SettingType::number && !set(loaded, *fov, 75) && loaded.camera.fov == 75);
  CHECK(set(loaded, *fov, -1) && find_setting("no.such") == nullptr);
  CHECK(same(preset_table()[0].name, "default") && preset_table()[0].settings.move.speed == 5);
  CHECK(presets::platformer().camera.swing == 1 && presets::shooter().camera.shoulder == 0.5F);
  CHECK(presets::action_rpg().lock_on.auto_next);
}

void everything_together() {
  const Wall wall;
  Game g{.scene = {.targets = targets, .world = wall}};
  CHECK(!g.controller.set_view(0, 0) && !g.controller.set_facing(20));
  g.play(1);
  Candidate why[2];
  CHECK(g.controller.preview(g.scene, why).target == 7 && same(name(why[1].verdict), "picked"));
  g.play(30, {.lock_on = true});
  CHECK(g.had(EventKind::lock_acquired, Reason::press) && g.pose.position.z < 2);
  g.play(60, {{1, 0}});
  CHECK(near(g.scene.position, on_circle(3.25F), 0.01));
  CHECK(yaw_near(g.motion.facing, -3.25F / 4 * radian, 0.1) && near(g.motion.gait.hip_yaw, 70, 2));
  CHECK(g.motion.target == 7 && same(name(g.motion.controls), "target"));
  CHECK(in_frame(g.pose, 16.0F / 9, targets[1].position) && g.pose.position.z < 2);

  const Motion refused = g.controller.step(-1, {}, g.scene);
  CHECK(refused.error && same(refused.error.field, "dt") && *refused.error.problem != 0);
  CHECK(refused.displacement == Vec3{});
  CHECK(!g.controller.set_settings(tuned) && g.controller.settings().move.speed == 7.25F);
  CHECK(!g.controller.shift_origin({1, 0, 0}) && !g.controller.teleport({0, 0, -50}));
  g.scene.position = {0, 0, -50};
  g.play(1);
  CHECK(g.pose.cut && g.had(EventKind::lock_released, Reason::range));
}

void each_feature_alone() {
  MoveState body{.facing = 90};
  const MoveResult moved = step_move(instant, body, 0.1F, {{0, 1}, 90, true, false});
  CHECK(!moved.error && near(moved.displacement, {0.8F, 0, 0}, 0.001) && !moved.dodging);
  CHECK(near(moved.velocity, {8, 0, 0}, 0.001) && yaw_near(moved.facing, 90, 0.01));
  CHECK(step_move(instant, body, dt, {.stick = {1, 0}, .dodge = true}).dodging);

  OrbitState orbit;
  const OrbitResult circled = step_orbit(instant, orbit, 0.2F, {{1, 0}, {}, {0, 0, -4}, {}, false});
  CHECK(near(circled.displacement, on_circle(0.65F), 0.001));
  CHECK(yaw_near(circled.bearing, -0.65F / 4 * radian, 0.1));

  StrafeState strafe;
  const Settings shooter = presets::shooter();
  StrafeResult swung = step_strafe(shooter, strafe, dt, {true, false, true, true, 90, 10, 0, 0});
  CHECK(swung.strafe == Strafe::swing && swung.button_used && yaw_near(swung.facing, 90, 0.01));
  swung = step_strafe(shooter, strafe, dt,
                      {.held = true, .game_turns_view = true, .facing = 90, .view_yaw = 89});
  CHECK(same(name(swung.strafe), "on") && swung.events.has(EventKind::swing_ended));

  GaitState hips;
  GaitResult gait;
  for (int i = 0; i < 90; ++i) gait = step_gait(instant, hips, dt, {{3, 0, -3}, 0, true});
  CHECK(!gait.backpedal && near(gait.hip_yaw, 45, 1) && near(gait.spine_yaw, -45, 1));
  const JointTurns turns = turn_joints(gait, {{0, 1, 0}, {}, {}, false});
  CHECK(near(turns.pelvis.y / turns.pelvis.w, -std::tan(22.5F / radian), 0.02));
  CHECK(near(turn_joints({false, 1, 60, -60}, {.left_handed = true}).spine.y, -0.5, 0.001));

  LockState lock;
  const LockScene seen{{}, 45, {.position = {0, 1.5F, 4.5F}}, false, targets, {}};
  CHECK(pick_target(instant, seen).target == 7);
  CHECK(pick_target(instant, {.facing = 45, .fixed_camera = true, .targets = targets}).target == 8);
  const LockResult locked = step_lock(instant, lock, dt, {.lock_to = 8}, seen);
  CHECK(locked.target == 8 && locked.point == targets[0].position && locked.events.size() == 1);
  CHECK(yaw_near(locked.view_yaw, 45, 0.1) && near(locked.view_pitch, -15, 0.1));

  FixedCameraState fixed;
  const FixedCameraResult hall =
      step_fixed_cameras(instant, fixed, {{0, 0, -10}, {}, cameras, by_volumes});
  CHECK(hall.camera == 12 && hall.pose.cut && yaw_near(hall.forward_yaw, 180, 0.1));
  CHECK(step_fixed_cameras(instant, fixed, {.cameras = cameras}).camera == follow_camera);

  CutState cuts;
  step_cuts(instant, cuts, dt, {.camera_yaw = 20, .stick = {0, 1}});
  const CutResult kept = step_cuts(instant, cuts, dt, {170, true, CutRule::keep, -1, {0, 1}, {}});
  CHECK(kept.controls == Controls::kept && yaw_near(kept.control_yaw, 20, 0.01));

  FollowCameraState follow;
  follow.view.yaw = 60;
  follow.view.pitch = 0;
  const PlacedCamera behind =
      step_follow_camera(instant, follow, dt, {{1, 0, 0}, {}, {}, {30, 0}, false, false, {}, {}});
  CHECK(!behind.error && near(behind.position, {-3.5F, 1.5F, 0}, 0.05));

  CHECK(near(blend({.position = {2, 0, 0}}, {}, 0.25F).position.x, 1.5, 0.001));
  CHECK(yaw_near(blend_yaw(170, -170, 0.5F), 180, 0.01));
  CHECK(near(to_engine(Axes::unreal, {1, 2, -3}), {300, 100, 200}, 0.01));
  CHECK(near(from_engine(Axes::z_up, {1, 2, 3}), {-2, 3, -1}, 0.001));
  CHECK(near(yaw_from_engine(Axes::godot, yaw_to_engine(Axes::godot, 30)), 30, 0.001));
  CHECK(near(std::abs(rotation_to_engine(Axes::godot, {0, 0, -1}, {0, 1, 0}).w), 1, 0.001));
}

// A game reads its file into a SavedState, which may have grown since, or into bytes of its own.
enum class Read { into_saved_state, exactly };

void load(Game& g, const char* file, Read read) {
  SavedState saved{};
  std::ifstream stream(folder / file, std::ios::binary);
  stream.read(reinterpret_cast<char*>(saved.data()), saved.size());
  CHECK(stream.gcount() == 268);
  State state;
  CHECK(!(read == Read::exactly ? load_state(std::span(saved).first(268), state)
                                : load_state(saved, state)));
  g.controller.restore(state);
}

// With the view at 90, half of a dodge to the right is left.
void a_saved_dodge_goes_on(Read read) {
  Game g{.scene = {{10, 0, 21.5F}}};
  load(g, "mid-dodge.state", read);
  g.play(6);
  CHECK(g.motion.dodging && near(g.motion.dodge_progress, 0.75, 0.01));
  CHECK(yaw_near(g.pose.yaw, 90, 0.1) && near(g.pose.pitch, -30, 0.5) && !g.pose.cut);
  g.play(120);
  CHECK(!g.motion.dodging && near(g.scene.position, {10, 0, 23}, 0.01));
  CHECK(near(g.pose.position, {10 - 4.5F * std::cos(30 / radian), 1.5F + 2.25F, 23}, 0.05));
}

// Circling target 7 at full speed, 3.25 m along. Starting again from rest would lose 13 cm.
void a_saved_lock_goes_on(Read read) {
  Game g{Controller{}, {on_circle(3.25F), targets}};
  load(g, "mid-lock.state", read);
  g.play(1, {{1, 0}});
  CHECK(yaw_near(g.pose.yaw, g.motion.facing, 5) && !g.pose.cut);
  CHECK(near(g.motion.gait.hip_yaw, 70, 2));
  g.play(29, {{1, 0}});

  static_assert(std::is_trivially_copyable_v<State> && std::is_trivially_copyable_v<SavedState>);
  Game copied{Controller{}, g.scene};
  Game loaded = copied;
  State state = g.controller.state();
  copied.controller.restore(state);
  const SavedState saved = save_state(state);
  state = {};
  CHECK(!load_state(saved, state));
  loaded.controller.restore(state);
  for (Game* each : {&g, &copied, &loaded}) {
    each->play(30, {{1, 0}});
    CHECK(each->motion.target == 7 && each->events.empty());
    CHECK(near(each->scene.position, on_circle(6.5F), 0.02));
    CHECK(each->pose.position == g.pose.position);
  }
}

// Running along -Z with the controls kept, under the camera that looks back.
void a_saved_cut_goes_on(Read read) {
  Game g{.scene = {.position = {0, 0, -7.5F}, .cameras = cameras}};
  load(g, "mid-cut.state", read);
  g.play(1, {{0, 1}});
  CHECK(g.motion.camera == 12 && near(g.pose.position, {0, 4, -20}, 0.01) && !g.pose.cut);
  g.play(59, {{0, 1}});
  CHECK(g.motion.controls == Controls::kept && g.events.empty());
  CHECK(near(g.scene.position, {0, 0, -12.5F}, 0.01));
  g.play(60);
  CHECK(g.had(EventKind::controls_let_go, Reason::stopped));
  CHECK(yaw_near(g.motion.control_yaw, 180, 0.1));
}

// A quarter of a second into the half second in which the controls ease from 0 to 90.
void a_saved_turn_goes_on(Read read) {
  Game g{.scene = {.cameras = cameras, .cut_to = 11}};
  load(g, "mid-turn.state", read);
  g.play(1);
  CHECK(g.motion.controls == Controls::turning && yaw_near(g.motion.control_yaw, 50, 10));
  g.play(16);
  CHECK(g.motion.controls == Controls::camera && yaw_near(g.motion.control_yaw, 90, 0.1));
}

}  // namespace game

int main(int argc, char** argv) {
  using namespace game;
  if (argc != 2) return 2;
  folder = argv[1];
  members_keep_their_order();
  settings_files_open_whole();
  everything_together();
  each_feature_alone();
  for (const Read read : {Read::exactly, Read::into_saved_state}) {
    a_saved_dodge_goes_on(read);
    a_saved_lock_goes_on(read);
    a_saved_cut_goes_on(read);
    a_saved_turn_goes_on(read);
  }
  return failures > 0;
}
