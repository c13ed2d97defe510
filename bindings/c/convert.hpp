// Between the C structs and the core's.
#pragma once

#include <cstring>

#include "call.hpp"
#include "maths.hpp"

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
  BEARING_HOT bool read(Call& call, const brg_scene* given, const Controller& controller) {
    if (!call.sized(given, "scene") ||
        (given->target_count > 0 && !call.given(given->targets, "scene.targets")))
      return false;
    given_ = given;
    controller_ = &controller;
    scene.position = in(given->position);
    scene.targets = {reinterpret_cast<const Target*>(given->targets), given->target_count};
    if (given->cast_ray != nullptr || given->sweep_sphere != nullptr) scene.world = *this;
    if (given->has_cut_to) scene.cut_to = given->cut_to;
    return (given->own_camera == nullptr || read_own_camera(call)) &&
           (given->camera_count == 0 || read_cameras(call));
  }

  [[nodiscard]] float cast_ray(const Ray& ray) const;
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const;

  /// Says whether the core took the call and every query was answered.
  bool accepted(Call& call, Error error) const {
    return failed_ == nullptr ? call.accepted(error)
                              : call.fail(BRG_STATUS_QUERY_FAILED, failed_, "answered NaN");
  }

  /// The core changes nothing when it refuses a call, but it does not know that a query has failed.
  bool accepted_or_undone(Call& call, Error error, Controller& controller) const {
    if (failed_ != nullptr) controller = before_.value;
    return accepted(call, error);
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
  bool read_cameras(Call& call);
  bool read_own_camera(Call& call);
  [[nodiscard]] float checked(float answer, const char* query) const;

  // Room for what few calls need, so that it is made only then.
  template <class T>
  union Unmade {
    Unmade() {}  // NOLINT(modernize-use-equals-default): that would be deleted
    T* make(const T& from) { return new (&value) T(from); }
    T value;
  };

  const brg_scene* given_ = nullptr;
  const Controller* controller_ = nullptr;
  Unmade<FixedCamera> camera_;
  Unmade<CameraPose> own_camera_;
  mutable Unmade<Controller> before_;
  mutable const char* failed_ = nullptr;
};

}  // namespace bearing::c
