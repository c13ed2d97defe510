#include "bearing/bullet.hpp"

#include <gtest/gtest.h>

namespace bearing::test {
namespace {

TEST(BulletWorld, LeavesOutTheCharacterTheTargetsBodyTriggersAndOtherLayers) {
  btBoxShape shape({1, 1, 1});
  std::array<btCollisionObject, 4> boxes;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broadphase;
  btCollisionWorld bullet(&dispatcher, &broadphase, &configuration);
  boxes[1].setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
  boxes[2].setUserIndex2(7);
  btScalar x = 0;
  for (btCollisionObject& box : boxes) {
    box.setCollisionShape(&shape);
    box.getWorldTransform().setOrigin({x += 2, 0, 0});
    bullet.addCollisionObject(&box, x < 7 ? 1 : 2);
  }

  const BulletWorld world(bullet, boxes.data());
  EXPECT_NEAR(world.cast_ray({{}, {10, 0, 0}}), 0.5, 1e-3);
  EXPECT_NEAR(world.cast_ray({{}, {10, 0, 0}, all_layers, 7}), 0.7, 1e-3);
  EXPECT_EQ(world.cast_ray({{}, {10, 0, 0}, 1, 7}), 1);
  EXPECT_NEAR(world.sweep_sphere({{}, {10, 0, 0}, 0.5F, 2}), 0.65, 1e-3);
}

}  // namespace
}  // namespace bearing::test
