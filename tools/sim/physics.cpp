#include "sim/physics.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <optional>
#include <utility>

#include "bearing/bullet.hpp"

namespace bearing::sim {

struct Solid {
  Box box;
  btBoxShape shape;
  btCollisionObject object{};
  double placed_at = 0;
  Vec3 velocity{};  // Of a crate.
};

namespace {

btVector3 vector(const glm::dvec3& v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }

btTransform place_of(const Box& box, double time) {
  const glm::dquat turn = rotation_at(box, time);
  return btTransform({btScalar(turn.x), btScalar(turn.y), btScalar(turn.z), btScalar(turn.w)},
                     vector(center_at(box, time)));
}

// From the capsule's centre down to its lowest point.
double depth_of(const CapsuleQuery& capsule) {
  return capsule.radius + (capsule.height / 2.0 - capsule.radius) * std::abs(capsule.up.y);
}

// A moving box is filed in Bullet's tree under all the room that it takes in this many seconds, and
// is put in its place only when a query comes near. So those far away cost nothing.
constexpr double filed_for = 2;

// A crate is swept this much smaller, so that it slides on the floor that it rests on.
constexpr double crate_skin = 0.004;

struct Placer : btBroadphaseAabbCallback {
  explicit Placer(double now) : time(now) {}

  bool process(const btBroadphaseProxy* proxy) override {
    auto* solid = static_cast<Solid*>(
        static_cast<btCollisionObject*>(proxy->m_clientObject)->getUserPointer());
    if (solid != nullptr && std::exchange(solid->placed_at, time) != time)
      solid->object.setWorldTransform(place_of(solid->box, time));
    return true;
  }

  double time;
};

struct AllBut : btCollisionWorld::ClosestConvexResultCallback {
  explicit AllBut(const btCollisionObject& object)
      : ClosestConvexResultCallback({0, 0, 0}, {0, 0, 0}), own(&object) {}
  bool needsCollision(btBroadphaseProxy* proxy) const override {
    return proxy->m_clientObject != own;
  }
  const btCollisionObject* own;
};

}  // namespace

struct Physics::Bullet {
  Bullet() { broadphase.m_deferedcollide = true; }

  void add(btCollisionObject& object, btCollisionShape& shape, const btTransform& place,
           int layer) {
    // A margin would round off the corners.
    shape.setMargin(0);
    object.setCollisionShape(&shape);
    object.setWorldTransform(place);
    world.addCollisionObject(&object, static_cast<int>(1U << static_cast<unsigned>(layer)), -1);
  }

  void file(Solid& solid) {
    const Box& box = solid.box;
    btVector3 low;
    btVector3 high;
    solid.shape.getAabb(btTransform(place_of(box, 0).getBasis()), low, high);
    glm::dvec3 half{high.x(), high.y(), high.z()};
    if (box.spin != 0) half.x = half.z = ground_length(half);
    half += glm::abs(wide(box.sway)) + glm::abs(wide(box.velocity)) * (filed_for / 2);
    const glm::dvec3 middle = wide(box.center) + wide(box.velocity) * (filed_from + filed_for / 2);
    broadphase.setAabbForceUpdate(solid.object.getBroadphaseHandle(), vector(middle - half),
                                  vector(middle + half), &dispatcher);
  }

  // Places the moving boxes within `reach` of a line.
  BulletWorld near(Vec3 from, Vec3 to, double reach) {
    Placer placer(time);
    if (!moving.empty()) {
      broadphase.aabbTest(vector(glm::min(wide(from), wide(to)) - reach),
                          vector(glm::max(wide(from), wide(to)) + reach), placer);
    }
    return BulletWorld(world);
  }

  [[nodiscard]] Hit described(Hit hit) const {
    if (hit.object == 0 || hit.object > solids.size()) return hit;
    constexpr double instant = 1e-4;
    const Solid& solid = solids[hit.object - 1];
    hit.mass = solid.box.mass;
    hit.motion.velocity =
        solid.box.moves()
            ? narrow((center_at(solid.box, time) - center_at(solid.box, time - instant)) / instant)
            : solid.velocity;
    return hit;
  }

