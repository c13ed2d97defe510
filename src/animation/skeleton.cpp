// Finds a model's joints, its facing and its size. Only the ends of the limbs are found by name,
// since rigs agree on little else. The rest follows from how those are joined.
#include "animation/model.hpp"
#include "animation/words.hpp"

namespace bearing::detail::animation {
namespace {

using Bone = std::int32_t;
constexpr Bone no_bone = -1;

// Rigs carry controls that are named after the joints that they move.
constexpr std::string_view control_words = "ik fk ctrl control pole target roll mch org twist vb";

// A person's height over that of the head's joint above the ankles.
constexpr double height_over_neck = 1.22;
constexpr double person_height = 1.8;
constexpr double least_height = 1e-6;
// A model within this many times of the body's height is meant to be that size.
constexpr double most_misfit = 2;

class Skeleton {
 public:
  explicit Skeleton(const ModelBones& bones) : bones_(bones) {}

  [[nodiscard]] Bone count() const { return static_cast<Bone>(bones_.names.size()); }
  [[nodiscard]] Bone parent(Bone bone) const { return bone < 0 ? bone : at(bones_.parents, bone); }
  [[nodiscard]] Point place(Bone bone) const { return widen(at(bones_.positions, bone)); }

  /// The first bone with one of `words`, and one of `sides` unless that is empty.
  [[nodiscard]] Bone named(std::string_view words, std::string_view sides = {}) const {
    for (Bone bone = 0; bone < count(); ++bone) {
      const std::string_view name = at(bones_.names, bone);
      const bool fits = (has_word(name, words) && (sides.empty() || has_word(name, sides))) ||
                        ends_in_side(name, words, sides);
      if (fits && !has_word(name, control_words)) return bone;
    }
    return no_bone;
  }

  /// The last bone that both hang from, or are.
  [[nodiscard]] Bone fork(Bone a, Bone b) const {
    while (a != b && a >= 0 && b >= 0) (a > b ? a : b) = parent(std::max(a, b));
    return a == b ? a : no_bone;
  }

  /// The child of `from` on the way down to `end`.
  [[nodiscard]] Bone next(Bone from, Bone end) const {
    while (end >= 0 && parent(end) != from) end = parent(end);
    return end;
  }

  [[nodiscard]] int depth(Bone bone) const {
    int depth = 0;
    for (; bone >= 0; bone = parent(bone)) ++depth;
    return depth;
  }

  [[nodiscard]] int children(Bone bone) const {
    return static_cast<int>(std::count(bones_.parents.begin(), bones_.parents.end(), bone));
  }

  /// Of the bones that pass a test, the first that is farthest along `up`, which is 1 or -1.
  template <class Test>
  [[nodiscard]] Bone farthest(double up, Test passes) const {
    Bone best = no_bone;
    for (Bone bone = 0; bone < count(); ++bone) {
      if ((best < 0 || place(bone).y * up > place(best).y * up) && passes(bone)) best = bone;
    }
    return best;
  }

 private:
  // Some loaders drop the dot from "foot.l".
  static bool ends_in_side(std::string_view name, std::string_view words, std::string_view sides) {
    for (auto word = take_word(name); !word.empty(); word = take_word(name)) {
      const std::size_t last = word.size() - 1;
      if (is_among({word.data(), last}, words) && is_among({word.data() + last, 1}, sides))
        return true;
    }
    return false;
  }

