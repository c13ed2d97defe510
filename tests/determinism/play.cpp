#include <cinttypes>
#include <set>

#include "support/named.hpp"
#include "tape.hpp"

namespace bearing::test {
namespace {

struct TapedWorld {
  [[nodiscard]] float cast_ray(const Ray& ray) const {
    hash.add(ray);
    return tape.pass(world.cast_ray(ray));
  }
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    hash.add(sweep);
    return tape.pass(world.sweep_sphere(sweep));
  }
  [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& capsule) const {
    hash.add(capsule);
    return tape.pass(world.sweep_capsule(capsule));
  }
  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& capsule) const {
    hash.add(capsule);
    return tape.pass(world.overlap_capsule(capsule));
  }

  const Tape& tape;
  World world;
  Hash& hash;
};

// Member by member, since a span's size differs between platforms.
void pass_cameras(const Tape& tape, std::vector<FixedCamera>& cameras,
                  std::vector<std::vector<Vec3>>& tracks) {
  cameras.resize(tape.pass(static_cast<std::uint32_t>(cameras.size())));
  for (FixedCamera& camera : cameras) {
    [&](auto&... members) {
      ((members = tape.pass(members)), ...);
    }(camera.id, camera.position, camera.look_at, camera.pans, camera.up, camera.fov, camera.volume,
      camera.priority, camera.controls, camera.turns_round_over, camera.forward_follows_track,
      camera.blend, camera.blend_out, camera.ease, camera.dead_zone, camera.lag, camera.subjects);
    for (std::span<const Vec3>* path : {&camera.track, &camera.rail}) {
      tape.pass_all(tracks.emplace_back(path->begin(), path->end()));
      *path = tracks.back();
    }
  }
}

constexpr std::array<SettingChange, 3> zone_settings{
    {{"camera.distance", 7}, {"camera.fov", 75}, {"camera.height", 1.9}}};
const std::array zones{Zone{1,
                            {{0, 0, -10}, {20, 9, 20}, 20},
                            0,
                            0.8F,
                            zone_settings,
                            40,
                            -30,
                            {{0, 0, -10}, {24, 12, 24}, 5}}};

void play_alone(const Settings& settings, State& state, const Turn& turn, const Scene& scene,
                const Motion& motion, const CameraPose& camera, Hash& hash) {
  const auto& [dt, input, feet, cut_to, floor, up, shake, teleported, new_settings] = turn;
  const auto move =
      step_move(settings, state.move, dt, {input.move, camera.yaw, input.sprint, input.dodge});
  const auto strafe =
      step_strafe(settings, state.strafe, dt,
                  {.held = input.strafe, .facing = move.facing, .view_yaw = camera.yaw});
  const auto gait = step_gait(settings, state.gait, dt, {move.velocity, strafe.facing});
  const auto lock = step_lock(settings, state.lock, dt, input,
                              {feet, move.facing, camera, false, scene.targets, scene.world});
  const auto orbit = step_orbit(settings, state.orbit, dt, {input.move, feet, lock.point});
  const auto fixed =
      step_fixed_cameras(settings, state.fixed, {feet, motion.displacement, scene.cameras, cut_to});
  const auto cuts =
      step_cuts(settings, state.cuts, dt,
                {.camera_yaw = fixed.forward_yaw, .cut = fixed.pose.cut, .stick = input.move});
  const auto follow = step_follow_camera(settings, state.follow, dt,
                                         {feet, motion.displacement, input.look, input.mouse,
                                          input.strafe, lock.target != 0, lock.point, scene.world});
  const Quat turned = rotation_to_engine(Axes::unreal, camera.forward, camera.up);
  hash.add(state, move.displacement, strafe.view_yaw, turn_joints(gait, {.pelvis = turned}).pelvis,
           lock.view_pitch, orbit.displacement, cuts.control_yaw, turned);
  hash.add_pose(blend(follow, camera, 0.3F));
}

}  // namespace

void play(const Tape& tape, Source& source) {
  std::vector<std::vector<Vec3>> tracks;
  pass_cameras(tape, source.cameras, tracks);
  Hash hash;
  const TapedWorld world{tape, source.world, hash};
  Controller player;
  State alone;
  std::set<EventKind> kinds;
  std::set<Reason> reasons;
  for (int step = 0; step < tape_steps; ++step) {
    const Turn turn = tape.pass(source.next());
    tape.pass_all(source.targets);
    if (turn.new_settings) player.set_settings(tape.pass(source.settings));
    if (turn.teleported) player.teleport(turn.position);
    player.add_shake(turn.shake);
    const Scene scene{.position = turn.position,
                      .targets = source.targets,
                      .world = world,
                      .cameras = source.cameras,
                      .cut_to = turn.cut_to,
                      .floor = turn.floor,
                      .up = turn.up,
                      .zones = zones};
    const Motion motion = player.step(turn.dt, turn.input, scene);
    const BodyResult body = player.move_body(turn.position, world);
    source.feet = body.feet;
    const PlacedCamera camera = player.place_camera(body.feet, world);
    Tape::need(!motion.error && !body.error && !camera.error, "has a step that was refused");

    hash.add(player.state(), motion.displacement, motion.velocity, motion.facing,
             motion.control_yaw, motion.controls, motion.strafe, motion.strafe_button_used,
             motion.dodging, motion.dodge_progress, motion.target, motion.camera,
             motion.gait.backpedal, motion.gait.playback_rate, motion.gait.hip_yaw,
             motion.gait.spine_yaw);
    hash.add(motion.frame, motion.forward, motion.aiming, motion.soft_target, motion.assist_target,
             motion.local_velocity, motion.turn_rate, motion.lean);
    hash.add(motion.move, motion.carry, body.feet, body.wall_normal, body.push, body.landing_speed);
    hash.add_pose(camera);
    if (turn.input.aim) hash.add(player.aim(turn.position, world).hit);
    hash.add_pose(player.draw_camera(camera, camera, 0.5F, turn.input.mouse, world));
    for (const Events& events : {motion.events, body.events}) {
      for (const Event event : events) {
        hash.add(event.kind, event.reason, event.id);
        kinds.insert(event.kind);
        reasons.insert(event.reason);
      }
    }
    play_alone(player.settings(), alone, turn, scene, motion, camera, hash);
  }
  Tape::need(kinds.size() == named_values<EventKind>(), "misses a kind of event");
  Tape::need(reasons.size() == named_values<Reason>(), "misses a reason");
  std::printf("%016" PRIx64 "\n", hash.value);
}

}  // namespace bearing::test
