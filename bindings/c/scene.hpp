// A brg_scene made ready for the core.
#pragma once

#include "call.hpp"

namespace bearing::c {

/// The core reads the caller's lists and asks its queries through this, so it stays where it is
/// until the call ends. A query that fails fails the call.
class SceneIn {
 public:
  explicit SceneIn(Call& call) : call_(call) {}
  SceneIn(const SceneIn&) = delete;
  SceneIn& operator=(const SceneIn&) = delete;

  /// Says whether the scene is sound. A pick explains itself in `why`, unless that is null.
  bool read(const brg_scene* given, brg_candidate* why = nullptr);

  [[nodiscard]] float cast_ray(const Ray& ray) const;
  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const;

  Scene scene;

 private:
  // The same, for a scene that answers the mover too.
  struct WithCapsules {
    [[nodiscard]] float cast_ray(const Ray& ray) const { return scene->cast_ray(ray); }
    [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
      return scene->sweep_sphere(sweep);
    }
    [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& capsule) const {
      return scene->ask(scene->given_.sweep_capsule, capsule);
    }
    [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& capsule) const {
      return scene->ask(scene->given_.overlap_capsule, capsule);
    }
    const SceneIn* scene;
  };

  [[nodiscard]] Hit ask(decltype(brg_scene::sweep_capsule) query,
                        const CapsuleQuery& capsule) const;
  bool read_targets();
  bool read_cameras();
  bool read_zones();
  bool read_own_camera();
  bool read_why(brg_candidate* why);
  template <class T>
  bool settle_stride(std::uint32_t& stride, std::uint32_t implied, const char* name);
  [[nodiscard]] Target target(std::size_t index) const;
  template <class T>
  bool sized_alike(const T* list, std::size_t count, const char* name, const char* each);
  [[nodiscard]] float checked(float answer, const char* query) const;

  Call& call_;
  brg_scene given_{};
  CameraPose own_camera_;
  WithCapsules with_capsules_{this};
  void* why_ = nullptr;
};

}  // namespace bearing::c