  const ModelBones& bones_;
};

using Joints = std::array<Bone, model_joint_count>;

struct Pair {
  Bone left = no_bone;
  Bone right = no_bone;
};

Pair named_pair(const Skeleton& skeleton, std::string_view words) {
  const Pair pair{skeleton.named(words, "left l"), skeleton.named(words, "right r")};
  return pair.left >= 0 && pair.right >= 0 ? pair : Pair{};
}

/// With no names to go by, the legs are the two like chains that reach lowest, and end in toes.
Pair feet_by_shape(const Skeleton& skeleton) {
  constexpr int thigh_to_toe = 4;
  const Bone one =
      skeleton.farthest(-1, [&](Bone bone) { return skeleton.depth(bone) > thigh_to_toe; });
  const Bone other = skeleton.farthest(-1, [&](Bone bone) {
    return skeleton.depth(bone) == skeleton.depth(one) &&
           skeleton.depth(bone) - skeleton.depth(skeleton.fork(bone, one)) >= thigh_to_toe;
  });
  if (other < 0) return {};
  const Bone hips = skeleton.fork(one, other);
  const auto ankle = [&](Bone toe) {
    while (skeleton.depth(toe) - skeleton.depth(hips) >= thigh_to_toe) toe = skeleton.parent(toe);
    return toe;
  };
  const Bone a = ankle(one);
  const Bone b = ankle(other);
  const Flat ahead = flat(skeleton.place(one) - skeleton.place(a));
  const double b_to_right = dot(flat(skeleton.place(b) - skeleton.place(a)), right_of(ahead));
  if (b_to_right == 0) return {};
  return b_to_right > 0 ? Pair{a, b} : Pair{b, a};
}

void find_legs(const Skeleton& skeleton, Joints& joints) {
  using enum ModelJoint;
  Pair feet = named_pair(skeleton, "foot ankle");
  if (feet.left < 0) feet = feet_by_shape(skeleton);
  const Bone fork = skeleton.fork(feet.left, feet.right);
  const Bone named_hips = skeleton.named("hips hip pelvis");
  at(joints, hips) = fork >= 0 ? fork : named_hips;
  if (feet.left < 0) return;
  const auto toe = [&](Bone foot) {
    const Bone child =
        skeleton.farthest(-1, [&](Bone bone) { return skeleton.parent(bone) == foot; });
    return child >= 0 ? child : foot;
  };
  at(joints, left_thigh) = skeleton.next(fork, feet.left);
  at(joints, right_thigh) = skeleton.next(fork, feet.right);
  at(joints, left_foot) = feet.left;
  at(joints, right_foot) = feet.right;
  at(joints, left_toe) = toe(feet.left);
  at(joints, right_toe) = toe(feet.right);
}

void find_trunk(const Skeleton& skeleton, Joints& joints) {
  using enum ModelJoint;
  const Bone pelvis = at(joints, hips);
  const Pair hands = named_pair(skeleton, "hand wrist");
  at(joints, left_hand) = hands.left;
  at(joints, right_hand) = hands.right;
  if (pelvis < 0) return;
  Bone top = skeleton.named("head");
  if (top < 0)
    top = skeleton.farthest(1, [&](Bone bone) { return skeleton.fork(bone, pelvis) >= 0; });
  const Bone waist = skeleton.next(skeleton.fork(pelvis, top), top);
  if (waist < 0 || skeleton.place(top).y <= skeleton.place(pelvis).y) return;
  // The arms branch off at the chest.
  Bone shoulders = waist;
  while (shoulders != top && skeleton.children(shoulders) < 3)
    shoulders = skeleton.next(shoulders, top);
  at(joints, spine) = waist;
  at(joints, chest) = shoulders != top ? shoulders : waist;
  at(joints, head) = top;
}

/// A rest pose may stand a little askew, but a model is built along an axis.
std::optional<double> facing_of(const Skeleton& skeleton, const Joints& joints) {
  using enum ModelJoint;
  if (at(joints, left_foot) < 0) return {};
  const auto across = [&](ModelJoint left, ModelJoint right) {
    return flat(skeleton.place(at(joints, right)) - skeleton.place(at(joints, left)));
  };
  const Flat thighs = across(left_thigh, right_thigh);
  const Flat right = length(thighs) > length(across(left_foot, right_foot)) / 4
                         ? thighs
                         : across(left_foot, right_foot);
  if (is_zero(right)) return {};
  return wrap(90 * rounded(yaw_of(right) / 90) - 90);
}

double height_of(const Skeleton& skeleton, const Joints& joints, const ModelFit& fit) {
  const Bone head = at(joints, ModelJoint::head);
  const Bone foot = at(joints, ModelJoint::left_foot);
  if (head < 0 || foot < 0) return fit.mesh_height;
  return (skeleton.place(head).y - skeleton.place(foot).y) * height_over_neck;
}

}  // namespace

Joints read_skeleton(const ModelBones& bones, const ModelFit& fit, Model& model) {
  const Skeleton skeleton(bones);
  Joints joints{};
  joints.fill(no_bone);
  find_legs(skeleton, joints);
  find_trunk(skeleton, joints);

  const bool told = !is_zero(flat(fit.forward));
  const auto facing = told ? yaw_of(flat(fit.forward)) : facing_of(skeleton, joints);
  model.facing = narrow(facing.value_or(180));
  model.guessed_facing = !facing;

  const double height = height_of(skeleton, joints, fit);
  const bool sized = height > least_height;
  const bool misfit =
      height > fit.body_height * most_misfit || height < fit.body_height / most_misfit;
  if (sized && fit.body_height > 0 && misfit) model.scale = narrow(fit.body_height / height);
  model.height = narrow(sized ? height * model.scale : person_height);
  model.swim_depth = fit.swim_depth;

  for (std::size_t joint = 0; joint < model_joint_count; ++joint) {
    model.found[joint] = joints[joint] >= 0;
    if (model.found[joint])
      model.rest[joint] = narrow(fitted(model, at(bones.positions, joints[joint])));
  }
  return joints;
}

}  // namespace bearing::detail::animation
