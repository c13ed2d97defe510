// Refusing bad input by name, before anything has changed.
#pragma once

#include <cmath>

#include "bearing/controller.hpp"
#include "math/maths.hpp"

namespace bearing::detail {

/// Larger than any world, and small enough that no sum or product of inputs overflows.
inline constexpr float largest_input = 1e15F;

/// The same for what adds up in the body's velocity.
inline constexpr float largest_push = 1e6F;

inline bool usable(float value) { return std::abs(value) <= largest_input; }
inline bool usable(Vec2 v) { return usable(v.x) && usable(v.y); }
inline bool usable(const Vec3& v) { return usable(v.x) && usable(v.y) && usable(v.z); }
inline bool usable(Quat q) { return usable(Vec3{q.x, q.y, q.z}) && usable(q.w); }
inline bool is_size(float value) { return value >= 0 && value <= largest_input; }
inline bool usable(const Target& target) {
  return usable(target.position) && usable(target.velocity) && is_size(target.radius) &&
         is_size(target.reach) && is_size(target.weight) && target.weight > 0 &&
         is_size(target.frame_radius);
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

  Check& size(float value, const char* field) {
    return that(is_size(value), field, "must be finite, and 0 or more");
  }

  Check& scale(float value, const char* field) {
    return that(value >= 0 && value <= 10, field, "must be 0 to 10");
  }

  Check& push(Vec3 v, const char* field) {
    return that(std::abs(v.x) <= largest_push && std::abs(v.y) <= largest_push &&
                    std::abs(v.z) <= largest_push,
                field, "must be finite, and within 1e6 of 0");
  }

  Check& dt(float dt) {
    return that(dt >= 0 && std::isfinite(dt), "dt", "must be finite, and 0 or more");
  }

  Check& input(const Input& input) {
    return finite(input.move, "input.move")
        .finite(input.look, "input.look")
        .finite(input.mouse, "input.mouse")
        .finite(input.zoom, "input.zoom")
        .scale(input.time_scale, "input.time_scale")
        .scale(input.speed_scale, "input.speed_scale")
        .scale(input.turn_scale, "input.turn_scale")
        .push({input.root_motion.x, input.root_motion.y}, "input.root_motion")
        .push(input.velocity, "input.velocity")
        .push(input.impulse, "input.impulse")
        .that(input.mode <= Mode::game, "input.mode", "must be walk, swim, fly or game")
        .finite(input.rise, "input.rise")
        .finite(input.water_level, "input.water_level")
        .push({input.gravity}, "input.gravity")
        .finite(input.go, "input.go")
        .that(input.lunge.distance >= 0 && input.lunge.distance <= largest_push,
              "input.lunge.distance", "must be 0 to 1e6")
        .that(is_size(input.lunge.duration) &&
                  (input.lunge.duration >= 0.01F || input.lunge.distance == 0),
              "input.lunge.duration", "must be finite, and 0.01 or more");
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
