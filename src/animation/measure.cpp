// Learns a clip's pace, its timing and its root motion from where it puts the joints.
#include "animation/model.hpp"

namespace bearing::detail::animation {
namespace {

constexpr std::size_t spans = clip_moments - 1;
constexpr double span_share = 1.0 / spans;

// These lengths are shares of the model's height.
constexpr double planted_within = 0.02;  // Of the floor.
constexpr double least_drift = 0.05;     // Hips that end farther off have root motion.
constexpr double least_stride = 0.1;     // Feet that cover less are not walking.
constexpr double closes_within = 0.03;
constexpr double head_above_water = 0.02;

// A clip is sped up and slowed within its cycle to hold the planted foot still. Beyond this many
// times its mean rate, the limp would show more than the slide.
constexpr double most_warp = 1.6;
constexpr int most_strides = 4;
// The floor is the lowest that the feet come, but for so many moments, in which a toe may dig in.
constexpr std::size_t dug_in_moments = 8;

constexpr std::array soles{ModelJoint::left_foot, ModelJoint::right_foot, ModelJoint::left_toe,
                           ModelJoint::right_toe};

class Samples {
 public:
  Samples(const Model& model, std::span<const Vec3> samples) : model_(model), samples_(samples) {
    drift_ = flat(place(ModelJoint::hips, spans) - place(ModelJoint::hips, 0));
    if (length(drift_) < least_drift * model.height) drift_ = {};
    std::array<double, clip_moments> lowest{};
    for (std::size_t moment = 0; moment < clip_moments; ++moment)
      lowest[moment] = clearance(moment);
    std::nth_element(lowest.begin(), lowest.begin() + dug_in_moments, lowest.end());
    floor_ = lowest[dug_in_moments];
  }

  [[nodiscard]] Point place(ModelJoint joint, std::size_t moment) const {
    if (!has(model_, joint)) return {};
    return fitted(model_, samples_[moment * model_joint_count + static_cast<std::size_t>(joint)]);
  }

  /// The root motion of the whole clip.
  [[nodiscard]] Flat drift() const { return drift_; }

  /// Above where it is at rest.
  [[nodiscard]] double lift(ModelJoint joint, std::size_t moment) const {
    return place(joint, moment).y - at(model_.rest, joint).y;
  }

  /// Of the lower foot.
  [[nodiscard]] double clearance(std::size_t moment) const {
    double least = never;
    for (const ModelJoint sole : soles) least = std::min(least, lift(sole, moment));
    return least;
  }

  /// From 1 on the floor to 0 in the air, over the span after a moment.
  [[nodiscard]] double planted(ModelJoint sole, std::size_t moment) const {
    const double above = (lift(sole, moment) + lift(sole, moment + 1)) / 2 - floor_;
    return 1 - share_between(above, 0, planted_within * model_.height);
  }

  /// How far the body must go in that span to keep this part of a foot still.
  [[nodiscard]] Flat push(ModelJoint sole, std::size_t moment) const {
    return flat(place(sole, moment) - place(sole, moment + 1)) + drift_ * span_share;
  }

