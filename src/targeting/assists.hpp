// The help that a player gets with no lock: the soft lock and aim assist.
#pragma once

#include "body/intent.hpp"
#include "targeting/seeker.hpp"

namespace bearing::detail {

/// Names the target that an attack should go for. A lunge keeps the one that it began with.
Mark choose_soft_target(const Settings& settings, LockState& state, const Seeker& seeker,
                        const Intent& intent, double control_yaw, bool lunges);

/// Chooses the target that may help the look in a step of this real `time`. Its velocity is the one
/// that it was seen to have.
Mark choose_assist_target(const Settings& settings, State& state, const Seeker& seeker,
                          const Intent& intent, double time);

/// What aim assist makes of the look for now.
struct Pull {
  double kept = 1;  ///< The share of the stick's rate.
  Flat follow;      ///< Degrees a second, right and up.
};

/// `velocity` is the target's against the character's, in real time.
Pull assist_pull(const Settings& settings, const Seeker& seeker, const Mark& target,
                 Point velocity);

}  // namespace bearing::detail
