// Finds the place for a camera that has subjects, and makes an ordinary fixed camera of it.
#pragma once

#include "camera/fixed_rig.hpp"

namespace bearing::detail {

inline bool has_subjects(const FixedCamera& camera) {
  return camera.subjects != FixedCamera{}.subjects;
}

/// Gives a camera that has subjects its place, or takes it away and says why. Returns whether that
/// place is a new one.
bool place_conversation(const Settings& settings, State& state, std::optional<FixedCamera>& camera,
                        List<Target> targets, const Surroundings& around, const Clock& clock,
                        Events& events);

}  // namespace bearing::detail
