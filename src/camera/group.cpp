#include "camera/group.hpp"

#include <tuple>

#include "camera/director.hpp"
#include "camera/fitting.hpp"
#include "camera/follow_rig.hpp"
#include "camera/probe.hpp"
#include "math/springs.hpp"
#include "view/sights.hpp"

namespace bearing::detail {
namespace {

// The character's waist stays within this share of the screen, so that the player can still see
// where it is going.
constexpr double character_share = 0.55;
constexpr double waist_height = 0.6;
// Seconds. The camera backs off at once, and waits before it comes slowly in, so that an enemy who
// dies, joins or paces about does not make it pump.
constexpr double backing_time = 0.6;
constexpr double shifting_time = 0.9;
constexpr double holding_time = 1.5;
constexpr double coming_in_half_life = 0.8;
// Of how far it has backed off. Needing less than this starts the wait.
constexpr double still_needed = 0.95;
// Of the pivot's height. The springs land within this.
constexpr double landing_grain = 1e-3;

// The named targets that are in the list: the locked one, and then the heaviest and nearest.
class Members {
 public:
  Members(const State& state, const Input& input, List<Target> targets, const Framing& framing) {
    const Frame frame(state.frame);
    auto missing = input.frame;
    for (std::size_t index = 0; index < targets.count && count_ < all_.size(); ++index) {
      const Target target = item(targets, index);
      const bool locked = target.id == state.lock.target;
      const auto named = std::find(missing.begin(), missing.end(), target.id);
      if (target.id == 0 || !usable(target) || !(locked || named != missing.end())) continue;
      std::replace(named, missing.end(), target.id, TargetId{0});
      const Point point = frame.in(target.position);
      all_[count_++] = {{!locked, -target.weight, length(point - framing.feet), target.id},
                        {point, framed_radius(target, framing.height)}};
    }
    std::sort(all_.begin(), all_.begin() + count_,
              [](const Member& a, const Member& b) { return a.rank < b.rank; });
  }

  // Each in turn, if it can be shown with those before it from no farther than `room` back.
  [[nodiscard]] Fit fit(const Shot& shot, double aspect, const Fit& character, double room) const {
    Fit shown(shot.fov, aspect, fitted_share);
    for (const Member& member : std::span(all_).first(count_)) {
      Fit with = shown;
      with.show(shot.eye, member.ball);
      if (std::max(with.back_for(with), with.back_for(character)) <= room) shown = with;
    }
    return shown;
  }

 private:
  struct Member {
    std::tuple<bool, float, double, TargetId> rank;
    Ball ball;
  };

  std::array<Member, most_framed + 1> all_;
  std::size_t count_ = 0;
};

void hold_or_come_in(GroupState& group, double needed, double time) {
  const double waited = std::min<double>(group.hold, time);
  group.hold =
      narrow(needed > still_needed * group.wanted_back ? holding_time : group.hold - waited);
  const double kept = kept_after(time - waited, coming_in_half_life);
  group.wanted_back = std::max(narrow(needed), eased(group.wanted_back, needed, kept));
}

// The camera does not go down toward the floor from below the pivot.
Point move_of(const Eye& eye, Point pivot, double back, Flat shift) {
  Point move = eye.right * shift.x + eye.up * shift.y - eye.forward * back;
  move.y = std::max(move.y, std::min(0.0, pivot.y - eye.position.y));
  return move;
}

// How much of its way back a wall takes from the camera. It is measured without the shift, which is
// chosen by it, or the two would chase each other and the camera would sway.
double lost_to_walls(const Probe& probe, const Eye& eye, Point pivot, double back) {
  const Point wanted = eye.position + move_of(eye, pivot, back, {});
  return (1 - probe.share(pivot, wanted, probe.near_plane())) *
         std::max(0.0, dot(pivot - wanted, eye.forward));
}

}  // namespace

void follow_group(const Settings& settings, State& state, const Input& input, List<Target> targets,
                  const Surroundings& around, Point feet, double time) {
  GroupState& group = state.group;
  const bool named = input.frame != Input{}.frame;
  if (!named && group.back + group.wanted_back + group.hold == 0 && group.shift == Vec2{}) return;
  const CameraSettings& camera = settings.camera;
  const Framing framing = framing_of(settings, state, feet);
  const bool at_once = state.follow.arm.cut;
  if (at_once) group = {};

  Flat shift;
  if (named) {
    // Aiming and first person put framing aside, and it is ready for when they end.
    FollowCameraState at_ease = state.follow;
    at_ease.sights.raised = at_ease.sights.in_head = 0;
    const Shot shot = follow_shot(settings, at_ease, feet);
    const Members members(state, input, targets, framing);
    Fit character(shot.fov, camera.aspect, character_share);
    character.show(shot.eye, {feet + Point{0, waist_height * framing.height, 0}});
    const double room =
        std::max(0.0, camera.max_distance - length(shot.eye.position - framing.pivot()));
    const Fit all = members.fit(shot, camera.aspect, character, room);
    hold_or_come_in(group, std::max({0.0, all.back_for(all), all.back_for(character)}), time);

    // A wall may leave less room than that, and then the shift chooses who is shown. No shift shows
    // what is behind the lens, so it is chosen as if the camera came no nearer than the waist.
    const double lost = lost_to_walls(Probe(camera, shot.fov, around), shot.eye, framing.pivot(),
                                      group.wanted_back);
    const double back = std::max(group.wanted_back - lost, character.back_for(character));
    const Fit some =
        members.fit(shot, camera.aspect, character, back + landing_grain * framing.height);
    if (some.across.least > -never) shift = character.nearest(some.nearest({}, back), back);
  } else {
    group.hold = 0;
    hold_or_come_in(group, 0, time);
  }

  if (at_once) {
    group.back = group.wanted_back;
    group.shift = narrow(shift);
    return;
  }
  const double grain = landing_grain * framing.height;
  glide(group.back, group.back_speed, group.wanted_back, backing_time, grain, time);
  glide(group.shift.x, group.shift_speed.x, shift.x, shifting_time, grain, time);
  glide(group.shift.y, group.shift_speed.y, shift.y, shifting_time, grain, time);
}

Shot grouped(Shot shot, const State& state, Point pivot) {
  const GroupState& group = state.group;
  if (group.back == 0 && group.shift == Vec2{}) return shot;
  Eye& eye = shot.eye;
  const Point move = move_of(eye, pivot, group.back, widen(group.shift));
  eye.position = eye.position + move * ((1 - shot.aimed) * (1 - in_head(state.follow.sights)));
  return shot;
}

}  // namespace bearing::detail