 private:
  const Model& model_;
  std::span<const Vec3> samples_;
  Flat drift_;
  double floor_ = 0;
};

struct Push {
  Flat sum{};
  double weight = 0;
};

/// A foot that skims the floor on its way forward is not planted, so only pushes `along` count.
Push push_at(const Samples& samples, std::size_t moment, Flat along) {
  Push all;
  for (const ModelJoint sole : soles) {
    const Flat push = samples.push(sole, moment);
    const double weight = dot(push, along) > 0 ? samples.planted(sole, moment) : 0;
    all = {all.sum + push * weight, all.weight + weight};
  }
  return all;
}

/// The mean push of one span, or zero.
Flat mean_push(const Samples& samples, Flat along) {
  Push all;
  for (std::size_t moment = 0; moment < spans; ++moment) {
    const Push push = push_at(samples, moment, along);
    all = {all.sum + push.sum, all.weight + push.weight};
  }
  return all.weight > 0 ? all.sum * (1 / all.weight) : Flat{};
}

/// Where a role's clip goes in a second, in heights, if the clip does not show it.
Flat usual_velocity(ClipRole role) {
  switch (role) {
    case ClipRole::run: return {0, 2.5};
    case ClipRole::sprint: return {0, 4};
    case ClipRole::back: return {0, -1.2};
    case ClipRole::left: return {-1.8, 0};
    case ClipRole::right: return {1.8, 0};
    default: return {0, 0.8};
  }
}

/// Fills in how the ground is covered through the clip, and gives all of it.
Flat cover_by_feet(const Samples& samples, Flat mean, Clip& clip) {
  std::array<double, spans> gone{};
  for (std::size_t moment = 0; moment < spans; ++moment) {
    const Push push = push_at(samples, moment, mean);
    const double own = push.weight > 0 ? dot(push.sum, mean) / push.weight / dot(mean, mean) : 1;
    gone[moment] = mix(1, std::clamp(own, 1 / most_warp, most_warp), std::min(1.0, push.weight));
  }
  double total = 0;
  for (std::size_t moment = 0; moment < spans; ++moment) {
    total +=
        (gone[(moment + spans - 1) % spans] + 2 * gone[moment] + gone[(moment + 1) % spans]) / 4;
    clip.covered[moment + 1] = narrow(total);
  }
  for (float& share : clip.covered) share = narrow(share / total);
  return mean * total;
}

/// The feet pass each other like a wave. Its strongest harmonic is the number of strides.
void count_strides(const Samples& samples, Flat along, Clip& clip) {
  double strongest = 0;
  for (int strides = 1; strides <= most_strides; ++strides) {
    Flat wave;
    for (std::size_t moment = 0; moment < spans; ++moment) {
      const Point apart = samples.place(ModelJoint::left_foot, moment) -
                          samples.place(ModelJoint::right_foot, moment);
      const double share = clip.covered[moment + 1] - clip.covered[moment];
      wave = wave +
             heading(360.0 * strides * clip.covered[moment]) * (dot(flat(apart), along) * share);
    }
    if (length(wave) <= strongest) continue;
    strongest = length(wave);
    clip.strides = narrow(strides);
    clip.lead = narrow(yaw_of(wave) / 360);
  }
}

void measure_cycle(const Model& model, ClipRole role, const Samples& samples, Clip& clip) {
  const Flat usual = usual_velocity(role) * (model.height * clip.duration);
  const Flat mean = mean_push(samples, usual);
  const bool by_feet = length(mean) > least_stride * model.height * span_share;
  const bool by_root = dot(samples.drift(), usual) > 0;
  for (std::size_t moment = 0; moment < clip_moments; ++moment)
    clip.covered[moment] = narrow(static_cast<double>(moment) * span_share);
  Flat ground = by_root ? samples.drift() : usual;
  if (by_feet) ground = cover_by_feet(samples, mean, clip);
  count_strides(samples, role == ClipRole::back ? ground * -1 : ground, clip);
  clip.paced = by_feet || by_root;
  clip.stride = narrow(ground * (1.0 / clip.strides));
}

/// The first moment from `from` at which a measure is greatest.
template <class Measure>
std::size_t greatest(std::size_t from, Measure measure) {
  std::size_t best = from;
  for (std::size_t moment = from; moment < clip_moments; ++moment) {
    if (measure(moment) > measure(best)) best = moment;
  }
  return best;
}

/// The body leaves the ground and meets it at once, so a clip's run-up to either is skipped.
void time_leap(const Model& model, ClipRole role, const Samples& samples, Clip& clip) {
  const auto aloft = [&](std::size_t moment) {
    return samples.clearance(moment) > planted_within * model.height;
  };
  std::size_t start = 0;
  std::size_t peak = 0;
  if (role == ClipRole::jump) {
    peak = greatest(0, [&](std::size_t moment) { return samples.clearance(moment); });
    start = peak;
    while (start > 0 && aloft(start)) --start;
    if (!aloft(peak)) start = 0, peak = spans / 2;
  } else {
    peak = greatest(0, [&](std::size_t moment) { return -samples.lift(ModelJoint::hips, moment); });
    while (start < peak && aloft(start)) ++start;
  }
  clip.start = narrow(static_cast<double>(start) * span_share * clip.duration);
  clip.peak = narrow(static_cast<double>(peak) * span_share * clip.duration);
}

void trace_hips(ClipRole role, const Samples& samples, Clip& clip) {
  const bool leaps = role >= ClipRole::jump && role <= ClipRole::land;
  const bool once =
      role >= ClipRole::jump && role <= ClipRole::dodge_right && role != ClipRole::fall;
  for (std::size_t moment = 0; moment < clip_moments; ++moment) {
    // A loop keeps its sway about an even drift.
    Flat off = samples.drift() * (static_cast<double>(moment) * span_share);
    if (once && !is_zero(samples.drift()))
      off = flat(samples.place(ModelJoint::hips, moment) - samples.place(ModelJoint::hips, 0));
    const double rise = std::min(samples.lift(ModelJoint::hips, moment), samples.clearance(moment));
    clip.strayed[moment] = narrow(raised(off, leaps ? std::max(0.0, rise) : 0));
  }
}

void measure_stance(const Model& model, const Samples& samples, Clip& clip) {
  Flat across;
  Point waist;
  double head = head_above_water * -model.height;
  for (std::size_t moment = 0; moment < spans; ++moment) {
    across = across + flat(samples.place(ModelJoint::right_thigh, moment) -
                           samples.place(ModelJoint::left_thigh, moment));
    waist =
        waist + samples.place(ModelJoint::spine, moment) - samples.place(ModelJoint::hips, moment);
    head += samples.place(ModelJoint::head, moment).y * span_share;
  }
  clip.twist = narrow(atan2_degrees(-across.y, across.x));
  const Point at_rest =
      widen(at(model.rest, ModelJoint::spine)) - widen(at(model.rest, ModelJoint::hips));
  clip.tilt = narrow(wrap(atan2_degrees(dot(flat(waist), heading(clip.twist)), waist.y) -
                          atan2_degrees(flat(at_rest).y, at_rest.y)));
  clip.head = narrow(head);
  for (const ModelJoint joint : {ModelJoint::head, ModelJoint::left_hand, ModelJoint::right_hand}) {
    const Point gap =
        samples.place(joint, spans) - samples.place(joint, 0) - raised(samples.drift());
    if (has(model, joint) && length(gap) > closes_within * model.height) clip.closes = false;
  }
}

}  // namespace

Clip measure_clip(const Model& model, ClipRole role, float duration,
                  std::span<const Vec3> samples) {
  const Samples sampled(model, samples);
  Clip clip{.duration = duration};
  measure_stance(model, sampled, clip);
  trace_hips(role, sampled, clip);
  if (is_cycle(role)) measure_cycle(model, role, sampled, clip);
  if (role == ClipRole::jump || role == ClipRole::land) time_leap(model, role, sampled, clip);
  return clip;
}

}  // namespace bearing::detail::animation
