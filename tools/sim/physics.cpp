#include "sim/physics.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

#include "bearing/bullet.hpp"

namespace bearing::sim {
namespace {

btVector3 vector(const glm::dvec3& v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }
glm::dvec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
btTransform upright_at(const glm::dvec3& v) {
  return btTransform(btMatrix3x3::getIdentity(), vector(v));
}

btCapsuleShape shape_of(Capsule capsule) {
  return {btScalar(capsule.radius), btScalar(capsule.height - 2 * capsule.radius)};
}

btTransform place_of(const Box& box, double time) {
  const btQuaternion turn = btQuaternion({0, 1, 0}, -btRadians(btScalar(yaw_at(box, time)))) *
                            btQuaternion({1, 0, 0}, btRadians(box.pitch));
  return btTransform(turn, vector(center_at(box, time)));
}

struct DeepestOverlap : btCollisionWorld::ContactResultCallback {
  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first,
                           int /*part*/, int /*index*/, const btCollisionObjectWrapper* /*second*/,
                           int /*part*/, int /*index*/) override {
    if (point.getDistance() < depth) {
      depth = point.getDistance();
      way = point.m_normalWorldOnB * (first->getCollisionObject() == probe ? -depth : depth);
    }
    return 0;
  }

  const btCollisionObject* probe = nullptr;
  btScalar depth = btScalar(-1e-5);
  std::optional<btVector3> way;
};

}  // namespace

glm::dvec3 center_at(const Box& box, double time) {
  return wide(box.center) + wide(box.velocity) * time +
         wide(box.sway) * std::sin(glm::radians(360 * time / box.period));
}

double yaw_at(const Box& box, double time) { return box.yaw + box.spin * time; }

struct Physics::Bullet {
  Bullet() { broadphase.m_deferedcollide = true; }

  void add(btCollisionShape& shape, const btTransform& place, int layer) {
    // A margin would round off the corners.
    shape.setMargin(0);
    btCollisionObject& object = objects.emplace_back();
    object.setCollisionShape(&shape);
    object.setWorldTransform(place);
    world.addCollisionObject(&object, static_cast<int>(1U << static_cast<unsigned>(layer)), -1);
  }

  std::deque<btBoxShape> boxes;
  std::optional<btTriangleIndexVertexArray> triangles;
  std::optional<btBvhTriangleMeshShape> mesh;
  std::deque<btCollisionObject> objects;
  std::deque<std::pair<Box, btCollisionObject*>> moving;
  double time = 0;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  // It only answers queries, so no pairs are wanted.
  btNullPairCache no_pairs;
  btDbvtBroadphase broadphase{&no_pairs};
  btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

Physics::Physics(const std::vector<Box>& boxes, const Level& level)
    : bullet_(std::make_unique<Bullet>()) {
  // Boxes that come in rows would make Bullet's tree a list. They go in by a stride that visits
  // each once and scatters them.
  std::size_t stride = boxes.size() * 618 / 1000 + 1;
  while (std::gcd(stride, boxes.size()) > 1) ++stride;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Box& box = boxes[i * stride % boxes.size()];
    bullet_->add(bullet_->boxes.emplace_back(vector(wide(box.size) / 2.0)), place_of(box, 0),
                 box.layer);
    if (box.moves()) {
      auto& [kept, object] = bullet_->moving.emplace_back(box, &bullet_->objects.back());
      object->setUserPointer(&kept);
    }
    if (i % 16 == 15) bullet_->broadphase.m_sets[0].optimizeIncremental(1);
  }
  if (level.indices.empty()) return;

  btIndexedMesh part;
  part.m_numTriangles = static_cast<int>(level.indices.size() / 3);
  part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(level.indices.data());
  part.m_triangleIndexStride = 3 * sizeof(std::uint32_t);
  part.m_numVertices = static_cast<int>(level.vertices.size());
  part.m_vertexBase = reinterpret_cast<const unsigned char*>(level.vertices.data());
  part.m_vertexStride = sizeof(LevelVertex);
  part.m_vertexType = PHY_FLOAT;
  btTriangleIndexVertexArray& triangles = bullet_->triangles.emplace();
  triangles.addIndexedMesh(part);
  bullet_->add(bullet_->mesh.emplace(&triangles, true), btTransform::getIdentity(), 0);
  for (const LevelVertex& vertex : level.vertices)
    ground_ = std::min<double>(ground_, vertex.position.y);
}

Physics::~Physics() = default;

bool Physics::has_moving_boxes() const { return !bullet_->moving.empty(); }

void Physics::set_time(double time) const {
  if (std::exchange(bullet_->time, time) == time) return;
  for (const auto& [box, object] : bullet_->moving) {
    object->setWorldTransform(place_of(box, time));
    bullet_->world.updateSingleAabb(object);
  }
}

// The ground is on every layer.
float Physics::above_ground(Vec3 from, Vec3 to, double radius, LayerMask layers) const {
  const double floor = ground_ + radius;
  if (layers == 0 || to.y >= floor || to.y >= from.y) return 1;
  return static_cast<float>(std::max(0.0, (from.y - floor) / (static_cast<double>(from.y) - to.y)));
}

float Physics::cast_ray(const Ray& ray) const {
  return std::min(BulletWorld(bullet_->world).cast_ray(ray),
                  above_ground(ray.from, ray.to, 0, ray.layers));
}

float Physics::sweep_sphere(const Sweep& sweep) const {
  return std::min(BulletWorld(bullet_->world).sweep_sphere(sweep),
                  above_ground(sweep.from, sweep.to, sweep.radius, sweep.layers));
}

std::optional<Hit> Physics::sweep(Capsule capsule, const glm::dvec3& from,
                                  const glm::dvec3& to) const {
  if (bullet_->objects.empty() || glm::distance(from, to) < 1e-9) return std::nullopt;
  const btCapsuleShape shape = shape_of(capsule);
  btCollisionWorld::ClosestConvexResultCallback hit(vector(from), vector(to));
  hit.m_collisionFilterGroup = -1;
  bullet_->world.convexSweepTest(&shape, upright_at(from), upright_at(to), hit);
  if (!hit.hasHit()) return std::nullopt;
  return Hit{hit.m_closestHitFraction, from_bullet(hit.m_hitNormalWorld)};
}

std::optional<Surface> Physics::surface_below(const glm::dvec3& from, double reach) const {
  const btVector3 start = vector(from);
  const btVector3 end = start - btVector3(0, btScalar(reach), 0);
  btCollisionWorld::ClosestRayResultCallback hit(start, end);
  bullet_->world.rayTest(start, end, hit);
  if (!hit.hasHit()) return std::nullopt;
  return Surface{hit.m_hitPointWorld.y(),
                 static_cast<const Box*>(hit.m_collisionObject->getUserPointer())};
}

std::optional<glm::dvec3> Physics::way_out(Capsule capsule, const glm::dvec3& center) const {
  btCapsuleShape shape = shape_of(capsule);
  btCollisionObject probe;
  probe.setCollisionShape(&shape);
  probe.setWorldTransform(upright_at(center));
  DeepestOverlap overlap;
  overlap.probe = &probe;
  bullet_->world.contactTest(&probe, overlap);
  if (!overlap.way) return std::nullopt;
  return from_bullet(*overlap.way);
}

}  // namespace bearing::sim