  std::deque<Solid> solids;  // In the order of the world's array.
  std::vector<Solid*> moving;
  std::optional<btTriangleIndexVertexArray> triangles;
  std::optional<btBvhTriangleMeshShape> mesh;
  btCollisionObject level;
  double time = 0;
  double filed_from = 0;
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
    Solid& solid =
        bullet_->solids.emplace_back(Solid{box, btBoxShape(vector(wide(box.size) / 2.0))});
    bullet_->add(solid.object, solid.shape, place_of(box, 0), box.layer);
    if (box.moves()) {
      solid.object.setUserPointer(bullet_->moving.emplace_back(&solid));
      bullet_->file(solid);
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
  bullet_->add(bullet_->level, bullet_->mesh.emplace(&triangles, true), btTransform::getIdentity(),
               0);
  for (const LevelVertex& vertex : level.vertices)
    ground_ = std::min<double>(ground_, vertex.position.y);
}

Physics::~Physics() = default;

void Physics::set_time(double time) const {
  bullet_->time = time;
  const double from = std::floor(time / filed_for) * filed_for;
  if (std::exchange(bullet_->filed_from, from) == from) return;
  for (Solid* solid : bullet_->moving) {
    if (solid->box.velocity != Vec3{}) bullet_->file(*solid);
  }
}

void Physics::place(const Crate& crate) const {
  Solid& solid = bullet_->solids[crate.object - 1];
  solid.velocity = narrow(crate.velocity);
  solid.object.getWorldTransform().setOrigin(vector(crate.center));
  bullet_->world.updateSingleAabb(&solid.object);
}

const Box* Physics::box(ObjectId object) const {
  return object > 0 && object <= bullet_->solids.size() ? &bullet_->solids[object - 1].box
                                                        : nullptr;
}

std::vector<Crate> Physics::crates() const {
  std::vector<Crate> all;
  for (ObjectId object = 1; const Box* each = box(object); ++object) {
    if (each->mass > 0) all.push_back({object, wide(each->center)});
  }
  return all;
}

// The ground is on every layer.
float Physics::above_ground(Vec3 from, Vec3 to, double radius, LayerMask layers) const {
  const double floor = ground_ + radius;
  if (layers == 0 || to.y >= floor || to.y >= from.y) return 1;
  return static_cast<float>(std::max(0.0, (from.y - floor) / (static_cast<double>(from.y) - to.y)));
}

float Physics::cast_ray(const Ray& ray) const {
  return std::min(bullet_->near(ray.from, ray.to, 0).cast_ray(ray),
                  above_ground(ray.from, ray.to, 0, ray.layers));
}

float Physics::sweep_sphere(const Sweep& sweep) const {
  return std::min(bullet_->near(sweep.from, sweep.to, sweep.radius).sweep_sphere(sweep),
                  above_ground(sweep.from, sweep.to, sweep.radius, sweep.layers));
}

Hit Physics::sweep_capsule(const CapsuleQuery& capsule) const {
  const Hit hit = bullet_->near(capsule.from, capsule.to, capsule.height).sweep_capsule(capsule);
  const float ground = above_ground(capsule.from, capsule.to, depth_of(capsule), capsule.layers);
  // A box whose top is flush with the ground is the floor, so that a turntable there carries.
  if (ground == 1 || (hit.found && hit.fraction <= ground + 1e-5F)) return bullet_->described(hit);
  return {.found = true, .fraction = ground, .normal = {0, 1, 0}};
}

Hit Physics::overlap_capsule(const CapsuleQuery& capsule) const {
  const Hit hit = bullet_->near(capsule.from, capsule.to, capsule.height).overlap_capsule(capsule);
  const auto depth = static_cast<float>(ground_ + depth_of(capsule) - capsule.from.y);
  if (capsule.layers == 0 || depth <= hit.depth) return bullet_->described(hit);
  return {.found = true, .depth = depth, .normal = {0, 1, 0}};
}

double Physics::sweep(const Crate& crate, const glm::dvec3& way) const {
  const double distance = glm::length(way);
  if (distance < 1e-9) return 1;
  const Solid& solid = bullet_->solids[crate.object - 1];
  const glm::dvec3 size = wide(solid.box.size);
  btBoxShape shape(vector(glm::max(size / 2.0 - crate_skin, size / 4.0)));
  shape.setMargin(0);
  const glm::dvec3 end = crate.center + way * (1 + crate_skin / distance);
  const btMatrix3x3& turn = solid.object.getWorldTransform().getBasis();
  bullet_->near(narrow(crate.center), narrow(end), glm::length(size));
  AllBut hit(solid.object);
  bullet_->world.convexSweepTest(&shape, btTransform(turn, vector(crate.center)),
                                 btTransform(turn, vector(end)), hit);
  btVector3 low;
  btVector3 high;
  shape.getAabb(btTransform(turn), low, high);
  const double clear =
      std::min<double>(hit.m_closestHitFraction,
                       above_ground(narrow(crate.center), narrow(end), high.y(), all_layers));
  return clear < 1 ? std::max(0.0, clear * (distance + crate_skin) - crate_skin) / distance : 1;
}

}  // namespace bearing::sim
