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
  float frame_radius = 0;   ///< Above 0, how large it is in the picture, in place of `radius`.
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

/// The motion of what the character stands on. The body is carried along with it between step()
/// and place_camera(), by move_body() or by the game.
struct Floor {
  Vec3 velocity{};   ///< At the feet.
  Degrees spin = 0;  ///< Of yaw, each second.
};

/// The game's own number for something solid. 0 is none.
using ObjectId = std::uint32_t;

/// A capsule, by its centre, for the mover. Leave out the character's own body.
struct CapsuleQuery {
  Vec3 from{};
  Vec3 to{};         ///< The same as `from` for an overlap.
  Vec3 up{0, 1, 0};  ///< Its axis, of unit length.
  float radius = 0;
  float height = 0;  ///< From end to end. At twice the radius it is a sphere.
  LayerMask layers = all_layers;
};

/// The first thing that a sweep meets, or the one that an overlap is deepest in.
struct Hit {
  bool found = false;
  float fraction = 0;  ///< Of a sweep's way.
  float depth = 0;     ///< Of an overlap: how far along the normal frees the capsule.
  Vec3 normal{};       ///< From the point of contact to the capsule's axis, even on an edge.
  // The rest are optional.
  Floor motion{};  ///< Of the thing, at that point.
  float mass = 0;  ///< In kilograms, if it can be pushed.
  ObjectId object = 0;
};

/// The mover's two queries. Its sweeps start clear of the world.
template <class T>
concept AnswersCapsuleQueries = requires(const T& world, const CapsuleQuery& capsule) {
  { world.sweep_capsule(capsule) } -> std::convertible_to<Hit>;
  { world.overlap_capsule(capsule) } -> std::convertible_to<Hit>;
};

/// Both queries answer with the fraction of the way to the first hit, or 1 for none. A sweep that
/// starts in something answers 0.
template <class T>
concept AnswersQueries = requires(const T& world, const Ray& ray, const Sweep& sweep) {
  { world.cast_ray(ray) } -> std::convertible_to<float>;
  { world.sweep_sphere(sweep) } -> std::convertible_to<float>;
};

/// A reference to anything that answers either pair of queries. The default is open air. It holds
/// function pointers, so the game's class needs no base and may be built with or without RTTI.
class World {
 public:
  World() = default;

  template <class T>
  requires(!std::same_as<T, World> && (AnswersQueries<T> || AnswersCapsuleQueries<T>))
      World(const T& world)
      : object_(&world) {
    if constexpr (AnswersQueries<T>) {
      ray_ = [](const void* object, const Ray& ray) -> float {
        return static_cast<const T*>(object)->cast_ray(ray);
      };
      sweep_ = [](const void* object, const Sweep& sweep) -> float {
        return static_cast<const T*>(object)->sweep_sphere(sweep);
      };
    }
    if constexpr (AnswersCapsuleQueries<T>) {
      capsule_ = [](const void* object, const CapsuleQuery& capsule, bool sweeps) -> Hit {
        const T& asked = *static_cast<const T*>(object);
        if (sweeps) return asked.sweep_capsule(capsule);
        return asked.overlap_capsule(capsule);
      };
    }
  }

  [[nodiscard]] float cast_ray(const Ray& ray) const { return ray_ ? ray_(object_, ray) : 1; }
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    return sweep_ ? sweep_(object_, sweep) : 1;
  }

  [[nodiscard]] bool answers_capsules() const { return capsule_ != nullptr; }
  [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& capsule) const {
    return capsule_ ? capsule_(object_, capsule, true) : Hit{};
  }
  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& capsule) const {
    return capsule_ ? capsule_(object_, capsule, false) : Hit{};
  }

 private:
  const void* object_ = nullptr;
  float (*ray_)(const void*, const Ray&) = nullptr;
  float (*sweep_)(const void*, const Sweep&) = nullptr;
  Hit (*capsule_)(const void*, const CapsuleQuery&, bool) = nullptr;
};

}  // namespace bearing
