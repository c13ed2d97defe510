#include "animator.hpp"

#include <algorithm>

#include "bearing_animation.h"
#include "bind.hpp"

namespace bearing::godot {
namespace {

struct Names {
  std::vector<std::string> texts;

  [[nodiscard]] std::vector<const char*> pointers() const {
    std::vector<const char*> all;
    all.reserve(texts.size());
    for (const std::string& text : texts) all.push_back(text.c_str());
    return all;
  }
};

struct Chooser {
  std::vector<std::uint8_t> memory = std::vector<std::uint8_t>(brg_animator_size());
};

}  // namespace

template <>
struct Value<Names> {
  static Parameter describe() { return {GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY}; }
  static Names read(const void* from) {
    const auto at =
        GODOT(PackedStringArrayOperatorIndexConst, "packed_string_array_operator_index_const");
    Names names;
    for (std::int64_t i = 0; i < size_of(describe().type, from); ++i)
      names.texts.push_back(read_string(at(from, i)));
    return names;
  }
};

template <>
struct Value<std::vector<std::int32_t>> {
  static Parameter describe() { return {GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY}; }
  static std::vector<std::int32_t> read(const void* from) {
    const std::int64_t size = size_of(describe().type, from);
    if (size == 0) return {};
    const std::int32_t* first = GODOT(PackedInt32ArrayOperatorIndexConst,
                                      "packed_int32_array_operator_index_const")(from, 0);
    return {first, first + size};
  }
};

namespace {

void* animator_in(Chooser* chooser) {
  return chooser != nullptr ? chooser->memory.data() : nullptr;
}

std::int32_t clip_for(brg_clip_role role, const Names& names) {
  return brg_find_clip(role, names.pointers().data(), names.texts.size());
}

brg_status set_model(Chooser* chooser, const Names& names, const std::vector<std::int32_t>& parents,
                     const std::vector<brg_vec3>& positions, const brg_model_fit* fit,
                     brg_model_joints* joints, brg_error* error) {
  const std::size_t count = std::min({names.texts.size(), parents.size(), positions.size()});
  return brg_animator_init(animator_in(chooser), names.pointers().data(), parents.data(),
                           positions.data(), count, fit, joints, error);
}

brg_status set_clip(Chooser* chooser, brg_clip_role role, std::int32_t clip, float duration,
                    const std::vector<brg_vec3>& samples, brg_error* error) {
  return brg_animator_set_clip(animator_in(chooser), role, clip, duration, samples.data(),
                               samples.size(), error);
}

const char* lack(Chooser* chooser, std::uint32_t index) {
  return brg_animator_lack(animator_in(chooser), index);
}

brg_status play(Chooser* chooser, const brg_clip_action* action, brg_error* error) {
  return brg_animator_play(animator_in(chooser), action, error);
}

brg_status animate(Chooser* chooser, float dt, const brg_animator_input* input,
                   brg_animated_pose* pose, brg_error* error) {
  return brg_animator_step(animator_in(chooser), dt, input, pose, error);
}

}  // namespace

void bind_animator() {
  bind_class<Chooser>("BearingClipChooser");
  bind_function<clip_for>("find_clip", "role", "names");
  bind_function<set_model>("animator_init", "chooser", "names", "parents", "positions", "fit",
                           "joints");
  bind_function<set_clip>("animator_set_clip", "chooser", "role", "clip", "duration", "samples");
  bind_function<lack>("animator_lack", "chooser", "index");
  bind_function<play>("animator_play", "chooser", "action");
  bind_function<animate>("animator_step", "chooser", "dt", "input", "pose");
}

}  // namespace bearing::godot
