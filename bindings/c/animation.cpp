// The animator, which is too large to copy for each call, and so lives in the caller's memory.
#include <new>

#include "call.hpp"

using namespace bearing;
using namespace bearing::c;

namespace {

static_assert(BRG_CLIP_MOMENTS == clip_moments && std::is_trivially_copyable_v<Animator>);

struct MarkedAnimator {
  static constexpr std::uint32_t initialised = 0x416E696D;
  std::uint32_t mark = initialised;
  Animator animator{};
};

bool holds_animator(Call& call, const void* memory) {
  return call.given(memory, "animator") &&
         (static_cast<const MarkedAnimator*>(memory)->mark == MarkedAnimator::initialised ||
          call.fail(BRG_STATUS_NOT_INITIALISED, "animator", "has not been initialised"));
}

Animator& animator_in(void* memory) { return static_cast<MarkedAnimator*>(memory)->animator; }

std::span<const Vec3> places(const brg_vec3* points, std::uint32_t count) {
  static_assert(sizeof(Vec3) == sizeof(brg_vec3));
  return {reinterpret_cast<const Vec3*>(points), count};
}

}  // namespace

int32_t brg_find_clip(brg_clip_role role, const char* const* names, uint32_t count) {
  return names != nullptr ? find_clip(as<ClipRole>(role), {names, count}) : -1;
}

uint32_t brg_animator_size() { return sizeof(MarkedAnimator); }

brg_status brg_animator_init(void* animator, const char* const* names, const int32_t* parents,
                             const brg_vec3* positions, uint32_t count, const brg_model_fit* fit,
                             brg_model_joints* joints, brg_error* error) {
  Call call(error);
  const bool listed = count == 0 || (call.given(names, "names") && call.given(parents, "parents") &&
                                     call.given(positions, "positions"));
  if (listed && call.given(animator, "animator") && call.sized(fit, "fit") &&
      call.sized(joints, "joints")) {
    MarkedAnimator made;
    const ModelBones bones{{names, count}, {parents, count}, places(positions, count)};
    if (call.deliver(made.animator.set_model(bones, as<ModelFit>(whole(fit))), joints))
      new (animator) MarkedAnimator(made);
  }
  return call.status();
}

brg_status brg_animator_set_clip(void* animator, brg_clip_role role, int32_t clip, float duration,
                                 const brg_vec3* samples, uint32_t count, brg_error* error) {
  Call call(error);
  if (holds_animator(call, animator) && (count == 0 || call.given(samples, "samples")))
    call.accepted(
        animator_in(animator).set_clip(as<ClipRole>(role), clip, duration, places(samples, count)));
  return call.status();
}

const char* brg_animator_lack(const void* animator, uint32_t index) {
  Call call(nullptr);
  if (!holds_animator(call, animator)) return nullptr;
  return static_cast<const MarkedAnimator*>(animator)->animator.lack(index);
}

brg_status brg_animator_play(void* animator, const brg_clip_action* action, brg_error* error) {
  Call call(error);
  if (holds_animator(call, animator) && call.sized(action, "action"))
    call.accepted(animator_in(animator).play(as<ClipAction>(whole(action))));
  return call.status();
}

brg_status brg_animator_step(void* animator, float dt, const brg_animator_input* input,
                             brg_animated_pose* pose, brg_error* error) {
  Call call(error);
  if (holds_animator(call, animator) && call.sized(input, "input") && call.sized(pose, "pose"))
    call.deliver(animator_in(animator).step(dt, as<AnimatorInput>(whole(input))), pose);
  return call.status();
}
