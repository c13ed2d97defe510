// The least game that can hold a Controller: open ground, with a wall or some boxes.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "bearing/bearing.hpp"

namespace bearing::test {

inline constexpr double degree = std::numbers::pi / 180;
inline constexpr float tick = 1.0F / 60;

inline double yaw_gap(double a, double b) { return std::abs(std::remainder(a - b, 360.0)); }
inline double yaw_of(Vec3 v) { return std::atan2(v.x, -v.z) / degree; }
inline double ground(Vec3 v) { return std::hypot(double{v.x}, double{v.z}); }
inline Vec3 plus(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 minus(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 times(Vec3 v, double size) {
  return {static_cast<float>(v.x * size), static_cast<float>(v.y * size),
          static_cast<float>(v.z * size)};
}
inline double apart(Vec3 a, Vec3 b) { return std::hypot(ground(minus(a, b)), a.y - b.y); }

inline Vec3 polar(double yaw, double distance, float height = 0) {
  return {static_cast<float>(distance * std::sin(yaw * degree)), height,
          static_cast<float>(-distance * std::cos(yaw * degree))};
}

/// A full stick, this many degrees to the right of up.
inline Vec2 stick_at(double yaw) { return {polar(yaw, 1).x, -polar(yaw, 1).z}; }

/// The raw stick that the default dead zone turns into `share` of a full one.
inline float raw(double share) { return static_cast<float>(0.15 + 0.85 * share); }

/// Settings with no acceleration, so that distances are speed times time.
inline Settings instant(Settings settings = {}) {
  settings.move.acceleration = 0;
  return settings;
}

/// The settings for a character `size` times as large.
inline Settings scaled(Settings settings, float size) {
  for (const SettingInfo& setting : settings_table()) {
    const std::string_view unit = setting.unit;
    const double value = get(settings, setting);
    const bool for_a_person =
        std::string_view(setting.help).find("person") != std::string_view::npos;
    const bool stands_for_another = value < 0 && setting.min == -1;
    if (for_a_person || stands_for_another) continue;
    const double factor = unit.starts_with('m') ? size : unit.ends_with("/m") ? 1 / size : 1;
    // A value at the low end of its range cannot go lower.
    if (factor != 1) set(settings, setting, std::max<double>(value * factor, setting.min));
  }
  settings.body.height = std::max(settings.body.height, 2 * settings.body.radius);
  return settings;
}

struct Box {
  Vec3 center;
  Vec3 half;

  /// The share of the way to where a point meets the box, grown by `margin` on every side.
  [[nodiscard]] float met(Vec3 from, Vec3 to, float margin) const {
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
      const double way = double{to.*axis} - from.*axis + 1e-30;
      const double middle = (double{center.*axis} - from.*axis) / way;
      const double depth = (half.*axis + margin) / std::abs(way);
      enters = std::max(enters, middle - depth);
      leaves = std::min(leaves, middle + depth);
    }
    return enters < leaves ? static_cast<float>(enters) : 1;
  }
};

struct Surroundings {
  std::set<TargetId> hidden;
  std::optional<float> wall_z;  ///< Everything beyond it, toward +Z, is solid and on layer 3.
  std::vector<Box> boxes;
  mutable std::vector<Ray> rays;
  mutable int sweeps = 0;

  [[nodiscard]] float first_box(Vec3 from, Vec3 to, float margin) const {
    float first = 1;
    for (const Box& box : boxes) first = std::min(first, box.met(from, to, margin));
    return first;
  }

  [[nodiscard]] float cast_ray(const Ray& ray) const {
    rays.push_back(ray);
    return hidden.contains(ray.target) ? 0.5F : first_box(ray.from, ray.to, 0);
  }

  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    ++sweeps;
    const float box = first_box(sweep.from, sweep.to, sweep.radius);
    if (!wall_z || (sweep.layers & 8U) == 0) return box;
    const float limit = *wall_z - sweep.radius;
    if (sweep.from.z > limit) return 0;
    return sweep.to.z <= limit
               ? box
               : std::min(box, (limit - sweep.from.z) / (sweep.to.z - sweep.from.z));
  }
};

struct Game {
  explicit Game(const Settings& settings = instant()) : player(settings) {}

  [[nodiscard]] Scene scene() const {
    return {.position = position,
            .targets = targets,
            .world = world,
            .cameras = cameras,
            .cut_to = cut_to,
            .floor = floor,
            .up = up,
            .zones = zones};
  }

  void step(float dt = tick) {
    motion = player.step(dt, input, scene());
    ASSERT_FALSE(motion.error) << motion.error.field << " " << motion.error.problem;
    if (!stuck) position = plus(position, motion.displacement);
    position = plus(position, std::exchange(nudge, {}));
    position.x = std::min(position.x, east_wall);
    position.z = std::max(position.z, north_wall);
    camera = player.place_camera(position, world);
    events.insert(events.end(), motion.events.begin(), motion.events.end());
    input = {.move = input.move,
             .look = input.look,
             .sprint = input.sprint,
             .strafe = input.strafe,
             .forward_item = input.forward_item,
             .strafe_allowed = input.strafe_allowed,
             .aim = input.aim,
             .airborne = input.airborne,
             .time_scale = input.time_scale,
             .lock_held = input.lock_held,
             .speed_scale = input.speed_scale,
             .turn_scale = input.turn_scale,
             .frame = input.frame};
  }

  void run(double seconds, int rate = 60) {
    for (auto left = std::lround(seconds * rate); left > 0; --left)
      step(1.0F / static_cast<float>(rate));
  }

  /// Presses lock-on in a pause, so that no time goes by.
  void press_lock() {
    input.lock_on = true;
    step(0);
  }

  void lock_on_to(Vec3 point) {
    targets.push_back({static_cast<TargetId>(targets.size() + 1), point});
    input.lock_to = targets.back().id;
    step(0);
  }

  [[nodiscard]] std::ptrdiff_t count(EventKind kind, Reason reason) const {
    return std::count(events.begin(), events.end(), Event{kind, reason});
  }

  [[nodiscard]] Vec3 to_target() const { return minus(targets[0].position, position); }

  Controller player;
  Vec3 position{};
  bool stuck = false;          ///< As if against a wall.
  Vec3 nudge{};                ///< What else moves the body in the next step.
  float east_wall = INFINITY;  ///< The body slides along these.
  float north_wall = -INFINITY;
  Floor floor;
  Vec3 up{0, 1, 0};
  Input input;
  std::vector<Target> targets;
  std::vector<FixedCamera> cameras;
  std::vector<Zone> zones;
  CameraId cut_to = by_volumes;
  Surroundings world;
  Motion motion;
  PlacedCamera camera;
  std::vector<Event> events;
};

/// A far camera that looks along `yaw`.
inline FixedCamera looking(CameraId id, double yaw) {
  return {.id = id, .position = polar(yaw, -1000, 5), .look_at = {0, 5, 0}};
}

}  // namespace bearing::test
