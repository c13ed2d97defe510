// The stages of an animator's step.
#pragma once

#include "animation/model.hpp"
#include "math/springs.hpp"

namespace bearing::detail::animation {

/// A share for each role.
using Shares = std::array<double, clip_role_count>;

/// What the model should show now. The mix and the posture ease toward it.
struct Wish {
  Shares shares{};                      ///< They add up to 1.
  double aim = 0;                       ///< The aim's share above the waist.
  std::optional<ClipRole> restarted{};  ///< This clip starts over.
  bool sudden = false;                  ///< The change is a quick one.
  double cadence = 0;                   ///< Strides a second; negative going back.
  double hips = 0;                      ///< The legs' turn from the facing, which the spine undoes.
  double whole = 0;                     ///< A turn of all the body.
  double dive = 0;                      ///< A swimmer's pitch.
  double pitch = 0;                     ///< The spine's.
  double stoop = 0;                     ///< A bow of the spine, with the head kept level.
  double aiming = 0;
  Flat lean{};
};

/// Standing, walking and running in any direction, upright or crouched.
Wish wish_on_foot(const Model& model, Way& way, const AnimatorInput& input);

Wish wish_for(const Model& model, Memory& memory, const AnimatorInput& input, double time);

/// What the voices do to the body besides posing it.
struct Mixed {
  Point strayed{};
  // How far the clips below the waist turn and bow the hips beyond what those above it allow for.
  double twist = 0;
  double tilt = 0;
  double hips = 0;    ///< Their whole turn.
  double action = 0;  ///< The actions' weight above the waist.
};

void start_action(Mix& mix, const ClipAction& action);

/// After a role's clip has changed, gives each voice that this affects its new clip.
void recast_voices(const Model& model, Mix& mix, ClipRole changed);

/// Moves every voice on, and writes the pose's layers.
Mixed advance_mix(const Model& model, Mix& mix, const Wish& wish, double dodge_progress,
                  double time, AnimatedPose& pose);

/// Writes the pose's turns and offset.
void advance_posture(const Model& model, Posture& posture, const Wish& wish, const Mixed& mixed,
                     double time, AnimatedPose& pose);

/// Seconds for nine tenths of a change.
inline double settling_of(bool sudden) { return sudden ? 0.09 : 0.18; }

inline double follow(Spring& spring, double goal, double settling, double time) {
  constexpr double grain = 1e-3;
  glide(spring.value, spring.speed, goal, settling, grain, time);
  return spring.value;
}

}  // namespace bearing::detail::animation
