// Answers Bearing's queries from a Bullet world that is Y-up and in metres.
#pragma once

#include <BulletDynamics/Dynamics/btRigidBody.h>
#include <btBulletCollisionCommon.h>

#include "bearing/world.hpp"

namespace bearing {

/// An object's layers are the bits of its collision filter group, and its second user index is the
/// id of the target whose body it is. Objects with no contact response, such as triggers, are
/// left out. A hit's `object` is one more than its place in the world's array of objects.
class BulletWorld {
 public:
  explicit BulletWorld(const btCollisionWorld& world, const btCollisionObject* character = nullptr)
      : world_(&world), character_(character) {}

  [[nodiscard]] float cast_ray(const Ray& ray) const {
    if (ray.from == ray.to) return 1;
    ClosestOnRay hit(ray.from, ray.to, ray.layers, character_, ray.target);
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

  [[nodiscard]] Hit sweep_capsule(const CapsuleQuery& capsule) const {
    if (capsule.from == capsule.to) return {};
    Closest<btCollisionWorld::ClosestConvexResultCallback> hit(capsule.from, capsule.to,
                                                               capsule.layers, character_, 0);
    const btCapsuleShape shape = shape_of(capsule);
    const btTransform start = place_of(capsule);
    world_->convexSweepTest(&shape, start, btTransform(start.getBasis(), vector(capsule.to)), hit);
    if (!hit.hasHit()) return {};
    // Bullet stops up to a millimetre early, so the fraction is taken from the plane that it found.
    // Along a plane that it only grazes, that could be far past something else.
    constexpr btScalar most_correction = 0.005;
    const btVector3 normal = hit.m_hitNormalWorld.normalized();
    const btScalar gap = normal.dot(start.getOrigin() - hit.m_hitPointWorld) - capsule.radius -
                         shape.getHalfHeight() * btFabs(normal.dot(vector(capsule.up)));
    const btScalar closing = normal.dot(start.getOrigin() - vector(capsule.to));
    Hit found = describe(*hit.m_hitCollisionObject, hit.m_hitPointWorld, normal, capsule);
    const btScalar latest =
        hit.m_closestHitFraction + most_correction / start.getOrigin().distance(vector(capsule.to));
    found.fraction = static_cast<float>(
        closing > 0 ? btClamped<btScalar>(gap / closing, 0, btMin<btScalar>(latest, 1))
                    : hit.m_closestHitFraction);
    return found;
  }

  [[nodiscard]] Hit overlap_capsule(const CapsuleQuery& capsule) const {
    btCapsuleShape shape = shape_of(capsule);
    btCollisionObject probe;
    probe.setCollisionShape(&shape);
    probe.setWorldTransform(place_of(capsule));
    Deepest deepest(capsule, character_, probe);
    // It only reads the world, though it is not marked so.
    const_cast<btCollisionWorld*>(world_)->contactTest(&probe, deepest);
    return deepest.hit;
  }

 private:
  static btVector3 vector(Vec3 v) { return {v.x, v.y, v.z}; }
  static Vec3 rounded(const btVector3& v) {
    return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
  }

  static btCapsuleShape shape_of(const CapsuleQuery& capsule) {
    return {capsule.radius, btMax<btScalar>(0, capsule.height - 2 * capsule.radius)};
  }
  static btTransform place_of(const CapsuleQuery& capsule) {
    return btTransform(shortestArcQuat({0, 1, 0}, vector(capsule.up).normalized()),
                       vector(capsule.from));
  }

  static Hit describe(const btCollisionObject& object, const btVector3& point,
                      const btVector3& normal, const CapsuleQuery& capsule) {
    Hit hit{.found = true,
            .normal = rounded(normal),
            .object = static_cast<ObjectId>(object.getWorldArrayIndex() + 1)};
    if (const btRigidBody* body = btRigidBody::upcast(&object)) {
      hit.motion = {
          rounded(body->getVelocityInLocalPoint(point - body->getCenterOfMassPosition())),
          static_cast<float>(-btDegrees(body->getAngularVelocity().dot(vector(capsule.up))))};
      if (body->getInvMass() > 0) hit.mass = static_cast<float>(1 / body->getInvMass());
    }
    return hit;
  }

  static bool stops(const btBroadphaseProxy& proxy, LayerMask layers,
                    const btCollisionObject* character) {
    const auto* object = static_cast<const btCollisionObject*>(proxy.m_clientObject);
    return (static_cast<LayerMask>(proxy.m_collisionFilterGroup) & layers) != 0 &&
           object != character && object->hasContactResponse();
  }

  struct Deepest : btCollisionWorld::ContactResultCallback {
    Deepest(const CapsuleQuery& asked, const btCollisionObject* self, const btCollisionObject& own)
        : capsule(asked), character(self), probe(&own) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
      return stops(*proxy, capsule.layers, character);
    }

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first,
                             int /*part*/, int /*index*/, const btCollisionObjectWrapper* second,
                             int /*part*/, int /*index*/) override {
      if (-point.getDistance() <= hit.depth) return 0;
      const bool probe_first = first->getCollisionObject() == probe;
      hit = describe(*(probe_first ? second : first)->getCollisionObject(),
                     point.getPositionWorldOnB(), point.m_normalWorldOnB * (probe_first ? 1 : -1),
                     capsule);
      hit.depth = static_cast<float>(-point.getDistance());
      return 0;
    }

    CapsuleQuery capsule;
    const btCollisionObject* character;
    const btCollisionObject* probe;
    Hit hit{};
  };

  template <class Callback>
  struct Closest : Callback {
    Closest(Vec3 from, Vec3 to, LayerMask mask, const btCollisionObject* self, TargetId id)
        : Callback(vector(from), vector(to)), layers(mask), character(self), target(id) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
      const auto* object = static_cast<const btCollisionObject*>(proxy->m_clientObject);
      const bool is_target = target != 0 && object->getUserIndex2() != -1 &&
                             static_cast<TargetId>(object->getUserIndex2()) == target;
      return stops(*proxy, layers, character) && !is_target;
    }

    LayerMask layers;
    const btCollisionObject* character;
    TargetId target;
  };

  // Bullet now and then finds a hit for a ray that misses a box by centimetres.
  struct ClosestOnRay : Closest<btCollisionWorld::ClosestRayResultCallback> {
    using Closest::Closest;

    btScalar addSingleResult(btCollisionWorld::LocalRayResult& hit, bool world_normal) override {
      const btCollisionShape* shape = hit.m_collisionObject->getCollisionShape();
      if (shape->getShapeType() == BOX_SHAPE_PROXYTYPE) {
        const btTransform& place = hit.m_collisionObject->getWorldTransform();
        const btVector3 half = static_cast<const btBoxShape*>(shape)->getHalfExtentsWithMargin();
        btScalar fraction = 1;
        btVector3 normal;
        if (!btRayAabb(place.invXform(m_rayFromWorld), place.invXform(m_rayToWorld), -half, half,
                       fraction, normal))
          return m_closestHitFraction;
      }
      return Closest::addSingleResult(hit, world_normal);
    }
  };

  const btCollisionWorld* world_;
  const btCollisionObject* character_;
};

}  // namespace bearing
