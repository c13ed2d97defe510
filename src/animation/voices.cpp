#include "animation/voices.hpp"

#include "math/springs.hpp"

namespace bearing::detail::animation {
namespace {

// A jump's clip goes from the ground to its peak in this many seconds, as a usual jump does.
constexpr double rise_time = 0.3;
// A longer landing is hurried.
constexpr double longest_landing = 0.6;
// This share of a dodge's clip plays in the dodge, and the rest, where it gets up, as it fades.
constexpr double dodge_share = 0.8;
// A dodge's progress comes in steps of the physics, which this smooths over.
constexpr double dodge_half_life = 0.015;
constexpr double recovery_half_life = 0.08;

// Points in a stride.
constexpr double legs_apart = 0;
constexpr double legs_together = 0.25;

/// The back clip runs against the phase, so that its legs are where a reversed walk has them.
double time_in_cycle(const Clip& clip, ClipRole role, double phase) {
  const double laps = ((role == ClipRole::back ? -phase : phase) + clip.lead) / clip.strides;
  const double share = laps - std::floor(laps);
  const auto* after = std::upper_bound(clip.covered.data() + 1, &clip.covered.back(), share);
  const auto moment = static_cast<double>(after - clip.covered.data() - 1);
  return (moment + share_between(share, after[-1], *after)) / (clip_moments - 1) * clip.duration;
}

Voice playing(const Model& model, ClipRole role) {
  const Clip& clip = at(model.clips, role);
  Voice voice{.source = role, .clip = clip.index, .end = clip.duration};
  if (is_cycle(role)) {
    voice.timing = Timing::stride;
  } else if (role >= ClipRole::dodge && role <= ClipRole::dodge_right) {
    voice.timing = Timing::dodge;
  } else if (role == ClipRole::jump || role == ClipRole::land) {
    voice.timing = Timing::once;
    voice.time = clip.start;
    if (role == ClipRole::jump) voice.end = clip.peak;
    const double length = voice.end - voice.time;
    voice.rate = narrow(role == ClipRole::jump ? length / rise_time
                                               : std::max(1.0, length / longest_landing));
  } else if (!clip.closes) {
    voice.timing = Timing::once;
  }
  return voice;
}

/// One pose of a clip: a cycle's at `phase`, or else its peak.
Voice still(const Model& model, ClipRole role, double phase = 0) {
  const Clip& clip = at(model.clips, role);
  const float time = is_cycle(role) ? narrow(time_in_cycle(clip, role, phase)) : clip.peak;
  return {.source = role, .timing = Timing::once, .clip = clip.index, .time = time, .end = time};
}

Voice stand_in(const Model& model, ClipRole role) {
  using enum ClipRole;
  if (has(model, role)) return playing(model, role);
  if (role == tread && has(model, swim)) return playing(model, swim);
  if (role == swim && has(model, walk)) return playing(model, walk);
  if (role == tread || role == jump || role == fall) {
    if (has(model, fall)) return playing(model, fall);
    if (has(model, jump)) return still(model, jump);
    if (role != tread && has(model, run)) return still(model, run, legs_apart);
  }
  if (role == crouch && has(model, crouch_walk)) return still(model, crouch_walk, legs_apart);
  if (role == crouch && has(model, land)) return still(model, land);
  if (has(model, idle)) return playing(model, idle);
  for (const ClipRole cycle : {walk, run, sprint}) {
    if (has(model, cycle)) return still(model, cycle, legs_together);
  }
  return {.timing = Timing::once};
}

}  // namespace

Voice voice_for(const Model& model, ClipRole role) {
  Voice voice = stand_in(model, role);
  voice.role = role;
  return voice;
}

double advance_voice(const Model& model, Voice& voice, double phase, double dodge_progress,
                     double time) {
  const double before = voice.time;
  const double ahead = before + voice.rate * time;
  switch (voice.timing) {
    case Timing::loop:
      voice.time = narrow(ahead - voice.end * std::floor(ahead / voice.end));
      return ahead - before;
    case Timing::once: voice.time = narrow(std::min<double>(ahead, voice.end)); break;
    case Timing::stride: {
      const ClipRole role = voice.source.value_or(ClipRole::walk);
      voice.time = narrow(time_in_cycle(at(model.clips, role), role, phase));
      return voice.time - before - voice.end * rounded((voice.time - before) / voice.end);
    }
    case Timing::dodge: {
      const bool over = voice.leaving || dodge_progress >= 1;
      const double goal = over ? voice.end : voice.end * dodge_share * dodge_progress;
      voice.time =
          eased(voice.time, goal, kept_after(time, over ? recovery_half_life : dodge_half_life));
      break;
    }
  }
  return voice.time - before;
}

Point strayed_by(const Model& model, const Voice& voice) {
  if (!voice.source) return {};
  const Clip& clip = at(model.clips, *voice.source);
  const double place = share_between(voice.time, 0, clip.duration) * (clip_moments - 1);
  const std::size_t moment = std::min(static_cast<std::size_t>(place), clip_moments - 2);
  Point strayed = mix(widen(clip.strayed[moment]), widen(clip.strayed[moment + 1]),
                      place - static_cast<double>(moment));
  // Clips differ in where they take the water to be.
  const bool swims = voice.role == ClipRole::swim || voice.role == ClipRole::tread;
  if (swims && model.swim_depth > 0 && has(model, ModelJoint::head))
    strayed.y = clip.head - model.swim_depth;
  return strayed;
}

}  // namespace bearing::detail::animation
