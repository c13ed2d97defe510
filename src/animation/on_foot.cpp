// Picks the cycles for a speed and a direction, and the cadence and turn that plant their feet.
#include "animation/stages.hpp"

namespace bearing::detail::animation {
namespace {

// Another way's clips take over once they are this many degrees nearer to the travel.
constexpr double way_margin = 10;
// Travel this far round goes backward even with no backpedal, as when the body is shoved.
constexpr double surely_back = 135;
constexpr double most_hip_turn = 115;

// Between two paces, on a scale of ratios, the blend lasts from this share of the way to that. A
// walk bears being hurried better than a run bears being slowed.
constexpr double blend_from = 0.5;
constexpr double blend_to = 0.8;
// A forward cycle serves another way too, if its pace is this many times off that way's own clip.
constexpr double unlike_pace = 1.8;
// Below this share of the slowest cycle's pace, steps get shorter and no slower.
constexpr double slowest_rate = 0.5;
// Strides a second, at a height of one metre. Legs swing like pendulums, so tall ones are slower.
constexpr double most_cadence = 4.5;
// Turning on the spot, the feet step round a circle whose radius is this share of the height.
constexpr double turning_radius = 0.06;

struct Rung {
  ClipRole role = ClipRole::idle;
  Flat stride{};  // As it is played.
  double pace = 0;
};

/// The cycles for one way, slowest first.
struct Ladder {
  std::array<Rung, 4> rungs{};
  std::size_t count = 0;
};

Rung rung_of(const Model& model, ClipRole role, Way way) {
  const Clip& clip = at(model.clips, role);
  const bool reversed = way == Way::back && role != ClipRole::back;
  const Flat stride = widen(clip.stride) * (reversed ? -1 : 1);
  return {role, stride, length(stride) * clip.strides / clip.duration};
}

void add_rung(Ladder& ladder, const Rung& rung) {
  std::size_t place = ladder.count++;
  for (; place > 0 && ladder.rungs[place - 1].pace > rung.pace; --place)
    ladder.rungs[place] = ladder.rungs[place - 1];
  ladder.rungs[place] = rung;
}

Ladder ladder_for(const Model& model, Way way, bool sneaks) {
  using enum ClipRole;
  constexpr std::array own_roles{idle, back, left, right};
  const ClipRole own = sneaks ? crouch_walk : at(own_roles, way);
  const bool has_own = own != idle && has(model, own);
  Ladder ladder;
  if (has_own) add_rung(ladder, rung_of(model, own, way));
  const double own_pace = ladder.rungs[0].pace;
  for (const ClipRole role : {walk, run, sprint}) {
    if (sneaks || !has(model, role)) continue;
    const Rung rung = rung_of(model, role, way);
    if (!has_own || rung.pace > own_pace * unlike_pace || rung.pace < own_pace / unlike_pace)
      add_rung(ladder, rung);
  }
  return ladder;
}

Way way_for(const Model& model, Way last, double travel, bool backpedal, bool sneaks) {
  const Way side = travel < 0 ? Way::left : Way::right;
  const ClipRole sidestep = travel < 0 ? ClipRole::left : ClipRole::right;
  const double off = std::abs(travel);
  const auto favour = [&](Way way) { return way == last ? way_margin : 0; };
  if (sneaks || !has(model, sidestep))
    return backpedal || off + favour(Way::back) > surely_back ? Way::back : Way::ahead;
  const double sideways = yaw_of(widen(at(model.clips, sidestep).stride));
  const double to_side = std::abs(travel - sideways) - favour(side);
  if (off - favour(Way::ahead) < to_side) return Way::ahead;
  return 180 - off - favour(Way::back) < to_side ? Way::back : side;
}

}  // namespace

Wish wish_on_foot(const Model& model, Way& way, const AnimatorInput& input) {
  const Flat velocity = widen(input.local_velocity);
  const double travel = yaw_of(velocity);
  const bool sneaks = input.crouching && has(model, ClipRole::crouch_walk);
  way = way_for(model, way, travel, input.backpedal, sneaks);
  const Ladder ladder = ladder_for(model, way, sneaks);

  Wish wish;
  double& standing = at(wish.shares, input.crouching ? ClipRole::crouch : ClipRole::idle);
  standing = 1;
  if (ladder.count == 0) return wish;

  const double full_steps = ladder.rungs[0].pace * slowest_rate;
  const double turning =
      std::abs(input.turn_rate) * radians_per_degree * turning_radius * model.height;
  const double speed = std::max(length(velocity), std::min(turning, full_steps));
  if (speed == 0) return wish;
  std::size_t next = 0;
  while (next + 1 < ladder.count && ladder.rungs[next].pace < speed) ++next;
  const Rung& fast = ladder.rungs[next];
  const Rung& slow = ladder.rungs[next > 0 ? next - 1 : 0];
  const double gap = natural_log(fast.pace / slow.pace);
  const double faster =
      share_between(natural_log(speed / slow.pace), gap * blend_from, gap * blend_to);
  const double moving = std::min(1.0, speed / full_steps);
  standing = 1 - moving;
  at(wish.shares, slow.role) += moving * (1 - faster);
  at(wish.shares, fast.role) += moving * faster;

  const Flat stride = (slow.stride * (1 - faster) + fast.stride * faster) * moving;
  const double cadence = std::min(speed / length(stride), most_cadence / std::sqrt(model.height));
  wish.cadence = way == Way::back ? -cadence : cadence;
  // The hips stay square at a creep, where the direction is mostly noise.
  const double sure = share_between(length(velocity), 0, full_steps / 2);
  wish.hips = std::clamp(wrap(travel - yaw_of(stride)), -most_hip_turn, most_hip_turn) * sure;
  return wish;
}

}  // namespace bearing::detail::animation
