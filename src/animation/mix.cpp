// Fades voices in and out. A clip never jumps to another time: one that starts over gets a new
// voice, while the old one plays on and fades.
#include "animation/stages.hpp"
#include "animation/voices.hpp"

namespace bearing::detail::animation {
namespace {

// The phase wraps at a number of strides that any clip's count divides.
constexpr double phase_period = 12;
// An action begins to fade this many seconds before its end.
constexpr double action_tail = 0.1;

std::span<Voice> voices_of(Mix& mix) { return {mix.voices.data(), mix.count}; }

/// With no room, it takes the place of the faintest.
void add_voice(Mix& mix, const Voice& voice) {
  const auto fainter = [](const Voice& a, const Voice& b) {
    return a.lower.value + a.upper.value < b.lower.value + b.upper.value;
  };
  if (mix.count < mix.voices.size())
    mix.voices[mix.count++] = voice;
  else
    *std::min_element(mix.voices.begin(), mix.voices.end(), fainter) = voice;
}

void let_go(Mix& mix, std::optional<ClipRole> role) {
  for (Voice& voice : voices_of(mix)) voice.leaving = voice.leaving || voice.role == role;
}

void advance_action(Mix& mix, double time) {
  if (!mix.action || mix.action->loop || mix.action->hold) return;
  mix.acted_for = narrow(mix.acted_for + time);
  const double length = mix.action->duration / mix.action->rate;
  if (mix.acted_for >= std::max(length / 2, length - action_tail)) start_action(mix, {.clip = -1});
}

struct Halves {
  double lower = 0;
  double upper = 0;
};

Halves goal_of(const Model& model, const Mix& mix, const Wish& wish, std::optional<ClipRole> role) {
  const bool halved = mix.action && mix.action->upper_body && has(model, ModelJoint::spine);
  const Halves action{mix.action && !halved ? 1.0 : 0.0, mix.action ? 1.0 : 0.0};
  if (!role) return action;
  const double share = at(wish.shares, *role);
  const double upper = share * (1 - wish.aim) + (role == ClipRole::aim ? wish.aim : 0);
  return {share * (1 - action.lower), upper * (1 - action.upper)};
}

void start_voices(const Model& model, Mix& mix, const Wish& wish) {
  if (wish.restarted) let_go(mix, wish.restarted);
  for (std::size_t each = 0; each < clip_role_count; ++each) {
    const auto role = static_cast<ClipRole>(each);
    const auto plays = [&](const Voice& voice) { return voice.role == role && !voice.leaving; };
    const Halves goal = goal_of(model, mix, wish, role);
    const auto voices = voices_of(mix);
    if (goal.lower + goal.upper > 0 && std::none_of(voices.begin(), voices.end(), plays))
      add_voice(mix, voice_for(model, role));
  }
}

/// Gives the sum of the weights, and drops the voices that have faded away.
Halves fade_voices(const Model& model, Mix& mix, const Wish& wish, double time) {
  // With nothing to fade from, the first pose is taken at once.
  const auto silent = [](const Voice& voice) {
    return voice.lower.value == 0 && voice.upper.value == 0;
  };
  const auto voices = voices_of(mix);
  const bool first = std::all_of(voices.begin(), voices.end(), silent);
  const double settling = settling_of(wish.sudden || mix.action);
  Halves sum;
  mix.count = 0;
  for (Voice voice : voices) {
    const Halves goal = voice.leaving ? Halves{} : goal_of(model, mix, wish, voice.role);
    if (first) voice.lower.value = narrow(goal.lower), voice.upper.value = narrow(goal.upper);
    sum.lower += std::max(0.0, follow(voice.lower, goal.lower, settling, time));
    sum.upper += std::max(0.0, follow(voice.upper, goal.upper, settling, time));
    if (!silent(voice) || goal.lower + goal.upper > 0) mix.voices[mix.count++] = voice;
  }
  return sum;
}

double share_of(const Spring& weight, double sum) {
  return weight.value > 0 ? weight.value / sum : 0;
}

}  // namespace

void start_action(Mix& mix, const ClipAction& action) {
  let_go(mix, {});
  mix.action.reset();
  mix.acted_for = 0;
  if (action.clip < 0) return;
  mix.action = action;
  add_voice(mix, {.timing = action.loop && action.duration > 0 ? Timing::loop : Timing::once,
                  .clip = action.clip,
                  .end = action.duration,
                  .rate = action.rate});
}

void recast_voices(const Model& model, Mix& mix, ClipRole changed) {
  for (Voice& voice : voices_of(mix)) {
    if (!voice.role) continue;
    Voice fresh = voice_for(model, *voice.role);
    if (voice.source != changed && fresh.source == voice.source) continue;
    fresh.leaving = voice.leaving;
    fresh.lower = voice.lower;
    fresh.upper = voice.upper;
    voice = fresh;
  }
}

Mixed advance_mix(const Model& model, Mix& mix, const Wish& wish, double dodge_progress,
                  double time, AnimatedPose& pose) {
  advance_action(mix, time);
  start_voices(model, mix, wish);
  const Halves sum = fade_voices(model, mix, wish, time);
  const double phase =
      mix.phase + follow(mix.cadence, wish.cadence, settling_of(true), time) * time;
  mix.phase = narrow(phase - phase_period * rounded(phase / phase_period));

  Mixed mixed;
  for (Voice& voice : voices_of(mix)) {
    const bool dodging = voice.role && at(wish.shares, *voice.role) > 0;
    const double passed =
        advance_voice(model, voice, mix.phase, dodging ? dodge_progress : 1, time);
    const double lower = share_of(voice.lower, sum.lower);
    const double upper = share_of(voice.upper, sum.upper);
    mixed.strayed = mixed.strayed + strayed_by(model, voice) * lower;
    if (voice.source) {
      const Clip& clip = at(model.clips, *voice.source);
      mixed.hips += clip.twist * lower;
      mixed.twist += clip.twist * (lower - upper);
      mixed.tilt += clip.tilt * (lower - upper);
    }
    if (!voice.role) mixed.action += upper;
    if (voice.clip < 0) continue;
    pose.layers[pose.layer_count++] = {voice.clip, voice.time, time > 0 ? narrow(passed / time) : 0,
                                       narrow(lower), narrow(upper)};
  }
  pose.acting = mix.action.has_value();
  return mixed;
}

}  // namespace bearing::detail::animation
