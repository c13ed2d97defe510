// Checks each call, and puts a step's stages in order: wish, mix, posture.
#include "animation/stages.hpp"
#include "math/timing.hpp"
#include "state/checks.hpp"

namespace bearing {
namespace {

// A single pose counts as a clip of this many seconds.
constexpr float shortest_clip = 0.001F;

bool all_usable(std::span<const Vec3> points) {
  return std::all_of(points.begin(), points.end(),
                     [](Vec3 point) { return detail::usable(point); });
}

Error check_model(const ModelBones& bones, const ModelFit& fit) {
  const std::size_t count = bones.names.size();
  detail::Check check;
  check.that(bones.parents.size() == count && bones.positions.size() == count, "bones",
             "must have a name, a parent and a position each");
  for (std::size_t bone = 0; bone < count && !check.error(); ++bone) {
    check.that(bones.names[bone] != nullptr, "bones.names", "must not be null")
        .that(bones.parents[bone] >= -1 && bones.parents[bone] < static_cast<std::int32_t>(bone),
              "bones.parents", "must each be an earlier bone, or -1");
  }
  return check.that(all_usable(bones.positions), "bones.positions", "must be finite")
      .size(fit.mesh_height, "fit.mesh_height")
      .size(fit.body_height, "fit.body_height")
      .size(fit.swim_depth, "fit.swim_depth")
      .finite(fit.forward, "fit.forward")
      .error();
}

}  // namespace

ModelJoints Animator::set_model(const ModelBones& bones, const ModelFit& fit) {
  if (const Error error = check_model(bones, fit)) return {error};
  *this = {};
  return {{}, detail::animation::read_skeleton(bones, fit, model_)};
}

Error Animator::set_clip(ClipRole role, std::int32_t clip, float duration,
                         std::span<const Vec3> samples) {
  const Error error = detail::Check()
                          .that(model_.height > 0, "model", "must be set first")
                          .that(role <= ClipRole::aim, "role", "is not a role")
                          .that(clip >= -1, "clip", "must be 0 or more, or -1 for none")
                          .size(duration, "duration")
                          .that(clip < 0 || samples.size() == clip_moments * model_joint_count,
                                "samples", "must hold 12 joints at each of 65 moments")
                          .that(all_usable(samples), "samples", "must be finite")
                          .error();
  if (error) return error;
  auto& kept = detail::animation::at(model_.clips, role);
  kept = clip < 0 ? detail::animation::Clip{}
                  : detail::animation::measure_clip(model_, role, std::max(duration, shortest_clip),
                                                    samples);
  kept.index = clip;
  detail::animation::recast_voices(model_, mix_, role);
  return {};
}

const char* Animator::lack(std::size_t index) const {
  return detail::animation::lack_of(model_, index);
}

Error Animator::play(const ClipAction& action) {
  const Error error = detail::Check()
                          .size(action.duration, "action.duration")
                          .that(action.rate > 0 && action.rate <= 100, "action.rate",
                                "must be above 0, and 100 at most")
                          .error();
  if (!error) detail::animation::start_action(mix_, action);
  return error;
}

AnimatedPose Animator::step(float dt, const AnimatorInput& input) {
  namespace animation = detail::animation;
  AnimatedPose pose{
      detail::Check()
          .that(model_.height > 0, "model", "must be set first")
          .dt(dt)
          .finite(input.local_velocity, "input.local_velocity")
          .finite(input.lean, "input.lean")
          .finite(input.turn_rate, "input.turn_rate")
          .finite(input.vertical_speed, "input.vertical_speed")
          .finite(input.dodge_progress, "input.dodge_progress")
          .finite(input.aiming, "input.aiming")
          .finite(input.aim_pitch, "input.aim_pitch")
          .that(input.mode <= Mode::game, "input.mode", "must be walk, swim, fly or game")
          .error()};
  if (pose.error) return pose;
  const double time = detail::counted(dt);
  const animation::Wish wish = animation::wish_for(model_, memory_, input, time);
  const animation::Mixed mixed = animation::advance_mix(
      model_, mix_, wish, std::clamp(input.dodge_progress, 0.0F, 1.0F), time, pose);
  animation::advance_posture(model_, posture_, wish, mixed, time, pose);
  return pose;
}

}  // namespace bearing
