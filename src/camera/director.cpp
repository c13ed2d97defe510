#include "camera/director.hpp"

#include "camera/blend.hpp"
#include "camera/clearance.hpp"
#include "camera/follow_rig.hpp"
#include "camera/picture.hpp"
#include "camera/probe.hpp"
#include "state/lists.hpp"

namespace bearing::detail {
namespace {

// Into how many straight pieces a blend's path is cut, to see whether it is clear.
constexpr int path_pieces = 8;
// How many seconds of it are looked at in each step.
constexpr double path_warning = 0.4;

Shot shot_of(const Settings& settings, const State& state, const Mount& mount, Point feet) {
  if (mount.rig == RigKind::follow) return follow_shot(settings, state.follow, feet);
  return mounted_shot(mount, Frame(state.frame), framing_of(settings, state, feet));
}

Mount carried_from(const Shot& picture, Point feet) {
  return {.position = narrow(picture.eye.position - feet),
          .look = narrow(picture.eye.forward),
          .up = narrow(picture.eye.up),
          .fov = narrow(picture.fov),
          .rig = RigKind::carried};
}

// A blend keeps to its own path while that is clear, whatever passes in front of the character. It
// gives way as the follow camera does when the path is about to be blocked, or it is as near.
bool needs_tether(const Settings& settings, const State& state, const Framing& framing,
                  const Surroundings& around) {
  const Point pivot = framing.pivot();
  const Shot from = shot_of(settings, state, state.blend.from, framing.feet);
  const Shot to = shot_of(settings, state, state.fixed.mount, framing.feet);
  Blend blend = state.blend;
  const Shot now = mixed(blend, from, to, pivot, progress(blend));
  const Probe probe(settings.camera, now.fov, around);
  bool needed =
      now.carried > 0 && length(now.eye.position - pivot) < 1.3 * state.follow.arm.distance;
  Point last = now.eye.position;
  for (int piece = 0; piece < 3 && !needed; ++piece) {
    add(blend.clock, path_warning / 3);
    const Point next = mixed(blend, from, to, pivot, progress(blend)).eye.position;
    needed = !probe.clear(last, next, probe.roomy());
    last = next;
  }
  return needed && (blend.tethered || probe.clear(pivot, now.eye.position, probe.thin()));
}

}  // namespace

Framing framing_of(const Settings& settings, const State& state, Point feet) {
  const Arm& arm = state.follow.arm;
  return arm.started ? Framing{feet, arm.height, arm.fov}
                     : Framing{feet, settings.camera.height, settings.camera.fov};
}

Shot directed_shot(const Settings& settings, const State& state, Point feet) {
  const Shot active = shot_of(settings, state, state.fixed.mount, feet);
  if (!blending(state)) return active;
  return mixed(state.blend, shot_of(settings, state, state.blend.from, feet), active,
               framing_of(settings, state, feet).pivot(), progress(state.blend));
}

Shot steady_shot(const Settings& settings, const State& state, Point feet) {
  return as_pictured(intended_shot(settings, state, feet), state.follow.clearance);
}

Shot intended_shot(const Settings& settings, const State& state, Point feet) {
  return as_given(directed_shot(settings, state, feet), state.follow.clearance);
}

void cut_picture(State& state) {
  state.blend = {};
  state.follow.arm.cut = true;
  state.follow.clearance = {};
}

Director::Director(const Settings& settings, State& state, const Scene& scene,
                   const Surroundings& around)
    : settings_(settings),
      state_(state),
      scene_(scene),
      around_(around),
      cameras_(either(scene.camera_list, scene.cameras)),
      choice_(scene.own_camera != nullptr ? CameraChoice{}
                                          : choose_camera(settings.cuts, cameras_, scene.cut_to,
                                                          state.fixed.camera, scene.position)) {}

std::optional<FixedRig> Director::fixed_rig() {
  if (!choice_.camera) return {};
  return FixedRig(*choice_.camera, state_.fixed, around_.frame);
}

// One that has left the list, or gone bad, stays as it was last seen.
std::optional<FixedCamera> Director::listed(CameraId id) const {
  if (id == follow_camera || id == own_camera) return {};
  const CameraChoice found = choose_camera(settings_.cuts, cameras_, id, id, {});
  return found.error ? std::nullopt : found.camera;
}

Viewpoint Director::mount(double travelled) {
  if (auto rig = fixed_rig())
    return rig->follow(framing_of(settings_, state_, around_.feet), travelled);
  const CameraPose* own = scene_.own_camera;
  if (own == nullptr) return {state_.follow.view.yaw};
  state_.fixed.mount = {.position = own->position,
                        .look = own->forward,
                        .up = own->up,
                        .fov = std::clamp(own->fov, 0.0F, 179.0F),
                        .rig = RigKind::own};
  return {yaw_of(shot_of(settings_, state_, state_.fixed.mount, around_.feet).eye)};
}

// Sets the blend's length and ease, and the camera that it leaves.
void Director::plan_blend(CameraId next) {
  const CutSettings& cuts = settings_.cuts;
  const auto camera = next == follow_camera ? listed(state_.fixed.camera) : choice_.camera;
  float duration = -1;
  if (camera) duration = next == follow_camera ? camera->blend_out : camera->blend;
  const bool own_ease = camera && camera->ease != Ease::preset;
  state_.blend = {.from = state_.fixed.mount,
                  .camera = state_.fixed.camera,
                  .duration = duration >= 0 ? duration : cuts.blend,
                  .ease = own_ease ? static_cast<BlendEase>(static_cast<int>(camera->ease) - 1)
                                   : cuts.blend_ease};
}

// A blend between cameras that both see the character can always be tethered to it. Any other needs
// a clear path until it can be, and without one is a cut.
void Director::start_blend(const Shot& picture) {
  Blend& blend = state_.blend;
  const Point pivot = framing_of(settings_, state_, around_.feet).pivot();
  const Probe probe(settings_.camera, picture.fov, around_);
  const auto sees = [&](const Shot& shot) {
    return shot.tether > 0 || probe.clear(pivot, shot.eye.position, probe.thin());
  };
  const Shot to = shot_of(settings_, state_, state_.fixed.mount, around_.feet);
  blend.ends_in_sight = sees(to);
  const bool in_sight = blend.ends_in_sight && sees(picture);
  blend.tethered = in_sight && picture.tether > 0;

  // The picture carries on from where it is, when that is not where the old camera would put it.
  Clearance& clearance = state_.follow.clearance;
  if (gives_way(clearance) && !(blend.tethered && blend.from.rig == RigKind::follow))
    blend.from = carried_from(picture, around_.feet);
  if (blend.from.rig == RigKind::carried) {
    blend.camera = follow_camera;
    start_from_here(clearance, around_.feet, pivot);
  }
  const Shot from = shot_of(settings_, state_, blend.from, around_.feet);
  choose_way(blend, from, to, pivot, settings_.camera.aspect);

  Point last = from.eye.position;
  for (int piece = 1; piece <= path_pieces && !in_sight; ++piece) {
    const Shot next = mixed(blend, from, to, pivot, static_cast<double>(piece) / path_pieces);
    if (!probe.clear(last, next.eye.position, probe.thin())) return cut_picture(state_);
    if (blend.ends_in_sight && sees(next)) return;
    last = next.eye.position;
  }
}

Viewpoint Director::direct(const Clock& clock) {
  const CameraPose* own = scene_.own_camera;
  CameraId next = choice_.camera ? choice_.camera->id : follow_camera;
  if (own != nullptr) next = own_camera;
  const bool own_cut = own != nullptr && own->cut;
  // The follow camera has stood in for it.
  if (lacks_mount(state_) && state_.follow.clearance.placed) cut_picture(state_);
  if (next == state_.fixed.camera && !own_cut) {
    // The slices have followed the character's own steps; this is for whatever else moved it.
    const double speed = length(Flat{state_.move.velocity_x, state_.move.velocity_z});
    return mount(length(flat(around_.moved)) - speed * state_.last_body_dt +
                 std::abs(around_.moved.y) + length(around_.floor_velocity) * clock.body());
  }

  const bool first = !state_.cuts.started;
  const bool by_game = own != nullptr || scene_.cut_to != by_volumes;
  const Shot picture = steady_shot(settings_, state_, around_.feet);
  const bool interrupts = blending(state_);
  plan_blend(next);
  if (interrupts) state_.blend.from = carried_from(picture, around_.feet);

  state_.fixed = {next, off_track};
  if (next == follow_camera && (first || settings_.cuts.returns == Returns::along_controls))
    state_.follow.view.yaw = state_.cuts.control_yaw;
  if (state_.blend.duration < time_slack || state_.follow.arm.cut || own_cut) {
    cut_picture(state_);
    state_.follow.arm.started = false;
  }
  Viewpoint viewpoint = mount(0);
  if (blending(state_)) start_blend(picture);

  if (!first || own == nullptr)
    viewpoint.event = {EventKind::cut, by_game ? Reason::game : Reason::volume, next};
  // When play begins under a camera there is no direction to keep.
  viewpoint.change =
      first && (own != nullptr || !by_game) ? Viewpoint::Change::first : Viewpoint::Change::cut;
  if (next == follow_camera && settings_.cuts.returns == Returns::along_controls)
    viewpoint.rule = CutRule::switch_over;
  return viewpoint;
}

void Director::follow_last_camera(Flat travel) {
  if (!blending(state_)) return;
  Blend& blend = state_.blend;
  if (const auto camera = listed(blend.camera)) {
    mount_camera(blend.from, *camera, around_.frame,
                 framing_of(settings_, state_, around_.feet + raised(travel)),
                 std::max(length(travel), length(around_.moved)));
  }
}

void track_subject(const Settings& settings, State& state, const Subject& subject,
                   const Surroundings& around) {
  trail_subject(settings, state.follow, subject);
  Blend& blend = state.blend;
  const bool follow_is_live =
      following(state) || (blending(state) && blend.from.rig == RigKind::follow);
  if (follow_is_live) find_floor(settings, state.follow, around, subject.time);
  const Framing framing = framing_of(settings, state, subject.feet);
  if (subject.time > 0) {
    for (Mount* mount : {&state.fixed.mount, &blend.from})
      trail_pan(*mount, around.frame, framing, subject.travel, subject.time);
  }
  if (!blending(state)) return;

  blend.turn = narrow(turn_of(blend, shot_of(settings, state, blend.from, subject.feet),
                              shot_of(settings, state, state.fixed.mount, subject.feet)));
  if (blend.ends_in_sight && !(blend.tethered && gives_way(state.follow.clearance)))
    blend.tethered = needs_tether(settings, state, framing, around);
}

}  // namespace bearing::detail
