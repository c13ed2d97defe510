#include "camera/director.hpp"

#include "camera/arrival.hpp"
#include "camera/blend.hpp"
#include "camera/clearance.hpp"
#include "camera/conversation.hpp"
#include "camera/follow_rig.hpp"
#include "camera/group.hpp"
#include "camera/lens.hpp"
#include "camera/probe.hpp"
#include "camera/zones.hpp"
#include "state/lists.hpp"

namespace bearing::detail {
namespace {

// Into how many straight pieces a blend's path is cut, to see whether it is clear.
constexpr int path_pieces = 8;
// How many seconds of it are looked at in each step, which is long enough to come in smoothly, and
// in how many pieces.
constexpr double path_warning = 0.4;
constexpr int warning_pieces = 3;
// Within this many lengths of its arm, a blend is as good as the follow camera.
constexpr double arms_reach = 1.3;
// Percent of the arm. Any more would fade the character.
constexpr double deepest_tuck = 65;
// On average it comes in at no more than this many times camera.avoid_speed, so that a quick blend
// does not begin with a jump.
constexpr double tuck_speed = 2;
// A blend that is called off takes at least this many seconds, so as not to look like a jump.
constexpr double quickest_return = 0.1;

Shot shot_of(const Settings& settings, const State& state, const Mount& mount, Point feet) {
  const Frame frame(state.frame);
  const Framing framing = framing_of(settings, state, feet);
  if (mount.rig != RigKind::follow) return mounted_shot(mount, frame, framing);
  return bounded(unbounded_shot(settings, state, feet), state.zone, frame, framing.pivot());
}

Mount carried_from(const Shot& picture, Point feet) {
  return {.position = narrow(picture.eye.position - feet),
          .look = narrow(picture.eye.forward),
          .up = narrow(picture.eye.up),
          .fov = narrow(picture.fov),
          .rig = RigKind::carried};
}

// Walls beside the first half of a blend would come between it and the character, as when the
// follow camera has yet to come through a door. One blocked line of sight is only a pole, and
// passes. The character is taken to run on, as far as the walls let it.
std::uint8_t tuck_for(const Blend& blend, const Shot& from, const Shot& to, Point pivot,
                      Flat velocity, double fastest, const Probe& probe) {
  const double arm = length(from.eye.position - pivot);
  const Point run = raised(velocity * blend.duration);
  const double runs_for = is_zero(velocity) ? 0 : probe.share(pivot, pivot + run, probe.roomy());
  double room = arm;
  int blocked = 0;
  for (int piece = 1; piece <= path_pieces / 2; ++piece) {
    const double share = static_cast<double>(piece) / path_pieces;
    const Point place = mixed(blend, from, to, pivot, share).eye.position;
    const Point gone = run * (share * runs_for);
    const double free = probe.share(pivot + gone, place + gone, probe.roomy());
    if (free == 1) continue;
    ++blocked;
    room = std::min(room, free * length(place - pivot));
  }
  if (blocked < 2) return 0;
  room = std::max(room, arm - fastest * seconds_to_tuck(blend));
  return static_cast<std::uint8_t>(
      std::clamp(100 * (1 - share_between(room, 0, arm)), 1.0, deepest_tuck));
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
      now.carried > 0 && length(now.eye.position - pivot) < arms_reach * state.follow.arm.distance;
  Point last = now.eye.position;
  for (int piece = 0; piece < warning_pieces && !needed; ++piece) {
    add(blend.clock, path_warning / warning_pieces);
    const Point next = mixed(blend, from, to, pivot, progress(blend)).eye.position;
    needed = !probe.clear(last, next, probe.roomy());
    last = next;
  }
  return needed && (blend.tethered || probe.clear(pivot, now.eye.position, probe.thin()));
}

}  // namespace

Framing framing_of(const Settings& settings, const State& state, Point feet) {
  const Arm& arm = state.follow.arm;
  const CameraSettings& camera = settings.camera;
  return arm.started ? Framing{feet, arm.height, arm.fov, camera.aspect}
                     : Framing{feet, camera.height, camera.fov, camera.aspect};
}

Shot unbounded_shot(const Settings& settings, const State& state, Point feet) {
  return grouped(follow_shot(settings, state.follow, feet), state,
                 framing_of(settings, state, feet).pivot());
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
                   const Surroundings& around, const Clock& clock)
    : settings_(settings),
      state_(state),
      scene_(scene),
      around_(around),
      clock_(clock),
      cameras_(either(scene.camera_list, scene.cameras)),
      choice_(scene.own_camera != nullptr ? CameraChoice{}
                                          : choose_camera(settings.cuts, cameras_, scene.cut_to,
                                                          state.fixed.camera, scene.position)) {}

// One that has left the list, or gone bad, stays as it was last seen.
std::optional<FixedCamera> Director::listed(CameraId id) const {
  if (id == follow_camera || id == own_camera) return {};
  const CameraChoice found = choose_camera(settings_.cuts, cameras_, id, id, {});
  return found.error ? std::nullopt : found.camera;
}

// The slices have followed the character's own steps. This is how far anything else has moved it.
double Director::carried_since_last_step() const {
  if (clock_.real() == 0) return 0;
  const double speed = length(Flat{state_.move.velocity_x, state_.move.velocity_z});
  return length(flat(around_.moved)) - speed * state_.last_body_dt + std::abs(around_.moved.y) +
         length(around_.floor_velocity) * clock_.body();
}

Viewpoint Director::mount(double travelled) {
  if (choice_.camera) {
    // The floor has made this step's move already.
    const Point seen_at = around_.frame.in(state_.placed_position);
    rig_.emplace(*choice_.camera, state_.fixed, around_.frame,
                 framing_of(settings_, state_, seen_at));
    return rig_->follow(framing_of(settings_, state_, around_.feet), travelled);
  }
  const CameraPose* own = scene_.own_camera;
  if (own == nullptr) return {state_.follow.view.yaw};
  state_.fixed.mount = {.position = own->position,
                        .look = own->forward,
                        .up = own->up,
                        .fov = std::clamp(own->fov, 0.0F, 179.0F),
                        .rig = RigKind::own};
  return {yaw_of(shot_of(settings_, state_, state_.fixed.mount, around_.feet).eye)};
}

bool Director::calls_off(CameraId next) const {
  return blending(state_) && next == state_.blend.camera;
}

// The blend's length and ease, and where it starts.
Blend Director::planned_blend(CameraId next, const Shot& picture) const {
  const CutSettings& cuts = settings_.cuts;
  const auto camera = next == follow_camera ? listed(state_.fixed.camera) : choice_.camera;
  float duration = -1;
  if (camera) duration = next == follow_camera ? camera->blend_out : camera->blend;
  const bool own_ease = camera && camera->ease != Ease::preset;
  Blend blend{.from = state_.fixed.mount,
              .camera = state_.fixed.camera,
              .duration = duration >= 0 ? duration : cuts.blend,
              .ease = own_ease ? static_cast<BlendEase>(static_cast<int>(camera->ease) - 1)
                               : cuts.blend_ease};
  if (!blending(state_)) return blend;

  // In the middle of another, it starts from the picture, which has yet to reach its camera.
  const Blend& last = state_.blend;
  const double spent = seconds(last.clock);
  blend.from = carried_from(picture, around_.feet);
  blend.from.lag = narrow(last.duration - spent);
  if (calls_off(next)) {
    const double way_back = spent + (last.from.rig == RigKind::carried ? last.from.lag : 0);
    blend.duration = std::min(blend.duration, narrow(std::max(way_back, quickest_return)));
    // A lopsided ease would double the pace at which it came.
    if (blend.ease != BlendEase::in_out) blend.ease = BlendEase::linear;
  }
  return blend;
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
  const bool stays_live = blend.tethered && blend.from.rig == RigKind::follow;
  if (gives_way(clearance) && !stays_live && blend.from.rig != RigKind::carried)
    blend.from = carried_from(picture, around_.feet);
  if (blend.from.rig == RigKind::carried) start_from_here(clearance);
  const Shot from = shot_of(settings_, state_, blend.from, around_.feet);
  choose_way(blend, from, to, pivot, settings_.camera.aspect);
  const Flat velocity{state_.move.velocity_x, state_.move.velocity_z};
  if (blend.tethered && length(from.eye.position - pivot) < arms_reach * state_.follow.arm.distance)
    blend.tuck = tuck_for(blend, from, to, pivot, velocity,
                          tuck_speed * fitted(settings_.camera).avoid_speed, probe);

  Point last = from.eye.position;
  for (int piece = 1; piece <= path_pieces && !in_sight; ++piece) {
    const Shot next = mixed(blend, from, to, pivot, static_cast<double>(piece) / path_pieces);
    if (!probe.clear(last, next.eye.position, probe.thin())) return cut_picture(state_);
    if (blend.ends_in_sight && sees(next)) return;
    last = next.eye.position;
  }
}

Viewpoint Director::change_to(CameraId next) {
  const bool first = !state_.cuts.started;
  const bool own = next == own_camera;
  const bool by_game = own || scene_.cut_to != by_volumes;
  const bool along_controls = next == follow_camera && !calls_off(next) &&
                              settings_.cuts.returns == Returns::along_controls;
  const Shot picture = steady_shot(settings_, state_, around_.feet);
  state_.blend = planned_blend(next, picture);
  state_.fixed = {next, off_track};

  if (along_controls || (first && next == follow_camera))
    state_.follow.view.yaw = state_.teleported ? arrival_yaw(state_) : state_.cuts.control_yaw;
  if (state_.blend.duration < time_slack || state_.follow.arm.cut || state_.teleported ||
      (own && scene_.own_camera->cut)) {
    cut_picture(state_);
    state_.follow.arm.started = false;
  }
  Viewpoint viewpoint = mount(0);
  if (blending(state_)) start_blend(picture);

  if (!first || !own)
    viewpoint.event = {EventKind::cut, by_game ? Reason::game : Reason::volume, next};
  // When play begins under a camera there is no direction to keep.
  viewpoint.change = first && (own || !by_game) ? Viewpoint::Change::first : Viewpoint::Change::cut;
  if (along_controls) viewpoint.rule = CutRule::switch_over;
  return viewpoint;
}

Viewpoint Director::direct(Events& events) {
  const bool moves =
      place_conversation(settings_, state_, choice_.camera,
                         either(scene_.target_list, scene_.targets), around_, clock_, events);
  // The follow camera has stood in for one that lacks its mount.
  if (around_.upended || (lacks_mount(state_) && state_.follow.clearance.placed))
    cut_picture(state_);
  const CameraPose* own = scene_.own_camera;
  CameraId next = choice_.camera ? choice_.camera->id : follow_camera;
  if (own != nullptr) next = own_camera;
  if (next != state_.fixed.camera || moves || (own != nullptr && own->cut)) return change_to(next);

  // A rail, a track and a pan each find the character anew.
  if (state_.teleported || around_.upended) state_.fixed = {next, off_track};
  Viewpoint viewpoint = mount(carried_since_last_step());
  // The camera stands still as up changes, so its forward may now lie any way along the ground.
  if (around_.upended && next != follow_camera && state_.cuts.started)
    viewpoint.change = Viewpoint::Change::upended;
  return viewpoint;
}

void Director::follow_last_camera(Flat travel) {
  Blend& blend = state_.blend;
  if (!blending(state_) || blend.from.rig == RigKind::carried || clock_.real() == 0) return;
  if (const auto camera = listed(blend.camera); camera && !has_subjects(*camera)) {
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
  if (subject.time == 0) return;
  for (Mount* mount : {&state.fixed.mount, &blend.from})
    trail_pan(*mount, around.frame, framing, subject.travel, subject.time);
  if (!blending(state)) return;

  blend.turn = narrow(turn_of(blend, shot_of(settings, state, blend.from, subject.feet),
                              shot_of(settings, state, state.fixed.mount, subject.feet)));
  if (blend.ends_in_sight && !(blend.tethered && gives_way(state.follow.clearance)))
    blend.tethered = needs_tether(settings, state, framing, around);
}

Shot clear_shot(const Settings& settings, State& state, const Subject& subject,
                const Surroundings& around) {
  const auto clear = [&] {
    return keep_clear(settings.camera, state.follow.clearance,
                      directed_shot(settings, state, subject.feet), subject, state.follow.arm,
                      around);
  };
  const Cleared cleared = clear();
  if (!cleared.blocked) return cleared.shot;
  cut_picture(state);
  return clear().shot;
}

}  // namespace bearing::detail
