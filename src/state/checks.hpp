// Refusing bad input by name, before anything has changed.
#pragma once

#include <cmath>

#include "bearing/controller.hpp"
#include "math/maths.hpp"

namespace bearing::detail {

/// Larger than any world, and small enough that no sum or product of inputs overflows.
inline constexpr float largest_input = 1e15F;

inline bool usable(float value) { return std::abs(value) <= largest_input; }
inline bool usable(Vec2 v) { return usable(v.x) && usable(v.y); }
inline bool usable(const Vec3& v) { return usable(v.x) && usable(v.y) && usable(v.z); }
inline bool usable(Quat q) { return usable(Vec3{q.x, q.y, q.z}) && usable(q.w); }
inline bool usable(const Target& target) {
  return usable(target.position) && usable(target.velocity);
}
inline bool usable(const CameraPose& pose) {
  return usable(pose.position) && usable(pose.forward) && usable(pose.up) && usable(pose.fov);
}

/// Keeps the first fault of a list of checks.
class Check {
 public:
  Check() = default;
  explicit Check(Error earlier) : error_(earlier) {}
  explicit Check(const Settings& settings) : error_(validate(settings)) {}

  Check& that(bool holds, const char* field, const char* problem) {
    if (!holds && !error_) error_ = {field, problem};
    return *this;
  }

  template <class T>
  Check& finite(const T& value, const char* field) {
    return that(usable(value), field, "must be finite, and within 1e15 of 0");
  }

  Check& dt(float dt) {
    return that(dt >= 0 && std::isfinite(dt), "dt", "must be finite, and 0 or more");
  }

  Check& input(const Input& input) {
    return finite(input.move, "input.move")
        .finite(input.look, "input.look")
        .finite(input.mouse, "input.mouse")
        .finite(input.zoom, "input.zoom")
        .that(input.time_scale >= 0 && input.time_scale <= 10, "input.time_scale",
              "must be 0 to 10");
  }

  Check& scene(const Scene& scene) {
    if (scene.own_camera != nullptr) finite(*scene.own_camera, "scene.own_camera");
    return finite(scene.position, "scene.position")
        .finite(scene.floor.velocity, "scene.floor.velocity")
        .finite(scene.floor.spin, "scene.floor.spin")
        .finite(scene.up, "scene.up")
        .that(scene.up != Vec3{}, "scene.up", "must not be zero");
  }

  Check& rule(CutRule rule, const char* field) {
    return that(rule <= CutRule::preset, field, "must be keep, ease, switch, leave or preset");
  }

  [[nodiscard]] Error error() const { return error_; }

 private:
  Error error_;
};

}  // namespace bearing::detail
