// One clip as it plays.
#pragma once

#include "animation/model.hpp"

namespace bearing::detail::animation {

/// A role from its start, with no weight yet. If it has no clip, the nearest thing stands in.
Voice voice_for(const Model& model, ClipRole role);

/// Moves its time on, and gives the clip's seconds that passed. Every cycle goes by `phase`.
double advance_voice(const Model& model, Voice& voice, double phase, double dodge_progress,
                     double time);

/// How far it has the model from where the body is.
Point strayed_by(const Model& model, const Voice& voice);

}  // namespace bearing::detail::animation
