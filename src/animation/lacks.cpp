// What a model lacks, in words for its user.
#include "animation/model.hpp"

namespace bearing::detail::animation {

const char* lack_of(const Model& model, std::size_t index) {
  using enum ClipRole;
  bool any = false;
  bool guessed_pace = false;
  for (std::size_t each = 0; each < clip_role_count; ++each) {
    const auto role = static_cast<ClipRole>(each);
    any = any || has(model, role);
    guessed_pace =
        guessed_pace || (is_cycle(role) && has(model, role) && !at(model.clips, role).paced);
  }
  const auto without = [&](auto... roles) { return any && !(has(model, roles) || ...); };

  struct Lack {
    bool holds;
    const char* text;
  };
  const auto lacks = std::to_array<Lack>({
      {!any, "It has no clip with a name such as Idle, Walk or Run, so it keeps its rest pose."},
      {model.scale < 1, "It is over twice the body's height, so it is scaled down to fit."},
      {model.scale > 1, "It is under half the body's height, so it is scaled up to fit."},
      {model.guessed_facing, "Its legs were not found, so it is taken to face +Z."},
      {guessed_pace,
       "A clip's pace shows in neither its feet nor its root, so the feet may slide."},
      {any && !has(model, ModelJoint::spine),
       "Its spine was not found, so all of it turns to go sideways, and actions take all of it."},
      {without(idle), "It has no idle clip, so it stands still."},
      {without(walk, run, sprint), "It has no walk or run clip, so it glides."},
      {without(jump, fall), "It has no jump or fall clip, so it holds a pose in the air."},
      {without(dodge, dodge_back, dodge_left, dodge_right),
       "It has no dodge clip, so it runs through a dodge."},
      {without(crouch, crouch_walk), "It has no crouch clip, so it stoops."},
      {without(swim, tread), "It has no swim clip, so it paddles."},
      {without(aim), "It has no aim clip, so only its spine follows the aim."},
  });
  for (const Lack& lack : lacks) {
    if (lack.holds && index-- == 0) return lack.text;
  }
  return nullptr;
}

}  // namespace bearing::detail::animation
