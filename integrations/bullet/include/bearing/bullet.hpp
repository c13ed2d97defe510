// Answers Bearing's two queries from a Bullet world that is Y-up and in metres.
#pragma once

#include <btBulletCollisionCommon.h>

#include "bearing/world.hpp"

namespace bearing {

/// An object's layers are the bits of its collision filter group, and its second user index is the
/// id of the target whose body it is. Objects with no contact response, such as triggers, are
/// left out.
class BulletWorld {
 public:
  explicit BulletWorld(const btCollisionWorld& world, const btCollisionObject* character = nullptr)
      : world_(&world), character_(character) {}

  [[nodiscard]] float cast_ray(const Ray& ray) const {
    if (ray.from == ray.to) return 1;
    Closest<btCollisionWorld::ClosestRayResultCallback> hit(ray.from, ray.to, ray.layers,
                                                            character_, ray.target);
    world_->rayTest(vector(ray.from), vector(ray.to), hit);
    return static_cast<float>(hit.m_closestHitFraction);
  }

  [[nodiscard]] float sweep_sphere(const Sweep& sweep) const {
    if (sweep.from == sweep.to) return 1;
    Closest<btCollisionWorld::ClosestConvexResultCallback> hit(sweep.from, sweep.to, sweep.layers,
                                                               character_, 0);
    const btSphereShape sphere(sweep.radius > 1e-3F ? sweep.radius : 1e-3F);
    const btMatrix3x3& upright = btMatrix3x3::getIdentity();
    world_->convexSweepTest(&sphere, btTransform(upright, vector(sweep.from)),
                            btTransform(upright, vector(sweep.to)), hit);
    return static_cast<float>(hit.m_closestHitFraction);
  }

 private:
  static btVector3 vector(Vec3 v) { return {v.x, v.y, v.z}; }

  template <class Callback>
  struct Closest : Callback {
    Closest(Vec3 from, Vec3 to, LayerMask mask, const btCollisionObject* self, TargetId id)
        : Callback(vector(from), vector(to)), layers(mask), character(self), target(id) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
      const auto* object = static_cast<const btCollisionObject*>(proxy->m_clientObject);
      const bool is_target = target != 0 && object->getUserIndex2() != -1 &&
                             static_cast<TargetId>(object->getUserIndex2()) == target;
      return (static_cast<LayerMask>(proxy->m_collisionFilterGroup) & layers) != 0 &&
             object != character && object->hasContactResponse() && !is_target;
    }

    LayerMask layers;
    const btCollisionObject* character;
    TargetId target;
  };

  const btCollisionWorld* world_;
  const btCollisionObject* character_;
};

}  // namespace bearing
