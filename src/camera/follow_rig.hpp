// Where the follow camera would stand with nothing in its way, given the way that it looks.
#pragma once

#include "camera/shot.hpp"

namespace bearing::detail {

/// The arm, or before its first step one that has taken up the settings with nothing to ease from.
Arm started_arm(const Settings& settings, const Arm& arm);

/// Trails the character through a step, and eases toward the settings and a locked target's frame.
void trail_subject(const Settings& settings, FollowCameraState& state, const Subject& subject);

/// Finds the floor under an arm that dips below the feet, with one sweep.
void find_floor(const Settings& settings, FollowCameraState& state, const Surroundings& around,
                double time);

/// The settings as far as the arm has taken them up, and made to fit the character.
CameraSettings in_force(const CameraSettings& settings, const Arm& arm);

Shot follow_shot(const Settings& settings, const FollowCameraState& state, Point feet);

}  // namespace bearing::detail
