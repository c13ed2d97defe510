// What is learnt from a model before it plays.
#pragma once

#include "bearing/animation.hpp"
#include "math/vectors.hpp"

namespace bearing::detail::animation {

/// An array's item for an enum's value.
template <class Array, class Enum>
auto& at(Array& items, Enum which) {
  return items[static_cast<std::size_t>(which)];
}

inline bool has(const Model& model, ModelJoint joint) { return at(model.found, joint); }
inline bool has(const Model& model, ClipRole role) { return at(model.clips, role).index >= 0; }

inline bool is_cycle(ClipRole role) {
  return (role >= ClipRole::walk && role <= ClipRole::right) || role == ClipRole::crouch_walk;
}

/// From model space, so that the model has its size and faces -Z.
inline Point fitted(const Model& model, Vec3 point) {
  return turned(widen(point), -model.facing) * model.scale;
}

/// Fills in all of a blank model but its clips, and gives each joint's bone.
std::array<std::int32_t, model_joint_count> read_skeleton(const ModelBones& bones,
                                                          const ModelFit& fit, Model& model);

Clip measure_clip(const Model& model, ClipRole role, float duration, std::span<const Vec3> samples);

const char* lack_of(const Model& model, std::size_t index);

}  // namespace bearing::detail::animation
