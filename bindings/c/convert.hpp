// Between the C structs and the core's.
#pragma once

#include <cstring>

#include "call.hpp"

namespace bearing::c {

inline Vec2 in(brg_vec2 v) { return {v.x, v.y}; }
inline Vec3 in(const brg_vec3& v) { return {v.x, v.y, v.z}; }
inline Vec3 up_in(const brg_vec3& v) { return in(v) == Vec3{} ? Vec3{0, 1, 0} : in(v); }
inline brg_vec3 out(Vec3 v) { return {v.x, v.y, v.z}; }
inline brg_quat out(Quat q) { return {q.x, q.y, q.z, q.w}; }

inline brg_events out(const Events& events) {
  static_assert(sizeof brg_events::items == Events::capacity * sizeof(Event));
  brg_events list{static_cast<std::uint32_t>(events.size()), {}};
  std::memcpy(list.items, events.begin(), sizeof list.items);
  return list;
}

inline CameraPose in(const brg_camera_pose& pose) {
  return {in(pose.position), in(pose.forward), up_in(pose.up), pose.yaw,
          pose.pitch,        pose.fov,         pose.fade,      pose.cut};
}

inline brg_camera_pose out(const CameraPose& pose) {
  return {sizeof(brg_camera_pose),
          out(pose.position),
          out(pose.forward),
          out(pose.up),
          pose.yaw,
          pose.pitch,
          pose.fov,
          pose.fade,
          pose.cut};
}

inline Input in(const brg_input& input) {
  return {
      in(input.move),          in(input.look), in(input.mouse), input.lock_on, input.switch_left,
      input.switch_right,      input.dodge,    input.sprint,    input.strafe,  input.forward_item,
      !input.strafe_forbidden, input.unlock,   input.lock_to};
}

/// One out of range stays so, for the core to refuse.
inline CutRule rule_in(brg_cut_rule rule) {
  if (rule == BRG_CUT_RULE_PRESET) return CutRule::preset;
  return static_cast<CutRule>(rule > 0 && rule <= BRG_CUT_RULE_LEAVE ? rule - 1 : UINT8_MAX);
}

/// A brg_scene made ready for the core.
class SceneIn {
 public:
  /// Says whether the scene is sound.
  bool read(Call& call, const brg_scene* given, const Controller& controller);

  [[nodiscard]] float cast_ray(const Ray& ray) const;
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const;

  /// Says whether the core took the call and every query was answered.
  bool accepted(Call& call, Error error) const {
    return failed_ == nullptr ? call.accepted(error)
                              : call.fail(BRG_STATUS_QUERY_FAILED, failed_, "answered NaN");
  }

  /// Explains a pick that `pick(candidates)` makes.
  template <class Picker>
  void pick(Call& call, std::uint32_t* target, brg_candidate* why, Picker picker) const {
    static_assert(sizeof(Candidate) == sizeof(brg_candidate));
    const std::size_t count = why != nullptr ? scene.targets.size() : 0;
    auto* candidates = reinterpret_cast<Candidate*>(why);
    const Pick picked = picker(std::span(candidates, count));
    if (!accepted(call, picked.error)) return;
    *target = picked.target;
    for (std::size_t i = 0; i < count; ++i) {
      const Candidate one = candidates[i];
      const brg_candidate wide{one.id, one.angle, one.distance,
                               static_cast<brg_verdict>(one.verdict)};
      std::memcpy(why + i, &wide, sizeof wide);
    }
  }

  Scene scene;

 private:
  bool read_cameras(Call& call, const Controller& controller);
  [[nodiscard]] float checked(float answer, const char* query) const;

  const brg_scene* given_ = nullptr;
  // Few scenes need these two, so they are made only then.
  union Unmade {
    Unmade() {}  // NOLINT(modernize-use-equals-default): that would be deleted
    struct {
      FixedCamera camera;
      CameraPose pose;
    } both;
  } room_;
  mutable const char* failed_ = nullptr;
};

}  // namespace bearing::c
