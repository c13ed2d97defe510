// What the game tells Bearing about its world.
#pragma once

#include <concepts>
#include <cstdint>

#include "bearing/types.hpp"

namespace bearing {

/// Stable, and unique within one list. 0 is no target.
using TargetId = std::uint32_t;

/// A point that can be locked on to. A large enemy may have several.
struct Target {
  TargetId id = 0;
  Vec3 position{};  ///< Where it is at the end of the step. One that is not finite is skipped.
  /// Optional. With it, choosing and taking up a moving target is exact at any frame rate too.
  Vec3 velocity{};
  // A target with a bad value in any of these is skipped too.
  float radius = 0;         ///< Ranges, the least distance and the framing go by its edge.
  float weight = 1;         ///< Above 0. Its score in a pick is divided by this.
  float reach = 0;          ///< Above 0, it replaces lock_on.acquire_range for this target.
  std::uint32_t group = 0;  ///< The points of one enemy share one. 0 is none.
};

/// Does anything on these layers stand between the character and a target?
struct Ray {
  Vec3 from{};
  Vec3 to{};
  LayerMask layers = all_layers;
  TargetId target = 0;  ///< Leave out this target's own body, and the character's.
};

/// How far can the camera's sphere go? Leave out the character's own body.
struct Sweep {
  Vec3 from{};
  Vec3 to{};
  float radius = 0;
  LayerMask layers = all_layers;
};

/// Both queries answer with the fraction of the way to the first hit, or 1 for none. A sweep that
/// starts in something answers 0.
template <class T>
concept AnswersQueries = requires(const T& world, const Ray& ray, const Sweep& sweep) {
  { world.cast_ray(ray) } -> std::convertible_to<float>;
  { world.sweep_sphere(sweep) } -> std::convertible_to<float>;
};

/// A reference to anything that answers the two queries. The default is open air. It holds
/// function pointers, so the game's class needs no base and may be built with or without RTTI.
class World {
 public:
  World() = default;

  template <AnswersQueries T>
  requires(!std::same_as<T, World>) World(const T& world)
      : object_(&world),
        ray_([](const void* object, const Ray& ray) -> float {
          return static_cast<const T*>(object)->cast_ray(ray);
        }),
        sweep_([](const void* object, const Sweep& sweep) -> float {
          return static_cast<const T*>(object)->sweep_sphere(sweep);
        }) {}

  [[nodiscard]] float cast_ray(const Ray& ray) const { return ray_ ? ray_(object_, ray) : 1; }
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    return sweep_ ? sweep_(object_, sweep) : 1;
  }

 private:
  const void* object_ = nullptr;
  float (*ray_)(const void*, const Ray&) = nullptr;
  float (*sweep_)(const void*, const Sweep&) = nullptr;
};

}  // namespace bearing
